from datetime import timedelta

import pytest
from django.utils import timezone

from tests.campaigns.seasons.club import Club


def in_days(days):
    moment = timezone.now().replace(hour=19, minute=30, second=0, microsecond=0)
    return f"{moment + timedelta(days):%Y-%m-%dT%H:%M:%SZ}"


@pytest.fixture
def league(api, bishop, ripley, hicks):
    league = Club(api, bishop, "leagues", round_days=7)
    league.ids = [league.join(ripley), league.join(hicks)]
    league.match = f"matches/{league.pair()['matches'][0]['id']}/"
    return league


def test_either_player_sets_moves_and_clears_the_time_and_a_repeat_adds_nothing(
    league, ripley, hicks
):
    deadline, before = league.get("rounds/1/")["deadline"], league.season.entries.count()
    for by, when in (ripley, in_days(2)), (hicks, in_days(2)), (hicks, in_days(9)), (ripley, None):
        assert league.send("put", league.match + "time/", by, when=when).json()["when"] == when
    assert league.season.entries.count() == before + 3
    assert league.get("rounds/1/")["deadline"] == deadline


def test_a_time_is_refused_in_the_past_far_ahead_and_after_the_result(league):
    for days in -3, 400:
        reply = league.send("put", league.match + "time/", when=in_days(days))
        assert reply.json()["when"] == ["Choose a date from today to a year ahead."]
    league.post(league.match + "result/", winners=[])
    assert league.send("put", league.match + "time/", when=in_days(1)).status_code == 400


def test_the_page_sets_it_and_warns_of_the_deadline(league, client, ripley):
    client.force_login(ripley)
    page = league.page + league.match + "time/"
    shown = client.post(page, {"when": in_days(9)[:16]}, follow=True).text
    assert "after the round" in shown
    assert "Agreed for" in shown
    assert "Agreed for" not in client.post(page, {"when": "", "clear": ""}, follow=True).text


def test_in_open_play_it_is_the_games_own_date(new_league):
    league = new_league(2, format="open")
    offer = league.post("challenges/", entrants=league.ids)
    league.post(f"challenges/{offer['id']}/accept/")
    match = league.get("rounds/1/")["matches"][0]["id"]
    assert league.send("put", f"matches/{match}/time/", when=in_days(2)).json()["when"] == in_days(
        2
    )
    assert league.get("rounds/1/")["deadline"] == in_days(2)
