"""What a player is told before choosing."""

import pytest

from engine.core.errors import IllegalAction
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import Scene, commando, drone, facehugger, marine, trucker


def label(scene, kind, **fields):
    return scene.offer(kind, **fields).label(scene.state)


def prompt(scene):
    return scene.table.question.choice.prompt(scene.state)


def test_the_prompt_says_what_is_left_of_an_activation():
    scene = Scene(marine("h1")).turn(1)
    assert prompt(scene).endswith("may move and act, or move twice.")
    assert prompt(scene.do("move", zone="h2")).endswith("may act, or move again.")
    scene = Scene(drone("h1")).turn(1).do("move", zone="h2")
    assert prompt(scene).endswith("move, and then spend 1 Speed: each is an attack or two moves.")
    assert prompt(scene.do("move", zone="h3").do("move", zone="h4")).endswith("one more move.")


def test_a_blast_that_would_hit_ones_own_team_says_so():
    scene = Scene(marine("h1"), drone("h1"), marine("h1"), drone("h2")).turn(1)
    assert "hits 2 of your team" in label(scene, "attack", weapon="grenade-launcher", target=2)
    assert "your team" not in label(scene, "attack", weapon="grenade-launcher", target=4)
    assert "your team" not in label(scene, "attack", weapon="pulse-rifle", target=2)


def test_a_ping_is_warned_of_the_move_that_would_end_its_activation():
    scene = Scene(drone("lab", hidden=True), trucker("h3")).turn(1)
    assert "must stop" in label(scene, "move", zone="h1")
    assert label(scene, "move", zone="store") == "Move to store"


def test_the_odds_of_an_observer_are_those_of_winning_the_opposed_roll():
    scene = Scene(
        trucker("lab"),
        marine("h2", seat="humans-2"),
        trucker("h2", seat="humans-2"),
        mode="stealth",
    )
    scene.turn(1).do("move", zone="h1")
    # Three dice each show 0 to 3 sixes in 125, 75, 15 and 1 of 216 ways. Half of the rest win.
    ties = (125**2 + 75**2 + 15**2 + 1) / 216**2
    assert scene.odds("observe", character=3).chance == pytest.approx((1 - ties) / 2, abs=1e-4)


@pytest.mark.parametrize(("victim", "percent"), [(marine, 77), (commando, 0)])
def test_the_odds_of_the_final_embrace_count_the_apesuit(victim, percent):
    rows = Scene(facehugger("h1"), victim("h1")).turn(1).odds("signature-attack")["table"]
    assert round(100 * rows[-1].chance) == percent


def test_a_refusal_is_sent_by_its_id_and_an_unknown_one_is_malformed():
    scene = Scene(marine("h1"), marine("h1"), mode="stealth").round()
    assert SKIRMISH.codec.action({"type": "decline", "offer": "stealth"}) == scene.offer("decline")
    with pytest.raises(IllegalAction, match="malformed"):
        SKIRMISH.codec.action({"type": "decline", "offer": "Stay hidden"})
