"""How each side wins, and the viewer's next step: the plan that the `tactical` bot follows."""

from functools import partial

from msgspec import structs

from engine.cardgame.names import name
from engine.cardgame.plans.needs import needs
from engine.cardgame.plans.planning import plan_from
from engine.cardgame.plans.shapes import NEEDS, Need
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules.geography import distances
from engine.cardgame.state import State
from engine.cardgame.view import Advice, NeedView, View


def _way(survey: Survey, end: str) -> tuple[str, ...]:
    """The locations that lie on a shortest route to `end`, in order."""
    out = survey.steps
    if out.get(end, 0) < 2:
        return ()
    back = distances(survey.state, end, lifts=True)
    return tuple(id for id in out if 0 < out[id] < out[end] == out[id] + back[id])


def _advice(state: State, seat: str) -> Advice | None:
    survey = Survey(state, seat)
    if not survey.own:
        return None
    step = plan_from(survey).step
    nearest = step.places[0] if step.places else ""
    arrived = survey.steps.get(nearest) == 0
    text = step.text(partial(name, state), arrived)
    return Advice(step.code, text, nearest, _way(survey, nearest), step.cards)


def _need(state: State, need: Need) -> NeedView:
    """The targets are not known until the characters are drafted and the table is set."""
    have, want = (need.have, need.want) if state.places else (0, 1)
    return NeedView(need.code, NEEDS[need.code], have, want)


def advised(state: State, seen: View) -> View:
    wanted = {seat: [_need(state, need) for need in needs(state, seat)] for seat in state.sides}
    playing = state.turn and not state.outcome and seen.seat in state.players()
    advice = _advice(state, seen.seat) if playing and seen.seat else None
    return structs.replace(seen, needs=wanted, advice=advice)
