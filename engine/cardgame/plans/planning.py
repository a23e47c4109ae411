"""A seat's plan, for its position and scenario."""

from random import Random

from engine.cardgame.plans import contests, missions
from engine.cardgame.plans.shapes import Plan
from engine.cardgame.plans.survey import Survey
from engine.cardgame.view import View, sample

_MISSIONS = {"queenhunt": missions.queenhunt, "pest-control": missions.pest_control}
_POSITIONS = {
    "marines": contests.marines,
    "predators": contests.predators,
    "aliens": contests.aliens,
}


def plan_from(survey: Survey) -> Plan:
    return (_MISSIONS.get(survey.state.terms.id) or _POSITIONS[survey.side.faction])(survey)


def plan(seen: View) -> Plan | None:
    """The viewer's plan. There is none before turn 1, after the end, or for one who cannot act."""
    # The rules read a whole state. A survey looks at none of the secrets that this one invents.
    state, seat = sample(seen, Random(0)), seen.seat
    if seat is None or not state.turn or state.outcome or seat not in state.players():
        return None
    return plan_from(Survey(state, seat))
