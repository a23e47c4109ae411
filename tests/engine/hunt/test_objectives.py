"""§5.1, §9.11: each kind of objective, and the missions' special rules."""

import pytest

from engine.core.shapes import Viewer
from engine.hunt.missions.shapes import Objective
from engine.hunt.rules.attacks import Fight, Shoot
from engine.hunt.rules.collapse import Collapse
from engine.hunt.rules.deployment import Entrust, PlaceTokens
from engine.hunt.rules.doors import OpenDoor, SealBulkhead, WeldVent
from engine.hunt.rules.interacting import (
    DeliverToVent,
    Drop,
    Install,
    Interact,
    PickUp,
    TakeTrophy,
)
from engine.hunt.rules.movement import Move, Run
from engine.hunt.rules.objectives import all_met, fitted, progress
from engine.hunt.rules.windows import PlayCard
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene


def done(game, seat, number=0):
    return progress(game.state, game.side(seat), number)


def test_interact_is_once_a_turn_doors_included_and_not_for_facehuggers_or_the_engaged():
    game = Scene("A#o")
    game.objective("marines", "interact", tiles=("A1",), times=2)
    game.objective("aliens", "interact", tiles=("A1", "B1"))
    marine = game.put("colonial-marine", "A1")
    assert game.options_of(game.put("facehugger", "B1"), Interact) == []
    game.act(Interact(marine, 0))
    assert (done(game, "marines"), game.offered(Interact | OpenDoor)) == ((1, 2), [])
    game.put("stalker", "A1")
    assert game.options_of(marine, Interact) == []


def test_damage_takes_two_rolls_of_ten_or_less():
    game = Scene("A")
    alien = game.put("stalker", "A1")
    side = game.side("aliens")
    game.objective("aliens", "damage", tiles=("A1",))
    side.objectives[0] = fitted(game.state, side, side.objectives[0])
    for roll, tokens in ((11, 0), (10, 1), (1, 2)):
        game.act(Interact(alien, 0), roll)
        assert done(game, "aliens") == (tokens, 2)


def test_an_objective_can_wait_for_the_one_before_and_an_optional_one_is_not_needed():
    game = Scene("o-A-v-o")
    marine = game.put("colonial-marine", "B1")
    game.objective("marines", "weld", tiles=("C1",))
    game.objective("marines", "seal", tiles=("B1",), after_previous=True)
    game.objective("marines", "kills", optional=True)
    game.act(SealBulkhead(marine, "A1"), 2)
    game.act(WeldVent(marine, "C1"))
    assert not all_met(game.state, game.side("marines"))
    game.act(OpenDoor(marine, "A1"))
    game.act(SealBulkhead(marine, "A1"), 2)
    assert all_met(game.state, game.side("marines"))


@pytest.mark.parametrize(
    ("model", "frags"),
    [("stalker", 1), ("royal-guard", 2), ("queen", 5), ("crusher", 5), ("facehugger", 0)],
)
def test_kills_count_by_base_size_whatever_the_level(model, frags):
    game = Scene("o-o-A")
    marine, alien = game.put("colonial-marine", "A1"), game.put(model, "C1", level=2)
    game.state.change(alien, lost=game.state.kit(alien).stats.wounds - 1)
    dodges = model in ("stalker", "facehugger")
    game.act(Shoot(marine, "pulse-rifle", alien), 1, *[20] * dodges, 20)
    assert game.side("marines").frags == frags


@pytest.mark.parametrize(
    ("points", "enemies", "need"),
    [(0, 20, 5), (200, 20, 5), (201, 20, 10), (401, 20, 15), (401, 7, 7)],
)
def test_the_kills_needed_follow_the_points_limit_and_what_the_enemy_fielded(points, enemies, need):
    game = Scene("A", points=points)
    for _ in range(enemies):
        game.kit("stalker")
    game.kit("facehugger")
    kills = Objective("marines", "kills", "", need=5, scaled=True)
    assert fitted(game.state, game.side("marines"), kills).need == need


def test_a_trophy_comes_from_a_close_combat_kill_in_a_later_turn():
    game = Scene("A-o#o")
    game.objective("predators", "trophies", need=2)
    hunter = game.put("predator-warrior", "A1", arms=["knife", "wrist-dart"])
    near, far, _ = (game.put("commando", tile, squad=tile) for tile in ("A1", "B1", "C1"))
    game.act(Fight(hunter, "knife", near), 1)
    game.do(Shoot(hunter, "wrist-dart", far), 1)
    assert ([body.id for body in game.state.bodies], game.options_of(hunter, TakeTrophy)) == (
        [near],
        [],
    )
    game.state.turn += 1
    game.act(TakeTrophy(hunter, near, 0))
    assert (done(game, "predators"), game.state.bodies) == ((1, 2), ())


def test_a_captive_goes_into_a_vent_in_the_same_turn_and_is_lost_if_that_is_welded():
    game = Scene("A-v-o")
    game.objective("aliens", "capture", need=3)
    alien, victim = game.put("stalker", "A1"), game.put("commando", "A1")
    marine = game.put("colonial-marine", "C1")
    game.act(Fight(alien, "stalker-claws", victim), 1)
    game.state.turn += 1
    game.act(TakeTrophy(alien, victim, 0))
    game.do(DeliverToVent(alien, "B1", 1))
    assert done(game, "aliens") == (1, 3)
    game.act(WeldVent(marine, "B1"))
    assert done(game, "aliens") == (0, 3)


