"""A map as text. Tiles stand on every second column and line, with their edges between them.

B#o-o-x      o  corridor    x  infested corridor    v  air vent
  |   |      -  |  a joined edge       #  a joined edge with a door
  o-v-x      B A E H S L P  the rooms of ROOM_SYMBOLS
"""

from msgspec import structs

from engine.core.errors import BadData
from engine.hunt.board import DIRECTIONS, GRID, ROOMS, Board, Door, Tile, door_between, tile_id

ROOM_SYMBOLS = {
    "B": "bridge",
    "A": "armoury",
    "E": "engine-room",
    "H": "hibernation-room",
    "S": "escape-pod",
    "L": "laboratory",
    "P": "predator-pod",
}


def read_map(drawing: str) -> Board:
    """Raises BadData with the fault alone: the caller knows the file."""
    lines = drawing.strip("\n").splitlines()
    marks = {
        (x, y): mark
        for y, line in enumerate(lines)
        for x, mark in enumerate(line)
        if not mark.isspace()
    }
    if any(x >= 2 * GRID - 1 or y >= 2 * GRID - 1 for x, y in marks):
        raise BadData(f"it is larger than {GRID} by {GRID} tiles")
    for (x, y), mark in marks.items():
        allowed = ("oxv" + "".join(ROOM_SYMBOLS), "-#", "|#", "")[x % 2 + 2 * (y % 2)]
        if mark not in allowed:
            raise BadData(f"line {y + 1}, column {x + 1}: {mark!r} cannot stand there")
        if x % 2 or y % 2:
            _check_edge(marks, x, y)
    tiles = [_tile(marks, x, y) for x, y in marks if x % 2 == y % 2 == 0]
    if not tiles:
        raise BadData("it has no tiles")
    _check_tiles(tiles)
    doors = tuple(_door(x, y) for (x, y), mark in marks.items() if mark == "#")
    return Board({tile.id: tile for tile in tiles}, doors)


def _ends(x: int, y: int) -> list[tuple[int, int]]:
    return [(x - x % 2, y - y % 2), (x + x % 2, y + y % 2)]


def _door(x: int, y: int) -> Door:
    return door_between(*(tile_id(x // 2, y // 2) for x, y in _ends(x, y)))


def _check_edge(marks: dict[tuple[int, int], str], x: int, y: int) -> None:
    one, other = _door(x, y)
    ends = [marks.get(end) for end in _ends(x, y)]
    if None in ends:
        raise BadData(f"an open edge between {one} and {other}: it needs a tile at each end")
    if marks[x, y] == "#" and "v" in ends:
        raise BadData(f"the door between {one} and {other} is on an air vent")


def _tile(marks: dict[tuple[int, int], str], x: int, y: int) -> Tile:
    symbol = marks[x, y]
    joined = {
        tile_id(x // 2 + dx, y // 2 + dy): marks.get((x + 2 * dx, y + 2 * dy))
        for dx, dy in DIRECTIONS
        if (x + dx, y + dy) in marks
    }
    vents = () if symbol == "v" else tuple(key for key, mark in joined.items() if mark == "v")
    joins = tuple(key for key in joined if key not in vents)
    tile = Tile(tile_id(x // 2, y // 2), x // 2, y // 2, "corridor", joins, vents, symbol == "x")
    if symbol in ROOM_SYMBOLS:
        return structs.replace(tile, kind="room", room=ROOM_SYMBOLS[symbol])
    return structs.replace(tile, kind="vent") if symbol == "v" else tile


def _check_tiles(tiles: list[Tile]) -> None:
    rooms: set[str] = set()
    for tile in tiles:
        if tile.kind == "vent" and len(tile.joins) < 2:
            raise BadData(f"the air vent at {tile.id} does not join two tiles")
        if tile.room in rooms:
            raise BadData(f"{tile.id} is a second {ROOMS[tile.room]}")
        if tile.room:
            rooms.add(tile.room)
