from random import Random

import pytest

from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.core.simulation import play_game
from engine.skirmish.state import Item
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import LAB_DOOR, Scene, commando, drone, facehugger, trucker

CARD = ("key-card",)


def winners(scenario, games, **bots):
    request = GameRequest(scenario, tuple(map(SeatRequest, bots)), {"turn_limit": 100})
    return [play_game(SKIRMISH, request, bots, seed).outcome.winners for seed in range(games)]


def choice(scene):
    """What the tactical bot answers, as its type and its last field."""
    bot, viewer = SKIRMISH.bot("tactical")(Random(0)), Viewer(scene.asked)
    action = bot.decide(scene.table.question, lambda: SKIRMISH.view(scene.state, viewer))
    return action.__struct_config__.tag, getattr(action, action.__struct_fields__[-1])


def card_hunt(*cast, cards, needed=2, mode="combat"):
    scene = Scene(*cast, goal="key-cards", exit="h1", cards_needed=needed, mode=mode)
    scene.state.items = {zone: Item(zone, zone, CARD) for zone in cards}
    return scene


@pytest.mark.parametrize("scenario", SKIRMISH.scenarios)
@pytest.mark.parametrize("seat", SKIRMISH.factions)
def test_it_meets_its_objective_against_the_random_bot(scenario, seat):
    bots = dict.fromkeys(SKIRMISH.factions, "random") | {seat: "tactical"}
    assert winners(scenario, 3, **bots).count((seat,)) >= 2


@pytest.mark.parametrize("scenario", SKIRMISH.scenarios)
def test_either_side_can_win_a_scenario_against_itself(scenario):
    assert (
        3
        <= winners(scenario, 16, humans="tactical", xenomorphs="tactical").count(("humans",))
        <= 13
    )


def test_runners_split_up_between_the_cards():
    scene = card_hunt(trucker("h1"), trucker("h1"), cards=("store", "h4"))
    assert {choice(scene.turn(n)) for n in (1, 2)} == {("move", "lab"), ("move", "h2")}


def test_the_front_runner_in_a_duct_goes_first():
    cast = trucker("h1"), trucker("duct"), drone("attic")
    assert choice(card_hunt(*cast, cards=("sump",), mode="stealth").round()) == ("activate", "2")


def test_a_runner_backs_out_of_a_duct_for_one_who_brings_a_card():
    scene = card_hunt(trucker("duct"), trucker("duct", gear=CARD), cards=("sump",), needed=3)
    assert choice(scene.turn(1)) == ("move", "h1")


def test_a_card_is_taken_out_at_once_unless_nobody_is_left_to_fetch_the_next():
    bearer = trucker("h1", gear=CARD)
    assert choice(card_hunt(bearer, trucker("h1"), cards=("h4",)).turn(1)) == ("leave", "1")
    assert choice(card_hunt(bearer, cards=("h4",)).turn(1)) == ("move", "h2")


def test_one_commando_blocks_the_door_of_the_colonist_nearest_the_exit():
    scene = Scene(commando("closet"), commando("h3"), drone("h6"), goal="specimen", exit="store")
    scene.state.colonists = ("yard", "closet")
    assert choice(scene.turn(1)) == ("take-doorway", "closet:store")


@pytest.mark.parametrize(("stress", "kind"), [(0, "signature-attack"), (6, "step-back")])
def test_a_facehugger_that_can_do_no_more_at_a_doorway_makes_way(stress, kind):
    scene = Scene(facehugger("h1", door=LAB_DOOR), commando("lab", door=LAB_DOOR, stress=stress))
    assert choice(scene.turn(1))[0] == kind


def test_a_drone_backs_out_of_a_duct_that_a_facehugger_plugs():
    scene = Scene(drone("duct"), facehugger("duct"), commando("duct", stress=6)).turn(1)
    assert choice(scene) == ("move", "h1")
    assert choice(scene.do("move", zone="h1")) != ("move", "duct")
