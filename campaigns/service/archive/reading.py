import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec
from django.apps import apps
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from campaigns.accounts.models import SignupInvitation
from campaigns.base.errors import Refused
from campaigns.base.triggers import remove_triggers
from campaigns.service.archive import layout

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError),
    *(msgspec.DecodeError, LookupError, TypeError, ValueError, OverflowError),
    *(FieldDoesNotExist, ValidationError, DataError, IntegrityError),
)


def restore(path: Path) -> layout.Manifest:
    """Load an archive into a migrated database that holds nothing. A refusal leaves it so."""
    _check_empty()
    try:
        file = path.open("rb")
    except OSError as fault:
        raise Refused(f"Cannot read {path}: {fault.strerror}.") from fault
    try:
        with file, zipfile.ZipFile(file) as archive:
            manifest = _manifest_of(archive)
            _restore(archive, manifest)
    except _DAMAGE as fault:
        raise Refused(f"{path} is cut short, damaged or not a Theseus backup: {fault}") from fault
    return manifest


def _check_empty() -> None:
    for table, model in layout.kept_models(apps).items():
        # Starting `serve` once leaves the first owner's link, which is no one's data.
        if model is not SignupInvitation and model._base_manager.exists():
            raise Refused(
                f"The database already holds data (in {table}). Restore into an empty one: "
                "set THESEUS_DATA_DIR or DATABASE_URL to a new place."
            )


def _manifest_of(archive: zipfile.ZipFile) -> layout.Manifest:
    text = archive.read(layout.MANIFEST)
    header = msgspec.json.decode(text, type=layout.Header)
    if header.kind != layout.KIND:
        raise ValueError("its manifest is of another kind")
    if header.format != layout.FORMAT:
        raise Refused(f"The backup has format {header.format}; this Theseus reads {layout.FORMAT}.")
    return msgspec.json.decode(text, type=layout.Manifest)


def _restore(archive: zipfile.ZipFile, manifest: layout.Manifest) -> None:
    loader = MigrationLoader(None)
    if set(manifest.migrations) - loader.graph.nodes.keys():
        raise Refused("The backup was made by a newer Theseus. Upgrade this one.")
    models = layout.kept_models(loader.project_state(manifest.migrations).apps)
    if models.keys() != manifest.tables.keys():
        raise ValueError("its tables are not those of its version")
    if set(manifest.migrations) == set(loader.graph.leaf_nodes()):
        _load(archive, manifest, models)
        return
    try:
        _rewind(manifest.migrations)
        _load(archive, manifest, models)
    finally:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _rewind(migrations: list[tuple[str, str]]) -> None:
    """Give the empty database the schema of an older version."""
    remove_triggers()
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    wanted = {node for last in migrations for node in graph.forwards_plan(last)}
    everything = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    later = [step for step, _ in everything if (step.app_label, step.name) not in wanted]
    executor.migrate(None, plan=[(step, True) for step in reversed(later)])


@transaction.atomic
def _load(
    archive: zipfile.ZipFile, manifest: layout.Manifest, models: dict[str, type[Model]]
) -> None:
    """Foreign keys are checked at the commit, so the order of the tables does not matter."""
    models[SignupInvitation._meta.db_table]._base_manager.all().delete()
    for table, model in models.items():
        info = manifest.tables[table]
        rows = _rows(archive, table, model, info.columns)
        while batch := list(islice(rows, layout.rows_at_once(model))):
            model._base_manager.bulk_create(batch)
        if model._base_manager.count() != info.rows:
            raise ValueError(f"{table} should have {info.rows} rows")
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _rows(
    archive: zipfile.ZipFile, table: str, model: type[Model], columns: list[str]
) -> Iterator[Model]:
    known: dict[str, Field[object, object]] = {f.attname: f for f in model._meta.concrete_fields}
    fields = [known[column] for column in columns]
    for field in fields:
        # These are the migrations' own copies of the models, and the stored times must stand.
        vars(field).update(auto_now=False, auto_now_add=False)
    with archive.open(layout.member_name(table)) as member:
        for line in member:
            values = zip(fields, msgspec.json.decode(line), strict=True)
            yield model(**{field.attname: field.to_python(value) for field, value in values})
