"""Standing orders: holding fire, and what a queued activation depends on."""

import pytest

from engine.core.deputising import consult
from engine.core.rehearsal import rehearse
from engine.core.shapes import Viewer
from engine.core.standing import Instruction, Lapse, StandingOrders
from engine.skirmish.base import Decline
from engine.skirmish.rules.repertoire import Finish
from engine.skirmish.rules.rounds import Activate, ChooseFighter
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import Scene, drone, trucker

HOLD_FIRE = StandingOrders((Instruction("hold-fire"),))


def test_holding_fire_answers_only_the_chance_to_interrupt():
    scene = Scene(trucker("h1", "magnum", overwatch=True), drone("lab")).turn(2)
    assert consult(SKIRMISH, scene.state, scene.table.question, HOLD_FIRE).action is None
    scene.do("move", zone="h1")
    verdict = consult(SKIRMISH, scene.state, scene.table.question, HOLD_FIRE)
    assert verdict.action == Decline("overwatch")


@pytest.mark.parametrize(
    ("change", "action", "lapse"),
    [({}, Activate("1"), None), ({"zone": "h1"}, None, Lapse("1", "enemies"))],
)
def test_a_queued_activation_lapses_when_an_enemy_comes_near(change, action, lapse):
    scene = Scene(trucker("h1"), trucker("h1"), drone("lab"))
    scene.state.round = 1
    rehearsal = rehearse(SKIRMISH, SKIRMISH.view(scene.state, Viewer("humans")))
    rehearsal.take(Activate("1"))
    rehearsal.take(Finish("1"))
    scene.state.change("3", **change)
    scene.run(ChooseFighter("humans"))

    orders = StandingOrders(queue=(rehearsal.queued(),))
    verdict = consult(SKIRMISH, scene.state, scene.table.question, orders)
    assert (verdict.action, verdict.orders.lapse) == (action, lapse)
