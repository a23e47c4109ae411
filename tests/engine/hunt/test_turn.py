"""§3.1.3: initiative, the order of activations, and how a game ends."""

import pytest

from engine.core.errors import IllegalAction
from engine.core.shapes import Concede
from engine.hunt.rules.activation import Activate, NextActivation
from engine.hunt.rules.asides import SetPrompts
from engine.hunt.rules.attacks import Fight, Shoot
from engine.hunt.rules.movement import Move
from engine.hunt.rules.postures import Pass, Sentry
from engine.hunt.rules.turn import BeginTurn, GiveInitiative
from engine.hunt.rules.victory import CheckVictory
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene


def three_sides(**settings):
    game = Scene("o-o#o#o", **settings)
    game.marines = game.crowd("colonial-marine", "A1", 2)
    game.aliens = game.crowd("stalker", "C1", 4)
    game.hunter = game.put("predator-hunter", "D1")
    return game


def finish_turn(game, *dice):
    """Everyone passes. Returns the seats in the order in which they activated."""
    seats, turn = [], game.state.turn
    while game.state.turn == turn:
        if game.offered(Activate):
            game.do(game.offered(Activate)[0])
        seats.append(game.asked)
        last = sum(not figure.activated for figure in game.state.figures.values()) == 1
        game.do(game.offered(Pass)[0], *(dice if last else ()))
    return seats


def test_the_highest_roll_has_the_initiative_and_only_those_who_tie_roll_again():
    game = three_sides()
    game.run(BeginTurn(), dice=[15, 3, 15, 2, 1])
    assert game.state.order == ("marines", "predators", "aliens")


def test_the_winner_may_swap_places_with_an_opponent():
    game = three_sides()
    game.run(BeginTurn(), dice=[20, 10, 5])
    game.do(GiveInitiative("predators"))
    assert game.state.order == ("predators", "aliens", "marines")


def test_seats_alternate_and_the_larger_force_finishes_alone():
    game = three_sides()
    game.run(BeginTurn(), dice=[20, 10, 5])
    game.decline()
    assert "".join(seat[0] for seat in finish_turn(game, 20, 10, 5)) == "mapmaaa"


def test_the_last_model_of_one_turn_is_not_the_first_of_the_next():
    game = three_sides()
    game.run(BeginTurn(), dice=[20, 10, 5])
    game.decline()
    finish_turn(game, 5, 20, 10)
    game.decline()
    with pytest.raises(IllegalAction, match="last model that you activated"):
        game.do(Activate(game.aliens[-1]))
    game.do(Activate(game.aliens[0]))
    game.do(Pass(game.aliens[0]))
    assert game.choice.figure == game.hunter, "a lone model is free of the rule"


def test_an_action_is_taken_once_a_turn():
    game = three_sides()
    game.act(Move(game.marines[0], ("B1",)))
    with pytest.raises(IllegalAction, match="already moved"):
        game.do(Move(game.marines[0], ("A1",)))
    with pytest.raises(IllegalAction, match="takes 2 action points"):
        game.do(Sentry(game.marines[0]))


def test_a_new_turn_clears_activation_and_sentry_tokens():
    game = three_sides()
    game.act(Sentry(game.marines[0]))
    game.run(BeginTurn(), dice=[20, 10, 5])
    assert not game[game.marines[0]].sentry
    assert not game[game.marines[0]].activated


def test_objectives_win_only_at_the_check_and_two_sides_can_share():
    game = three_sides()
    for seat in ("marines", "aliens"):
        game.objective(seat, "kills")
        game.side(seat).frags = 1
    game.act(Pass(game.hunter))
    assert game.state.ending is None
    game.run(CheckVictory())
    outcome = HUNT.outcome(game.state)
    assert (outcome.winners, outcome.by_objective, outcome.allied) == (
        ("marines", "aliens"),
        True,
        False,
    )


def test_the_turn_limit_is_a_draw():
    game = three_sides(turn_limit=1)
    game.run(CheckVictory())
    assert HUNT.outcome(game.state).winners == ()


def test_a_side_is_out_once_its_sentry_guns_are_gone_too_and_the_last_side_standing_wins():
    game = Scene("A-o#o")
    marine, stalker = game.put("colonial-marine", "A1"), game.put("stalker", "A1")
    gun = game.put("sentry-gun", "A1")
    game.act(Fight(stalker, "stalker-claws", marine), 1)
    assert HUNT.outcome(game.state) is None
    game.act(Fight(stalker, "stalker-claws", gun), 1)
    outcome = HUNT.outcome(game.state)
    assert (outcome.winners, outcome.by_objective) == (("aliens",), False)


def test_play_goes_on_while_two_sides_remain():
    game = Scene("o-A#o")
    marine, stalker = game.put("colonial-marine", "A1"), game.put("stalker", "B1")
    game.put("predator-hunter", "C1")
    game.act(Shoot(marine, "pulse-rifle", stalker), 1, 20, 20)
    assert (game.state.order, game.state.ending) == (("marines", "predators"), None)


def test_a_dying_splash_of_acid_can_leave_no_winner():
    game = Scene("A")
    marine, alien = game.put("colonial-marine", "A1"), game.put("infant-warrior", "A1")
    game.act(Fight(marine, "combat-knife", alien), 1, 6, 14)
    assert HUNT.outcome(game.state).winners == ()


def test_a_seat_that_concedes_in_its_own_activation_hands_play_on():
    game = three_sides()
    game.run(NextActivation(game.state.order))
    game.do(Activate(game.marines[0]))
    HUNT.interject(game.table, "marines", Concede())
    assert (game.asked, game.state.of("marines")) == ("aliens", [])


def test_leaving_routine_choices_to_the_game_answers_the_open_one():
    game = three_sides()
    game.run(BeginTurn(), dice=[20, 10, 5])
    HUNT.interject(game.table, "marines", SetPrompts("routine"))
    assert game.offered(Activate)
