"""The base of every `theseus` command."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.base.database import prepare_database
from campaigns.base.errors import REFUSALS

BAD_INPUT = 2


class TheseusCommand(BaseCommand):
    """Migrates first if it needs the database. A refusal goes to standard error, with status 2."""

    needs_database = True
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.needs_database:
                prepare_database()
            return super().execute(*args, **options)
        except REFUSALS as refusal:
            raise CommandError(str(refusal), returncode=BAD_INPUT) from refusal
