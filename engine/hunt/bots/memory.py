"""What a bot remembers from one choice to the next, to spare working it out again."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.hunt.board import Board
from engine.hunt.bots.errands import Errand
from engine.hunt.state import State

T = TypeVar("T")

MOST_BOARDS = 64


class Atlas(Generic[T]):
    """It makes one study of each layout of tiles and doors."""

    def __init__(self, study: Callable[[Board], T]) -> None:
        self._study = study
        self._known: dict[object, T] = {}
        self._last: tuple[Board, T] | None = None

    def of(self, board: Board) -> T:
        if self._last is None or self._last[0] is not board:
            layout = tuple(board.tiles), board.doors
            if layout not in self._known:
                if len(self._known) >= MOST_BOARDS:
                    self._known.clear()
                self._known[layout] = self._study(board)
            self._last = board, self._known[layout]
        return self._last[1]


class Plans:
    """A seat plans again each turn, and when a model, a token or an objective has changed."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, dict[str, Errand]]] = {}

    def of(
        self, state: State, seat: str, plan: Callable[[], dict[str, Errand]]
    ) -> dict[str, Errand]:
        done = [sum(marks.values()) for marks in state.sides[seat].progress]
        news = state.turn, state.numbered, len(state.figures), done, list(state.tokens.values())
        if seat not in self._made or self._made[seat][0] != news:
            self._made[seat] = news, plan()
        return self._made[seat][1]

    def forget(self, seat: str) -> None:
        self._made.pop(seat, None)

    def clear(self) -> None:
        self._made.clear()
