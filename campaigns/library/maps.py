"""Campaign maps as library files. They belong to no one game, so they have a shelf of their own."""

from collections.abc import Sequence

from msgspec import Struct, structs

from engine.core.datafiles import read_toml
from engine.core.errors import BadData
from engine.core.library import FileContents, FileItem, FileKind, Library, Template
from engine.core.wording import counted
from engine.systems import SYSTEMS
from engine.war.maps import (
    BUILT_IN,
    SMALLEST_SIDE,
    Sector,
    WarMap,
    built_in_file,
    built_in_map,
    read_map,
)
from engine.war.picture import Scene, draw

MAPS, MAP = "war", "map"
"""A map's `system` and `key`."""
SMALLEST_SHEET = 1200, 660
ROOM_TO_GROW = 120


class MapContent(Struct, frozen=True):
    """What the map editor is given."""

    map: WarMap
    picture: str
    """It is SVG, in the map's own coordinates."""
    missions: dict[str, dict[str, str]]
    """The name of each scenario by its id, under the name of its game."""


class MapLibrary(Library):
    kinds = {MAP: FileKind("Campaign map")}

    def templates(self) -> Sequence[Template]:
        return [Template(id, MAP, built_in_map(id).name, built_in_file(id)) for id in BUILT_IN]

    def read(self, key: str, name: str, text: str) -> FileContents:
        war_map = read_map(name, text)
        if not war_map.name.strip():
            raise BadData(f"{name}: its name is blank")
        sectors, content = war_map.sectors, _content(war_map)
        homes = sum(sector.home for sector in sectors)
        summary = f"{counted(len(sectors), 'sector')}, {counted(homes, 'home')}"
        items = [FileItem(sector.name, sector.about) for sector in sectors]
        return FileContents(war_map.name, summary, items, content, _caution(content))

    def read_draft(self, key: str, name: str, text: str) -> FileContents:
        war_map = read_toml(name, text, WarMap) if text else WarMap("My map", ())
        if not all(map(_has_a_shape, war_map.sectors)):
            raise BadData(f"{name}: a sector has no shape")
        return FileContents(war_map.name, "", content=_content(war_map))


def _has_a_shape(sector: Sector) -> bool:
    return bool(sector.box or len(sector.outline) > 2) and min(sector.bounds[2:]) >= SMALLEST_SIDE


def _content(war_map: WarMap) -> MapContent:
    missions = {
        system.name: {id: scenario.name for id, scenario in system.scenarios.items()}
        for system in SYSTEMS.values()
    }
    return MapContent(war_map, _picture(war_map), missions)


def _picture(war_map: WarMap) -> str:
    """It is drawn on a sheet with room for more sectors, and in spite of a draft's faults."""
    sectors = tuple(
        structs.replace(
            sector,
            name=sector.name.strip() or "?",
            neighbours=tuple(id for id in sector.neighbours if id in war_map.by_id),
        )
        for sector in war_map.sectors
    )
    width, height = (
        max([least, *(sum(sector.bounds[axis::2]) + ROOM_TO_GROW for sector in sectors)])
        for axis, least in enumerate(SMALLEST_SHEET)
    )
    sheet = structs.replace(war_map, sectors=sectors, size=war_map.size or (width, height))
    return draw(Scene(sheet, homes=[sector.id for sector in sectors if sector.home]), "auto")


def _caution(content: MapContent) -> str:
    known = {id for scenarios in content.missions.values() for id in scenarios}
    for sector in content.map.sectors:
        for id in sector.missions:
            if id not in known:
                return f"No game has the mission {id}, so {sector.name} will never suggest it."
    return ""
