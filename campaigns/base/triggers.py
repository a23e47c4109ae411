"""The database triggers behind `AppendOnly`."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.db import connection

from campaigns.base.models import AppendOnly

_POSTGRES_FUNCTION = """
    CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only';
    END $$
"""
_CREATE = {
    "sqlite": [
        "CREATE TRIGGER IF NOT EXISTS {table}_no_update BEFORE UPDATE ON {table} "
        "BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END",
        "CREATE TRIGGER IF NOT EXISTS {table}_no_delete BEFORE DELETE ON {table} "
        "BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END",
    ],
    "postgresql": [
        _POSTGRES_FUNCTION,
        "CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR DELETE ON {table} "
        "FOR EACH ROW EXECUTE FUNCTION refuse_change()",
        "CREATE OR REPLACE TRIGGER no_truncate BEFORE TRUNCATE ON {table} "
        "EXECUTE FUNCTION refuse_change()",
    ],
}
_DROP = {
    "sqlite": [
        "DROP TRIGGER IF EXISTS {table}_no_update",
        "DROP TRIGGER IF EXISTS {table}_no_delete",
    ],
    "postgresql": [
        "DROP TRIGGER IF EXISTS append_only ON {table}",
        "DROP TRIGGER IF EXISTS no_truncate ON {table}",
    ],
}
_COUNT = {
    "sqlite": "SELECT count(*) FROM sqlite_master WHERE type = 'trigger'",
    "postgresql": "SELECT count(*) FROM pg_trigger WHERE tgname IN ('append_only', 'no_truncate')",
}


def has_triggers() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_COUNT[connection.vendor])
        return bool(cursor.fetchone()[0] >= 2 * len(_guarded_tables()))


def install_triggers() -> None:
    _for_each_table(_CREATE[connection.vendor])


def remove_triggers() -> None:
    _for_each_table(_DROP[connection.vendor])


@contextmanager
def triggers_lifted() -> Iterator[None]:
    remove_triggers()
    try:
        yield
    finally:
        install_triggers()


def _guarded_tables() -> set[str]:
    return {model._meta.db_table for model in apps.get_models() if issubclass(model, AppendOnly)}


def _for_each_table(statements: list[str]) -> None:
    guarded = _guarded_tables()
    with connection.cursor() as cursor:
        for table in sorted(guarded.intersection(connection.introspection.table_names(cursor))):
            for statement in statements:
                cursor.execute(statement.format(table=table))
