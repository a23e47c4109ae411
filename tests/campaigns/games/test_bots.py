import threading
from datetime import timedelta

import pytest
from django.utils import timezone
from kombu.exceptions import OperationalError

from campaigns.base.triggers import triggers_lifted
from campaigns.games import tasks, thinking
from campaigns.games.models import Game
from campaigns.games.operations import bot_turns, seats
from campaigns.games.operations.moves import concede
from campaigns.games.queries import opponents
from campaigns.games.queries.games import games_with_a_bot_due
from engine.core.bots import Deliberating
from engine.core.logbook import Logbook
from tests.engine.highcard import Lay
from tests.fixtures.server import wait_for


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

    bot_turns.play_out(deal(bot_that(peek), ripley).game)

    assert seen == [["north"]]


def test_a_long_turn_is_played_in_slices(deal, monkeypatch, run_tasks):
    monkeypatch.setattr(bot_turns, "SECONDS_BEFORE_YIELDING", -1)
    table = deal("random", "random")

    with run_tasks():
        bot_turns.take_turn(table.id, 1)
        assert table.game.seq == 2

    assert table.game.status == "finished"


def test_a_message_delivered_twice_or_late_adds_nothing(deal, ripley):
    table = deal("random", ripley)

    for _ in range(3):
        tasks.take_bot_turn(table.id, 1)

    assert table.game.seq == 2


def test_the_sweep_finds_a_lost_message_but_respects_a_lease(deal, ripley, run_tasks):
    lost, leased, abandoned = (deal("random", ripley) for _ in range(3))
    Game.objects.filter(pk=leased.id).update(bot_due_at=timezone.now() + timedelta(hours=1))
    Game.objects.filter(pk=abandoned.id).update(bot_due_at=timezone.now() - bot_turns.LEASE)

    with run_tasks():
        tasks.sweep_bot_turns()
    tasks.take_bot_turn(leased.id, 1)

    assert [table.game.seq for table in (lost, leased, abandoned)] == [2, 1, 2]


def test_people_can_move_while_the_broker_is_down(deal, ripley, run_tasks, monkeypatch):
    def refuse(*args, **kwargs):
        raise OperationalError("connection refused")

    monkeypatch.setattr(tasks.take_bot_turn, "apply_async", refuse)
    table = deal(ripley, "random")

    with run_tasks():
        table.play(ripley)

    assert list(games_with_a_bot_due()) == [table.game]


@pytest.mark.parametrize("decide", [lambda *_: 1 / 0, lambda *_: Lay(999), lambda *_: None])
def test_a_bot_that_crashes_or_cheats_gets_a_legal_move_and_a_note(deal, ripley, bot_that, decide):
    table = deal(bot_that(decide), ripley)

    bot_turns.take_turn(table.id, 1)

    assert table.game.waiting_on == "south"
    assert table.log(ripley)[-1]["note"] == thinking.FAILED_NOTE


def test_a_bot_that_never_answers_is_stopped(deal, ripley, bot_that, monkeypatch):
    def spin(question, look):
        while True:
            pass

    monkeypatch.setattr(thinking, "SECONDS_TO_ANSWER", 0.05)
    table = deal(bot_that(spin), ripley)

    bot_turns.take_turn(table.id, 1)

    assert table.log(ripley)[-1]["note"] == thinking.OVERRAN_NOTE
    wait_for(lambda: all(thread.name != "bot" for thread in threading.enumerate()))


def test_a_bot_that_looks_ahead_is_told_when_to_stop(deal, ripley, highcard, monkeypatch):
    class Ponderer(Deliberating):
        def decide(self, question, look):
            while not self.out_of_time():
                pass
            return question.options[0]

    monkeypatch.setitem(highcard.bots, "deep", lambda rng: Ponderer())
    monkeypatch.setattr(thinking, "SECONDS_TO_DELIBERATE", 0.01)
    table = deal("deep", ripley)

    bot_turns.take_turn(table.id, 1)

    assert (table.game.seq, table.log(ripley)[-1]["note"]) == (2, "")


