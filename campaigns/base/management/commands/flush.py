from typing import Any

from django.core.management.commands import flush

from campaigns.base.triggers import triggers_lifted


class Command(flush.Command):
    """Django's own `flush`, which tests rely on, made able to empty the append-only tables."""

    def handle(self, **options: Any) -> None:
        with triggers_lifted():
            super().handle(**options)
