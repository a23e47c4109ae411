from functools import partial
from itertools import count
from random import Random

import pytest

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.shapes import Viewer
from engine.skirmish.bots.analyst import SkirmishAnalyst
from engine.skirmish.bots.plans import PATIENCE
from engine.skirmish.bots.search import WIDTH, SearchBot
from engine.skirmish.bots.seasoned import SeasonedBot
from engine.skirmish.rules.attacks import Attack
from engine.skirmish.state import Item
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import (
    LAB_DOOR,
    Scene,
    commando,
    drone,
    facehugger,
    false_ping,
    marine,
    trucker,
)

CARD = ("key-card",)
CARD_RUN = {"goal": "key-cards", "exit": "store", "cards_needed": 1}


def choice(scene, bot=None):
    look = partial(SKIRMISH.view, scene.state, Viewer(scene.asked))
    return (bot or SeasonedBot(Random(0))).decide(scene.table.question, look)


def opening_of_a_game(seed, questions=90):
    """`Table.act` refuses an illegal answer."""
    rng = Random(seed)
    table = Table(SKIRMISH.setup(SKIRMISH.random_request(rng)), [], SeededDice(rng))
    bot, played = SearchBot(Random(seed), rollouts=2), []
    SKIRMISH.start(table)
    while (question := table.question) and len(played) < questions:
        look = partial(SKIRMISH.view, table.state, Viewer(question.seat))
        played.append(bot.decide(question, look))
        table.act(question.seat, played[-1])
    return played


@pytest.fixture
def rollouts(monkeypatch):
    """The result of each rollout that is made."""
    made, rollout = [], SkirmishAnalyst.rollout

    def noted(*arguments):
        made.append(rollout(*arguments))
        return made[-1]

    monkeypatch.setattr(SkirmishAnalyst, "rollout", noted)
    return made


def test_it_plays_legally_and_the_same_seed_gives_the_same_game(rollouts):
    for seed in range(2):
        assert opening_of_a_game(seed) == opening_of_a_game(seed)
    assert rollouts


def test_what_lies_under_the_enemys_tokens_changes_none_of_its_thinking(rollouts):
    thoughts = []
    for real, false in [("lab", "sump"), ("sump", "lab")]:
        tokens = {real: drone(real, hidden=True), false: false_ping(false)}
        scene = Scene(marine("h1"), tokens["lab"], tokens["sump"]).turn(1)
        thoughts.append((choice(scene, SearchBot(Random(0))), rollouts.copy()))
        rollouts.clear()
    assert thoughts[0] == thoughts[1]
    assert len(set(thoughts[0][1])) > 1


@pytest.mark.parametrize("looks", [0, 2])
def test_it_stops_looking_ahead_at_its_deadline(rollouts, looks):
    scene, bot, clock = Scene(marine("h1"), drone("h3")).turn(1), SearchBot(Random(0)), count()
    bot.out_of_time = lambda: next(clock) >= looks
    chosen = choice(scene, bot)
    assert len(rollouts) == looks * WIDTH
    assert looks or chosen == choice(scene)


def test_looking_ahead_it_does_not_risk_acid_when_it_leads_at_the_last():
    last = trucker("h1", "fire-axe", lost=3, wounded=True)
    scene = Scene(last, drone("h1", touching=[1], activated=True), round_limit=1)
    scene.state.round = 1
    scene.state.change_side("humans", score=1)
    scene.turn(1)
    assert isinstance(choice(scene), Attack)
    assert not isinstance(choice(scene, SearchBot(Random(0))), Attack)


def test_it_takes_a_win_that_is_one_move_away():
    scene = Scene(trucker("store", gear=CARD), drone("store"), **CARD_RUN).turn(1)
    assert choice(scene, SearchBot(Random(0))) == scene.offer("leave")


def test_a_human_blocks_the_door_behind_a_key_card():
    scene = Scene(trucker("lab"), trucker("lab", gear=CARD), drone("h3"), **CARD_RUN).turn(1)
    assert choice(scene) == scene.offer("take-doorway", door=LAB_DOOR)
    assert choice(scene.do("take-doorway", door=LAB_DOOR)) not in scene.offers("move")


def test_a_drone_leaves_other_prey_for_the_one_with_the_key_card():
    scene = Scene(drone("h3"), trucker("h3"), trucker("h2", gear=CARD), **CARD_RUN).turn(1)
    assert choice(scene) == scene.offer("move", zone="h2")


def test_a_facehugger_picks_the_best_armed_over_the_hurt():
    scene = Scene(facehugger("h1"), trucker("h1", lost=3), trucker("h1", "shotgun")).turn(1)
    assert choice(scene) == scene.offer("signature-attack", target=3)


@pytest.mark.parametrize(("round", "moves"), [(1, False), (PATIENCE + 1, True)])
def test_commandos_wait_at_the_exit_but_not_for_ever(round, moves):
    cast = commando("lab"), commando("closet"), drone("yard")
    scene = Scene(*cast, goal="specimen", exit="lab", mode="stealth")
    scene.state.colonists, scene.state.round = ("closet",), round
    assert (choice(scene.turn(1)) in scene.offers("move")) == moves


def test_survivors_fetch_a_weapon_nearby_and_leave_a_far_one():
    scene = Scene(trucker("lab"), trucker("lab"), drone("yard"), mode="stealth")
    scene.state.items = {"gun": Item("gun", "h6", ("shotgun",))}
    assert choice(scene.turn(1)) == scene.offer("overwatch")
    scene.state.items = {"gun": Item("gun", "closet", ("shotgun",))}
    assert choice(scene.turn(1)) == scene.offer("move", zone="store")
