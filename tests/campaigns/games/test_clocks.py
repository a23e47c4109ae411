"""Clocks: whose time runs, what wins time, outages, and what happens when time is up."""

from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.games import signals
from campaigns.games.models import Game
from campaigns.games.operations import deadlines, log
from campaigns.games.operations.deadlines import look_at_clocks, note_serving
from tests.campaigns.seasons.club import Club

FORFEIT = {"move_seconds": 20, "then": "forfeit"}
BOT = {"move_seconds": 20, "then": "bot"}
BANK = {"move_seconds": 10, "bank_seconds": 60, "then": "forfeit"}


class Time:
    def __init__(self):
        self.now = timezone.now()

    def passes(self, seconds, worker=True, web=True):
        for _ in range(0, seconds, 5):
            self.now += timedelta(seconds=5)
            if web:
                note_serving()
            if worker:
                look_at_clocks()

    def left(self, table):
        deadline = table.game.deadline
        return deadline and (deadline - self.now).total_seconds()


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(timezone, "now", lambda: time.now)
    return time


def chat(table, user):
    return [line["text"] for line in table.get(user, "chat/").json()["results"]]


def test_a_seat_that_runs_out_of_time_forfeits(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=FORFEIT)
    time.passes(15)
    table.play(ripley)
    clock = table.see(hicks)["clock"]
    assert (clock["running"], clock["text"]) == (
        "south",
        "20 seconds a move; then the seat forfeits",
    )
    assert datetime.fromisoformat(clock["deadline"]) == time.now + timedelta(seconds=20)

    time.passes(15)
    assert table.game.is_active
    time.passes(5)

    assert (table.game.winners, time.left(table)) == (["north"], None)
    assert "The seat south ran out of time." in chat(table, ripley)
    assert table.get(ripley, "proof/").json()["sound"]


def test_or_a_bot_takes_over_until_its_player_is_back(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=BOT)
    late = table.move(ripley)
    time.passes(20)

    assert table.game.bot_due_at is not None
    assert time.left(table) is None
    assert table.post(ripley, "actions/", late).json()["detail"] == "A bot plays your seat."
    table.post(ripley, "seats/north/", {"bot": None})
    assert time.left(table) == 20


def test_a_bank_is_spent_and_refills_up_to_its_size(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=BANK)
    time.passes(35)
    table.play(ripley)
    time.passes(5)
    table.play(hicks)

    assert table.see(hicks)["clock"]["banks"] == {"north": 60 - 35 + 10, "south": 60}


def test_only_a_move_wins_time(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=FORFEIT)
    table.play(ripley)
    time.passes(10)

    table.post(hicks, "chat/", {"text": "one moment"})
    assert table.post(hicks, "undo/", {"seq": 2, "to": 1}).status_code == 202
    table.post(hicks, "seats/south/", {"bot": "random"})
    table.post(hicks, "seats/south/", {"bot": None})

    assert time.left(table) == 10


def test_an_agreed_undo_starts_the_time_of_the_seat_that_is_asked_again(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=FORFEIT)
    table.play(ripley)
    table.post(ripley, "undo/", {"seq": 2})
    time.passes(15)
    table.post(hicks, "undo/answer/", {"agree": True})
    assert (table.game.timed_seat, time.left(table)) == ("north", 20)

    table.play(ripley)
    assert (table.game.timed_seat, time.left(table)) == ("south", 20)


def test_moving_and_taking_it_back_cannot_stall_a_game(time, shooting_gallery, ripley):
    table = shooting_gallery(clock=FORFEIT)
    table.play_until(ripley, "activate")
    for left in (20, 15, 10):
        seq = table.play(ripley)["seq"]
        assert table.post(ripley, "undo/", {"seq": seq}).status_code == 201
        assert time.left(table) == left
        time.passes(5)


@pytest.mark.parametrize("terms", [{"rated": True}, {"clock": FORFEIT | {"wait_for_all": True}}])
def test_no_time_runs_until_a_challenge_is_accepted(time, deal, ripley, hicks, terms):
    table = deal(ripley, hicks, **({"clock": FORFEIT} | terms))
    table.play(ripley)
    time.passes(25)
    assert (table.game.is_active, time.left(table)) == (True, None)

    table.post(hicks, "accept/")
    assert time.left(table) == 20


def test_no_time_runs_while_a_seat_is_open_or_once_the_game_is_void(time, api, deal, ripley, hicks):
    table = deal(ripley, None, clock=FORFEIT)
    assert time.left(table) is None
    api(hicks).post("/api/v1/games/join/", {"token": table.game.seats.get(name="south").invitation})
    assert time.left(table) == 20
    table.post(ripley, "void/", {"reason": "wrong map"})
    assert time.left(table) is None


