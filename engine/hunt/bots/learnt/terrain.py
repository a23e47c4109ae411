"""How each tile of a board bears on each other tile."""

import numpy as np

from engine.hunt.board import Board
from engine.hunt.bots.learnt.networks import Numbers
from engine.hunt.bots.routes import FAR, Routes

BEARINGS = 7
"""The same tile; one, two, three, and four or five tiles away; in sight; and near by any way."""
_BY_DISTANCE = np.eye(6, 5, dtype=np.float32)[[0, 1, 2, 3, 4, 4, 5]]


class Terrain(Routes):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.places = {tile: place for place, tile in enumerate(board.tiles)}
        self._bearings: dict[str, Numbers] = {}

    def bearings(self, tile: str) -> Numbers:
        """Give a row of BEARINGS numbers for each tile of the board, as it lies from `tile`."""
        if tile not in self._bearings:
            board = self.board
            open_way, any_way = board.distances(tile), board.distances(tile, through_doors=True)
            found = np.zeros((len(self.places), BEARINGS), np.float32)
            found[:, :5] = _BY_DISTANCE[[min(6, open_way.get(other, 6)) for other in board.tiles]]
            found[[self.places[seen] for seen in board.sight(tile) if seen != tile], 5] = 1
            found[:, 6] = np.exp([-any_way.get(other, FAR) / 4 for other in board.tiles])
            self._bearings[tile] = found
        return self._bearings[tile]
