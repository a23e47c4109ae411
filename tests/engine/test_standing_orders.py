"""Every game's standing orders are legal, change nothing by themselves, and use no secret."""

from collections import Counter
from random import Random

import msgspec
import pytest

from engine.core.agenda import Table
from engine.core.deputising import consult, instructions_offered
from engine.core.dice import SeededDice
from engine.core.rehearsal import rehearse
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.core.standing import StandingOrders
from engine.systems import system_named


def every_order(system, view, rng):
    rehearsal = rehearse(system, view)
    while rehearsal and (options := rehearsal.options()):
        rehearsal.take(rng.choice(options))
    queue = (rehearsal.queued(),) if rehearsal else ()
    return StandingOrders(tuple(instructions_offered(system, view)), queue)


@pytest.mark.parametrize(
    ("name", "kinds"),
    [("hunt", {"queue"}), ("skirmish", {"queue"}), ("cardgame", {"instruction"})],
)
def test_twin_games_that_differ_in_secrets_get_the_same_answers(name, kinds):
    system, rng = system_named(name), Random(1)
    scenario = next(iter(system.scenarios.values()))
    request = GameRequest(scenario.id, tuple(map(SeatRequest, scenario.default_seats)))
    table = Table(system.setup(request), [], SeededDice(Random(2)))
    system.start(table)
    given, answered = {}, Counter()
    for _ in range(120):
        if (question := table.question) is None:
            break
        state, seat, before = table.state, question.seat, msgspec.json.encode(table.state)
        view = system.view(state, Viewer(seat))
        orders = given.get(seat, StandingOrders())
        orders = orders if orders.queue else every_order(system, view, rng)
        # They are stored as JSON between two questions.
        orders = msgspec.json.decode(msgspec.json.encode(orders), type=StandingOrders)
        twin = system.sample(view, rng)

        action, given[seat] = consult(system, state, question, orders)

        assert (action, given[seat]) == consult(system, twin, question, orders)
        assert msgspec.json.encode(state) == before
        if action is not None and given[seat].queue != orders.queue:
            answered["queue"] += 1
        elif action not in (None, question.choice.usual(state, question.options)):
            answered["instruction"] += 1
        table.act(seat, rng.choice(question.options) if action is None else action)
    assert kinds <= set(answered)
