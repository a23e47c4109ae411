"""A program that was written against a release still finds all that it used."""

from importlib import import_module

import pytest

from engine.moved.names import MOVED
from tests.releases import surface
from tests.releases.test_releases import RELEASES, each, stored

pytestmark = pytest.mark.filterwarnings("ignore:.* has moved to :DeprecationWarning")


def released(release, part):
    return stored(release / "surface.json.xz")[part]


def accepts_the_same(now, then):
    """Whether every call that fitted the arguments `then` fits the arguments `now`."""
    if then is None or now is None:
        return then is None
    positional = [[name.rstrip("=") for name in each if name[0] != "*"] for each in (now, then)]
    offered = {*now, *(f"*, {name}" for name in now if name[0] != "*")}
    required = {name.removeprefix("*, ") for name in then}
    return (
        positional[0][: len(positional[1])] == positional[1]
        and all(name in offered or f"{name}=" in offered for name in then)
        and all(
            name.removeprefix("*, ") in required
            for name in now
            if not name.endswith("=") and not name.removeprefix("*, ").startswith("*")
        )
    )


@pytest.mark.parametrize(
    ("now", "works"),
    [
        (["a", "b=", "*, c="], True),
        (["a=", "b=", "c=", "d=", "*, e=", "**more"], True),
        (["b=", "a=", "*, c="], False),
        (["a", "b", "*, c="], False),
        (["a", "b="], False),
        (["a", "*, b=", "*, c="], False),
        (["a", "b=", "*, c=", "*, d"], False),
        (["renamed", "b=", "*, c="], False),
    ],
)
def test_the_comparison_of_arguments_tells_a_break_from_an_addition(now, works):
    assert accepts_the_same(now, ["a", "b=", "*, c="]) is works


def breaks_in(value, then):
    if not accepts_the_same(surface.arguments(value), then["arguments"]):
        yield f" took {then['arguments']}, and now takes {surface.arguments(value)}"
    for name, arguments in then.get("members", {}).items():
        if not hasattr(value, name):
            yield f".{name} is gone"
        elif arguments is not None:
            now = surface.arguments(getattr(value, name))
            if not accepts_the_same(now, arguments):
                yield f".{name} took {arguments}, and now takes {now}"


@each("release", RELEASES)
def test_every_function_and_class_imports_and_takes_its_old_arguments(release):
    breaks = []
    for path, names in released(release, "python").items():
        module = import_module(path)
        for name, then in names.items():
            value = getattr(module, name, None)
            found = breaks_in(value, then) if value else [" is gone"]
            breaks += [f"{path}.{name}{fault}" for fault in found]
    assert breaks == []


@each("release", RELEASES)
def test_every_route_keeps_its_path_its_name_and_its_methods(release):
    today = surface.routes()
    for path, then in released(release, "routes").items():
        assert then["name"] in (None, today[path]["name"]), path
        assert set(then["methods"]) <= set(today[path]["methods"]), path


@each("release", RELEASES)
def test_the_schema_keeps_the_names_that_generated_clients_use(release):
    today = surface.schemas()
    for name, fields in released(release, "schemas").items():
        assert set(fields) <= set(today[name]), name


@each("release", RELEASES)
def test_every_command_keeps_its_flags_and_needs_no_new_one(release):
    today = surface.commands()
    for name, then in released(release, "commands").items():
        assert all(word in today[name] or f"{word}=" in today[name] for word in then), name
        assert all(word in then for word in today[name] if not word.endswith("=")), name


@each("release", RELEASES)
def test_every_task_keeps_its_name_and_arguments(release):
    today = surface.tasks()
    for name, then in released(release, "tasks").items():
        assert accepts_the_same(today[name], then), name


def test_an_old_path_gives_the_very_same_object_with_a_warning():
    from campaigns.seasons.operations.withdrawals import withdraw

    with pytest.warns(DeprecationWarning, match="operations.withdrawals.withdraw") as caught:
        from campaigns.leagues.changes import withdraw as old

    assert old is withdraw
    assert caught[0].filename == __file__


def test_a_renamed_argument_is_still_taken_by_its_old_name():
    from campaigns.leagues.claims import check_claim

    class Outsider:
        def must_belong(self, state):
            raise PermissionError(state)

    with pytest.raises(PermissionError, match="the season"):
        check_claim("the season", Outsider(), claim=None)


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ImportError):
        from campaigns.leagues.changes import nothing  # noqa: F401
    with pytest.raises(ModuleNotFoundError):
        import_module("campaigns.leagues.nothing")


def test_every_row_of_the_table_leads_somewhere():
    for old, new in MOVED.items():
        path, _, name = old.partition(":")
        module = import_module(path)
        assert getattr(module, name) is not None if name else import_module(new), old
