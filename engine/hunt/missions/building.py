"""The geometry of building a map (§10.2): what can be laid where, and how the map is closed."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec import structs

from engine.hunt.board import DIRECTIONS, GRID, Board, Door, Tile, cell_of, door_between, tile_id

CENTRE = 12
RADIUS = 7
"""Tiles are laid this far from the centre at most, which leaves room for the starting areas."""
_ROOMS = ("hibernation-room", "armoury", "laboratory", "bridge", "engine-room", "escape-pod")
_MOST_EXTRA_STRAIGHTS = 3


class Area(NamedTuple):
    """A starting area where it would be laid."""

    tiles: tuple[Tile, ...]
    doors: tuple[Door, ...]
    deployment: tuple[str, ...]


def _around(id: str) -> list[str]:
    x, y = cell_of(id)
    cells = ((x + dx, y + dy) for dx, dy in DIRECTIONS)
    return [tile_id(x, y) for x, y in cells if 0 <= x < GRID and 0 <= y < GRID]


def from_centre(id: str) -> int:
    return max(abs(coordinate - CENTRE) for coordinate in cell_of(id))


def make_tile(id: str, joins: Collection[str], infested: bool = False, room: str = "") -> Tile:
    x, y = cell_of(id)
    return Tile(id, x, y, "room" if room else "corridor", tuple(joins), (), infested, room)


def crossroads() -> Board:
    id = tile_id(CENTRE, CENTRE)
    return Board({id: make_tile(id, _around(id))})


def open_cells(board: Board) -> dict[str, list[str]]:
    """Each empty cell that an interlock points at, with the tiles that point at it."""
    cells: dict[str, list[str]] = {}
    for tile in board.tiles.values():
        for other in tile.joins:
            if other not in board.tiles:
                cells.setdefault(other, []).append(tile.id)
    return cells


def spare_rooms(board: Board) -> list[str]:
    laid = {tile.room for tile in board.tiles.values()}
    return [room for room in _ROOMS if room not in laid]


def placements(board: Board, infested: bool) -> Iterator[Tile]:
    """Every tile that fits an open edge and leaves one open. Infested dead ends are not laid."""
    cells = open_cells(board)
    room = spare_rooms(board)[-1:]
    for cell, needed in cells.items():
        free = [c for c in _around(cell) if c not in board.tiles and from_centre(c) <= RADIUS]
        for count in range(0 if len(cells) > 1 else 1, len(free) + 1):
            for extra in combinations(free, count):
                joins = (*needed, *extra)
                if len(joins) > 1 or not infested:
                    yield make_tile(cell, joins, infested)
                if room and not extra and not infested:
                    yield make_tile(cell, joins, room=room[0])


def _plan(board: Board, faction: str, points: int) -> tuple[int, list[tuple[int, int, str]]]:
    """For a force of so many occupation points: the corridor tiles of its area in a row, and its
    rooms as (ahead, aside, room), from the last of those corridors."""
    if faction == "predators":
        return min(points // 8, _MOST_EXTRA_STRAIGHTS), [(1, 0, "predator-pod")]
    sites = [(1, 0)] if points <= 20 else [(0, -1), (0, 1)] + [(1, 0)] * (points > 32)
    rooms = spare_rooms(board) + list(_ROOMS)
    return int(points > 12), [(*site, room) for site, room in zip(sites, rooms, strict=False)]


def _area(
    board: Board, start: str, first: str, faction: str, points: int, extra: int
) -> Area | None:
    """The area that leaves the tile `start` by the cell `first`, after `extra` straight tiles."""
    (x, y), (first_x, first_y) = cell_of(start), cell_of(first)
    dx, dy = first_x - x, first_y - y
    own, rooms = _plan(board, faction, points)
    length = extra + own
    spots = [(n, 0) for n in range(1, length + 1)] + [(length + a, b) for a, b, _ in rooms]
    cells = [(x + ahead * dx - aside * dy, y + ahead * dy + aside * dx) for ahead, aside in spots]
    if not all(0 <= x < GRID and 0 <= y < GRID for x, y in cells):
        return None
    ids = [tile_id(*cell) for cell in cells]
    wanted = open_cells(board)
    if any(id in board.tiles or wanted.get(id, [start]) != [start] for id in ids):
        return None
    row, room_ids = [start, *ids[:length]], ids[length:]
    tiles = [
        make_tile(id, [row[n - 1], *(row[n + 1 : n + 2] or room_ids)])
        for n, id in enumerate(row[1:], start=1)
    ]
    tiles += [make_tile(id, row[-1:], room=r[2]) for id, r in zip(room_ids, rooms, strict=True)]
    if first not in board.tiles[start].joins:
        tiles.append(structs.replace(board.tiles[start], joins=(*board.tiles[start].joins, first)))
    doors = (door_between(row[-2], row[-1]),) if own and faction == "marines" else ()
    return Area(tuple(tiles), doors, (*room_ids, *ids[extra:length]))


def starting_areas(
    board: Board, faction: str, points: int, taken: Collection[str]
) -> dict[str, Area]:
    """Where a starting area fits, by its first cell, with as few extra straight tiles as can be.

    If no open edge will take it, a corridor outside the other starting areas gains one.
    """
    at_open_edges = [(tiles[0], cell) for cell, tiles in open_cells(board).items()]
    anywhere = [
        (tile.id, cell)
        for tile in board.tiles.values()
        if tile.kind == "corridor" and tile.id not in taken
        for cell in _around(tile.id)
    ]
    for edges in (at_open_edges, anywhere):
        for extra in range(_MOST_EXTRA_STRAIGHTS + 1):
            areas = {c: a for t, c in edges if (a := _area(board, t, c, faction, points, extra))}
            if areas:
                return areas
    return {}


def closers(board: Board) -> list[Tile]:
    """A tile for each open cell: the rooms that are left, furthest out first, then corridors."""
    cells = sorted(open_cells(board).items(), key=lambda item: -from_centre(item[0]))
    rooms = spare_rooms(board)
    return [make_tile(cell, joins, room=rooms.pop() if rooms else "") for cell, joins in cells]


def vent_sites(board: Board, taken: Collection[str]) -> list[tuple[str, tuple[str, str]]]:
    """Each empty cell between two tiles outside the starting areas, with those two."""
    ends: dict[str, list[str]] = {}
    for tile in board.tiles.values():
        for cell in _around(tile.id) if tile.kind != "vent" and tile.id not in taken else ():
            if cell not in board.tiles:
                ends.setdefault(cell, []).append(tile.id)
    return [(cell, pair) for cell, tiles in ends.items() for pair in combinations(tiles, 2)]


def vent_tiles(board: Board, cell: str, ends: tuple[str, str]) -> tuple[Tile, ...]:
    opened = (structs.replace(board.tiles[e], vents=(*board.tiles[e].vents, cell)) for e in ends)
    return (Tile(cell, *cell_of(cell), "vent", ends), *opened)


def door_sites(board: Board, taken: Collection[str]) -> list[Door]:
    return [
        (tile, other)
        for tile, others in board.beside.items()
        for other in others
        if tile < other and tile not in taken and other not in taken
    ]
