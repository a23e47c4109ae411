"""Which questions are asked, which have a usual answer, and how they and the log are worded."""

import pytest

from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Concede, Viewer
from engine.core.showing import show_position
from engine.hunt.base import Decline
from engine.hunt.events import combat
from engine.hunt.events.cards import CardPlayed
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.rules.attacks import Shoot
from engine.hunt.rules.hands import ChooseDiscard
from engine.hunt.rules.movement import Move, TacticalMove
from engine.hunt.rules.objectives import is_met
from engine.hunt.rules.reveals import RevealAs, Spot
from engine.hunt.rules.sentries import SentryRound
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.windows import CardWindow, Moment
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

ON_SENTRY = {"sentry": True, "activated": True}


def usual(game):
    return game.choice.usual(game.state, game.table.question.options)


def first_turn(scenario, *seats):
    book = Logbook(HUNT)
    book.begin(GameRequest(scenario, tuple(map(SeatRequest, seats)), {"cards": False}), b"secret")
    while not book.state.turn:
        question = book.question()
        book.act(question.seat, question.options[0], b"secret")
    return book


def test_the_usual_answer_is_marked_among_the_offers_of_its_seat():
    book = first_turn("mission-1", "marines", "aliens")
    shown = show_position(book, Viewer(book.question().seat))
    assert [offer.label for offer in shown.actions if offer.usual] == ["I go first"]


@pytest.mark.parametrize(("enemy", "answer"), [("D1", Decline(offer="reaction")), ("C1", None)])
def test_after_a_tactical_move_a_sentry_usually_holds_unless_it_sees_an_enemy(enemy, answer):
    game = Scene("o-o-o#o")
    game.put("stalker", enemy)
    game.act(TacticalMove(game.put("colonial-marine", "A1"), ("B1",)))
    assert usual(game) == answer
    assert game.offered(Move)


@pytest.mark.parametrize(("hidden", "answer"), [(True, "last-reaction"), (False, None)])
def test_a_throw_round_a_corner_is_a_real_decision_unless_that_would_betray_a_token(hidden, answer):
    game = Scene("o-o\n  |\n  o")
    game.put("predator-warrior", "A1", hidden, ON_SENTRY, arms=["thrown-smart-disc"])
    game.put("stalker", "B2")
    game.run(SentryRound(game.state.order))
    assert usual(game) == (answer and Decline(offer=answer))


def last_chance(drawing):
    game = Scene(drawing)
    game.crowd("colonial-marine", "A1", 4, flags=ON_SENTRY)
    alien, _ = game.crowd("stalker", "E1", 2, flags=ON_SENTRY)
    game.run(SentryRound(game.state.order))
    return game, alien


def test_the_last_chance_counts_the_sentries_and_is_usually_passed_up():
    game, _ = last_chance("o-o#o-o-o")
    assert game.choice.prompt(game.state).endswith("Last chance for 4 models on Sentry.")
    assert usual(game) == Decline(offer="last-reaction")


@pytest.mark.parametrize(("drawing", "asked"), [("o-o#o-o-o", "aliens"), ("o-o-o-o-o", "marines")])
def test_a_seat_that_has_stood_down_is_asked_again_only_about_an_enemy_it_notices(drawing, asked):
    game, alien = last_chance(drawing)
    game.decline()
    game.do(Move(alien, ("D1",)))
    assert game.asked == asked


def test_a_revealed_marine_usually_stays_who_he_was_and_the_question_says_why_it_is_asked():
    game = Scene("o-o#o")
    medic = game.put("marine-medic", "A1", hidden=True)
    game.put("marine-smartgunner", "C1", hidden=True)
    game.put("stalker", "B1")
    game.run(Spot())
    assert "Team Tactics lets it swap" in game.choice.prompt(game.state)
    assert usual(game) == RevealAs(medic, game[medic].kit)


@pytest.mark.parametrize(("another", "asked"), [("A1", False), ("B1", True), ("D1", True)])
def test_no_one_is_asked_to_swap_tokens_that_are_all_seen_on_one_tile(another, asked):
    game = Scene("o-o-o#o")
    game.put("marine-medic", "A1", hidden=True)
    game.put("colonial-marine", "A1", hidden=True)
    game.put("colonial-marine", another, hidden=True)
    game.put("stalker", "C1")
    game.run(Spot())
    assert bool(game.offered(RevealAs)) == asked


def test_no_one_is_asked_to_share_dice_among_targets_that_are_alike():
    game = Scene("o-A")
    gunner, aliens = game.put("predator-hunter", "A1"), game.crowd("infant-warrior", "B1", 3)
    game.act(Shoot(gunner, "plasma-caster", aliens[0]), 19, 19, 19)
    assert len(game.values("rs")) == 3


def test_the_next_die_usually_goes_where_the_last_went():
    game = Scene("o-A")
    gunner = game.put("predator-hunter", "A1")
    game.put("stalker", "B1")
    queen = game.put("queen", "B1")
    game.act(Shoot(gunner, "plasma-caster", queen), 19)
    assert (usual(game).target, len(game.offered(AimDie))) == (queen, 2)


@pytest.mark.parametrize(
    ("step", "answer"),
    [(ChooseDiscard("marines"), "discard"), (CardWindow(Moment("turn"), ("marines",)), "card")],
)
def test_a_hand_is_usually_kept_and_a_seat_that_wants_every_window_has_no_usual_answer(
    step, answer
):
    game = Scene("o-o")
    game.deal("marines", "fire-discipline")
    game.run(step)
    assert usual(game) == Decline(offer=answer)
    game.side("marines").prompts = "every"
    assert usual(game) is None


def test_a_miss_is_not_called_a_hit():
    game = Scene("o-A")
    game.act(Shoot(game.put("colonial-marine", "A1"), "pulse-rifle", game.put("stalker", "B1")), 15)
    [test] = game.events(combat.Tested)
    assert test.narrate(game.state).endswith("needs 14 to hit Stalker #2: rolled 15, a miss.")


def test_a_concession_is_given_as_the_reason():
    book = first_turn("mission-1", "marines", "aliens")
    book.interject("aliens", Concede(), b"secret")
    assert book.state.ending.reason == "Aliens conceded"


def test_a_decoy_is_not_counted_as_a_model():
    game = Scene("o-o")
    game.put("predator-hunter", "A1", hidden=True)
    game.put("vocal-mimicry-token", "A1", hidden=True)
    assert HUNT.measures(game.state)["predators"]["Models"] == 1


@pytest.mark.parametrize("mission", MISSION_IDS)
def test_no_objective_of_a_mission_is_met_before_anyone_moves(mission):
    state = first_turn(mission, "marines", "aliens", "predators").state
    for side in state.sides.values():
        assert not any(is_met(state, side, number) for number in range(len(side.objectives)))


def test_the_log_quotes_a_played_card_since_its_text_speaks_to_its_player():
    game = Scene("o-o")
    game.deal("aliens", "hive-surge")
    assert CardPlayed("aliens", "aliens/hive-surge").narrate(game.state) == (
        "Aliens play “Hive Surge”, which reads: “Your side: +1 Movement this turn.”"
    )
