"""In seasons and games, only operations write. import-linter cannot see a call of `save`."""

import ast
import re

import pytest

from tests.fixtures.server import ROOT

WRITES = {"save", "create", "delete", "bulk_create", "bulk_update", "atomic", "select_for_update"}
WRITES |= {"get_or_create", "update_or_create"}
PACKAGES = ["campaigns/seasons", "campaigns/games", "frontend/seasons", "frontend/games"]
PACKAGES += ["campaigns/story", "frontend/story"]
PACKAGES += ["campaigns/trackers", "frontend/trackers"]
WRITERS = {"operations", "migrations", "models", "models.py", "demo.py"}
# This saves a JPEG file to memory, and cannot reach the database.
WRITERS |= {"developing.py"}


def writes_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            # A dictionary's `update` takes a mapping, and a queryset's takes only keywords.
            updates_rows = node.func.attr == "update" and node.keywords and not node.args
            if node.func.attr in WRITES or (updates_rows and "initial" not in ast.unparse(node)):
                yield ast.unparse(node)


def plain_sql_writes_in(source):
    """The writers of `campaigns.base.rows`, whether imported by name or reached by the module."""
    names = "(insert|update|execute)"
    return re.findall(rf"\brows\.{names}\(|base\.rows import .*\b{names}\b", source)


def test_the_check_sees_a_write():
    source = "game.save(); Game.objects.update(seq=1); counts.update(other)"
    assert list(writes_in(source)) == ["game.save()", "Game.objects.update(seq=1)"]
    assert len(plain_sql_writes_in("from base.rows import execute, select\nrows.insert(row)")) == 2


@pytest.mark.parametrize("package", PACKAGES)
def test_nothing_outside_operations_writes(package):
    readers = [path for path in (ROOT / package).rglob("*.py") if WRITERS.isdisjoint(path.parts)]
    assert readers
    assert [(p.name, call) for p in readers for call in writes_in(p.read_text())] == []
    assert [path.name for path in readers if plain_sql_writes_in(path.read_text())] == []
