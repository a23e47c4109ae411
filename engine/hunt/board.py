"""The tiles and doors (§2.6), and what follows from them alone: paths and lines of sight."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, Self

from msgspec import Struct, structs

ROOMS = {
    "bridge": "Bridge",
    "armoury": "Armoury",
    "engine-room": "Engine Room",
    "hibernation-room": "Hibernation Room",
    "escape-pod": "Escape Pod",
    "laboratory": "Laboratory",
    "predator-pod": "Predator Pod",
}
GRID = 26
"""The most columns, and the most rows."""
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Door = tuple[str, str]
Links = Mapping[str, tuple[str, ...]]


def tile_id(x: int, y: int) -> str:
    """Columns are letters and rows are numbers: (2, 3) is C4."""
    return f"{chr(ord('A') + x)}{y + 1}"


def cell_of(tile: str) -> tuple[int, int]:
    return ord(tile[0]) - ord("A"), int(tile[1:]) - 1


def door_between(one: str, other: str) -> Door:
    return (one, other) if one < other else (other, one)


class Tile(Struct, frozen=True, omit_defaults=True):
    id: str
    x: int
    y: int
    kind: Literal["corridor", "room", "vent"]
    joins: tuple[str, ...]
    """The tiles that it interlocks with, including any that have collapsed or are not yet laid."""
    vents: tuple[str, ...] = ()
    """The vents that open onto it. They use no interlock, so they do not change its shape."""
    infested: bool = False
    room: str = ""

    @property
    def capacity(self) -> int:
        """§3.3."""
        if self.kind == "room" and self.room != "predator-pod":
            return 12
        return 4 if self.kind == "corridor" and len(self.joins) == 1 else 8


def spread(links: Links, starts: Iterable[str]) -> dict[str, int]:
    """Every tile that `links` lead to from `starts`, nearest first, with its distance."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for tile in queue:
        for other in links[tile]:
            if other not in found:
                found[other] = found[tile] + 1
                queue.append(other)
    return found


class Board(Struct, frozen=True, dict=True):
    """A change makes a new board, so each table below is worked out once for each change."""

    tiles: dict[str, Tile]
    doors: tuple[Door, ...] = ()

    @cached_property
    def capacity(self) -> dict[str, int]:
        return {tile.id: tile.capacity for tile in self.tiles.values()}

    @cached_property
    def links(self) -> Links:
        """Each tile's neighbours, through doors and into vents."""
        return {
            tile.id: tuple(other for other in tile.joins + tile.vents if other in self.tiles)
            for tile in self.tiles.values()
        }

    @cached_property
    def corridors(self) -> Links:
        """Each tile's neighbours through doors, leaving vents out: where any model can get to."""
        return self._without_vents(self.links)

    @cached_property
    def exits(self) -> Links:
        """Each tile's adjacent tiles: joined with no door between, vents included."""
        exits = dict(self.links)
        for one, other in self.doors:
            exits[one] = tuple(tile for tile in exits[one] if tile != other)
            exits[other] = tuple(tile for tile in exits[other] if tile != one)
        return exits

    @cached_property
    def beside(self) -> Links:
        """The adjacent tiles that a fight reaches: never into or out of a vent."""
        return self._without_vents(self.exits)

    def _without_vents(self, links: Links) -> Links:
        vents = {tile.id for tile in self.tiles.values() if tile.kind == "vent"}
        return {
            tile: () if tile in vents else tuple(other for other in others if other not in vents)
            for tile, others in links.items()
        }

    @cached_property
    def _sight(self) -> dict[str, Links]:
        return {}

    def sight(self, tile: str) -> Links:
        """§3.2. The tiles seen from `tile`, each with the way that a shot takes to it."""
        if tile not in self._sight:
            seen: dict[str, tuple[str, ...]] = {tile: ()}
            for first in self.beside[tile]:
                dx = self.tiles[first].x - self.tiles[tile].x
                dy = self.tiles[first].y - self.tiles[tile].y
                last, ahead = tile, first
                while ahead in self.beside[last]:
                    seen[ahead] = (*seen[last], ahead)
                    last = ahead
                    ahead = tile_id(self.tiles[last].x + dx, self.tiles[last].y + dy)
            self._sight[tile] = seen
        return self._sight[tile]

    @cached_property
    def sees(self) -> Links:
        return {tile: tuple(self.sight(tile)) for tile in self.tiles}

    @cached_property
    def _distances(self) -> dict[tuple[str, bool], dict[str, int]]:
        return {}

    def distances(self, tile: str, through_doors: bool = False) -> dict[str, int]:
        key = tile, through_doors
        if key not in self._distances:
            self._distances[key] = spread(self.links if through_doors else self.exits, [tile])
        return self._distances[key]

    def within(self, reach: int, one: str, other: str, through_doors: bool = False) -> bool:
        return self.distances(one, through_doors).get(other, reach + 1) <= reach

    @cached_property
    def _lobs(self) -> dict[tuple[str, int], list[tuple[str, ...]]]:
        return {}

    def lobs(self, tile: str, reach: int) -> list[tuple[str, ...]]:
        """The paths that flames or something thrown can take: round corners, but through no door.

        Only a vent right beside `tile` can be reached, and nothing passes through one (§2.6.1).
        """
        if (tile, reach) not in self._lobs:
            paths: list[tuple[str, ...]] = [(first,) for first in self.exits[tile] if reach]
            nearest = {tile: 0} | {path[0]: 1 for path in paths}
            for path in paths:
                for other in self.beside[path[-1]] if len(path) < reach else ():
                    if nearest.setdefault(other, len(path) + 1) > len(path):
                        paths.append((*path, other))
            self._lobs[tile, reach] = paths
        return self._lobs[tile, reach]

    def behind_doors(self, tile: str) -> list[str]:
        """The neighbours of `tile` that a door shuts off."""
        return [other for other in self.links[tile] if other not in self.exits[tile]]

    def name(self, tile: str) -> str:
        """A tile as a sentence names it."""
        found = self.tiles.get(tile)
        if found is not None and found.room:
            return f"the {ROOMS[found.room]}"
        return f"the vent at {tile}" if found is not None and found.kind == "vent" else tile

    def with_tiles(self, tiles: Iterable[Tile]) -> Self:
        return structs.replace(self, tiles=self.tiles | {tile.id: tile for tile in tiles})

    def without_tile(self, gone: str) -> Self:
        tiles = {key: tile for key, tile in self.tiles.items() if key != gone}
        doors = tuple(door for door in self.doors if gone not in door)
        return structs.replace(self, tiles=tiles, doors=doors)

    def with_door(self, door: Door) -> Self:
        return structs.replace(self, doors=(*self.doors, door))

    def without_door(self, gone: Door) -> Self:
        return structs.replace(self, doors=tuple(door for door in self.doors if door != gone))
