"""Standing orders: what each instruction answers, and what a queued activation depends on."""

import pytest
from msgspec import structs

from engine.core.deputising import consult
from engine.core.rehearsal import rehearse
from engine.core.shapes import Viewer
from engine.core.standing import Instruction, Lapse, StandingOrders
from engine.hunt.base import Decline
from engine.hunt.rules.activation import Activate, ChooseModel
from engine.hunt.rules.attacks import Shoot
from engine.hunt.rules.hands import ChooseDiscard
from engine.hunt.rules.movement import Move
from engine.hunt.rules.postures import Pass
from engine.hunt.rules.sentries import SentryRound
from engine.hunt.rules.windows import CardWindow, Moment, PlayCard
from engine.hunt.state import Boost
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

BEND = "o-o-o-o\n      |\n      o\n      |\n      o"


def verdict(game, orders):
    return consult(HUNT, game.state, game.table.question, orders)


def told(kind, *targets):
    return StandingOrders(tuple(Instruction(kind, target) for target in targets or ("",)))


def rehearsed(game, *actions):
    rehearsal = rehearse(HUNT, HUNT.view(game.state, Viewer("marines")))
    for action in actions:
        rehearsal.take(action)
    return rehearsal


def follow(game, orders):
    """Let the orders answer for as long as they can, and give what is left of them."""
    while game.asked == "marines":
        action, orders = verdict(game, orders)
        if action is None:
            break
        game.do(action)
    return orders


@pytest.mark.parametrize(("tile", "answer"), [("D3", Decline(offer="last-reaction")), ("D1", None)])
def test_sentries_hold_unless_an_enemy_is_in_sight(tile, answer):
    game = Scene(BEND)
    game.put("colonial-marine", "A1", flags={"sentry": True, "activated": True})
    game.put("infant-warrior", tile)
    game.run(SentryRound(game.state.order))
    assert verdict(game, told("hold-sentries")).action == answer


def test_a_player_is_asked_about_cards_unless_all_on_offer_are_kept():
    game = Scene(BEND)
    game.put("colonial-marine", "A1")
    game.deal("marines")
    hand = game.side("marines").hand
    hand += [id for id, card in game.state.cards.items() if id.startswith("marines/")]
    game.run(CardWindow(Moment("turn"), ("marines",)))
    offered = [action.card for action in game.offered(PlayCard)]

    assert verdict(game, told("keep-card", *offered)).action == Decline(offer="card")
    assert verdict(game, told("keep-card", *offered[1:])).action is None

    hand[:] = offered[:1]
    game.run(ChooseDiscard("marines"))
    assert verdict(game, told("keep-card", *offered[:2])) == (
        Decline(offer="discard"),
        told("keep-card", offered[0]),
    )


@pytest.fixture
def game():
    """Marines 1 and 2 are in A1. Alien 3 is round the bend, seen only from the D column."""
    game = Scene(BEND)
    game.crowd("colonial-marine", "A1", 2)
    game.put("infant-warrior", "D3")
    return game


def advancing(game):
    first = rehearsed(game, Activate("1"), Move("1", ("B1",))).queued()
    return StandingOrders(queue=(first, rehearsed(game, Activate("2"), Pass("2")).queued()))


@pytest.mark.parametrize("last_model", [False, True])
def test_a_plan_goes_ahead_whatever_happens_out_of_sight(game, last_model):
    orders = advancing(game)
    game.act(Move("3", ("D2",)))
    game.state.change("2", activated=last_model)
    game.run(ChooseModel("marines"))

    assert follow(game, orders) == StandingOrders(queue=orders.queue[1:])
    assert (game["1"].tile, game["1"].activated) == ("B1", True)


def shut_a_door(game):
    game.state.board = structs.replace(game.state.board, doors=(("B1", "C1"),))


CHANGES = {
    "turn": lambda game: setattr(game.state, "turn", 2),
    "health": lambda game: game.state.change("1", lost=1),
    "piece": lambda game: game.state.change("1", hiding=True),
    "enemies": lambda game: game.put("infant-warrior", "D1", hidden=True),
    "ground": shut_a_door,
    "effects": lambda game: setattr(game.state, "boosts", (Boost("", "rs", -2, seat="marines"),)),
    "illegal": lambda game: game.crowd("colonial-marine", "B1", game.state.board.capacity["B1"]),
}


@pytest.mark.parametrize("cause", CHANGES)
def test_the_whole_queue_lapses_before_its_first_step(game, cause):
    orders = advancing(game)
    CHANGES[cause](game)
    game.run(ChooseModel("marines"))
    assert verdict(game, orders) == (None, StandingOrders(lapse=Lapse("1", cause)))


def test_after_a_roll_all_that_can_be_planned_is_to_stop(game):
    alien = game.put("infant-warrior", "D1")
    rehearsal = rehearsed(game, Activate("1"), Shoot("1", "pulse-rifle", alien))
    assert rehearsal.options() == [Pass("1")]
    rehearsal.take(Pass("1"))
    orders = StandingOrders(queue=(rehearsal.queued(),))
    game.run(ChooseModel("marines"))

    for dice in ((), (19,), ()):
        action, orders = verdict(game, orders)
        game.do(action, *dice)
    assert (orders, game["1"].activated) == (StandingOrders(), True)
