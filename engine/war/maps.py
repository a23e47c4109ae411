"""A map's file: sectors, the doors between them, and the art around them."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import combinations
from math import ceil
from typing import Annotated, Literal

from msgspec import Meta, structs

from engine.core.datafiles import Shape, built_in_text, read_toml
from engine.core.errors import BadData

BUILT_IN = ("theseus",)
WRITTEN_FOR_LIMIT = 250
"""The points limit that the boons of a built-in map are sized for."""
FEWEST_SECTORS, MOST_SECTORS = 6, 60
MOST_TEAMS = 12
LEFT_TO_FIGHT_OVER = 3
SMALLEST_SIDE = 40
MOST_LIMIT, MOST_POINTS, LONGEST_RULE = 1000, 100, 300

_ONE_LINE = r"\A[^\x00-\x1f\x7f\ufffe\uffff]*\Z"
Id = Annotated[
    str,
    Meta(
        pattern=r"\A[a-z0-9][a-z0-9-]*\Z",
        max_length=40,
        description="an id has only small letters, digits and hyphens",
    ),
]
Name = Annotated[
    str, Meta(pattern=_ONE_LINE, min_length=1, max_length=40, description="a name is one line")
]
Coordinate = Annotated[float, Meta(ge=0, le=4000)]
Point = tuple[Coordinate, Coordinate]
Box = tuple[Coordinate, Coordinate, Coordinate, Coordinate]
"""Left, top, width and height."""


class Boon(Shape, frozen=True):
    """What a sector gives to each force of the team that holds it."""

    limit: Annotated[int, Meta(ge=0, le=MOST_LIMIT)] = 0
    """More points on the limit."""
    points: Annotated[int, Meta(ge=0, le=MOST_POINTS)] = 0
    """Campaign points, in the standings."""
    rule: Annotated[str, Meta(max_length=LONGEST_RULE)] = ""
    """A rule in words, which the players apply."""

    def __bool__(self) -> bool:
        return bool(self.limit or self.points or self.rule)


class Sector(Shape, frozen=True):
    """A sector has either a `box` or an `outline`."""

    id: Id
    name: Name
    box: Box | None = None
    outline: Annotated[tuple[Point, ...], Meta(max_length=64)] = ()
    neighbours: Annotated[tuple[Id, ...], Meta(max_length=MOST_SECTORS)] = ()
    """A file need only list a door on one side. Reading it adds the other."""
    home: bool = False
    """Whether it is offered as a home. Until a team settles there, it is a sector like any."""
    about: Annotated[str, Meta(max_length=300)] = ""
    missions: Annotated[tuple[Id, ...], Meta(max_length=12)] = ()
    """Scenarios, of any games. The sector suggests the first that the campaign can play."""
    boon: Boon = Boon()

    @property
    def bounds(self) -> Box:
        if self.box:
            return self.box
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def centre(self) -> Point:
        left, top, width, height = self.bounds
        return left + width / 2, top + height / 2


class Art(Shape, frozen=True):
    """Decoration. Only a `fitting` is drawn over the sectors."""

    kind: Literal["glow", "strut", "hull", "plate", "line", "light", "fitting"]
    d: Annotated[str, Meta(pattern=r"\A[MmLlHhVvCcSsQqTtAaZz0-9.,\s-]+\Z", max_length=8000)]
    """The `d` of an SVG path."""
    mirror: bool = False
    """Whether it is drawn again, reflected from top to bottom."""


class WarMap(Shape, frozen=True, dict=True, rename={"sectors": "sector"}):
    """A campaign stores its own copy of this, so no field is renamed."""

    name: Name
    sectors: Annotated[tuple[Sector, ...], Meta(max_length=MOST_SECTORS)]
    summary: Annotated[str, Meta(max_length=300)] = ""
    size: Point | None = None
    """The width and height of the picture. By default it fits the sectors."""
    art: Annotated[tuple[Art, ...], Meta(max_length=100)] = ()
    """A map with no art gets a hull that follows its sectors."""
    id: str = ""
    """Only a built-in map has one."""

    @cached_property
    def by_id(self) -> dict[str, Sector]:
        return {sector.id: sector for sector in self.sectors}

    @property
    def most_teams(self) -> int:
        return min(MOST_TEAMS, len(self.sectors) - LEFT_TO_FIGHT_OVER)

    def distances(self, starts: Iterable[str]) -> dict[str, int]:
        """The number of doors from the nearest of `starts` to each sector that they reach."""
        found = dict.fromkeys(starts, 0)
        queue = list(found)
        for id in queue:
            for other in self.by_id[id].neighbours:
                if other not in found:
                    found[other] = found[id] + 1
                    queue.append(other)
        return found

    def with_boon(self, id: str, boon: Boon) -> "WarMap":
        sectors = (structs.replace(s, boon=boon) if s.id == id else s for s in self.sectors)
        return structs.replace(self, sectors=tuple(sectors))

    def with_limits_scaled(self, scale: float) -> "WarMap":
        """Multiply the points that boons add to the limit, rounding up."""
        scaled = self
        for sector in (each for each in self.sectors if each.boon.limit):
            boon = structs.replace(sector.boon, limit=ceil(sector.boon.limit * scale))
            scaled = scaled.with_boon(sector.id, boon)
        return scaled


def read_map(name: str, text: str) -> WarMap:
    """Read a map's file, or raise BadData, which calls the file `name`."""
    written = read_toml(name, text, WarMap)
    for fault in _faults(written):
        raise BadData(f"{name}: {fault}")
    sectors = (structs.replace(s, neighbours=_both_ways(written, s)) for s in written.sectors)
    whole = structs.replace(written, sectors=tuple(sectors), id="")
    first = whole.sectors[0]
    reached = whole.distances([first.id])
    if cut_off := [sector.name for sector in whole.sectors if sector.id not in reached]:
        raise BadData(f"{name}: no doors lead from {first.name} to {', '.join(cut_off)}")
    return whole


