"""What each game tells those who set it up on a real table."""

import pytest

from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.systems import SYSTEMS
from tests.engine.highcard import HIGH_CARD

HUNT, SKIRMISH, CARDS = (SYSTEMS[id] for id in ("hunt", "skirmish", "cardgame"))
OWN_MISSION = """
name = "Short Walk"
map = '''
B#o-x-o
  |   |
  o-v-P
'''
[deployment]
marines = ["bridge"]
aliens = ["C1"]
predators = ["predator-pod"]
[[objective]]
faction = "marines"
kind = "interact"
text = "Look in the corner."
tiles = ["D1"]
[[objective]]
faction = "aliens"
kind = "kills"
text = "Feed."
need = 2
[[objective]]
faction = "predators"
kind = "trophies"
text = "Collect."
need = 1
"""


def starter(system, id):
    return next(each.roster for each in system.starters if each.id == id)


def request(scenario, *seats, **more):
    return GameRequest(scenario, tuple(map(SeatRequest, seats)), **more)


@pytest.mark.parametrize("system", [*SYSTEMS.values(), HIGH_CARD], ids=lambda system: system.id)
def test_every_scenario_has_a_briefing_that_invents_no_force(system):
    for scenario in system.scenarios.values():
        for printed in False, True:
            briefing = system.briefing(request(scenario.id, *scenario.default_seats), printed)
            assert tuple(side.seat for side in briefing.sides) == scenario.default_seats
            assert not any(side.force for side in briefing.sides)
            assert system is HIGH_CARD or all(side.objectives for side in briefing.sides)
            assert not (printed and briefing.plans)


@pytest.mark.parametrize("printed", [False, True])
def test_a_mission_from_a_file_keeps_its_own_map_and_lists_its_tiles(printed):
    asked = request("custom", "marines", "aliens", files={"mission": OWN_MISSION})
    briefing = HUNT.briefing(asked, printed)
    assert {piece.name: piece.count for piece in briefing.pieces} == {
        "Air vent": 1,
        "Dead end": 1,
        "Door": 1,
        "L-shape": 1,
        "Straight corridor, infested": 1,
        "T-shape": 1,
        "Bridge": 1,
        "Predator Pod": 1,
    }
    marines, aliens = briefing.sides
    assert marines.deployment == "In the Bridge (A1)."
    assert marines.objectives == ("Look in the corner. (m1 on the map: D1)",)
    assert aliens.objectives == ("Feed. Frags needed: 2.",)
    shapes = {shape.label: shape for shape in briefing.plans[0].shapes}
    assert (shapes["D1"].marks, shapes["C1"].starts) == (("m1",), ("aliens",))


def test_the_printed_map_leaves_out_the_tiles_of_the_map_that_is_ours():
    asked = request("mission-7", "marines", "aliens")
    assert "C3, G1, G4" in HUNT.briefing(asked).sides[1].objectives[1]
    printed = HUNT.briefing(asked, printed_map=True)
    assert printed.sides[1].objectives[1] == "Wreck two of the three marked corridors."
    assert not printed.pieces


def test_the_frags_needed_follow_the_points_limit():
    asked = request("mission-7", "marines", "aliens", options={"points": 400})
    assert HUNT.briefing(asked).sides[1].objectives[0].endswith("Frags needed: 10.")


def test_a_skirmish_shows_each_level_and_what_lies_there():
    briefing = SKIRMISH.briefing(request("gauntlet", "xenomorphs", "humans"))
    assert [plan.title for plan in briefing.plans] == ["Level 1", "Level 2"]
    assert sorted(piece.count for piece in briefing.pieces) == [1, 4]
    assert briefing.sides[1].objectives == ("Carry 3 key cards off the map, by South Lock.",)


def test_a_card_game_shows_what_starts_in_play_and_nothing_of_the_deck():
    deck = next(each.roster for each in CARDS.starters if each.faction == "marines")
    drawn = [row for row in deck.units if not row.options][-1]
    other = Roster("cardgame", (*deck.units, RosterUnit(drawn.unit)), deck.name)
    one, two = (
        CARDS.briefing(GameRequest("prey", (SeatRequest("marines", each), SeatRequest("aliens"))))
        for each in (deck, other)
    )
    shown = {row.unit for row in one.sides[0].force.units}
    assert one == two
    assert shown
    assert drawn.unit not in shown
