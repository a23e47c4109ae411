"""Making the data folder and the database ready for use."""

import tempfile

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.base.errors import Refused


def prepare_database() -> None:
    """Create and migrate the database if it needs it, or say in one line why that cannot be."""
    folder = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        lock = (folder / "migrate.lock").open("wb")
    except OSError as fault:
        raise Refused(
            f"Cannot write to the data folder {folder}: {fault.strerror}. "
            "Set THESEUS_DATA_DIR to a folder that you can write to."
        ) from fault
    with lock:
        # Two commands may start at once on a new folder.
        locks.lock(lock, locks.LOCK_EX)
        if _needs_migrating():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _needs_migrating() -> bool:
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as fault:
        cause = str(fault).splitlines()[0]
        name = connection.settings_dict["NAME"]
        raise Refused(f"Cannot open the database {name}: {cause}") from fault
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