@pytest.mark.parametrize(
    ("meddle", "kinds"),
    [
        (concede, ["begin", "aside"]),
        (lambda game, user: seats.take_seat_back(game, "north", user), ["begin"]),
    ],
)
def test_a_choice_is_dropped_if_things_changed_while_the_bot_thought(
    deal, ripley, monkeypatch, meddle, kinds
):
    def dawdle(self, name, question):
        meddle(table.game, ripley)
        return question.options[0], ""

    table = deal(ripley, ripley)
    seats.hand_to_bot(table.game, "north", "random", ripley)
    monkeypatch.setattr(thinking.Thinker, "choose", dawdle)

    bot_turns.take_turn(table.id, 1)

    assert [entry["kind"] for entry in table.log(ripley)] == kinds
    assert table.game.bot_due_at is None


def test_a_game_with_no_end_is_voided(deal, monkeypatch):
    monkeypatch.setattr(bot_turns, "MOST_ENTRIES", 3)
    table = deal("random", "random")

    bot_turns.play_out(table.game)

    assert (table.game.status, table.game.seq) == ("void", 3)


def test_one_account_can_queue_only_so_much(api, deal, table, ripley, hicks, monkeypatch):
    monkeypatch.setattr(opponents, "MOST_GAMES_WAITING_ON_BOTS", 1)
    first = deal("random", "random")
    one_click = {"system": "highcard", "scenario": "deal"}
    one_click["seats"] = [{"seat": seat, "bot": "random"} for seat in ("north", "south")]

    assert "waiting on bots" in api(ripley).post("/api/v1/games/", one_click).json()["detail"]
    assert table.post(ripley, "seats/north/", {"bot": "random"}).status_code == 400
    assert api(hicks).post("/api/v1/games/", one_click).status_code == 201
    bot_turns.play_out(first.game)
    assert api(ripley).post("/api/v1/games/", one_click).status_code == 201


def test_a_hint_is_a_legal_move_for_ones_own_turn_in_an_unrated_game(table, deal, ripley, hicks):
    hint = table.post(ripley, "hint/").json()

    assert {"label": hint["label"], "action": hint["action"]} in table.see(ripley)["actions"]
    assert hint["reason"] == ""
    assert table.game.seq == 1
    assert table.post(hicks, "hint/").json()["detail"] == "It is not your turn."
    assert "rated" in deal(ripley, hicks, rated=True).post(ripley, "hint/").json()["detail"]
    assert [table.post(ripley, "hint/").status_code for _ in range(29)][-2:] == [200, 429]


def test_only_for_a_hint_is_a_bot_told_that_it_is_asked_once(deal, ripley, highcard, monkeypatch):
    told = []

    class Ponderer(Deliberating):
        def decide(self, question, look):
            told.append(self.asked_once)
            return question.options[0]

    monkeypatch.setitem(highcard.bots, "deep", lambda rng: Ponderer())
    table = deal("deep", ripley)

    bot_turns.take_turn(table.id, 1)
    table.post(ripley, "hint/")

    assert told == [False, True]


def test_a_bot_that_fails_at_every_try_is_overdue(client, deal, ripley, monkeypatch):
    game = deal("random", ripley).game
    Game.objects.update(moved_at=timezone.now() - timedelta(minutes=5))
    monkeypatch.setattr(Logbook, "act", lambda *arguments: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        bot_turns.take_turn(game.pk, game.seq)

    assert client.get("/healthz").json()["overdue_bot_turns"] == 1


def test_a_worker_logs_a_damaged_game_without_quoting_it(deal, ripley, caplog):
    game = deal("random", ripley).game
    with triggers_lifted():
        game.entries.update(text='{"format": 1, "kind": "a hidden card"}')

    bot_turns.take_turn(game.pk, game.seq)

    assert f"Game {game.pk} is damaged at entry 1" in caplog.text
    assert "hidden card" not in caplog.text
