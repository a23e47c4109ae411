"""What each position is told that it needs, and should do next."""

from functools import partial
from random import Random

import pytest

from engine.cardgame.events.cards import ItemMoved, RopeHeld
from engine.cardgame.plans.planning import plan, plan_from
from engine.cardgame.plans.shapes import Need, NextStep
from engine.cardgame.plans.survey import Survey
from engine.cardgame.system import CARDGAME
from engine.cardgame.tactical.bot import TacticalBot
from engine.core.shapes import SPECTATOR, Viewer
from tests.engine.cardgame.scene import Scene, dealt


def plan_of(scene, seat):
    return plan(CARDGAME.view(scene.state, Viewer(seat)))


def test_marines_find_the_people_in_hand_and_leave_once_they_have_enough():
    scene = Scene("prey", "marines", "aliens")
    barracks, mess, bay = scene.line("marines", "barracks", "mess-hall", "docking-bay")
    scene.put("marines", "cpl-hicks", barracks)
    side = scene.state.sides["marines"]
    side.goal, side.rescued = 5, 3
    scene.hold("marines", "staff-worker", "staff-worker", "dodge")
    seen = CARDGAME.view(scene.state, Viewer("marines"))
    needs, step = plan(seen).needs, plan(seen).step
    assert needs[0].text() == "Rescue Supporting Characters by evacuating them: 3 of 5."
    assert seen.advice.code == step.code
    assert seen.advice.text == (
        "Go to Mess Hall. In the Search round, rotate a character there to find Staff Worker."
    )
    scene.put("marines", "company-official", mess)
    assert plan_of(scene, "marines").step == NextStep("leave", (bay,))


def test_marines_with_too_few_people_left_must_fight():
    scene = Scene("prey", "marines", "aliens")
    mess, hall = scene.line("marines", "mess-hall", "meeting-hall")
    scene.put("marines", "cpl-hicks", mess), scene.put("aliens", "alien-warrior", hall)
    scene.state.sides["marines"].goal = 5
    scene.hold("marines", "staff-worker")
    assert plan_of(scene, "marines").step == NextStep("hunt", (hall,))


def test_a_predator_with_his_honour_still_needs_a_trophy_and_a_child_is_none():
    scene = Scene("prey", "marines", "predators")
    ship, pad, hall = scene.line("predators", "predator-shuttle", "landing-pad", "meeting-hall")
    scene.put("predators", "young-tusk", pad), scene.put("", "child", pad)
    scene.put("marines", "cpl-hicks", hall)
    side = scene.state.sides["predators"]
    side.goal = side.honour = 5
    assert [need.code for need in plan_of(scene, "predators").needs if not need.met] == [
        "trophy",
        "evacuate",
    ]
    assert plan_of(scene, "predators").step == NextStep("hunt", (hall,))
    side.deeds = ("trophy",)
    assert plan_of(scene, "predators").step == NextStep("leave", (ship,))


def test_a_predator_must_lead_his_rival_by_three():
    scene = Scene("hard-meat", "predators", "predators-2")
    scene.put("predators", "young-tusk", scene.line("predators", "predator-shuttle"))
    own, rival = (scene.state.sides[seat] for seat in ("predators", "predators-2"))
    own.goal, own.honour, rival.honour = 5, 9, 7
    assert Need("lead", 9, 10) in plan_of(scene, "predators").needs
    assert plan_of(scene, "predators").step.code != "leave"


def test_aliens_hive_the_last_location_before_they_hunt():
    scene = Scene("prey", "marines", "aliens")
    nest, lair, hall = scene.line("aliens", "hived-hall", "hived-corridor", "kitchen")
    scene.put("aliens", "alien-warrior", nest, tokens=3), scene.put("marines", "cpl-hicks", lair)
    assert plan_of(scene, "aliens").needs == (Need("hives", 2, 3),)
    assert plan_of(scene, "aliens").step == NextStep("hive", (hall,))


def test_hunters_rope_the_queen_then_cut_her_loose_then_drag_her_shipward():
    scene = Scene("queenhunt", "predators")
    _, pad, hall, _ = scene.line(
        "predators", "predator-ship", "landing-pad", "meeting-hall", "kitchen"
    )
    queen = scene.put("aliens", "alien-queen", hall)
    pack = [scene.put("predators", "young-tusk", hall, "dlex-rope") for _ in range(3)]
    assert plan_of(scene, "predators").step == NextStep("rope", (hall,))
    for hunter in pack:
        rope = hunter.items[0]
        scene.table.emit(ItemMoved(rope, queen.id)), scene.table.emit(RopeHeld(rope, hunter.id))
    assert plan_of(scene, "predators").step == NextStep("cut", (hall,))
    queen.card, queen.captor = "warrior-queen", "predators"
    assert plan_of(scene, "predators").step == NextStep("drag", (pad,))


@pytest.mark.parametrize(
    ("facts", "code"),
    [
        ((), "power"),
        (("power",), "countdown"),
        (("power", "countdown"), "find-chip"),
        (("power", "countdown", "chip-found"), "leave"),
    ],
)
def test_the_steps_of_pest_control(facts, code):
    scene = Scene("pest-control", "marines")
    _, airlock, _ = scene.line("marines", "conestoga-class", "airlock", "operations")
    scene.put("marines", "cpl-hicks", airlock)
    scene.state.facts = facts
    assert plan_of(scene, "marines").step.code == code


def test_a_spectator_and_the_automatic_aliens_have_no_plan():
    scene = Scene("hard-meat", "predators")
    assert plan(CARDGAME.view(scene.state, SPECTATOR)) is None
    assert plan_of(scene, "aliens") is None


@pytest.mark.parametrize("scenario", CARDGAME.scenarios.values(), ids=lambda each: each.id)
def test_a_plan_depends_on_no_secret_and_can_always_be_worded(scenario):
    game = dealt(scenario.id, *scenario.default_seats[:2], turn_limit=3)
    bot = TacticalBot(Random(0))
    while question := game.question:
        look = partial(CARDGAME.view, game.state, Viewer(question.seat))
        if game.state.round in ("move", "search") and (made := plan(seen := look())):
            assert made == plan_from(Survey(game.state, question.seat))
            assert all(text.endswith(".") for text in (seen.advice.text, made.needs[0].text()))
        game.do(bot.decide(question, look))
    assert game.state.turn == 3
