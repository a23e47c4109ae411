"""§10.3.4: each clause of Hive Instinct."""

from random import Random

import pytest

from engine.core.shapes import Viewer
from engine.hunt.bots.instinct import InstinctBot
from engine.hunt.rules.activation import ChooseModel
from engine.hunt.rules.attacks import Fight, Paroxysm, SpitAcid
from engine.hunt.rules.doors import ForceDoor
from engine.hunt.rules.movement import Move, Run
from engine.hunt.rules.postures import Pass
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

LINE = "o-o-o-o-o-o-o"


def answer(game, seed=0):
    look = lambda: HUNT.view(game.state, Viewer("aliens"))  # noqa: E731
    return InstinctBot(Random(seed)).decide(game.table.question, look)


def first_action(game, figure, seed=0):
    game.activate(figure)
    return answer(game, seed)


def order(game):
    """The order in which it would activate its models, if none of them did anything."""
    found = []
    while sum(not figure.activated for figure in game.state.of("aliens")) > 1:
        game.run(ChooseModel("aliens"))
        found.append(answer(game).figure)
        game.state.change(found[-1], activated=True)
    return found + [figure.id for figure in game.state.of("aliens") if not figure.activated]


def test_a1_engaged_models_go_first_the_highest_roa_leading():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    beside, stalker, infant = (
        game.put("queen", "B1"),
        game.put("stalker", "A1"),
        game.put("infant-warrior", "A1"),
    )
    assert order(game) == [infant, stalker, beside]


def test_a2_then_those_next_to_a_fight_the_highest_roa_leading():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    game.put("stalker", "A1", flags={"activated": True})
    further, stalker, infant = (
        game.put("queen", "C1"),
        game.put("stalker", "B1"),
        game.put("infant-warrior", "B1"),
    )
    assert order(game) == [infant, stalker, further]


def test_a3_then_those_that_can_reach_a_fight_the_nearest_leading():
    game = Scene("o-o-o-o-o-o-A")
    game.put("colonial-marine", "A1")
    game.put("stalker", "A1", flags={"activated": True})
    game.put("colonial-marine", "G1")
    spitter, stalker, infant = (
        game.put("alien-warrior", "F1"),
        game.put("stalker", "D1"),
        game.put("infant-warrior", "C1"),
    )
    assert order(game) == [infant, stalker, spitter]


def test_a4_and_a5_then_those_that_can_shoot_and_last_the_rest():
    game = Scene("A-o-o-o-o")
    game.put("colonial-marine", "A1")
    far, near, spitter = (
        game.put("stalker", "E1"),
        game.put("stalker", "B1"),
        game.put("alien-warrior", "C1"),
    )
    assert order(game) == [spitter, near, far]


def test_b1_it_moves_toward_the_nearest_survivor():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    game.crowd("colonial-marine", "G1", 3)
    alien = game.put("infant-warrior", "C1")
    assert first_action(game, alien) == Run(alien, ("B1", "A1"))


def test_b1_of_two_as_near_it_takes_the_one_with_more_occupation_points():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    game.put("power-loader", "G1")
    alien = game.put("infant-warrior", "D1")
    assert {first_action(game, alien, seed).path[-1] for seed in range(8)} == {"F1"}


def test_b1_a_full_tie_is_left_to_chance():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    game.put("colonial-marine", "G1")
    alien = game.put("infant-warrior", "D1")
    assert {first_action(game, alien, seed).path[-1] for seed in range(8)} == {"B1", "F1"}


@pytest.mark.parametrize(("model", "end"), [("infant-warrior", "C1"), ("royal-guard", "B2")])
def test_b1_it_uses_a_vent_if_it_fits(model, end):
    game = Scene("o-v-o\n|   |\no-o-o")
    game.put("colonial-marine", "C1")
    assert first_action(game, game.put(model, "A1")).path[-1] == end


def test_b2_it_forces_a_door_on_the_shortest_way_and_no_other():
    game = Scene("o#o#o\n  | |\n  o-o")
    game.put("colonial-marine", "C1")
    alien = game.put("infant-warrior", "B1")
    assert first_action(game, alien) == ForceDoor(alien, "C1")
    game.do(answer(game), 5)
    assert answer(game) == Pass(alien), "it takes the place of moving"


def test_c_an_engaged_model_uses_paroxysm():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    assert isinstance(first_action(game, game.put("alien-warrior", "A1")), Paroxysm)


def test_c_without_paroxysm_it_fights_and_passes():
    game = Scene(LINE)
    marine, hugger = game.put("colonial-marine", "A1"), game.put("facehugger", "A1")
    assert first_action(game, hugger) == Fight(hugger, "facehug", marine)
    game.do(answer(game), 19)
    assert answer(game) == Pass(hugger)


def test_c_a_model_that_moves_into_a_fight_attacks():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    game.do(first_action(game, game.put("infant-warrior", "B1")))
    assert answer(game).weapon == "infant-claws"


def test_c_it_takes_a_clean_shot_and_then_closes_in():
    game = Scene("A-o")
    game.put("colonial-marine", "A1")
    warrior = game.put("alien-warrior", "B1")
    assert isinstance(first_action(game, warrior), SpitAcid)
    game.do(answer(game), 19)
    assert answer(game) == Move(warrior, ("A1",))


def test_c_it_moves_first_if_that_gives_a_clean_shot():
    game = Scene("A-o-o")
    game.put("colonial-marine", "A1")
    warrior = game.put("alien-warrior", "C1")
    assert first_action(game, warrior) == Move(warrior, ("B1",))
    game.do(answer(game))
    assert isinstance(answer(game), SpitAcid)


def test_c_with_a_negative_modifier_it_closes_in_instead():
    game = Scene(LINE)
    game.put("colonial-marine", "A1")
    warrior = game.put("alien-warrior", "B1")
    assert first_action(game, warrior) == Move(warrior, ("A1",))


@pytest.mark.parametrize(
    ("drawing", "tile", "tiles"), [(LINE, "G1", 3), ("o-o-o-o-o-o#o", "G1", 2)]
)
def test_the_books_stalker_runs_a_third_tile_only_once_it_is_seen(drawing, tile, tiles):
    game = Scene(drawing)
    game.put("colonial-marine", tile)
    assert len(first_action(game, game.put("stalker", "A1", hidden=True)).path) == tiles
