import pytest

from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.systems import SYSTEMS
from engine.tracking.layout import Layout
from tests.engine.highcard import HIGH_CARD

SCENARIOS = [(s, each) for s in (*SYSTEMS.values(), HIGH_CARD) for each in s.scenarios.values()]


def sheet_of(system, scenario, *seats):
    return SYSTEMS[system].score_sheet(GameRequest(scenario, seats))


@pytest.mark.parametrize(("system", "scenario"), SCENARIOS, ids=lambda each: each.id)
def test_every_scenario_has_a_sheet_whose_ids_are_distinct(system, scenario):
    seats = scenario.default_seats
    sheet = system.score_sheet(GameRequest(scenario.id, tuple(map(SeatRequest, seats))))
    units = [unit for side in sheet.sides for unit in side.units]
    holders = [*sheet.sides, *(model for unit in units for model in unit.models)]

    assert tuple(side.seat for side in sheet.sides[: len(seats)]) == seats
    assert len(Layout(sheet).units) == len(units)
    assert len(Layout(sheet).counters) == sum(len(each.counters) for each in holders)


def test_a_model_is_worth_its_base_times_its_level_even_in_a_force_that_the_referee_refuses():
    """§9.12: a medium base is two frags."""
    force = Roster("hunt", (RosterUnit("predator-warrior", level=3, count=40, ref="w"),))
    sheet = sheet_of("hunt", "mission-1", SeatRequest("predators", force), SeatRequest("aliens"))
    warriors = Layout(sheet).units["w"].models

    assert (len(warriors), warriors[0].worth, warriors[0].bounty) == (40, 6, 2)
    assert [side.stand_in for side in sheet.sides] == [False, True]


def test_a_turn_of_the_hunt_has_the_five_phases_of_the_book():
    sheet = sheet_of("hunt", "mission-1", SeatRequest("marines"), SeatRequest("aliens"))
    names = ["Initiative", "Cards", "Activations", "Victory", "End"]
    assert [step.name for step in sheet.steps] == names


def test_the_card_game_has_counters_and_no_models():
    sheet = sheet_of("cardgame", "prey", SeatRequest("predators"), SeatRequest("aliens"))
    assert not Layout(sheet).units
    assert "Honour" in [counter.label for counter in sheet.sides[0].counters]
