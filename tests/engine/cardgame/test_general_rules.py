"""The house rules' General Rules, and the reconstructed base rules under them."""

import pytest

from engine.cardgame.base import Done
from engine.cardgame.events.combat import AttackResolved
from engine.cardgame.events.places import Strung
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.custody import HandOver
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.hands import Discard, Recycle, hand_size
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.locations import PlayLocation
from engine.cardgame.rules.movement import Move, MoveMarker
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import Search
from engine.cardgame.rules.turn import Turn
from engine.cardgame.system import CARDGAME
from engine.core.errors import IllegalAction
from tests.engine.cardgame.scene import Scene, dealt


@pytest.fixture
def scene():
    return Scene("prey", "marines", "predators", "aliens")


def test_the_lower_roll_acts_first_within_a_position():
    scene = Scene("prey", "aliens", "predators", "predators-2", "marines")
    scene.dice(5, 2)
    Turn().run(scene.table)
    assert scene.state.order == ("marines", "predators-2", "predators", "aliens")


def test_a_playable_location_must_be_played_and_an_unplayable_one_may_wait(scene):
    scene.put("marines", "ripley", scene.line("marines", "barracks", "armory")[0])
    scene.hold("marines", "kitchen", "predator-ship")
    scene.start("locations", "marines")
    assert {action.card for action in scene.question.options} == {"kitchen"}
    scene.do(PlayLocation("kitchen", True, scene.state.strings["marines"][0]))
    assert scene.string("marines") == ["kitchen", "barracks", "armory"]
    scene.until("draw", "marines")
    assert Discard("predator-ship") in scene.question.options


def test_two_copies_of_a_location_are_one_place_unless_distinct(scene):
    marine = scene.line("marines", "operations", "stairwell")
    alien = scene.line("aliens", "stairwell", "operations")
    assert marine[0] == alien[1]
    assert marine[1] != alien[0]
    told = [event.place for event in scene.events(Strung) if event.narrate(scene.state)]
    assert told == [marine[0]]


def test_starting_locations_are_distinct():
    game = dealt("prey", "aliens", "aliens-2")
    assert not set(game.state.strings["aliens"][:2]) & set(game.state.strings["aliens-2"])


def test_a_second_breeding_chamber_cannot_be_played(scene):
    scene.line("aliens", "hived-hall")
    scene.hold("aliens", "breeding-chamber")
    assert scene.offers("aliens", "locations")
    scene.line("aliens", "breeding-chamber")
    assert not scene.offers("aliens", "locations")


def test_a_side_with_no_main_character_is_out_and_leaves_its_locations_and_items(scene):
    hall = scene.line("marines", "mess-hall")
    scene.put("marines", "marine-private", hall, "shotgun")
    scene.put("aliens", "alien-warrior", hall)
    scene.hold("marines", "medikit")
    scene.start("close")
    scene.finish_turn()
    assert scene.state.sides["marines"].out
    assert "marines:hand" not in scene.state.piles
    assert [scene.state.items[id].card for id in scene.state.places[hall].items] == ["shotgun"]


def test_two_pool_buy_one_damage_or_one_resistance_once_a_turn(scene):
    hall = scene.line("marines", "mess-hall")
    hicks = scene.put("marines", "cpl-hicks", hall, "combat-knife")
    alien = scene.put("aliens", "alien-warrior", hall)
    scene.state.sides["marines"].pool = 5
    scene.start("close", "marines")
    scene.do(Declare(hicks.id, alien.id, "close", hicks.items[0], 0))
    scene.until("dice", "marines")
    assert scene.question.options[1:] == [Pump(hicks.id, "damage"), Pump(hicks.id, "resistance")]
    scene.do(Pump(hicks.id, "resistance"))
    assert (scene.state.round, scene.state.sides["marines"].pool) == ("search", 3)
    assert (hicks.damage, alien.damage) == ((5 + 3) - (4 + 1), (4 + 2) - 5)


