"""Broken Xenomorph: the table for one that is reduced to zero Health."""

from collections.abc import Sequence

from msgspec import structs

from engine.skirmish.base import Answer, Decline, SkirmishChoice, SkirmishStep, SkirmishTable
from engine.skirmish.events.harm import Healed, Wounded
from engine.skirmish.events.rolls import TableRolled
from engine.skirmish.names import name
from engine.skirmish.phrases import say
from engine.skirmish.rules.damage import kill
from engine.skirmish.rules.deeds import note
from engine.skirmish.rules.movement import (
    Approach,
    Move,
    Movement,
    StepBack,
    TakeDoorway,
    menace,
    relocate,
)
from engine.skirmish.rules.reasons import one_die
from engine.skirmish.rules.signature import ChooseVictim, victims
from engine.skirmish.state import Character, State

FATES = ("rise-again", "wounded", "desperate-escape", "last-breath", "torn-apart", "torn-apart")
BONUS_MOVES = 2


class XenomorphFalls(SkirmishStep, frozen=True):
    character: str
    by: str

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        me = state.characters[self.character]
        if state.kit(me).small:
            kill(table, me.id, self.by)
            return
        die = one_die(table, me.id, "why.broken-xenomorph")
        fate = FATES[die - 1]
        table.emit(TableRolled(me.id, say("table.broken-xenomorph"), (die,), say(f"result.{fate}")))
        if fate == "torn-apart":
            kill(table, me.id, self.by)
        elif fate == "last-breath":
            table.then(ChooseVictim(me.seat, me.id, dying=True), Perish(me.id, self.by))
        else:
            table.emit(Healed(me.id, me.lost - 1))
            _survive(table, me, fate)


def _survive(table: SkirmishTable, me: Character, fate: str) -> None:
    state = table.state
    if fate == "rise-again":
        rises = ChooseBonusMove(me.seat, me.id, me.zone)
        table.then(ChooseVictim(me.seat, me.id) if victims(state, me) else rises)
        return
    if not me.wounded:
        table.emit(Wounded(me.id))
        if state.active:
            note(table, me.id, actions=max(0, state.active.actions - 1))
    if fate == "desperate-escape":
        table.then(ChooseBonusMove(me.seat, me.id, me.zone, fleeing=True))


class Perish(SkirmishStep, frozen=True):
    character: str
    by: str

    def run(self, table: SkirmishTable) -> None:
        kill(table, self.character, self.by)


def _escapes(state: State, me: Character) -> list[Move]:
    """The moves that lead further from the nearest threat."""
    away = state.board.distances(*(e.zone for e in state.enemies(me.seat) if not e.broken))
    return [m for m in Move.offers(state, me) if not away or away[m.zone] > away[me.zone]]


class ChooseBonusMove(SkirmishChoice, frozen=True):
    character: str
    origin: str
    fleeing: bool = False
    left: int = BONUS_MOVES

    def prompt(self, state: State) -> str:
        what = "must flee" if self.fleeing else "rises again, and may move"
        return f"{name(state, self.character)} {what}: {self.left} to go."

    def options(self, state: State) -> Sequence[Answer]:
        me = state.characters.get(self.character)
        if me is None or me.caught_by or not self.left:
            return []
        if self.fleeing:
            return _escapes(state, me)
        kinds = (Move, TakeDoorway, Approach, StepBack)
        return [*(move for kind in kinds for move in kind.offers(state, me)), Decline("bonus-move")]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if not isinstance(action, Movement):
            self.lapse(table)
            return
        place = action.place(table.state, table.state.characters[self.character])
        assert place is not None
        table.then(structs.replace(self, left=self.left - 1))
        relocate(table, self.character, place, "flee" if self.fleeing else "move")

    def lapse(self, table: SkirmishTable) -> None:
        me = table.state.characters.get(self.character)
        if me and me.zone != self.origin:
            menace(table, me)
