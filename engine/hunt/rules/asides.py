"""What a seat may do without being asked: reveal a token (§3.2), or change how it is asked."""

from collections.abc import Sequence
from typing import get_args

from engine.core.agenda import Choice
from engine.core.asking import PROMPTS, Prompts
from engine.core.errors import IllegalAction
from engine.hunt.base import Answer, HuntAction, HuntTable
from engine.hunt.corrections.base import ChoosePlace
from engine.hunt.events.turn import PromptsSet, SideOut
from engine.hunt.rules.displacing import ChooseDisplaced
from engine.hunt.rules.hands import ChooseRedraw
from engine.hunt.rules.postures import Reveal
from engine.hunt.rules.victory import end_if_one_side_stands
from engine.hunt.state import State


class SetPrompts(HuntAction, frozen=True):
    prompts: Prompts

    def label(self, state: State) -> str:
        return PROMPTS[self.prompts]


def _may_reveal(state: State, waiting: Choice[State]) -> bool:
    """At any question once all have deployed, except while models are half placed."""
    deployed = state.turn > 0 or isinstance(waiting, ChooseRedraw)
    return deployed and not isinstance(waiting, ChooseDisplaced | ChoosePlace)


def asides(state: State, waiting: Choice[State], seat: str) -> Sequence[Answer]:
    side = state.sides.get(seat)
    if side is None or side.out:
        return ()
    found: list[Answer] = [SetPrompts(mode) for mode in get_args(Prompts) if mode != side.prompts]
    if _may_reveal(state, waiting):
        found += [Reveal(figure.id) for figure in state.of(seat) if not figure.revealed]
    return found


def resolve_aside(table: HuntTable, seat: str, action: Answer) -> None:
    if isinstance(action, SetPrompts):
        table.emit(PromptsSet(seat, action.prompts))
    elif isinstance(action, Reveal):
        action.perform(table)


def concede(table: HuntTable, seat: str) -> None:
    if seat not in table.state.order:
        raise IllegalAction("That seat is out of the game already.")
    table.emit(SideOut(seat, conceded=True))
    end_if_one_side_stands(table, conceder=seat)
