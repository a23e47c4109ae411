"""Corrections of models: their wounds, their places, and the tokens that lie beside them."""

from collections.abc import Iterable
from typing import ClassVar, Self, get_args

from engine.hunt.base import HuntStep, HuntTable
from engine.hunt.cards.shapes import Spawn
from engine.hunt.corrections.base import ChoosePlace, Correction, Placing
from engine.hunt.events.combat import WoundLost, WoundRegained
from engine.hunt.events.corrections import FigurePlaced, Readied, SentryTaken
from engine.hunt.events.figures import Hid, HideLost
from engine.hunt.events.turn import Exhausted, SentrySet
from engine.hunt.names import name, side_name
from engine.hunt.profiles import OCCUPATION
from engine.hunt.rules.carrying import arrive
from engine.hunt.rules.deaths import Blow, can_hatch, hatch, remove, spawn_kit
from engine.hunt.rules.occupation import movable
from engine.hunt.rules.reveals import Spot, Unmask, can_hide
from engine.hunt.rules.wounds import wounds_left
from engine.hunt.state import Figure, State


class OfModel(Correction, frozen=True):
    target: str

    wording: ClassVar[str]
    """The button's text, with `{}` for the model."""

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return True

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        return (cls(id) for id, figure in state.figures.items() if cls.suits(state, figure))

    def label(self, state: State) -> str:
        place = state.board.name(state.figures[self.target].tile)
        return self.wording.format(f"{name(state, self.target)} in {place}")


class Harm(HuntStep, frozen=True):
    """It follows the reveal of a token. No save is rolled, and no acid splashes."""

    figure: str
    seat: str
    outright: bool = False

    def run(self, table: HuntTable) -> None:
        state = table.state
        if self.figure not in state.figures:
            return
        if not self.outright:
            table.emit(WoundLost(self.figure))
        figure = state.figures[self.figure]
        if self.outright or wounds_left(state, figure) <= 0:
            remove(table, figure, Blow(seat=self.seat))


class WoundModel(OfModel, frozen=True):
    wording = "Wound {}"

    def change(self, table: HuntTable, seat: str) -> None:
        table.then(Unmask(self.target), Harm(self.target, seat))


class RemoveModel(OfModel, frozen=True):
    wording = "Remove {}, as a casualty"

    def change(self, table: HuntTable, seat: str) -> None:
        table.then(Unmask(self.target), Harm(self.target, seat, outright=True))


class HealModel(OfModel, frozen=True):
    wording = "Give a wound back to {}"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return figure.lost > 0

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(WoundRegained(self.target))


class RevealModel(OfModel, frozen=True):
    wording = "Reveal {}"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return figure.hiding or not figure.revealed

    def change(self, table: HuntTable, seat: str) -> None:
        if table.state.figures[self.target].hiding:
            table.emit(HideLost(self.target))
        table.then(Unmask(self.target, may_slip=True))


class HideModel(OfModel, frozen=True):
    wording = "Put {} into Hide"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return can_hide(state, figure)

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(Hid(self.target))


class ExhaustModel(OfModel, frozen=True):
    wording = "Count {} as activated"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return not (figure.activated or state.is_active(figure.id))

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(Exhausted(self.target))


class ReadyModel(OfModel, frozen=True):
    wording = "Let {} be activated again"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return figure.activated and movable(state, figure)

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(Readied(self.target))


class GiveSentry(OfModel, frozen=True):
    wording = "Put {} on Sentry"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return not figure.sentry

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(SentrySet(self.target))


class TakeSentry(OfModel, frozen=True):
    wording = "Take {} off Sentry"

    @classmethod
    def suits(cls, state: State, figure: Figure) -> bool:
        return figure.sentry

    def change(self, table: HuntTable, seat: str) -> None:
        table.emit(SentryTaken(self.target))


class ChooseModelPlace(ChoosePlace, frozen=True):
    figure: str

    def prompt(self, state: State) -> str:
        return f"Where does {name(state, self.figure)} go?"

    def size(self, state: State) -> int:
        return state.figures[self.figure].size

    def origin(self, state: State) -> str:
        return state.figures[self.figure].tile

    def is_moot(self, state: State) -> bool:
        return self.figure not in state.figures

    def place(self, table: HuntTable, tile: str) -> None:
        table.emit(FigurePlaced(self.figure, tile))
        arrive(table, self.figure)
        table.then(Spot())


class MoveModel(OfModel, Placing, frozen=True):
    wording = "Move {}"

    def question(self, seat: str) -> ChoosePlace:
        return ChooseModelPlace(seat, self.target)


class ChooseNewModelPlace(ChoosePlace, frozen=True):
    owner: str
    model: str

    def prompt(self, state: State) -> str:
        return f"Where does the new {state.kits[spawn_kit(self.owner, self.model)].name} go?"

    def size(self, state: State) -> int:
        return OCCUPATION[state.kits[spawn_kit(self.owner, self.model)].base]

    def is_moot(self, state: State) -> bool:
        return not can_hatch(state, self.owner)

    def place(self, table: HuntTable, tile: str) -> None:
        hatch(table, self.owner, self.model, tile)


class AddModel(Placing, frozen=True):
    """Only a hive has models to spare."""

    owner: str
    model: str

    @classmethod
    def offered(cls, state: State) -> Iterable[Self]:
        hives = (seat for seat in state.order if state.sides[seat].faction == "aliens")
        return (cls(s, model) for s in hives if can_hatch(state, s) for model in get_args(Spawn))

    def label(self, state: State) -> str:
        kit = state.kits[spawn_kit(self.owner, self.model)]
        return f"Add one {kit.name} to the {side_name(state, self.owner)}"

    def question(self, seat: str) -> ChoosePlace:
        return ChooseNewModelPlace(seat, self.owner, self.model)
