"""Reading and writing rows by plain SQL, for the few queries that every move makes.

Django takes ten times as long to compile a small query as the database takes to run it. Everything
that is not on the path of a move uses the ORM.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)

_Converter = Callable[[Any, Any, Any], Any]


def select(sql: str, *values: object) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())


def execute(sql: str, *values: object) -> int:
    """Run a statement, and give the number of rows that it changed."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        return int(cursor.rowcount)


def rows(model: type[M], where: str, *values: object) -> list[M]:
    """The rows that meet an SQL condition, as the ORM would give them."""
    connection = connections[DEFAULT_DB_ALIAS]
    start, names, conversions = _reading(model)
    found = []
    for row in map(list, select(f"{start} WHERE {where}", *values)):
        for place, column, convert in conversions:
            row[place] = convert(row[place], column, connection)
        found.append(model.from_db(DEFAULT_DB_ALIAS, names, row))
    return found


def first_row(model: type[M], where: str, *values: object) -> M | None:
    return next(iter(rows(model, where, *values)), None)


def insert(row: Model) -> None:
    """Store a new row. It sends no signal, and leaves the row without its id."""
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    places = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {row._meta.db_table} ({_columns(fields)}) VALUES ({places})"
    execute(sql, *_stored(row, fields, adding=True))


def update(row: Model, names: Iterable[str]) -> None:
    """Store the named fields of a row. It sends no signal."""
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {row._meta.db_table} SET {changes} WHERE id = %s"
    execute(sql, *_stored(row, fields, adding=False), row.pk)


def _stored(row: Model, fields: Sequence[Field[Any, Any]], adding: bool) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(field.pre_save(row, adding), connection) for field in fields]


def _columns(fields: Iterable[Field[Any, Any]]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


@cache
def _reading(model: type[Model]) -> tuple[str, list[str], list[tuple[int, Any, _Converter]]]:
    """The start of the SELECT, the fields' names, and how each value is made Python's own."""
    connection = connections[DEFAULT_DB_ALIAS]
    table, fields = model._meta.db_table, model._meta.concrete_fields
    conversions = [
        (place, column, convert)
        for place, column in enumerate(field.get_col(table) for field in fields)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    return f"SELECT {_columns(fields)} FROM {table}", [f.attname for f in fields], conversions