@pytest.mark.parametrize(("captor", "penalty"), [("young-tusk", -1), ("gray-stripe", -2)])
def test_capturing_is_harder_unless_lethal_and_claws_do_not_help(scene, captor, penalty):
    hall = scene.line("marines", "mess-hall")
    victim = scene.put("marines", "pvt-von-gries", hall)
    hunter = scene.put("predators", captor, hall, "melee-claws")
    scene.start("close", "predators")
    scene.do(Declare(hunter.id, victim.id, "capture"))
    scene.finish_turn()
    assert [(roll.bonus, roll.passed) for roll in scene.events(AttackResolved)] == [(penalty, True)]
    assert (victim.captor, victim.damage) == ("", 0)


def test_attacks_to_capture_add_up_and_the_captive_is_dragged_and_stays_rotated(scene):
    hall, kitchen = scene.line("marines", "mess-hall", "kitchen")
    victim = scene.put("marines", "pvt-von-gries", hall)
    pack = [scene.put("predators", card, hall) for card in ("young-tusk", "gray-stripe")]
    scene.start("close", "predators")
    for hunter in pack:
        scene.do(Declare(hunter.id, victim.id, "capture"))
    scene.until("move", "predators")
    assert (victim.captor, victim.rotated) == ("predators", True)
    scene.do(Move(tuple(hunter.id for hunter in pack), kitchen))
    assert victim.place == kitchen
    scene.do(HandOver(victim.id))
    assert not victim.captor


def test_a_captive_is_free_without_a_captor_and_may_be_handed_over(scene):
    hall = scene.line("marines", "mess-hall")
    alone = scene.put("", "child", scene.line("aliens", "hived-hall"), captor="predators")
    held = scene.put("", "child", hall, captor="predators")
    scene.put("predators", "young-tusk", hall)
    scene.put("marines", "ripley", hall)
    scene.start("move", "predators")
    scene.do(HandOver(held.id, "marines"))
    assert (alone.captor, held.captor) == ("", "marines")


def test_an_evacuated_captive_is_a_rescue_only_if_supporting(scene):
    bay = scene.line("marines", "docking-bay")
    scene.put("marines", "ripley", bay)
    held = [
        scene.put("", "child", bay, captor="marines", rotated=True),
        scene.put("predators", "young-tusk", bay, captor="marines", rotated=True),
    ]
    scene.start("evacuate", "marines")
    for figure in held:
        scene.do(Evacuate((figure.id,)))
    assert scene.cards_at(bay) == ["ripley"]
    assert scene.state.sides["marines"].rescued == 1


def test_queens_are_never_captured_and_aliens_capture_only_without_a_chamber(scene):
    hall = scene.line("aliens", "hived-hall")
    scene.put("aliens", "young-queen", hall)
    scene.put("marines", "ripley", hall)

    def modes(seat):
        return {action.mode for action in scene.offers(seat, "close", Declare)}

    assert (modes("marines"), modes("aliens")) == ({"close"}, {"close", "capture"})
    scene.line("aliens", "breeding-chamber")
    assert modes("aliens") == {"close"}


def test_a_rifle_is_a_club_for_one_more_damage_also_to_capture(scene):
    hall = scene.line("marines", "mess-hall")
    scene.put("marines", "cpl-hicks", hall, "m41a-pulse-rifle")
    scene.put("aliens", "chest-burster", hall)
    blows = {a.mode: a.detail(scene.state)["damage"] for a in scene.offers("marines", "close")}
    assert blows == {"close": 4 + 1 - 2, "capture": 4 + 1 - 2}


def test_moves_equal_speed_and_leaving_opponents_costs_one_more(scene):
    line = scene.line("marines", "barracks", "armory", "kitchen", "tavern", "infirmary")
    scene.put("marines", "cpl-hicks", line[0])
    assert [move.place for move in scene.offers("marines", "move", Move)] == line[1:4]
    scene.put("aliens", "alien-warrior", line[1])
    assert [move.place for move in scene.offers("marines", "move", Move)] == line[1:3]


def test_ranged_attacks_fall_first_and_a_group_dies_whole(scene):
    hall = scene.line("marines", "mess-hall")
    squad = [scene.put("marines", card, hall, "field-pack") for card in ("cpl-hicks", "pvt-hudson")]
    alien = scene.put("aliens", "alien-warrior", hall, tokens=1)
    scene.start("close")
    scene.until("ranged", "marines")
    for marine in squad:
        scene.do(Declare(marine.id, alien.id, "ranged", marine.items[0], 0))
    scene.finish_turn()
    assert not scene.alive(alien)
    assert [marine.damage for marine in squad] == [0, 0]


