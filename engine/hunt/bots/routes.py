"""How far each tile is from a goal, in the time that it takes a given kind of model."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from engine.hunt.board import Board
from engine.hunt.rules.doors import forces_doors
from engine.hunt.state import Kit

FAR = 99


class Gait(NamedTuple):
    door: int
    """The tiles that it could cover in the time that a door costs it."""
    vents: int
    """The longest run of vents that it gets through."""

    @classmethod
    def of(cls, kit: Kit) -> "Gait":
        return _gait(kit)


@lru_cache(maxsize=1024)
def _gait(kit: Kit) -> Gait:
    vents = FAR if "tiny" in kit.skills else 2 if "hive-bloodhounds" in kit.skills else 1
    return Gait(3 if forces_doors(kit) else 1, vents if kit.base == "small" else 0)


class Routes:
    """Distances on one board, worked out as they are asked for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._known: dict[tuple[str, Gait], dict[str, int]] = {}

    def to(self, goal: str, gait: Gait) -> dict[str, int]:
        if (goal, gait) not in self._known:
            self._known[goal, gait] = self._search(goal, gait) if goal in self.board.tiles else {}
        return self._known[goal, gait]

    def _search(self, goal: str, gait: Gait) -> dict[str, int]:
        board = self.board
        found: dict[str, int] = {}
        heap = [(0, 0, goal)]
        while heap:
            cost, crawled, tile = heappop(heap)
            if tile in found:
                continue
            found[tile] = cost
            for other in board.links[tile]:
                run = crawled + 1 if board.tiles[other].kind == "vent" else 0
                if other not in found and run <= gait.vents:
                    door = 0 if other in board.exits[tile] else gait.door
                    heappush(heap, (cost + 1 + door, run, other))
        return found
