import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from django.apps import apps
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.service.archive import layout


def back_up(path: Path) -> layout.Manifest:
    """Write the archive whole or not at all, readable by its owner alone."""
    try:
        if path.exists() and path.stat().st_size and not _is_a_backup(path):
            raise Refused(f"{path} exists and is not a backup, so it was left alone.")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, _one_moment():
                    manifest = _write(archive)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as fault:
        raise Refused(f"Cannot write {path}: {fault.strerror}.") from fault
    return manifest


def _is_a_backup(path: Path) -> bool:
    """Spreadsheets and BattleScribe rosters are zip files too."""
    try:
        with zipfile.ZipFile(path) as archive:
            header = msgspec.json.decode(archive.read(layout.MANIFEST), type=layout.Header)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, KeyError, ValueError, IsADirectoryError):
        return False
    return header.kind == layout.KIND


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every query inside sees the same data, and no writer is kept waiting."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # `atomic` would take SQLite's write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write(archive: zipfile.ZipFile) -> layout.Manifest:
    tables = {
        table: _write_table(archive, table, model)
        for table, model in layout.kept_models(apps).items()
    }
    migrations = MigrationLoader(None).graph.leaf_nodes()
    made_at = timezone.now().isoformat(timespec="seconds")
    manifest = layout.Manifest(layout.KIND, layout.FORMAT, made_at, migrations, tables)
    archive.writestr(layout.MANIFEST, msgspec.json.encode(manifest))
    return manifest


def _write_table(archive: zipfile.ZipFile, table: str, model: type[Model]) -> layout.TableInfo:
    info = layout.TableInfo([field.attname for field in model._meta.concrete_fields], 0)
    with archive.open(layout.member_name(table), "w", force_zip64=True) as member:
        rows = model._base_manager.order_by("pk").values_list(*info.columns)
        for row in rows.iterator(layout.rows_at_once(model)):
            member.write(msgspec.json.encode(row) + b"\n")
            info.rows += 1
    return info
