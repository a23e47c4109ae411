"""A side's approach for a turn, and the errands that follow from it."""

from enum import IntEnum

from engine.hunt.bots.errands import Errand
from engine.hunt.bots.learnt.reading import Reader
from engine.hunt.bots.pressing import PressingPlanner
from engine.hunt.bots.teamwork import split_up
from engine.hunt.state import State


class Approach(IntEnum):
    OBJECTIVES = 0
    """The nearest models go to each objective, and the rest escort them or hunt."""
    HUNT = 1
    """Everyone who carries nothing goes after one enemy."""
    REDIVIDED = 2
    """The work is divided the other way. In a mission, everyone who carries nothing goes to one
    objective together. In The Last Stand, where that is usual, the Predators split off."""


def usual_approach(reader: Reader, state: State, seat: str) -> Approach:
    planner = PressingPlanner(state, seat, reader.terrain(state))
    return Approach.HUNT if planner.would_win_a_fight(planner.foes()) else Approach.OBJECTIVES


def errands_for(approach: Approach, reader: Reader, state: State, seat: str) -> dict[str, Errand]:
    plan = reader.errands(state, seat)
    planner = PressingPlanner(state, seat, reader.terrain(state))
    if approach is Approach.HUNT and plan and (foes := planner.foes()):
        return planner.as_a_pack(plan, foes)
    if approach is Approach.REDIVIDED and state.settings.stand:
        return split_up(state, seat, plan)
    free = [figure for figure in state.of(seat) if not state.carried_by(figure.id)]
    goals = sorted({errand.tile for errand in plan.values() if not errand.hunting})
    if approach is Approach.REDIVIDED and goals:
        goal = min(goals, key=lambda tile: sum(planner.nearest(f, (tile,))[0] for f in free))
        return plan | {figure.id: Errand(goal) for figure in free}
    return plan
