"""A person can begin a match of a large season while its other tables keep changing."""

import pytest

from campaigns.base import write_lock
from campaigns.games.models import Game
from campaigns.seasons.operations import ledger, online
from campaigns.seasons.state import load


@pytest.fixture
def league(new_league, monkeypatch):
    """A round of four matches between bots, none begun. It counts as large, and has one try."""
    monkeypatch.setattr(online, "BEGUN_AT_ONCE", 0)
    league = new_league()
    for number in range(8):
        league.post("entrants/", name=f"Bot {number}", bot="random")
    league.first, *_, league.last = league.pair()["matches"]
    monkeypatch.setattr(ledger, "MOST_CHARACTERS_UNDER_THE_LOCK", 1)
    monkeypatch.setattr(ledger, "TRIES_OUTSIDE_THE_LOCK", 1)
    return league


@pytest.fixture
def play_overtaken(league, monkeypatch):
    """Ask to play the last match, and have `other` write just after the season is loaded."""

    def play(other):
        def overtaken(season):
            state = load(season)
            monkeypatch.setattr(ledger, "load", load)
            other()
            return state

        monkeypatch.setattr(ledger, "load", overtaken)
        return league.send("post", f"matches/{league.last['id']}/play/")

    return play


def test_a_match_begins_while_others_begin_and_end(league, play_overtaken):
    def other_tables():
        league.post(f"matches/{league.first['id']}/result/", winners=[])
        online.begin_bot_matches(league.season, 2)

    reply = play_overtaken(other_tables)

    assert reply.status_code == 201
    assert league.get("rounds/1/")["matches"][-1]["game"] == reply.json()["game"]


def test_a_match_that_was_begun_meanwhile_gets_no_second_game(league, play_overtaken, monkeypatch):
    monkeypatch.setattr(ledger, "TRIES_OUTSIDE_THE_LOCK", 2)

    reply = play_overtaken(lambda: online.begin_bot_matches(league.season))

    assert Game.objects.count() == 4
    assert league.get("rounds/1/")["matches"][-1]["game"] == reply.json()["game"]


@pytest.mark.parametrize("change", ["result", "open report", "organiser", "holder"])
def test_a_change_that_bears_on_the_match_is_not_passed_over(league, play_overtaken, hicks, change):
    def write():
        if change == "result":
            league.post(f"matches/{league.last['id']}/result/", winners=[])
        with ledger.row_locked(league.season) as season:
            if change == "open report":
                season.reports.create(match_id=league.last["id"])
            if change == "organiser":
                season.organisers.set([hicks])
            if change == "holder":
                season.entrants.filter(pk=league.last["entrants"][0]).update(player=hicks, bot="")

    assert play_overtaken(write).status_code == 429
    assert not Game.objects.exists()


def test_a_request_begins_bots_matches_as_bulk_work(league, monkeypatch):
    writers = []
    monkeypatch.setattr(online, "row_locked", _noting(writers, online.row_locked))
    online.begin_bot_matches(league.season, 2)
    assert writers == [write_lock.BULK] * 2


def _noting(writers, real):
    return lambda season: writers.append(write_lock._writer.get()) or real(season)
