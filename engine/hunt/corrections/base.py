"""What every correction has: the cases that a position allows, and its events."""

from collections.abc import Iterable, Sequence
from typing import Self

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntTable
from engine.hunt.events.corrections import Corrected
from engine.hunt.rules.occupation import room
from engine.hunt.state import State


class Correction(HuntAction, frozen=True):
    """A correction keeps the board sound, but costs nothing and needs no range, sight or test."""

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        """List the cases of this kind. They depend on public facts alone."""
        raise NotImplementedError

    def change(self, table: HuntTable, seat: str) -> None:
        raise NotImplementedError

    def perform(self, table: HuntTable, seat: str) -> None:
        table.emit(Corrected(seat))
        self.change(table, seat)


class PlaceOn(HuntAction, frozen=True):
    tile: str

    def label(self, state: State) -> str:
        return f"Place it in {state.board.name(self.tile)}"


class ChoosePlace(HuntChoice, frozen=True):
    """The second half of a correction that puts something on a tile.

    Every model with every tile would be thousands of options, so the two are asked apart.
    """

    def size(self, state: State) -> int:
        """The occupation points that the tile must have free."""
        raise NotImplementedError

    def origin(self, state: State) -> str:
        """The tile on which the thing lies now, if any."""
        return ""

    def is_moot(self, state: State) -> bool:
        """Whether the thing to place has left the game meanwhile, with a side that conceded."""
        return False

    def place(self, table: HuntTable, tile: str) -> None:
        raise NotImplementedError

    def options(self, state: State) -> Sequence[Answer]:
        if self.is_moot(state):
            return []
        size, origin = self.size(state), self.origin(state)
        tiles = [
            PlaceOn(id)
            for id, tile in state.board.tiles.items()
            if tile.kind != "vent" and id != origin and room(state, id) >= size
        ]
        return [Decline(offer="place"), *tiles]

    def refusal(self, state: State, action: Answer) -> str:
        if isinstance(action, PlaceOn):
            return "It needs another tile of the map that has room, and is not an air vent."
        return super().refusal(state, action)

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, PlaceOn):
            table.emit(Corrected(self.seat))
            self.place(table, action.tile)


class Placing(Correction, frozen=True):
    """A correction that asks for a tile, and logs nothing until it has one."""

    def question(self, seat: str) -> ChoosePlace:
        raise NotImplementedError

    def perform(self, table: HuntTable, seat: str) -> None:
        table.then(self.question(seat))
