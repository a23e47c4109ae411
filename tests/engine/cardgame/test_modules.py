"""The Additional Game Play Rules of War and Total War."""

import pytest

from engine.cardgame.events.game import Rolled
from engine.cardgame.events.places import Hived
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.geography import Atlas
from engine.cardgame.rules.modules import Expansion, Explore, Sweep
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.timers import damage_location, destroy
from tests.engine.cardgame.scene import Scene


@pytest.fixture
def scene():
    return Scene("war", "marines", "aliens")


@pytest.mark.parametrize(
    ("top", "string", "deck"),
    [
        ("tavern", ["barracks", "tavern"], []),
        ("barracks", ["barracks"], []),
        ("breeding-chamber", ["barracks"], ["breeding-chamber"]),
    ],
)
def test_a_sweep_enters_a_new_location_loses_a_twin_and_reshuffles_a_misfit(
    scene, top, string, deck
):
    ripley = scene.put("marines", "ripley", scene.line("marines", "barracks"))
    scene.state.piles["marines:module"] = [top]
    scene.start("search", "marines")
    scene.do(Sweep((ripley.id,)))
    assert (scene.string("marines"), scene.state.piles["marines:module"]) == (string, deck)
    assert scene.state.places[ripley.place].card == string[-1]


def test_all_who_sweep_together_move_if_one_succeeds(scene):
    barracks = scene.line("marines", "barracks")
    pair = [scene.put("marines", card, barracks) for card in ("ripley", "dallas")]
    scene.state.piles["marines:module"] = ["barracks", "tavern"]
    scene.start("search", "marines")
    scene.do(Sweep(tuple(marine.id for marine in pair)))
    assert [scene.state.places[marine.place].card for marine in pair] == ["tavern"] * 2


def test_only_main_characters_sweep_the_central_module(scene):
    lift = scene.line("central", "elevator")
    ripley, _ = scene.put("marines", "ripley", lift), scene.put("marines", "child", lift)
    scene.state.piles["central:module"] = ["operations"]
    assert scene.offers("marines", "search", Sweep) == [Sweep((ripley.id,))]


def test_modules_share_no_place_and_no_adjacency(scene):
    operations, hub = scene.line("marines", "operations", "main-corridor")
    other = scene.line("aliens", "operations")
    assert other != operations
    assert scene.state.places[hub].exits == (operations,)


@pytest.mark.parametrize("module", [True, False])
def test_found_em_draws_from_the_deck_that_each_player_chooses(scene, module):
    scene.put("marines", "ripley", scene.line("marines", "barracks"))
    scene.state.piles.update({"marines:module": ["tavern"], "marines:deck": ["armory"]})
    scene.hold("marines", "found-em")
    scene.start("move", "marines")
    scene.do(Use("found-em"))
    scene.do(Explore(module))
    assert scene.string("marines") == ["barracks", "tavern" if module else "armory"]


def test_lifts_carry_characters_but_no_shots(scene):
    here, there = scene.line("marines", "stairwell"), scene.line("central", "stairwell")
    marine = scene.put("marines", "marine-private", here, "field-pack")
    scene.put("aliens", "alien-warrior", there)
    assert scene.offers("marines", "move", Move) == [Move((marine.id,), there)]
    assert not scene.offers("marines", "ranged")


@pytest.mark.parametrize("trouble", ["damage", "power-outage"])
def test_a_broken_lift_is_climbed_by_rotating_and_two_moves(scene, trouble):
    here, there = scene.line("marines", "elevator"), scene.line("central", "elevator")
    ripley = scene.put("marines", "ripley", here)
    scene.hold("marines", "power-outage")
    scene.start("move", "marines")
    if trouble == "damage":
        damage_location(scene.table, scene.state.places[there])
    else:
        scene.do(Use(trouble))
    scene.do(Move((ripley.id,), there))
    assert (ripley.place, ripley.moved, ripley.rotated) == (there, 2, True)


def test_a_hive_tunnel_crosses_modules_only_if_both_lifts_are_hived(scene):
    chamber, _, near = scene.line("aliens", "breeding-chamber", "hived-hall", "elevator")
    far, nest = scene.line("central", "elevator", "hived-plant")
    costs = []
    for lift in (near, far):
        scene.table.emit(Hived(lift, "aliens"))
        costs.append(sum(leg.cost for leg in Atlas(scene.state, "aliens").routes(chamber)[nest]))
    assert costs == [4, 2]


