"""Imminent Destruction and Collapsing Tiles (§9.11)."""

from engine.hunt.base import HuntStep, HuntTable
from engine.hunt.board import Board
from engine.hunt.events.ship import TileCollapsed
from engine.hunt.phrases import say
from engine.hunt.rules.deaths import remove
from engine.hunt.rules.testing import happens

COLLAPSE_CHANCE = 10


def collapsing(board: Board) -> list[str]:
    """The Escape Pod or Laboratory, and each tile that has lost one that it interlocked with."""
    return [
        tile.id
        for tile in board.tiles.values()
        if tile.room in ("escape-pod", "laboratory")
        or any(other not in board.tiles for other in tile.joins)
    ]


class Collapse(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        state = table.state
        for tile in collapsing(state.board):
            if happens(table, say("roll.collapse", state.board.name(tile)), COLLAPSE_CHANCE):
                for figure in state.on(tile):
                    remove(table, figure)
                table.emit(TileCollapsed(tile))
