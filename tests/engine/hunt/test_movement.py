"""§2.6, §3.3, §5, §6.6: tiles, vents, doors, moving and getting in and out of fights."""

import pytest

from engine.hunt.rules.attacks import Fight
from engine.hunt.rules.displacing import GiveWay
from engine.hunt.rules.doors import ForceDoor, OpenDoor, SealBulkhead, WeldVent
from engine.hunt.rules.movement import Disengage, Move, Run
from engine.hunt.rules.occupation import engaged, room
from tests.engine.hunt.scene import Scene


def reach(game, figure, kind=Move | Run):
    return {option.path[-1] for option in game.options_of(figure, kind)}


def test_rooms_hold_twelve_dead_ends_four_and_the_rest_eight():
    assert list(Scene("o-o-A-P").state.board.capacity.values()) == [4, 8, 12, 8]


@pytest.mark.parametrize(
    ("model", "points"), [("stalker", 1), ("royal-guard", 2), ("queen", 3), ("crusher", 6)]
)
def test_occupation_points(model, points):
    game = Scene("A")
    game.put(model, "A1")
    assert room(game.state, "A1") == 12 - points


def test_a_move_is_one_tile_a_run_two_and_a_stalkers_run_three():
    game = Scene("o-o-o-o-o")
    infant, stalker = game.put("infant-warrior", "A1"), game.put("stalker", "A1", hidden=True)
    assert (reach(game, infant, Move), reach(game, infant, Run)) == ({"B1"}, {"C1"})
    assert reach(game, stalker, Run) == {"C1", "D1"}
    game.do(Run(stalker, ("B1", "C1", "D1")))
    assert game[stalker].revealed, "it has used a skill"


def test_a_move_ends_on_the_first_enemy():
    game = Scene("o-o-o")
    game.put("colonial-marine", "B1")
    assert reach(game, game.put("stalker", "A1")) == {"B1"}


def test_climbing_claws_cross_a_full_tile_but_cannot_stop_there():
    game = Scene("o-o-o")
    game.crowd("infant-warrior", "B1", 8)
    assert reach(game, game.put("stalker", "A1")) == {"C1"}
    assert reach(game, game.put("infant-warrior", "A1")) == set()


@pytest.mark.parametrize(
    ("model", "tiles"), [("facehugger", "B1 C1"), ("hellhound", "C1"), ("royal-guard", "")]
)
def test_vents_take_small_bases_and_only_tiny_ones_stay(model, tiles):
    game = Scene("o-v-o")
    assert reach(game, game.put(model, "A1")) == set(tiles.split())


def test_a_facehugger_in_a_vent_blocks_its_enemies_and_dies_when_it_is_welded():
    game = Scene("o-v-o")
    marine, hugger = game.put("colonial-marine", "A1"), game.put("facehugger", "B1")
    game.put("stalker", "C1")
    assert reach(game, marine) == set()
    game.do(WeldVent(marine, "B1"))
    assert game.dead(hugger)
    assert "B1" not in game.state.board.tiles
    assert (game.state.casualties[0].by_seat, game.side("marines").frags) == ("marines", 0)


def test_four_welds_and_three_seals_are_the_most():
    game = Scene("o-o-v-o")
    marine = game.put("colonial-marine", "B1")
    game.side("marines").welds, game.side("marines").seals = 4, 3
    assert game.options_of(marine, WeldVent | SealBulkhead) == []
    assert "Only 4 vents" in game.why_not("Weld It Shut!")


def test_a_failed_seal_ends_the_activation():
    game = Scene("o-o")
    marine = game.put("colonial-marine", "A1")
    game.act(SealBulkhead(marine, "B1"), 13)
    assert (game.state.board.doors, game[marine].activated) == ((), True)


def test_doors_seals_and_welds_need_an_unengaged_tile():
    game = Scene("o#o-v-o\n  |\n  o")
    marine = game.put("colonial-marine", "B1")
    game.put("stalker", "B1")
    assert game.options_of(marine, OpenDoor | SealBulkhead | WeldVent) == []
    assert "engaged tile" in game.why_not("Open the door")


