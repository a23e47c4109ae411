"""What people at a real table are told about a model's test before they roll for it."""

from engine.core.dice import Reason
from engine.hunt.base import HuntTable
from engine.hunt.checks import Check
from engine.hunt.names import name
from engine.hunt.phrases import say


def for_test(table: HuntTable, figure: str, check: Check, target: str, reroll: str) -> Reason:
    state = table.state
    if target:
        label = say("why.hit", name(state, figure), name(state, target), check.faces)
    else:
        label = say(f"why.{check.kind}", name(state, figure), check.faces)
    if reroll:
        label = say("why.again", label, reroll)
    if target and (more := _dice_to_follow(table, figure)):
        label = say("why.burst", label, more)
    return Reason(state.figures[figure].seat, label)


def _dice_to_follow(table: HuntTable, figure: str) -> int:
    # An attack takes tests, and tests are worded here, so one of the two must import late.
    from engine.hunt.rules.volleys import ChooseTarget

    waiting = (step for step in table.agenda if isinstance(step, ChooseTarget))
    return sum(step.dice for step in waiting if step.strike.figure == figure)