def test_supporting_characters_leave_only_from_the_central_module(scene):
    ship, centre = scene.line("marines", "conestoga-class"), scene.line("central", "tavern")
    ripley, _ = scene.put("marines", "ripley", ship), scene.put("marines", "child", ship)
    scene.hold("marines", "emergency-escape-vessel")
    assert scene.offers("marines", "evacuate") == [Evacuate((ripley.id,))]
    scene.put("marines", "cpl-hicks", ship)
    hudson = scene.put("marines", "pvt-hudson", centre)
    pods = [use for use in scene.offers("marines", "move", Use) if not use.source]
    assert pods == [Use("emergency-escape-vessel", figure=hudson.id)]


def test_an_explosion_stays_in_its_module_whose_cards_go_back_to_its_deck(scene):
    exchanger, _ = scene.line("marines", "heat-exchanger", "elevator")
    scene.put("marines", "ripley", scene.line("central", "elevator"))
    damage_location(scene.table, scene.state.places[exchanger])
    scene.start("search")
    for _ in range(3):
        assert scene.string("marines")
        scene.finish_turn()
    assert (scene.string("marines"), scene.string("central")) == ([], ["elevator"])
    assert scene.state.piles["marines:module"] == ["elevator", "heat-exchanger"]


def test_the_self_destruct_sequence_spares_only_ships(scene):
    ship, _ = scene.line("marines", "conestoga-class", "airlock")
    scene.put("marines", "ripley", ship)
    hicks = scene.put("marines", "cpl-hicks", scene.line("central", "operations"))
    scene.hold("marines", "self-destruct-sequence")
    scene.start("move", "marines")
    scene.do(Use("self-destruct-sequence", figure=hicks.id))
    for _ in range(5):
        scene.finish_turn()
    assert (list(scene.state.places), scene.state.turn) == ([ship], 5)
    assert scene.state.outcome.winners == ("marines",)


def test_the_centre_regrows_a_card_a_turn_until_both_lifts_are_back(scene):
    scene.state.piles["central:module"] = ["cargo-bay", "tavern"]
    destroy(scene.table, scene.line("central", "stairwell", "elevator"))
    scene.dice(1, 3, 4)
    for _ in range(5):
        Expansion().run(scene.table)
    assert scene.string("central") == ["elevator", "cargo-bay", "stairwell"]


@pytest.mark.parametrize(
    ("roll", "grown"), [(1, [1, 0]), (2, [1, 0]), (3, [0, 0]), (5, [0, 0]), (6, [1, 1])]
)
def test_total_war_forces_new_locations(roll, grown):
    scene = Scene("total-war", "marines", "aliens")
    scene.state.piles.update({"marines:module": ["tavern"], "aliens:module": ["tavern"]})
    scene.dice(roll)
    Expansion().run(scene.table)
    assert [len(scene.string(seat)) for seat in ("marines", "aliens")] == grown


def test_an_empty_module_deck_grows_the_centre_and_then_the_rolls_stop():
    scene = Scene("total-war", "marines", "aliens")
    scene.line("central", "stairwell")
    scene.state.piles["central:module"] = ["tavern"]
    scene.dice(1, 2)
    for _ in range(2):
        Expansion().run(scene.table)
    assert scene.string("central") == ["tavern", "stairwell"]
    assert len(scene.events(Rolled)) == 2


def test_without_modules_an_outage_stops_elevators_and_leaves_stairs_alone():
    scene = Scene("prey", "marines", "aliens")
    lift, _ = scene.line("marines", "elevator", "stairwell")
    far_lift, stairs = scene.line("aliens", "elevator", "stairwell")
    ripley = scene.put("marines", "ripley", lift)
    scene.hold("marines", "power-outage")
    scene.start("move", "marines")
    scene.do(Use("power-outage"))
    assert Move((ripley.id,), far_lift) not in scene.question.options
    scene.do(Move((ripley.id,), stairs))
    assert (ripley.moved, ripley.rotated) == (1 + 2, False)
