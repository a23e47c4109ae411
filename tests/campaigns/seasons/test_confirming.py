import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from campaigns.seasons.models import Report
from campaigns.seasons.tasks import confirm_overdue_reports


@pytest.fixture
def duel(new_league, ripley, hicks):
    """A league whose one match Ripley claims to have won."""
    league = new_league()
    league.ripley, league.hicks = league.join(ripley), league.join(hicks)
    league.result = f"matches/{league.pair()['matches'][0]['id']}/result/"
    league.claim = (
        f"reports/{league.post(league.result, by=ripley, winners=[league.ripley])['id']}/"
    )
    return league


def test_an_unconfirmed_result_changes_neither_standings_nor_pairing(duel, ripley, hicks):
    assert duel.points() == {duel.ripley: 0, duel.hicks: 0}
    assert "no confirmed result" in duel.refusal("rounds/")
    duel.refusal(duel.claim + "confirm/", 403, by=ripley)
    for _ in "12":
        duel.post(duel.claim + "confirm/", by=hicks)
    assert duel.points() == {duel.ripley: 3, duel.hicks: 0}


def test_a_match_has_one_result_by_constraint(duel, hicks):
    duel.refusal(duel.result, 409, by=hicks, winners=[duel.hicks])
    assert duel.post(duel.result, by=hicks, winners=[duel.ripley])["status"] == "confirmed"
    duel.refusal(duel.result, 409, winners=[duel.hicks])
    match = Report.objects.get().match
    with pytest.raises(IntegrityError), transaction.atomic():
        Report.objects.create(season=duel.season, match=match, status="confirmed")


def test_silence_confirms_at_the_deadline(duel):
    confirm_overdue_reports()
    assert duel.points()[duel.ripley] == 0
    Report.objects.update(due_at=timezone.now())
    for _ in "12":
        confirm_overdue_reports()
    assert duel.points()[duel.ripley] == 3


@pytest.mark.parametrize(("uphold", "points"), [(True, 3), (False, 0)])
def test_a_dispute_stops_the_clock_until_the_organiser_settles(duel, hicks, uphold, points):
    assert duel.post(duel.claim + "dispute/", by=hicks, reason="It was a draw")["due_at"] is None
    assert [duty["kind"] for duty in duel.get("duties/")["results"]] == ["settle"]
    duel.post(duel.claim + "settle/", uphold=uphold, reason="I watched it")
    assert duel.points()[duel.ripley] == points


@pytest.mark.parametrize("names_it", [True, False])
def test_an_organiser_settles_a_dispute_by_giving_the_right_result(duel, hicks, names_it):
    disputed = duel.post(duel.claim + "dispute/", by=hicks, reason="It was a draw")["id"]
    duel.post(duel.result, winners=[], replaces=disputed if names_it else None, reason="I saw it")
    assert duel.points() == {duel.ripley: 1, duel.hicks: 1}
    assert duel.get(duel.claim)["status"] == "rejected"
    aside, result = duel.get("ledger/")["results"][-2:]
    assert ("set aside" in aside["text"], aside["author"]) == (True, "bishop")
    assert result["reason"] == "I saw it"


def test_an_organisers_own_game_against_an_account_waits_for_that_account(new_league, hicks):
    league = new_league()
    own, other = league.post("entrants/", player="bishop")["id"], league.join(hicks)
    report = league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", winners=[own])
    assert (report["status"], report["confirmers"]) == ("pending", [other])
    league.refusal(f"reports/{report['id']}/confirm/", 403)
    league.refusal(f"reports/{report['id']}/settle/", 403, uphold=True, reason="Trust me")
    result = f"matches/{report['match']}/result/"
    league.refusal(result, 403, winners=[], replaces=report["id"])


def test_a_guest_confirms_by_link_and_later_claims_the_history(new_league, api, ripley, hicks):
    league = new_league()
    guest, own = league.post("entrants/", name="Newt"), league.join(ripley)
    match = league.pair()["matches"][0]["id"]
    report = league.post(f"matches/{match}/result/", by=ripley, winners=[own])["id"]
    route, link = f"/api/v1{league.page}reports/{report}/confirm/", guest["guest_token"]
    assert league.get(f"entrants/{guest['id']}/", by=ripley)["guest_token"] is None
    assert api().post(route, headers={"Guest-Token": link}).json()["status"] == "confirmed"

    assert api(ripley).post(f"/api/v1/guests/{link}/claim/").status_code == 400
    assert api(hicks).post(f"/api/v1/guests/{link}/claim/").json()["player"] == "hicks"
    assert api().get(f"/api/v1/guests/{link}/").status_code == 404
    ladder = api(hicks).get("/api/v1/ratings/hunt/").json()["results"]
    assert [(rung["player"], rung["games"]) for rung in ladder] == [("ripley", 1), ("hicks", 1)]


def test_ratings_follow_a_correction(duel, api, hicks):
    report = duel.post(duel.claim + "confirm/", by=hicks)
    duel.post(duel.result, winners=[duel.hicks], replaces=report["id"], reason="Swapped")
    ladder = api(hicks).get("/api/v1/ratings/hunt/").json()["results"]
    assert [(rung["player"], rung["wins"]) for rung in ladder] == [("hicks", 1), ("ripley", 0)]
