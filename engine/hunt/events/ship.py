"""Changes to the board itself."""

from msgspec import UNSET, structs

from engine.core.phrases import Phrases, Worded
from engine.hunt.base import PublicEvent
from engine.hunt.board import Door, Tile
from engine.hunt.names import door_name, name, side_name
from engine.hunt.state import State


def _remove_tile(state: State, tile: str) -> None:
    """All that lay on the tile goes with it."""
    state.board = state.board.without_tile(tile)
    state.acid.pop(tile, None)
    state.bodies = tuple(body for body in state.bodies if body.tile != tile)
    state.tokens = {id: token for id, token in state.tokens.items() if token.tile != tile}


class DoorOpened(PublicEvent, frozen=True):
    door: Door
    figure: str = ""

    def apply(self, state: State) -> None:
        state.board = state.board.without_door(self.door)

    def narrate(self, state: State) -> str:
        if self.figure:
            return f"{name(state, self.figure)} opens the door {door_name(state, self.door)}."
        return f"The door {door_name(state, self.door)} opens."


class DoorSealed(PublicEvent, frozen=True):
    door: Door
    figure: str

    def apply(self, state: State) -> None:
        state.board = state.board.with_door(self.door)
        state.sides[state.figures[self.figure].seat].seals += 1

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} seals a bulkhead {door_name(state, self.door)}."


class VentWelded(PublicEvent, frozen=True):
    tile: str
    figure: str

    def apply(self, state: State) -> None:
        _remove_tile(state, self.tile)
        state.sides[state.figures[self.figure].seat].welds += 1

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} welds shut {state.board.name(self.tile)}."


class TileCollapsed(PublicEvent, frozen=True):
    tile: str

    def apply(self, state: State) -> None:
        _remove_tile(state, self.tile)

    def narrate(self, state: State) -> str:
        return f"The ship breaks up: {state.board.name(self.tile)} is gone."


class TileInfested(PublicEvent, frozen=True):
    tile: str

    def apply(self, state: State) -> None:
        infested = structs.replace(state.board.tiles[self.tile], infested=True)
        state.board = state.board.with_tiles([infested])

    def narrate(self, state: State) -> str:
        return f"The hive spreads to {self.tile}."


class MapGrew(Worded, PublicEvent, frozen=True):
    """While a map is built: new or altered tiles, new doors, and a seat's new deployment tiles."""

    what: str
    seat: str = ""
    tiles: tuple[Tile, ...] = ()
    doors: tuple[Door, ...] = ()
    deployment: tuple[str, ...] = ()
    phrases: Phrases = UNSET

    worded = ("what",)

    def apply(self, state: State) -> None:
        state.board = state.board.with_tiles(self.tiles)
        for door in self.doors:
            state.board = state.board.with_door(door)
        if self.deployment:
            state.sides[self.seat].deployment += self.deployment

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} lay {self.what}." if self.seat else self.what
