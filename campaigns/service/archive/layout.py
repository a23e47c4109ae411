from django.apps.registry import Apps
from django.db.models import BinaryField, Model
from msgspec import Struct

KIND = "theseus-backup"
FORMAT = 1
MANIFEST = "manifest.json"

_NOT_KEPT = {"auth", "contenttypes", "sessions"}
"""Migrating fills the first two, and a session is a way in that a backup has no need of."""


class Header(Struct):
    kind: str
    format: int


class TableInfo(Struct):
    columns: list[str]
    rows: int


class Manifest(Header):
    made_at: str
    migrations: list[tuple[str, str]]
    """The last of each app. Rows are loaded into that schema, and then migrated like any others."""
    tables: dict[str, TableInfo]


def kept_models(apps: Apps) -> dict[str, type[Model]]:
    """By table name."""
    return {
        model._meta.db_table: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in _NOT_KEPT
    }


def rows_at_once(model: type[Model]) -> int:
    """A row that holds a photo is about a thousand times the size of most."""
    holds_files = any(isinstance(field, BinaryField) for field in model._meta.concrete_fields)
    return 10 if holds_files else 500


def member_name(table: str) -> str:
    return f"tables/{table}.jsonl"
