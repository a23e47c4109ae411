from datetime import timedelta

import pytest
from django.utils import timezone
from kombu.exceptions import OperationalError

from campaigns.games import bots, playing, seating, tasks
from campaigns.games.models import Game
from tests.engine.highcard import Lay


@pytest.fixture
def bot_that(highcard, monkeypatch):
    """`bot_that(decide)` is the name of a bot that chooses with `decide(question, look)`."""

    def install(decide):
        bot = type("Bot", (), {"decide": staticmethod(decide)})
        monkeypatch.setitem(highcard.bots, "odd", lambda rng: bot())
        return "odd"

    return install


def test_a_bot_answers_until_a_person_is_asked(deal, ripley, run_tasks):
    table = deal(ripley, "random", "random")

    with run_tasks():
        table.play(ripley)

    assert [entry["actor"] for entry in table.log(ripley)[1:]] == ["ripley", *["bot:random"] * 2]
    assert (table.game.waiting_on, table.game.bot_due_at) == ("north", None)


def test_a_bot_is_shown_only_its_own_seats_view(deal, ripley, bot_that):
    seen = []

    def peek(question, look):
        seen.append(list(look().hands))
        return question.options[0]

    bots.play_out(deal(bot_that(peek), ripley).game)

    assert seen == [["north"]]


def test_a_long_turn_is_played_in_slices(deal, monkeypatch, run_tasks):
    monkeypatch.setattr(bots, "SECONDS_BEFORE_YIELDING", -1)
    table = deal("random", "random")

    with run_tasks():
        bots.take_turn(table.id)
        assert table.game.seq == 2

    assert table.game.status == "finished"


def test_a_message_delivered_twice_or_late_adds_nothing(deal, ripley):
    table = deal("random", ripley)

    for _ in range(3):
        tasks.take_bot_turn(table.id)

    assert table.game.seq == 2


def test_the_sweep_finds_a_lost_message_but_respects_a_lease(deal, ripley, run_tasks):
    lost, leased, abandoned = (deal("random", ripley) for _ in range(3))
    Game.objects.filter(pk=leased.id).update(bot_due_at=timezone.now() + timedelta(hours=1))
    Game.objects.filter(pk=abandoned.id).update(bot_due_at=timezone.now() - bots.LEASE)

    with run_tasks():
        tasks.sweep_bot_turns()
    tasks.take_bot_turn(leased.id)

    assert [table.game.seq for table in (lost, leased, abandoned)] == [2, 1, 2]


def test_people_can_move_while_the_broker_is_down(deal, ripley, run_tasks, monkeypatch):
    def refuse(*args, **kwargs):
        raise OperationalError("connection refused")

    monkeypatch.setattr(tasks.take_bot_turn, "apply_async", refuse)
    table = deal(ripley, "random")

    with run_tasks():
        table.play(ripley)

    assert list(bots.games_with_a_bot_due()) == [table.game]


@pytest.mark.parametrize("decide", [lambda *_: 1 / 0, lambda *_: Lay(999), lambda *_: None])
def test_a_bot_that_crashes_or_cheats_gets_a_legal_move_and_a_note(deal, ripley, bot_that, decide):
    table = deal(bot_that(decide), ripley)

    bots.take_turn(table.id)

    assert table.game.waiting_on == "south"
    assert table.log(ripley)[-1]["note"] == bots.FALLBACK_NOTE


def test_a_choice_is_dropped_if_the_game_moved_on_while_the_bot_thought(deal, ripley, bot_that):
    def dawdle(question, look):
        playing.concede(table.game, ripley)
        return question.options[0]

    table = deal(bot_that(dawdle), ripley)

    bots.take_turn(table.id)

    assert [entry["kind"] for entry in table.log(ripley)] == ["begin", "aside"]


def test_a_choice_is_dropped_if_the_seat_was_taken_back(table, ripley, bot_that):
    def dawdle(question, look):
        seating.take_seat_back(table.game, "north", ripley)
        return question.options[0]

    table.post(ripley, "seats/north/", {"bot": bot_that(dawdle)})

    bots.take_turn(table.id)

    assert (table.game.seq, table.game.bot_due_at) == (1, None)