def built_in_file(id: str) -> str:
    if id not in BUILT_IN:
        raise BadData(f"There is no map {id!r}. Use: {', '.join(BUILT_IN)}.")
    return built_in_text("engine.war", f"{id}.toml")


@cache
def built_in_map(id: str) -> WarMap:
    return structs.replace(read_map(id, built_in_file(id)), id=id)


def _both_ways(war_map: WarMap, sector: Sector) -> tuple[str, ...]:
    others = war_map.sectors
    return tuple(o.id for o in others if o.id in sector.neighbours or sector.id in o.neighbours)


def _faults(war_map: WarMap) -> Iterator[str]:
    """Only the first is read, so each check may rely on those before it."""
    if len(war_map.sectors) < FEWEST_SECTORS:
        yield f"a map needs at least {FEWEST_SECTORS} sectors, and it has {len(war_map.sectors)}"
    for number, sector in enumerate(war_map.sectors, 1):
        for fault in _faults_of(war_map, sector):
            yield f"sector {number} ({sector.name}): {fault}"
    for one, other in combinations(war_map.sectors, 2):
        if one.id == other.id:
            yield f"two sectors have the id {one.id}"
        if one.name.casefold() == other.name.casefold():
            yield f"two sectors are called {one.name}"
        if _covers(one, other) or _covers(other, one):
            yield f"{one.name} and {other.name} lie on top of each other"


def _faults_of(war_map: WarMap, sector: Sector) -> Iterator[str]:
    if not sector.name.strip():
        yield "its name is blank"
    if bool(sector.box) == bool(sector.outline) or 0 < len(sector.outline) < 3:
        yield "give it either a box, or an outline of at least three points"
    left, top, width, height = sector.bounds
    if min(width, height) < SMALLEST_SIDE:
        yield f"it must be at least {SMALLEST_SIDE} wide and high, to hold its name"
    if war_map.size and (left + width > war_map.size[0] or top + height > war_map.size[1]):
        yield "it lies outside the map's size"
    for id in sector.neighbours:
        if id == sector.id or id not in war_map.by_id:
            yield f"its neighbour {id} is not another sector of this map"


def _covers(one: Sector, other: Sector) -> bool:
    """Whether `one` is a box over the middle of `other`, or the two have the same middle."""
    (left, top, width, height), (x, y) = one.bounds, other.centre
    inside = left < x < left + width and top < y < top + height
    return one.centre == other.centre or (one.box is not None and inside)
