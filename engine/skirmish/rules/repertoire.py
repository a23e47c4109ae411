"""Actions: which a character has, and why it cannot take one just now."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishTable
from engine.skirmish.rules.aid import CalmDown, FirstAid, Recover, Repair
from engine.skirmish.rules.attacks import Aim, Attack
from engine.skirmish.rules.deeds import Deed, affordable
from engine.skirmish.rules.doors import Batter, Bite, Breach, Seal
from engine.skirmish.rules.gear import Capture, Give, PickUp
from engine.skirmish.rules.grappling import BreakLoose, Catch, Pass, Release, Shove, Struggle
from engine.skirmish.rules.movement import Approach, Drag, Leave, Move, StepBack, TakeDoorway
from engine.skirmish.rules.overwatch import Overwatch
from engine.skirmish.rules.pings import Reveal
from engine.skirmish.rules.signature import SignatureAttack, victims
from engine.skirmish.state import Character, State

Kinds = tuple[type[Deed], ...]
_MOVES: Kinds = (Move, TakeDoorway, Approach, StepBack)
_FIGHTING: Kinds = (BreakLoose, Aim, Attack, Catch, Pass, Shove)
_HELPING: Kinds = (FirstAid, Repair, PickUp, Drag)
_DOORS: Kinds = (Seal, Breach, Batter)
_OTHERS: Kinds = (Overwatch, CalmDown, Recover, Give, Release, Leave)
_HUMAN = _FIGHTING + _HELPING + _MOVES + _DOORS + _OTHERS
_XENOMORPH: Kinds = (Struggle, SignatureAttack, Capture, Reveal, *_MOVES, Bite, Recover)
_SPENT = {
    "move": "There is no move left in this activation.",
    "action": "There is no action left in this activation.",
    "round": "That takes a whole activation, and this one has begun.",
}


class Finish(Deed, frozen=True):
    title = "End the activation"
    cost = "round"
    provokes = False

    def label(self, state: State) -> str:
        return "End the activation"

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Finish"]:
        return [cls(me.id)]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        """Paying for it is all there is to do."""


def _restriction(state: State, me: Character) -> tuple[Kinds, str] | None:
    """All that it may do in its present plight, if it is in one, and why."""
    if me.caught_by:
        return (Struggle,), "A Xenomorph on a catch pole can only struggle."
    if me.prey and any(victim.id == me.prey for victim in victims(state, me)):
        return (SignatureAttack,), "This Xenomorph must now strike the prey that it has seized."
    if state.gripper(me):
        return (BreakLoose,), "An immobilized character can only try to break loose."
    if state.captive(me):
        return (*_MOVES, Leave, Release), "One who holds a Xenomorph can only move, once."
    if state.active and state.active.aimed:
        return (Attack,), "One who has aimed can only shoot."
    return None


def repertoire(state: State, me: Character) -> Kinds:
    return _XENOMORPH if state.kit(me).xenomorph else _HUMAN


def why_not(state: State, me: Character, kind: type[Deed]) -> str:
    """Why it can do nothing of this kind, whatever the target; or ""."""
    if kind not in repertoire(state, me):
        return f"{kind.title}: that is not for a {state.kit(me).kind}."
    if (plight := _restriction(state, me)) and kind not in plight[0]:
        return plight[1]
    if kind.combat_only and state.mode != "combat":
        return "That can be done only in combat."
    return "" if affordable(state, me, kind.cost) else _SPENT[kind.cost]


def deeds_of(state: State, me: Character) -> list[Deed]:
    plight = _restriction(state, me)
    found = [
        deed
        for kind in (plight[0] if plight else repertoire(state, me))
        if (state.mode == "combat" or not kind.combat_only) and affordable(state, me, kind.cost)
        for deed in kind.offers(state, me)
    ]
    compelled = found and plight and plight[0] == (SignatureAttack,)
    return found if compelled else [*found, Finish(me.id)]
