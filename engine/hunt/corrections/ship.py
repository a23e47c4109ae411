"""Corrections of the ship: its doors, the hive's growth, acid, and the objectives' tokens."""

from collections.abc import Iterable
from typing import Self

from engine.hunt.base import HuntTable
from engine.hunt.board import Door
from engine.hunt.corrections.base import ChoosePlace, Correction, Placing
from engine.hunt.events.combat import AcidSpilled
from engine.hunt.events.corrections import AcidCleared, DoorShut, TileCleansed, TokenMoved
from engine.hunt.events.ship import DoorOpened, TileInfested
from engine.hunt.names import door_name
from engine.hunt.rules.occupation import room
from engine.hunt.rules.reveals import Spot
from engine.hunt.rules.wounds import MOST_ACID
from engine.hunt.state import State


class RemoveDoor(Correction, frozen=True):
    door: Door

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return map(cls, state.board.doors)

    def label(self, state: State) -> str:
        return f"Open the door {door_name(state, self.door)}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(DoorOpened(self.door))
        table.then(Spot())


class AddDoor(Correction, frozen=True):
    door: Door

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        beside = state.board.beside
        return (cls((tile, other)) for tile in beside for other in beside[tile] if tile < other)

    def label(self, state: State) -> str:
        return f"Shut a door {door_name(state, self.door)}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(DoorShut(self.door))


class InfestTile(Correction, frozen=True):
    tile: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        tiles = state.board.tiles.values()
        return (cls(tile.id) for tile in tiles if tile.kind == "corridor" and not tile.infested)

    def label(self, state: State) -> str:
        return f"Infest {self.tile}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(TileInfested(self.tile))


class CleanseTile(Correction, frozen=True):
    tile: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return (cls(tile.id) for tile in state.board.tiles.values() if tile.infested)

    def label(self, state: State) -> str:
        return f"Clear the infestation from {self.tile}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(TileCleansed(self.tile))
        table.then(Spot())


class AddAcid(Correction, frozen=True):
    tile: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return (
            cls(id)
            for id, tile in state.board.tiles.items()
            if tile.kind != "vent" and state.acid.get(id, 0) < MOST_ACID and room(state, id) > 0
        )

    def label(self, state: State) -> str:
        return f"Put an acid token in {state.board.name(self.tile)}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(AcidSpilled(self.tile))
        table.then(Spot())


class RemoveAcid(Correction, frozen=True):
    tile: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return map(cls, state.acid)

    def label(self, state: State) -> str:
        return f"Take an acid token from {state.board.name(self.tile)}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(AcidCleared(self.tile))


class ChooseTokenPlace(ChoosePlace, frozen=True):
    token: str

    def prompt(self, state: State) -> str:
        return f"Where does the {state.tokens[self.token].name} go?"

    def size(self, state: State) -> int:
        return 0

    def origin(self, state: State) -> str:
        return state.tokens[self.token].tile

    def place(self, table: HuntTable, tile: str) -> None:
        table.emit(TokenMoved(self.token, tile))


class MoveToken(Placing, frozen=True):
    token: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return (cls(id) for id, token in state.tokens.items() if not token.delivered)

    def label(self, state: State) -> str:
        token = state.tokens[self.token]
        tile = state.figures[token.carrier].tile if token.carrier else token.tile
        return f"Move the {token.name} from {state.board.name(tile)}"

    def question(self, seat: str) -> ChoosePlace:
        return ChooseTokenPlace(seat, self.token)