@pytest.fixture
def egg():
    game = Scene("o-o-o-E#o")
    game.alien, game.other = game.crowd("stalker", "A1", 2)
    game.put("colonial-marine", "E1")
    game.objective("aliens", "carry", tiles=("D1",), sources=("A1",))
    game.run(PlaceTokens())
    game.act(PickUp(game.alien, "t1"))
    return game


def test_a_carrier_moves_two_tiles_at_most_and_delivers_on_arrival(egg):
    assert [run.path[-1] for run in egg.options_of(egg.alien, Run)] == ["C1"]
    egg.do(Run(egg.alien, ("B1", "C1")))
    egg.act(Move(egg.alien, ("D1",)))
    assert done(egg, "aliens") == (1, 1)


def test_a_token_is_picked_up_once_a_turn(egg):
    egg.act(Drop(egg.alien, "t1"))
    assert egg.options_of(egg.other, PickUp) == []
    egg.state.turn += 1
    assert egg.options_of(egg.other, PickUp)


def test_a_dead_carrier_drops_its_token_and_an_enemy_cannot_take_it(egg):
    egg.act(Move(egg.alien, ("B1",)))
    marine = egg.put("commando", "B1")
    egg.act(Fight(marine, "combat-knife", egg.alien), 1, 20, 20)
    egg.state.turn += 1
    assert (egg.state.tokens["t1"].tile, egg.options_of(marine, PickUp)) == ("B1", [])


def test_installing_a_token_takes_an_action():
    game = Scene("B-E")
    marine = game.put("colonial-marine", "A1")
    game.objective("marines", "carry", tiles=("B1",), sources=("A1",), install=True)
    game.run(PlaceTokens())
    game.act(PickUp(marine, "t1"))
    game.do(Move(marine, ("B1",)))
    assert done(game, "marines") == (0, 1)
    game.act(Install(marine, "t1"))
    assert done(game, "marines") == (1, 1)


def test_deliver_gives_troops_a_token_for_each_target():
    game = Scene("o-o-o")
    one, two = game.crowd("colonial-marine", "A1", 2)
    game.put("dutch", "A1")
    game.objective("marines", "deliver", tiles=("B1", "C1"), need=2)
    game.run(PlaceTokens())
    assert game.offered(Entrust) == [Entrust(one), Entrust(two)]
    game.do(Entrust(one))
    game.do(Entrust(one))
    game.act(Move(one, ("B1",)))
    assert done(game, "marines") == (1, 2)
    game.act(Move(one, ("C1",)))
    assert done(game, "marines") == (2, 2)


def test_reach_counts_no_decoy_and_shows_opponents_only_revealed_models():
    game = Scene("P#o")
    game.put("colonial-marine", "B1")
    game.put("vocal-mimicry-token", "A1", hidden=True)
    game.put("predator-hunter", "A1", hidden=True)
    game.objective("predators", "reach", tiles=("A1",), need=2)
    seen = [HUNT.view(game.state, Viewer(s)).sides[1].objectives[0].done for s in game.state.order]
    assert seen == [0, 1]


@pytest.mark.parametrize(
    ("aliens", "marines", "points", "met"),
    [(3, 0, 250, False), (4, 0, 250, True), (4, 0, 0, False), (3, 1, 250, False)],
)
def test_evacuate_is_met_by_filling_the_tile_in_an_advanced_game(aliens, marines, points, met):
    game = Scene("o-o", points=points)
    game.crowd("stalker", "A1", aliens)
    game.crowd("colonial-marine", "A1", marines)
    game.objective("aliens", "evacuate", tiles=("A1",), need=7)
    assert all_met(game.state, game.side("aliens")) == met


def test_launching_the_pod_ends_the_game_at_once():
    game = Scene("P#o")
    game.put("stalker", "B1")
    game.objective("marines", "launch", tiles=("A1",))
    game.act(Interact(game.put("colonial-marine", "A1"), 0))
    assert game.state.ending.winners == ("marines",)


def test_a_collapse_starts_at_the_escape_pod_spreads_and_credits_no_one():
    game = Scene("S#o-o-o")
    marine = game.put("colonial-marine", "B1")
    game.run(Collapse(), dice=[11])
    game.run(Collapse(), dice=[10])
    assert list(game.state.board.tiles) == ["B1", "C1", "D1"]
    game.run(Collapse(), dice=[10])
    assert game.dead(marine)
    assert game.state.casualties[0].by_seat is None


def test_no_card_takes_a_carrier_past_two_tiles(egg):
    egg.deal("aliens", "scuttle")
    egg.activate(egg.alien)
    egg.state.change(egg.alien, moved=2)
    egg.do(PlayCard("aliens/scuttle"))
    assert egg.choice.figure == egg.other


def test_a_welded_vent_counts_for_both_seats_of_marines():
    game = Scene("o-v-o")
    for seat in ("marines", "marines-2"):
        game.objective(seat, "weld", tiles=("B1",))
    game.put("commando", "C1", seat="marines-2")
    game.act(WeldVent(game.put("colonial-marine", "A1"), "B1"))
    assert done(game, "marines") == done(game, "marines-2") == (1, 1)
