"""Sentry Guns (§7.1): Infiltration, setting one up, and picking one up."""

from collections.abc import Iterable, Sequence
from typing import Self

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntTable
from engine.hunt.events.figures import GunLifted, GunSetUp
from engine.hunt.profiles import OCCUPATION
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.occupation import enemies_on, room
from engine.hunt.rules.sight import sight
from engine.hunt.state import Figure, Kit, State


def _fits(state: State, kit: str, tile: str) -> bool:
    return room(state, tile) >= OCCUPATION[state.kits[kit].base]


def _set_up(table: HuntTable, kit_id: str, tile: str, carrier: str = "") -> None:
    """A gun is never a Ping! token: its Sentry token would give it away each turn."""
    state = table.state
    kit = state.kits[kit_id]
    id, team = str(state.numbered + 1), state.sides[kit.seat].team
    gun = Figure(id, kit.seat, team, kit.id, OCCUPATION[kit.base], tile, True, activated=True)
    table.emit(GunSetUp(gun, carrier))


class Infiltrate(HuntAction, frozen=True):
    tile: str

    def label(self, state: State) -> str:
        return f"Set it up in {state.board.name(self.tile)}"


class ChooseInfiltration(HuntChoice, frozen=True):
    """Asked once for each Sentry Gun Squad."""

    kit: str

    def prompt(self, state: State) -> str:
        return "One Sentry Gun of the squad may start the game set up. Where?"

    def options(self, state: State) -> Sequence[Answer]:
        side = state.sides[self.seat]
        tiles = [
            tile
            for tile in (side.deployment if self.kit in side.guns else ())
            if _fits(state, self.kit, tile)
            and not any(enemies_on(state, seen, side.team) for seen in sight(state, tile))
        ]
        return [*map(Infiltrate, tiles), Decline(offer="infiltrate")]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Infiltrate):
            _set_up(table, self.kit, action.tile)


class SetUpGun(ModelAction, frozen=True):
    kit: str
    carried: bool = False

    title = "Set up a Sentry Gun"
    cost = 2
    uses = ("set-up",)
    nothing = "There is no room for it on this tile."

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "marines"

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return bool(stance.figure.cargo or stance.state.sides[stance.figure.seat].guns)

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, figure = stance.state, stance.figure
        stock = [cls(figure.id, kit) for kit in dict.fromkeys(state.sides[figure.seat].guns)]
        carried = [cls(figure.id, kit, True) for kit in dict.fromkeys(figure.cargo)]
        return [each for each in carried + stock if _fits(state, each.kit, figure.tile)]

    def describe(self, state: State) -> str:
        squad = state.kits[self.kit].squad_name
        return self.title + (f" of {squad}" if squad else "") + (" it carries" * self.carried)

    def perform(self, table: HuntTable) -> None:
        tile = table.state.figures[self.figure].tile
        _set_up(table, self.kit, tile, self.figure if self.carried else "")


class LiftGun(ModelAction, frozen=True):
    gun: str

    title = "Pick up a Sentry Gun"
    uses = ("interact",)
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return "gun-carrier" in kit.skills

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return bool(cls.choices(stance))

    @classmethod
    def choices(cls, stance: Stance) -> list[Self]:
        state, figure = stance.state, stance.figure
        return [
            cls(figure.id, other.id)
            for other in state.on(figure.tile)
            if other.seat == figure.seat and "gun-emplacement" in state.kits[other.kit].skills
        ]

    def describe(self, state: State) -> str:
        return f"Pick up Sentry Gun #{self.gun}"

    def unmasks(self, state: State) -> bool:
        return True

    def perform(self, table: HuntTable) -> None:
        table.emit(GunLifted(self.gun, self.figure))
