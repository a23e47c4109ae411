"""The generator of JavaScript's types. `make lint` runs it on the real shapes."""

from pathlib import Path

from msgspec import UNSET, Struct, UnsetType

from engine.systems import SYSTEMS
from tools.js_types.__main__ import stale
from tools.js_types.schemas import api_components, game_components, struct_components


class Sparse(Struct, omit_defaults=True):
    id: str
    lost: int = 0


class Whole(Struct):
    id: str
    lost: int = 0
    note: str | UnsetType = UNSET


class Outer(Struct):
    parts: dict[str, list[Whole | None]]
    sparse: Sparse


def test_a_field_is_optional_only_if_its_struct_may_leave_it_out():
    components = struct_components(Outer)

    assert components["Whole"]["required"] == ["id", "lost"]
    assert components["Sparse"]["required"] == ["id"]


def test_a_games_shapes_include_its_details_and_what_its_editor_is_given():
    components = game_components(SYSTEMS["hunt"])

    assert {"View", "Shoot", "WoundLost", "Forecast", "Mission"} <= set(components)
    assert "State" not in components


def test_the_replies_bring_the_components_that_they_refer_to_and_no_others():
    components = api_components("library/check/")

    assert set(components) == {"Replies", "LibraryVerdict", "LibraryItem"}
    assert list(components["Replies"]["properties"]) == ["POST library/check/"]


def test_a_file_that_differs_or_is_missing_is_stale(tmp_path):
    (tmp_path / "same").write_text("tile: string")
    (tmp_path / "edited").write_text("tile: number")
    wanted = {Path(name): "tile: string" for name in ("same", "edited", "missing")}

    assert stale(wanted, tmp_path) == [Path("edited"), Path("missing")]
