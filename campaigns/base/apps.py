from typing import Any

from django.apps import AppConfig
from django.core.management import call_command
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate, pre_migrate

from campaigns.base.write_lock import order_writers


class BaseConfig(AppConfig):
    name = "campaigns.base"

    def ready(self) -> None:
        connection_created.connect(order_writers)
        pre_migrate.connect(_before_migrating, sender=self)
        post_migrate.connect(_after_migrating, sender=self)


def _before_migrating(**kwargs: Any) -> None:
    from campaigns.base.triggers import remove_triggers

    # SQLite drops a table's triggers when it rebuilds it, and they would refuse a backfill.
    remove_triggers()


def _after_migrating(**kwargs: Any) -> None:
    from campaigns.base.triggers import install_triggers

    install_triggers()
    call_command("createcachetable", verbosity=0)
