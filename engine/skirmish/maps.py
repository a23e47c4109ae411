"""From a map as a file gives it to a board, with every fault named."""

from itertools import combinations, pairwise
from typing import Annotated

from msgspec import Meta, structs

from engine.core.errors import BadData
from engine.skirmish.board import Board, Border, BorderKind, Name, Point, Zone
from engine.skirmish.profiles import FullShape, repeated

Pairs = tuple[tuple[str, str], ...]
CRAWLSPACE_APART, CRAWLSPACE_HOLDS = 2, 4


class MapFile(FullShape, frozen=True):
    name: Name
    levels: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=6)]
    zones: Annotated[tuple[Zone, ...], Meta(min_length=2, max_length=100)]
    open: Pairs = ()
    doors: Pairs = ()
    wide_doors: Pairs = ()
    hatches: Pairs = ()
    stairs: Pairs = ()
    sight: tuple[Annotated[tuple[str, ...], Meta(max_length=20)], ...] = ()


def draw_board(file: MapFile) -> Board:
    zones = _zones(file)
    kinds: tuple[tuple[Pairs, BorderKind, int], ...] = (
        (file.open, "open", 1),
        (file.doors, "door", 1),
        (file.wide_doors, "door", 2),
        (file.hatches, "hatch", 1),
        (file.stairs, "stairs", 1),
    )
    pairs = [pair for listed, _, _ in kinds for pair in listed]
    for id in (id for row in (*pairs, *file.sight) for id in row if id not in zones):
        raise BadData(f"there is no zone {id!r}")
    borders: dict[str, Border] = {}
    for listed, kind, width in kinds:
        for pair in listed:
            one, other = (zones[id] for id in sorted(pair))
            border = _border(one, other, kind, width, [p for p in pairs if p != pair], zones)
            if borders.setdefault(border.id, border) is not border:
                raise BadData(f"{one.id} and {other.id} are joined twice")
    board = Board(file.name, file.levels, zones, borders, file.sight)
    _check_ways(board)
    return board


def _zones(file: MapFile) -> dict[str, Zone]:
    for id in repeated(zone.id for zone in file.zones):
        raise BadData(f"the zone id {id!r} is used twice")
    for zone in file.zones:
        if zone.level >= len(file.levels):
            raise BadData(f"zone {zone.id}: there is no level {zone.level}; the first is 0")
    for one, other in combinations(file.zones, 2):
        if one.level == other.level and min(_overlap(one, other)[2:]) > 0:
            raise BadData(f"the zones {one.id} and {other.id} overlap")
    return {zone.id: _crawlspace(zone) if zone.crawlspace else zone for zone in file.zones}


def _crawlspace(zone: Zone) -> Zone:
    apart, holds = zone.apart or CRAWLSPACE_APART, zone.holds or CRAWLSPACE_HOLDS
    return structs.replace(zone, narrow=True, apart=apart, holds=holds)


def _check_ways(board: Board) -> None:
    for row in board.sight:
        for one, other in pairwise(row):
            if other not in board.ways[one] or board.ways[one][other].kind != "open":
                raise BadData(f"sight: there is no open border between {one} and {other}")
    first = next(iter(board.zones))
    reached = board.distances(first)
    for id in (id for id in board.zones if id not in reached):
        raise BadData(f"there is no way from {first} to {id}")


def _overlap(one: Zone, other: Zone) -> tuple[int, int, int, int]:
    (x, y, width, height), (x2, y2, width2, height2) = one.box, other.box
    left, top = max(x, x2), max(y, y2)
    return left, top, min(x + width, x2 + width2) - left, min(y + height, y2 + height2) - top


def _shared_wall(one: Zone, other: Zone) -> Point | None:
    left, top, width, height = _overlap(one, other)
    if one.level == other.level and min(width, height) == 0 < max(width, height):
        return left + width / 2, top + height / 2
    return None


def _end(zone: Zone, point: Point) -> int:
    x, y, width, height = zone.box
    return int(point[0] > x + width / 2 if width >= height else point[1] > y + height / 2)


def _shaft(zone: Zone, others: list[tuple[str, str]], zones: dict[str, Zone]) -> Point:
    """Where a way up or down is: in a corner, or at a narrow zone's far end from its other ways."""
    x, y, width, height = zone.box
    if not zone.narrow:
        return x + width - 0.7, y + height - 0.7
    walls = (_shared_wall(zones[a], zones[b]) for a, b in others if zone.id in (a, b))
    near = any(_end(zone, wall) for wall in walls if wall)
    if width >= height:
        return x + (0.5 if near else width - 0.5), y + height / 2
    return x + width / 2, y + (0.5 if near else height - 0.5)


def _border(
    one: Zone,
    other: Zone,
    kind: BorderKind,
    width: int,
    others: list[tuple[str, str]],
    zones: dict[str, Zone],
) -> Border:
    if abs(one.level - other.level) == 1 and kind in ("stairs", "hatch"):
        points = _shaft(one, others, zones), _shaft(other, others, zones)
    elif kind == "stairs":
        raise BadData(f"stairs: {one.id} and {other.id} are not one level apart")
    elif wall := _shared_wall(one, other):
        points = wall, wall
    else:
        raise BadData(f"{one.id} and {other.id} are joined, and share no wall")
    ends = _end(one, points[0]), _end(other, points[1])
    return Border(f"{one.id}:{other.id}", kind, (one.id, other.id), points, ends, width)
