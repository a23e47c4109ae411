"""A character's dice, with what people at a real table are told before they roll them."""

from engine.core.dice import Reason
from engine.core.phrases import Value
from engine.skirmish.base import SkirmishTable
from engine.skirmish.names import name
from engine.skirmish.phrases import say
from engine.skirmish.state import State

SIDES = 6


def reason(state: State, id: str, code: str, *values: Value) -> Reason:
    """Word the phrase `code`, whose first value is the name of the character that rolls."""
    return Reason(state.anyone(id).seat, say(code, name(state, id), *values))


def one_die(table: SkirmishTable, id: str, code: str, *values: Value) -> int:
    return table.dice.throw(SIDES, lambda: reason(table.state, id, code, *values))


def for_pool(state: State, id: str, code: str, purpose: str, target: str, stress: int) -> Reason:
    aim = say("why.against", purpose, name(state, target)) if target else purpose
    return reason(state, id, code, aim, stress)
