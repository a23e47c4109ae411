from datetime import date, timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from campaigns.notices import calendars
from tests.campaigns.seasons.club import Club

SOON = timezone.now().replace(microsecond=0) + timedelta(days=3)


def events(reply):
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(reply.content).walk("VEVENT")


@pytest.fixture
def league(api, owner, ripley):
    league = Club(api, owner, "leagues", name="Winter; cold, dark")
    league.ids = [league.join(ripley)]
    league.guests = [league.post("entrants/", guest=name) for name in ("Ash", "Kane", "Lämbert")]
    league.ids += [guest["id"] for guest in league.guests]
    league.post("rounds/")
    league.send("put", "draft/", tables=[league.ids[:2], league.ids[2:]])
    league.matches = [f"matches/{m['id']}/" for m in league.post("draft/publish/")["matches"]]
    league.send("patch", "rounds/1/", deadline=SOON)
    league.send("put", league.matches[1] + "time/", when=SOON - timedelta(days=1))
    return league


def test_it_holds_deadlines_and_agreed_games_in_any_time_zone(league, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    game, deadline = events(league.send("get", "calendar/", headers={"Accept": "text/calendar"}))
    assert game["summary"] == "Kane v Lämbert · Winter; cold, dark"
    assert (game.start, game.end - game.start) == (SOON - timedelta(days=1), timedelta(hours=2))
    assert (deadline["summary"], deadline.start) == ("Deadline: Round 1 · Winter; cold, dark", SOON)
    assert deadline["url"] == f"https://club.example{league.page}rounds/1/"


def test_a_moved_event_keeps_its_id_and_one_that_is_played_early_goes(league):
    before = events(league.send("get", "calendar/"))[1]
    league.send("patch", "rounds/1/", deadline=SOON + timedelta(days=7))
    after = events(league.send("get", "calendar/"))[1]
    assert (after["uid"], after.start) == (before["uid"], SOON + timedelta(days=7))
    assert after["sequence"] > before["sequence"]
    league.post(league.matches[1] + "result/", winners=[])
    assert len(events(league.send("get", "calendar/"))) == 1
    league.post(league.matches[0] + "result/", winners=[])
    assert events(league.send("get", "calendar/")) == []


def test_one_entrants_calendar_leaves_out_other_tables(league, monkeypatch):
    assert len(events(league.send("get", "calendar/", entrant=league.ids[0]))) == 1
    assert league.send("get", "calendar/", entrant=10**6).status_code == 404
    monkeypatch.setattr(calendars, "MOST_EVENTS", 1)
    assert [event.start for event in events(league.send("get", "calendar/"))] == [SOON]


def test_open_play_has_phases_and_games_but_no_deadlines(api, owner):
    league = Club(api, owner, "leagues", format="open", phases=["2020-01-06"])
    ids = [league.post("entrants/", name=name)["id"] for name in ("Ash", "Kane")]
    league.post(f"challenges/{league.post('challenges/', entrants=ids, when=SOON)['id']}/accept/")
    found = [(e["summary"], e.start) for e in events(league.send("get", "calendar/"))]
    assert found == [("Phase 1 begins · Winter", date(2020, 1, 6)), ("Ash v Kane · Winter", SOON)]


def test_a_pass_reads_a_private_calendar_and_nothing_else_until_it_is_revoked(league, ripley):
    feed = urlsplit(league.post("passes/calendar/", by=ripley)["url"]).path
    assert league.post("passes/calendar/", by=ripley)["url"].endswith(feed)
    assert len(events(Client().get(feed))) == 2
    assert Client().get(f"/tv/{feed.split('/')[2]}/").status_code == 404
    assert Client().get(league.page + "season.ics").status_code == 404
    league.send("delete", "passes/calendar/")
    assert Client().get(feed).status_code == 200, "Nobody revokes another's pass."
    league.send("delete", "passes/calendar/", ripley)
    assert Client().get(feed).status_code == 404


def test_a_pass_ends_with_its_makers_right_to_read(league, api, hicks):
    league.post("organisers/", username="hicks")
    guest = {"Guest-Token": league.guests[0]["guest_token"]}
    guests = api().post(f"/api/v1{league.page}passes/calendar/", headers=guest).json()
    made = guests, league.post("passes/tv/", by=hicks), league.post("passes/calendar/")

    def statuses():
        return [Client().get(urlsplit(each["url"]).path).status_code for each in made]

    assert statuses() == [200, 200, 200]
    league.send("delete", "organisers/hicks/")
    assert statuses() == [404, 404, 200]
    league.send("delete", "")
    assert statuses() == [404, 404, 404]
