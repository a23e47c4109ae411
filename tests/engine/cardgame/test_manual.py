"""Manual cards, which the games of release 0.1.0 hold in their first entry."""

import pytest

from engine.cardgame.base import Done
from engine.cardgame.cards.shapes import Card
from engine.cardgame.events.game import Rolled
from engine.cardgame.rules.adjustments import KINDS, Adjust, adjustments
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.manual import (
    AdjustmentProposed,
    PickAdjustment,
    PlayManual,
    RemoveAdjustment,
    RollDie,
)
from engine.cardgame.system import CARDGAME
from engine.core.shapes import Concede
from tests.engine.cardgame.scene import Scene

CARD = "at-the-limit"


def table():
    scene = Scene("prey", "marines", "predators", "aliens")
    scene.state.cards[CARD] = Card("At The Limit", "event", manual="Cap a pool.", pool=2)
    hall, _ = scene.line("marines", "mess-hall", "armory")
    scene.put("marines", "ripley", hall, "shotgun", damage=1)
    scene.alien = scene.put("aliens", "alien-warrior", hall)
    hide(scene.table, scene.put("predators", "young-tusk", hall), 2)
    scene.hold("marines", CARD)
    scene.state.piles["marines:deck"] = ["dodge"]
    scene.state.sides["marines"].pool = 3
    scene.start("move", "marines")
    return scene


@pytest.fixture
def scene():
    scene = table()
    scene.do(PlayManual(CARD))
    scene.do(RollDie())
    scene.do(PickAdjustment("damage"))
    scene.do(Adjust("damage", scene.alien.id, "damage", 2))
    scene.do(Done("submit"))
    return scene


def standing(scene):
    state = scene.state
    return scene.alien.damage, state.sides["marines"].pool, state.piles["marines:hand"]


def test_adjustments_are_logged_and_made_once_every_other_player_accepts(scene):
    assert (len(scene.events(AdjustmentProposed)), len(scene.events(Rolled))) == (1, 1)
    for seat in ("predators", "aliens"):
        assert (scene.question.seat, standing(scene)) == (seat, (0, 3, [CARD]))
        assert "suffers 2 damage" in scene.question.choice.prompt(scene.state)
        scene.do(Done("accept"))
    assert standing(scene) == (2, 1, [])


def test_a_contest_undoes_nothing_because_nothing_was_done_and_ends_the_attempt(scene):
    scene.do(Done("contest"))
    assert standing(scene) == (0, 3, [CARD])
    assert scene.question.seat == "marines"
    assert PlayManual(CARD) not in scene.question.options


def test_a_proposal_lapses_if_its_player_concedes(scene):
    CARDGAME.interject(scene.table, "marines", Concede())
    assert (scene.alien.damage, scene.question.choice.round) == (0, "move")


@pytest.mark.parametrize("kind", KINDS)
def test_every_adjustment_changes_something_and_leaves_a_sound_position(kind):
    offered = adjustments(table().state, "marines", kind)
    assert offered
    for change in {(each.what, each.amount > 0): each for each in offered}.values():
        scene = table()
        scene.table.events.clear()
        change.perform(scene.table, "marines")
        assert scene.table.events
        assert not CARDGAME.faults(scene.state)


def test_one_adjustment_can_be_removed_and_a_wound_reads_unlike_a_bonus():
    scene = table()
    wound, bonus = (Adjust(kind, scene.alien.id, "damage", 1) for kind in ("damage", "boost"))
    scene.do(PlayManual(CARD))
    for change in (wound, bonus, wound):
        scene.do(PickAdjustment(change.kind))
        scene.do(change)
    scene.do(RemoveAdjustment(wound))
    scene.do(Done("submit"))
    prompt = scene.question.choice.prompt(scene.state)
    assert "suffers 1 damage" in prompt and "+1 to the damage of its attacks this turn" in prompt
    scene.do(Done("accept"))
    scene.do(Done("accept"))
    assert scene.alien.damage == 1
