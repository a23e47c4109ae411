"""A map as a briefing draws it: a square for each tile, and a bar for each way between two."""

from collections.abc import Iterator, Mapping, Sequence

from engine.core.briefing import MapShape, Plan, ShapeKind
from engine.hunt.board import ROOMS, Board, Tile, door_between

KEY: dict[ShapeKind, str] = {
    "floor": "Corridor",
    "rough": "Infested corridor",
    "room": "Room",
    "crawlway": "Air vent",
    "door": "Door",
}
_PITCH, _SIDE = 7.6, 6.0

Notes = Mapping[str, Sequence[str]]


def plan_of(board: Board, starts: Notes, marks: Notes) -> Plan:
    tiles = (
        MapShape(
            _kind(tile),
            (tile.x * _PITCH, tile.y * _PITCH, _SIDE, _SIDE),
            f"{tile.id} {ROOMS.get(tile.room, '')}".strip(),
            tuple(dict.fromkeys(marks.get(tile.id, ()))),
            tuple(dict.fromkeys(starts.get(tile.id, ()))),
        )
        for tile in board.tiles.values()
    )
    return Plan("", (*_ways(board, beneath=True), *tiles, *_ways(board, beneath=False)))


def _kind(tile: Tile) -> ShapeKind:
    if tile.kind == "corridor":
        return "rough" if tile.infested else "floor"
    return "room" if tile.kind == "room" else "crawlway"


def _ways(board: Board, beneath: bool) -> Iterator[MapShape]:
    """A way is a strip of floor beneath the tiles, and above them a gap in each one's wall."""
    pairs = {door_between(tile, other) for tile, others in board.links.items() for other in others}
    for pair in sorted(pairs):
        one, other = (board.tiles[tile] for tile in pair)
        across, gap = 1.4 if "vent" in (one.kind, other.kind) else 3.4, _PITCH - _SIDE
        if beneath:
            yield _bar("floor", one, other, gap, across)
            continue
        yield _bar("opening", one, other, gap + 0.4, across - 0.2)
        if pair in board.doors:
            yield _bar("door", one, other, 0.8, across + 0.8)


def _bar(kind: ShapeKind, one: Tile, other: Tile, along: float, across: float) -> MapShape:
    x, y = (one.x + other.x) * _PITCH / 2, (one.y + other.y) * _PITCH / 2
    width, height = (along, across) if one.y == other.y else (across, along)
    return MapShape(kind, (x + (_SIDE - width) / 2, y + (_SIDE - height) / 2, width, height))
