"""The Interact actions that serve objectives (§4.1, §5.1, §9.11)."""

from collections.abc import Iterable
from itertools import count
from typing import ClassVar, Self

from engine.hunt.base import HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.objectives import (
    BodyTaken,
    Progressed,
    TokenDelivered,
    TokenDropped,
    TokenLifted,
    TokenPlaced,
)
from engine.hunt.rules.acting import ModelAction, Stance, Uses
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.carrying import arrive, destinations, objective_of
from engine.hunt.rules.forecast import CheckOdds
from engine.hunt.rules.objectives import ROLLED, is_locked, open_objectives, wants_work
from engine.hunt.rules.testing import SkillTest
from engine.hunt.rules.victory import end_if_objectives_met
from engine.hunt.state import Figure, Kit, State, Token

DAMAGE = Check("damage", 10)


def new_token_id(state: State) -> str:
    return next(id for number in count(1) if (id := f"t{number}") not in state.tokens)


class Interaction(ModelAction, frozen=True):
    uses: ClassVar[Uses] = ("interact",)
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.counts

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return bool(list(cls.choices(stance)))

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return forbidden(stance.state, stance.figure, "objectives")


class Interact(Interaction, frozen=True):
    objective: int

    title = "Interact"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, side = stance.state, stance.state.sides[stance.figure.seat]
        numbers = range(len(side.objectives))
        return [
            cls(stance.id, n) for n in numbers if wants_work(state, side, n, stance.figure.tile)
        ]

    def _kind(self, state: State) -> str:
        return state.sides[state.figures[self.figure].seat].objectives[self.objective].kind

    def describe(self, state: State) -> str:
        side = state.sides[state.figures[self.figure].seat]
        return f"Objective: {side.objectives[self.objective].text}"

    def detail(self, state: State) -> CheckOdds | None:
        return CheckOdds.of(DAMAGE if self._kind(state) in ROLLED else None)

    def perform(self, table: HuntTable) -> None:
        kind = self._kind(table.state)
        if kind in ROLLED:
            table.then(DamageTest(self.figure, self.objective))
            return
        table.emit(Progressed(self.figure, self.objective, table.state.figures[self.figure].tile))
        if kind == "launch":
            # The pod is gone: nothing that follows in the turn could reach those aboard.
            end_if_objectives_met(table)


class DamageTest(SkillTest, frozen=True):
    objective: int

    def check(self, state: State, figure: Figure) -> Check:
        return DAMAGE

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            tile = table.state.figures[self.figure].tile
            table.emit(Progressed(self.figure, self.objective, tile))


class TakeTrophy(Interaction, frozen=True):
    body: str
    objective: int

    title = "Take a trophy"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, figure = stance.state, stance.figure
        return [
            cls(figure.id, body.id, number)
            for body in state.bodies
            if body.tile == figure.tile and body.team != figure.team and body.turn < state.turn
            for number, objective in open_objectives(state, state.sides[figure.seat])
            if objective.kind in ("trophies", "capture")
        ]

    def _captures(self, state: State) -> bool:
        side = state.sides[state.figures[self.figure].seat]
        return side.objectives[self.objective].kind == "capture"

    def describe(self, state: State) -> str:
        body = next(body for body in state.bodies if body.id == self.body)
        verb = "Capture" if self._captures(state) else "Take a trophy from"
        return f"{verb} the fallen {body.name} #{body.id}"

    def perform(self, table: HuntTable) -> None:
        state = table.state
        figure = state.figures[self.figure]
        table.emit(BodyTaken(figure.id, self.body))
        if self._captures(state):
            id = new_token_id(state)
            token = Token(id, "captive", figure.seat, self.objective, "", figure.id, state.turn)
            table.emit(TokenPlaced(token))
        else:
            table.emit(Progressed(figure.id, self.objective, figure.tile))


class WithToken(Interaction, frozen=True):
    token: str

    needs_tokens = True

    def describe(self, state: State) -> str:
        return f"{self.title} the {state.tokens[self.token].name}"


def may_lift(state: State, figure: Figure, token: Token) -> bool:
    """Wherever the token lies. Only Troops carry a Deliver objective's, if the force has any."""
    side = state.sides[token.seat]
    if token.delivered or token.carrier or side.team != figure.team:
        return False
    return not is_locked(state, side, token.objective) and (
        objective_of(state, token).kind != "deliver" or is_courier(state.kits[figure.kit])
    )


def is_courier(kit: Kit) -> bool:
    """A Predator force has no Troops, so its Hunt Packs stand in for them (§10.2)."""
    return kit.counts and kit.role in ("troop", "pack")


class PickUp(WithToken, frozen=True):
    title = "Pick up"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, figure = stance.state, stance.figure
        return [
            cls(figure.id, token.id)
            for token in state.tokens.values()
            if token.tile == figure.tile
            and token.lifted != state.turn
            and may_lift(state, figure, token)
        ]

    def perform(self, table: HuntTable) -> None:
        table.emit(TokenLifted(self.figure, self.token))
        arrive(table, self.figure)


class Install(WithToken, frozen=True):
    title = "Set in place"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, tile = stance.state, stance.figure.tile
        carried = state.carried_by(stance.id)
        return [cls(stance.id, token.id) for token in carried if tile in destinations(state, token)]

    def perform(self, table: HuntTable) -> None:
        table.emit(TokenDelivered(self.token, table.state.figures[self.figure].tile))


class Drop(WithToken, frozen=True):
    title = "Drop"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [cls(stance.id, token.id) for token in stance.state.carried_by(stance.id)]

    def perform(self, table: HuntTable) -> None:
        table.emit(TokenDropped(self.token, table.state.figures[self.figure].tile))


def _captives(state: State, figure: str) -> list[Token]:
    return [t for t in state.carried_by(figure) if objective_of(state, t).kind == "capture"]


class DeliverToVent(Interaction, frozen=True):
    """It is free of the once-a-turn limit on Interact."""

    tile: str
    captives: int

    title = "Deliver to a vent"
    uses = ()
    needs_tokens = True

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        tiles = stance.state.board.tiles
        return [
            cls(stance.id, vent, captives)
            for captives in range(len(_captives(stance.state, stance.id)), 0, -1)
            for vent in tiles[stance.figure.tile].vents
            if vent in tiles
        ]

    def describe(self, state: State) -> str:
        captives = "a captive" if self.captives == 1 else f"{self.captives} captives"
        return f"Put {captives} into {state.board.name(self.tile)}"

    def perform(self, table: HuntTable) -> None:
        for token in _captives(table.state, self.figure)[: self.captives]:
            table.emit(TokenDelivered(token.id, self.tile))


INTERACTIONS: tuple[type[ModelAction], ...] = (
    Interact,
    TakeTrophy,
    PickUp,
    Install,
    DeliverToVent,
    Drop,
)