@pytest.mark.parametrize(
    ("model", "values"),
    [("stalker", [5]), ("hellhound", [5]), ("royal-guard", [10]), ("queen", []), ("crusher", [])],
)
def test_forcing_a_door_by_base_size(model, values):
    game = Scene("A#o")
    figure = game.put(model, "A1")
    assert game.options_of(figure, OpenDoor) == []
    game.do(ForceDoor(figure, "B1"), *values)
    assert (game.values("force"), game.state.board.doors) == (values, ())


def test_facehuggers_and_predators_give_no_help_and_a_twenty_is_no_fumble():
    game = Scene("x#B#E")
    alien, hound = game.put("stalker", "A1"), game.put("hellhound", "C1")
    game.put("facehugger", "A1")
    game.put("hellhound", "C1")
    game.put("predator-hunter", "C1")
    game.act(ForceDoor(alien, "B1"), 20)
    assert game.state.active.points == 1
    game.act(ForceDoor(hound, "B1"), 7)
    assert game.values("force") == [5, 6]


def test_perimeter_secured_blasts_both_sides_of_the_door():
    game = Scene("o#o#o")
    hunter, stalker = game.put("predator-hunter", "A1"), game.put("infant-warrior", "B1")
    game.put("commando", "C1", hidden=True)
    game.act(OpenDoor(hunter, "B1"), 5, 17, 16, 7)
    assert game.values("armour") == [17, 15]
    assert game.dead(stalker)
    assert game.state.casualties[0].by_ref == "marines/squad"


@pytest.mark.parametrize(("roll", "tile"), [(12, "A1"), (13, "B1")])
def test_an_engaged_model_leaves_only_by_a_cc_test_and_not_toward_an_enemy(roll, tile):
    game = Scene("o-o-o")
    marine = game.put("colonial-marine", "B1")
    game.put("stalker", "B1")
    game.put("stalker", "C1")
    assert (reach(game, marine), reach(game, marine, Disengage)) == (set(), {"A1"})
    game.do(Disengage(marine, ("A1",)), roll)
    assert (game[marine].tile, game.offered(Move | Disengage)) == (tile, [])


def test_spiked_nightmare_disengages_without_a_roll():
    game = Scene("o-o")
    hound = game.put("hellhound", "B1")
    game.put("stalker", "B1")
    game.act(Disengage(hound, ("A1",)))
    assert game[hound].tile == "A1"


def test_a_tile_that_one_side_fills_can_be_fought_from_beside_it_unengaged():
    game = Scene("o-o")
    marines, alien = game.crowd("colonial-marine", "B1", 4), game.put("stalker", "A1")
    assert {fight.target for fight in game.options_of(alien, Fight)} == set(marines)
    assert not engaged(game.state, "A1")


def test_a_crusher_engages_the_tiles_around_it_but_not_through_doors():
    game = Scene("o-o#o")
    crusher = game.put("crusher", "B1")
    near, safe = game.put("colonial-marine", "A1"), game.put("colonial-marine", "C1")
    assert {fight.target for fight in game.options_of(crusher, Fight)} == {near}
    assert [engaged(game.state, game[id].tile) for id in (near, safe)] == [True, False]


def test_a_large_model_displaces_its_own_side_first():
    game = Scene("o-o-o")
    game.crowd("colonial-marine", "B1", 5)
    friend, queen = game.put("stalker", "B1"), game.put("queen", "A1")
    game.act(Move(queen, ("B1",)))
    assert {option.figure for option in game.offered(GiveWay)} == {friend}
    game.do(GiveWay(friend, "C1"))
    assert (game[queen].tile, room(game.state, "B1")) == ("B1", 0)


def test_a_model_that_cannot_fill_the_tile_exactly_fights_from_outside():
    game = Scene("o-o-o")
    hunters, queen = game.crowd("predator-hunter", "B1", 3), game.put("queen", "A1")
    assert reach(game, queen) == set()
    assert {fight.target for fight in game.offered(Fight)} == set(hunters)
