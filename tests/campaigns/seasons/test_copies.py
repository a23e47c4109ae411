"""Next season, as a copy of this one."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from tests.campaigns.seasons.club import HIVE, MARINES, Club


def read(club, copy, route=""):
    kind = club.page.split("/")[1]
    return club.api(club.organiser).get(f"/api/v1/{kind}/{copy['id']}/{route}").json()


def test_a_copy_has_the_settings_and_people_and_no_results(new_league, ripley):
    league = new_league(3, win_points=5, format="round-robin", missions=["mission-4"])
    league.join(ripley)
    league.post("organisers/", username="ripley")
    league.play_round()
    league.post(f"entrants/{league.ids[0]}/withdraw/")
    copy, again = (league.post("copy/", name="Spring") for _ in range(2))
    old = league.get()
    assert copy == again
    assert {key for key in old if old[key] != copy[key]} == {"id", "name", "status", "invitation"}
    people = read(league, copy, "entrants/")["results"]
    assert [each["name"] for each in people] == ["Guest 1", "Guest 2", "ripley"]
    assert people[0]["guest_token"] not in str(league.get("entrants/"))
    assert (
        read(league, copy, "rounds/")["results"] == read(league, copy, "reports/")["results"] == []
    )
    assert not ripley.entrants.get(season=copy["id"]).accepted


@pytest.mark.parametrize(("veterans", "level"), [(True, 3), (False, 1)])
def test_forces_keep_their_levels_only_if_wanted(campaign, veterans, level):
    force = campaign.add(HIVE, guest="Newt")
    campaign.post(f"forces/{force}/adjust/", track="small", level=3, reason="Earned")
    copy = campaign.post("copy/", name="Spring", veterans=veterans)
    [new] = read(campaign, copy, "forces/")["results"]
    assert {unit["name"]: unit["level"] for unit in new["units"]}["Infants"] == level
    assert not new["awaits_approval"]


def test_a_force_over_the_first_limit_is_refitted_or_to_follow(campaign):
    campaign.add(MARINES, guest="Newt")
    campaign.send("patch", "", limit=100)
    copies = (campaign.post("copy/", name="Spring", veterans=kept) for kept in (True, False))
    veteran, fresh = (read(campaign, copy, "forces/")["results"][0] for copy in copies)
    assert veteran["must_refit"]
    assert (fresh["faction"], fresh["units"]) == ("marines", [])


def test_phases_move_on_and_keep_their_weekday(api, bishop):
    today = timezone.localdate()
    phases = [str(today - timedelta(days=ago)) for ago in (30, 16)]
    league = Club(api, bishop, "leagues", format="open", phases=phases)
    moved = league.post("copy/", name="Spring")["phases"]
    assert [(date.fromisoformat(day) - today).days for day in moved] == [5, 19]