@pytest.mark.parametrize("down", [("worker",), ("web",), ("worker", "web")], ids=" and ".join)
def test_time_when_the_site_was_down_is_given_back(time, deal, ripley, hicks, down):
    table = deal(ripley, hicks, clock=FORFEIT)
    time.passes(5)
    time.passes(55, **dict.fromkeys(down, False))
    time.passes(5)
    assert time.left(table) == 15

    time.passes(15)
    assert table.game.winners == ["south"]


def test_a_move_before_the_worker_is_back_spends_no_bank(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=BANK)
    time.passes(30)
    time.passes(100, worker=False)
    table.play(ripley)
    time.passes(20, worker=False)
    time.passes(5)

    assert (table.see(ripley)["clock"]["banks"]["north"], time.left(table)) == (60 - 30 + 10, 60)


def test_a_move_that_is_stored_first_beats_the_deadline(time, deal, ripley, hicks, monkeypatch):
    table, load = deal(ripley, hicks, clock=FORFEIT), deadlines.load

    def moves_meanwhile(game):
        book = load(game)
        table.play(ripley)
        return book

    monkeypatch.setattr(deadlines, "load", moves_meanwhile)
    time.passes(20)

    assert (table.game.is_active, table.game.seq, table.game.timed_seat) == (True, 2, "south")
    assert chat(table, ripley) == []


def test_a_game_that_cannot_be_forfeited_holds_up_no_other(time, deal, ripley, hicks):
    damaged, sound = deal(ripley, hicks, clock=FORFEIT), deal(ripley, hicks, clock=FORFEIT)
    Game.objects.filter(pk=damaged.id).update(seq=5)
    time.passes(20)

    assert (time.left(damaged), sound.game.winners) == (3600, ["south"])


def test_a_player_is_reminded_once_when_a_quarter_is_left(time, deal, ripley, hicks, heard):
    reminders = heard(signals.time_is_short)
    deal(ripley, hicks, clock=FORFEIT | {"move_seconds": 60})
    time.passes(40)
    assert reminders == []
    time.passes(15)
    assert [each["user"] for each in reminders] == [ripley]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clock": FORFEIT | {"move_seconds": 9}}, "from 10 seconds to 30 days"),
        ({"clock": FORFEIT | {"move_seconds": 10**20}}, "from 10 seconds to 30 days"),
        ({"clock": FORFEIT | {"bank_seconds": 15}}, "at least one move's time"),
        ({"clock": FORFEIT | {"then": "explode"}}, "not a valid choice"),
        ({"clock": {}}, "required"),
        ({"clock": FORFEIT, "dice": "table"}, "real dice has no clock"),
    ],
)
def test_a_bad_clock_is_refused_with_its_cause(api, highcard, ripley, fields, cause):
    seats = [{"seat": seat, "player": "ripley"} for seat in ("north", "south")]
    body = {"system": "highcard", "scenario": "deal", "seats": seats, **fields}
    reply = api(ripley).post("/api/v1/games/", body)

    assert reply.status_code == 400
    assert cause in str(reply.json()["clock"])
    assert not Game.objects.exists()


def test_a_rematch_keeps_the_clock_and_waits_to_be_accepted(time, deal, ripley, hicks):
    table = deal(ripley, hicks, clock=BANK)
    table.post(hicks, "concede/")
    clock = table.post(ripley, "rematch/", {}).json()["clock"]
    assert (clock["bank_seconds"], clock["running"]) == (60, None)


def test_a_league_sets_its_games_clock(time, api, highcard, owner, ripley, hicks):
    league = Club(api, owner, "leagues", system="highcard", move_minutes=1, forfeit_on_time=True)
    for user in ripley, hicks:
        league.join(user)
    league.post(f"matches/{league.pair()['matches'][0]['id']}/play/", by=ripley)
    game = Game.objects.get()
    assert (game.clock["move_seconds"], game.deadline) == (60, time.now + timedelta(days=1))

    Game.objects.update(deadline=time.now)
    time.passes(5)
    assert league.get("reports/")["results"][0]["status"] == "confirmed"


def test_a_plain_move_costs_no_query_for_clocks_or_orders(deal, ripley, hicks, monkeypatch):
    def queries_for_a_move():
        table = deal(ripley, hicks)
        move = table.move(ripley)
        with CaptureQueriesContext(connection) as queries:
            assert table.post(ripley, "actions/", move).status_code == 201
        return len(queries)

    with_hooks = queries_for_a_move()
    for hook in ("keep_time", "time_entry", "tell_deputies"):
        monkeypatch.setattr(log, hook, lambda *arguments: None)
    assert with_hooks == queries_for_a_move()
