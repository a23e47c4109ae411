"""Making the data folder and the database ready for use."""

import logging
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.base.triggers import has_triggers

logger = logging.getLogger(__name__)

_MIGRATION_LOCK = int.from_bytes(b"theseus")


def prepare_database() -> None:
    """Create and migrate the database if it needs it, or say in one line why that cannot be."""
    with _only_migrator():
        executor = _open()
        graph, applied = executor.loader.graph, executor.loader.applied_migrations
        if applied.keys() - graph.nodes.keys():
            raise Refused("The database was written by a newer Theseus. Upgrade this one.")
        if executor.migration_plan(graph.leaf_nodes()):
            if applied and connection.vendor == "sqlite":
                _keep_a_copy()
        elif _last_migration_was_finished():
            return
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _last_migration_was_finished() -> bool:
    """The triggers and the cache's table come after the migrations, and a kill can fall between."""
    tables = connection.introspection.table_names()
    return settings.CACHES["default"]["LOCATION"] in tables and has_triggers()


@contextmanager
def _only_migrator() -> Iterator[None]:
    """Several commands may start at once, and with PostgreSQL on several machines."""
    with _lock_file() as file:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor == "sqlite":
            yield
            return
        import psycopg

        # Not through the pool, which would only time out where this names the cause.
        try:
            guard = psycopg.connect(**connection.get_connection_params(), autocommit=True)
        except psycopg.Error as fault:
            raise _cannot_open(fault) from fault
        with guard:
            guard.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
            yield


def _lock_file() -> IO[bytes]:
    folder = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return (folder / "migrate.lock").open("wb")
    except OSError as fault:
        raise Refused(
            f"Cannot write to the data folder {folder}: {fault.strerror}. "
            "Set THESEUS_DATA_DIR to a folder that you can write to."
        ) from fault


def _open() -> MigrationExecutor:
    try:
        return MigrationExecutor(connection)
    except DatabaseError as fault:
        raise _cannot_open(fault) from fault


def _cannot_open(fault: Exception) -> Refused:
    cause = str(fault).partition("\n")[0]
    return Refused(f"Cannot open the database {connection.settings_dict['NAME']}: {cause}")


def _keep_a_copy() -> None:
    path = settings.DATA_DIR / f"before-migration-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    try:
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
    except sqlite3.Error as fault:
        path.unlink(missing_ok=True)
        raise Refused(f"Cannot copy the database before migrating it: {fault}.") from fault
    logger.warning("Migrating the database. A copy of it as it was is in %s", path)
