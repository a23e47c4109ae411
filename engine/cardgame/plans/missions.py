"""The victories that a team shares: Queenhunt and Pest Control."""

from engine.cardgame.plans.contests import chip_places
from engine.cardgame.plans.needs import needs
from engine.cardgame.plans.shapes import NextStep, Plan
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules.evacuation import CONESTOGA
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.ropes import POWER_TO_DRAG, SHIP, grip, quarry
from engine.cardgame.state import CENTRAL, Figure

LAST_TURN_TO_GATHER = 8


def _find_queen(survey: Survey) -> NextStep | None:
    """Her Chamber comes in with the Ambush Point, which is in the Central Module's deck."""
    state, step = survey.state, survey.explore()
    if step and state.places[step.places[0]].module == CENTRAL:
        late = any(id not in survey.steps for id in survey.whereabouts(survey.team()))
        if late and state.turn <= LAST_TURN_TO_GATHER:
            return NextStep("gather", step.places)
    return step


def _take_queen(survey: Survey, queen: Figure) -> NextStep | None:
    state, here = survey.state, (queen.place,)
    if queen.place not in survey.steps:
        return _find_queen(survey)
    if state.places[queen.place].card == SHIP and queen.captor:
        return NextStep("clear", here)
    if grip(state) < POWER_TO_DRAG:
        return NextStep("rope", here)
    if queen.card != "warrior-queen":
        return NextStep("cut", here)
    ships = survey.near(survey.called(SHIP))
    if not ships:
        return survey.explore(own_first=True)
    if state.round == "move" and ("drag" in state.used or not queen.captor):
        return NextStep("guard", here)
    way, near = (distances(state, id, lifts=True) for id in (ships[0], queen.place))
    onward = (id for id, steps in near.items() if steps == 1)
    return NextStep("drag", (min(onward, key=lambda id: (way[id], id)),))


def queenhunt(survey: Survey) -> Plan:
    state, queen = survey.state, quarry(survey.state)
    step = _take_queen(survey, queen) if queen else survey.step("leave", survey.vessels())
    return Plan(needs(state, survey.seat), step or survey.outlive())


def _in_operations(survey: Survey) -> NextStep | None:
    """The countdown comes before the chip, since with it the mission is already won."""
    facts = survey.state.facts
    wanted = {"power": "power", "countdown": "countdown", "chip-found": "find-chip"}
    for fact, code in wanted.items():
        if fact not in facts:
            return survey.step(code, survey.called("operations")) or survey.explore()
    return survey.step("fetch-chip", chip_places(survey))


def pest_control(survey: Survey) -> Plan:
    state, ship = survey.state, survey.called(CONESTOGA)
    nobody_out = not any("evacuated" in side.deeds for side in state.sides.values())
    aboard = [figure for figure in survey.own if figure.place in ship]
    step = None
    if nobody_out and len(aboard) > 1 and state.round == "evacuate":
        step = survey.step("send-one", ship)
    step = step or _in_operations(survey) or survey.step("leave", ship)
    return Plan(needs(state, survey.seat), step or survey.outlive())
