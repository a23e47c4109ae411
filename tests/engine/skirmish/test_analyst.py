from functools import partial
from itertools import chain
from math import log
from random import Random

import pytest

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.shapes import Viewer
from engine.skirmish.bots.analyst import SkirmishAnalyst
from engine.skirmish.bots.chance import weights
from engine.skirmish.bots.features import contest, features
from engine.skirmish.bots.resuming import can_resume, resume
from engine.skirmish.rules.activation import Turn
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import Scene, commando, drone, marine, pool, trucker
from tools.training.skirmish import fit

ANALYST = SKIRMISH.analyst()


def positions(seed, bot="tactical"):
    """The table at each question of a game with any scenario and teams."""
    rng = Random(seed)
    table = Table(SKIRMISH.setup(SKIRMISH.random_request(rng)), [], SeededDice(rng))
    player = SKIRMISH.bot(bot)(rng)
    SKIRMISH.start(table)
    while question := table.question:
        yield table
        look = partial(SKIRMISH.view, table.state, Viewer(question.seat))
        table.act(question.seat, player.decide(question, look))


def test_a_rollout_takes_up_the_steps_that_the_real_game_has_waiting():
    compared = set()
    games = (positions(seed, bot) for seed in range(6) for bot in ("tactical", "random"))
    for table in chain(*games):
        idling = any(isinstance(step, Turn) for step in table.agenda)
        if can_resume(table.question.choice) and not idling:
            resumed = resume(table.state, table.question, 0)
            assert resumed.agenda == table.agenda
            compared.add(type(table.question.choice).__name__)
    assert compared >= {"ChooseDeed", "ChooseSneaker", "ChooseFighter", "ChooseAmbush"}


def test_the_chances_add_up_to_one_and_end_at_the_result():
    for seed in range(4):
        for table in positions(seed):
            chances = ANALYST.chances(table.state)
            assert sum(chances.values()) == pytest.approx(1)
            assert all(0 <= each <= 1 for each in chances.values())
            assert set(features(table.state)) <= set(weights()[contest(table.state)])
        winners = table.state.ending.winners
        assert ANALYST.chances(table.state) == {
            seat: (seat in winners) if winners else 0.5 for seat in table.state.sides
        }


def humans(*cast, **settings):
    return ANALYST.chances(Scene(*cast, **settings).state)["humans"]


def test_the_chance_follows_wounds_weapons_and_the_way_to_the_exit():
    assert humans(trucker("h1"), drone("h6", lost=5)) > humans(trucker("h1"), drone("h6"))
    assert humans(marine("h1"), drone("h6")) > humans(trucker("h1"), drone("h6"))
    run = {"goal": "key-cards", "exit": "h1", "cards_needed": 1}
    near, far = (humans(trucker(zone, gear=("key-card",)), **run) for zone in ("h1", "h6"))
    assert near > far
    hunt, catcher = {"goal": "specimen", "exit": "h1"}, commando("h1")
    held, loose = (humans(catcher, drone("h1", caught_by=by), **hunt) for by in ("1", ""))
    assert held > loose


def test_like_teams_in_like_places_have_even_chances():
    assert humans(marine("h1"), marine("h6", seat="humans-2")) == 0.5


def test_in_the_last_round_the_points_count_for_more_than_the_teams():
    state = Scene(trucker("h1"), drone("h6"), drone("h6"), round_limit=30).state
    state.change_side("humans", score=10)
    early = ANALYST.chances(state)["humans"]
    state.round = 30
    assert early < 0.2 < 0.8 < ANALYST.chances(state)["humans"]


def test_a_rollout_of_a_winning_move_is_a_win():
    scene = Scene(trucker("h1", gear=("key-card",)), goal="key-cards", exit="h1", cards_needed=1)
    question = scene.turn(1).table.question
    view = SKIRMISH.view(scene.state, Viewer("humans"))
    assert ANALYST.candidates(view, question, Random(0))[0] == scene.offer("leave")
    assert ANALYST.rollout(view, question, scene.offer("leave"), 0) == 1
    assert "1" in scene.state.characters


def test_ending_a_stealth_turn_is_worth_what_standing_still_is():
    scene = Scene(*(trucker("attic") for _ in range(3)), drone("yard"), mode="stealth").round()
    question, view = scene.table.question, SKIRMISH.view(scene.state, Viewer("humans"))
    idle, one_by_one = (
        SkirmishAnalyst(horizon=1).rollout(view, question, action, 0)
        for action in (scene.offer("decline"), scene.offer("activate", character=1))
    )
    assert idle == one_by_one


def test_nothing_is_played_ahead_from_the_middle_of_a_roll():
    scene = Scene(trucker("h1"), drone("h1", touching=[1])).turn(1)
    question = scene.do("attack", pool(6), weapon="blunt-instrument").table.question
    assert "push" in scene.kinds
    view = SKIRMISH.view(scene.state, Viewer("humans"))
    assert ANALYST.candidates(view, question, Random(0)) == []


def test_the_fit_finds_the_odds_and_gives_no_weight_to_a_wrong_sign():
    calm = [({"constant": 1, "humans_stress": 0}, score) for score in (1, 0.5, 0.5, 0.5)]
    fraught = [({"constant": 1, "humans_stress": 1}, score) for score in (1, 1, 1, 0.5)]
    found = fit((calm + fraught) * 500)
    assert found == {"constant": pytest.approx(log(3), abs=0.02), "humans_stress": 0}