def test_a_ranged_roll_of_one_empties_the_weapon(scene):
    hall, kitchen = scene.line("marines", "mess-hall", "kitchen")
    marine = scene.put("marines", "marine-private", hall, "m41a-pulse-rifle")
    alien = scene.put("aliens", "alien-warrior", kitchen)
    scene.start("ranged", "marines")
    scene.dice(1)
    scene.do(Declare(marine.id, alien.id, "ranged", marine.items[0], 0))
    scene.finish_turn()
    assert scene.alive(alien)
    assert not scene.offers("marines", "ranged")


def test_military_arms_need_a_marine(scene):
    hall = scene.line("marines", "mess-hall")
    for card in ("ripley", "dallas"):
        scene.put("marines", card, hall, "m41a-pulse-rifle")
    scene.put("aliens", "alien-warrior", hall)
    shooters = [scene.state.figures[a.figure].card for a in scene.offers("marines", "ranged")]
    assert shooters == ["dallas"]


def test_a_search_needs_a_location_that_meets_the_restriction(scene):
    locker = scene.line("marines", "weapons-locker")
    marine = scene.put("marines", "marine-private", locker)
    scene.hold("marines", "shotgun", "m41a-pulse-rifle", "child")
    scene.start("search", "marines")
    with pytest.raises(IllegalAction):
        scene.do(Search(marine.id, "m41a-pulse-rifle"))
    assert scene.offers("marines", "search", Search) == [Search(marine.id, "shotgun")]
    scene.do(Search(marine.id, "shotgun"))
    assert marine.rotated
    assert scene.state.items[marine.items[0]].card == "shotgun"


def test_recycling_the_deck_costs_one_hand_size(scene):
    scene.state.piles["marines:discards"] = ["dodge"] * 6
    scene.start("draw", "marines")
    scene.do(Recycle())
    assert hand_size(scene.state, "marines") == 3
    assert scene.state.piles["marines:hand"] == ["dodge"] * 3


@pytest.mark.parametrize("real", [True, False])
def test_attacking_a_marker_reveals_it_or_removes_a_decoy(scene, real):
    hall, kitchen = scene.line("marines", "mess-hall", "kitchen")
    marine = scene.put("marines", "marine-private", hall)
    hunter = scene.put("predators", "young-tusk", kitchen)
    hide(scene.table, hunter, 2)
    marker = scene.state.markers_of(hunter.id)[0 if real else 1]
    scene.start("move", "predators")
    scene.do(MoveMarker(marker.id, hall))
    scene.until("close", "marines")
    scene.do(Declare(marine.id, marker.id, "close"))
    scene.finish_turn()
    assert (hunter.place, len(scene.state.markers)) == ((hall, 0) if real else ("", 1))
    assert len(scene.events(AttackResolved)) == real


def test_no_round_can_be_ended_out_of_turn(scene):
    scene.put("marines", "ripley", scene.line("marines", "barracks", "armory")[0])
    scene.start("move", "marines")
    with pytest.raises(IllegalAction, match="waiting on marines"):
        scene.table.act("aliens", Done("end-movement"))


def test_a_captive_cannot_be_readied(scene):
    hall = scene.line("marines", "mess-hall")
    scene.put("marines", "cpl-hicks", hall)
    hudson = scene.put("marines", "pvt-hudson", hall, rotated=True)
    assert scene.offers("marines", "move", Use)
    hudson.captor = "predators"
    assert not scene.offers("marines", "move", Use)


@pytest.mark.parametrize(("children", "warning"), [(4, "with 4 of 5 rescues"), (5, None)])
def test_leaving_too_soon_comes_with_a_warning(scene, children, warning):
    bay = scene.line("marines", "docking-bay")
    party = [scene.put("marines", card, bay).id for card in ("ripley", *["child"] * children)]
    scene.state.sides["marines"].goal = 5
    detail = CARDGAME.detail(scene.state, "marines", Evacuate(tuple(party)))
    assert detail.get("warning") == (warning and f"You would lose, {warning}.")
