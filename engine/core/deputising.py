"""Answering a question from a seat's standing orders, with only what that seat can see."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import structs

from engine.core.agenda import Question
from engine.core.errors import IllegalAction
from engine.core.rehearsal import Rehearsal
from engine.core.shapes import Action, S, Viewer
from engine.core.standing import CAUSES, Asked, Cause, Instruction, PlannedStep, StandingOrders
from engine.core.system import System


class Verdict(NamedTuple):
    action: Action[Any] | None
    """None leaves the question to the player."""
    orders: StandingOrders
    """What stands afterwards."""


def consult(system: System[S], state: S, question: Question[S], orders: StandingOrders) -> Verdict:
    """The state serves only to build the seat's view and usual answer, as its page has them."""
    view = system.view(state, Viewer(question.seat))
    orders = still_meant(system, view, orders)
    if system.deputy.piece_asked_about(question.choice) is not None:
        verdict = _from_queue(system, view, question, orders)
        if verdict.orders != orders:
            return verdict
    asked = Asked(view, question.options, question.choice.usual(state, question.options))
    for id, kind in system.deputy.kinds.items():
        targets = frozenset(each.target for each in orders.instructions if each.kind == id)
        if targets and (action := kind.answer(asked, targets)) in question.options:
            return Verdict(action, orders)
    return Verdict(None, orders)


def instructions_offered(system: System[S], view: Any) -> dict[Instruction, str]:
    return {
        Instruction(id, target): wording
        for id, kind in system.deputy.kinds.items()
        for target, wording in kind.offered(view).items()
    }


def still_meant(system: System[S], view: Any, orders: StandingOrders) -> StandingOrders:
    """An instruction ends with its target, as when a kept card leaves the hand."""
    offered = instructions_offered(system, view)
    return structs.replace(
        orders, instructions=tuple(each for each in orders.instructions if each in offered)
    )


def what_changed(
    system: System[S], rehearsal: Rehearsal[S], steps: Sequence[PlannedStep]
) -> Cause | None:
    """Go through `steps` again, as far as can be foreseen, and name the first thing to differ."""
    for step in steps:
        if rehearsal.question is None:
            break
        try:
            action = system.codec.action(step.action)
            now = rehearsal.expects(action)
            for cause in CAUSES:
                if cause in step.expects and step.expects[cause] != now.get(cause):
                    return cause
            rehearsal.take(action)
        except IllegalAction:
            return "illegal"
    return None


def _from_queue(
    system: System[S], view: Any, question: Question[S], orders: StandingOrders
) -> Verdict:
    """Every step that is left is checked before each one, so that no doomed plan is begun."""
    piece = system.deputy.piece_asked_about(question.choice)
    if orders.queue and orders.queue[0].begun and orders.queue[0].piece != piece:
        # That activation ended before its plan did.
        orders = structs.replace(orders, queue=orders.queue[1:])
    if not orders.queue or piece not in ("", orders.queue[0].piece):
        return Verdict(None, orders)
    first, *later = orders.queue
    # The rules activate a seat's last piece without asking.
    steps = first.steps[1:] if piece and not first.begun else first.steps
    if cause := what_changed(system, Rehearsal(system, view, question.choice), steps):
        return Verdict(None, orders.lapsed(cause))
    action = system.codec.action(steps[0].action) if steps else None
    if action is not None and action not in question.options:
        return Verdict(None, orders.lapsed("illegal"))
    rest = [structs.replace(first, steps=steps[1:], begun=True)] if steps[1:] else []
    return Verdict(action, structs.replace(orders, queue=(*rest, *later)))
