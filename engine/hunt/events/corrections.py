"""A player corrects the board. A change that the rules can also make uses the rules' own event."""

from msgspec import structs

from engine.hunt.base import PublicEvent
from engine.hunt.board import Door
from engine.hunt.names import door_name, name, side_name
from engine.hunt.state import State


class Corrected(PublicEvent, frozen=True):
    """It comes before the events of each correction, and says whose hand made them."""

    seat: str

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} correct the board:"


class CardCarriedOut(PublicEvent, frozen=True):
    seat: str
    card: str
    corrections: int

    def narrate(self, state: State) -> str:
        did = "are done with" if self.corrections else "change nothing for"
        return f"{side_name(state, self.seat)} {did} “{state.cards[self.card].name}”."


class RolledForCard(PublicEvent, frozen=True):
    seat: str
    roll: int

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} roll a D20: {self.roll}."


class FigurePlaced(PublicEvent, frozen=True):
    """It does not count as a move, and takes no path."""

    figure: str
    tile: str

    def apply(self, state: State) -> None:
        state.put(structs.replace(state.figures[self.figure], tile=self.tile))

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is placed in {state.board.name(self.tile)}."


class Readied(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, activated=False, used=(), moved=0)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} may be activated again."


class SentryTaken(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, sentry=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is off Sentry."


class DoorShut(PublicEvent, frozen=True):
    door: Door

    def apply(self, state: State) -> None:
        state.board = state.board.with_door(self.door)

    def narrate(self, state: State) -> str:
        return f"A door shuts {door_name(state, self.door)}."


class TileCleansed(PublicEvent, frozen=True):
    tile: str

    def apply(self, state: State) -> None:
        clean = structs.replace(state.board.tiles[self.tile], infested=False)
        state.board = state.board.with_tiles([clean])

    def narrate(self, state: State) -> str:
        return f"{self.tile} is no longer infested."


class AcidCleared(PublicEvent, frozen=True):
    tile: str

    def apply(self, state: State) -> None:
        state.acid[self.tile] -= 1
        if not state.acid[self.tile]:
            del state.acid[self.tile]

    def narrate(self, state: State) -> str:
        return f"An acid token is taken from {state.board.name(self.tile)}."


class TokenMoved(PublicEvent, frozen=True):
    token: str
    tile: str

    def apply(self, state: State) -> None:
        state.change_token(self.token, carrier="", tile=self.tile)

    def narrate(self, state: State) -> str:
        return f"The {state.tokens[self.token].name} is placed in {state.board.name(self.tile)}."
