"""Open play: no pairing, challenges, phases by date, and caps on the games that count."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.campaigns.seasons.club import HIVE, MARINES, Club


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def play(league, winner, loser, ago=0):
    key = {"Idempotency-Key": str(len(league.get("reports/")["results"]))}
    body = {"entrants": [winner, loser], "winners": [winner], "played_at": days_ago(ago)}
    return league.post("reports/", headers=key, **body)


@pytest.fixture
def duel(new_league, ripley, hicks):
    league = new_league(format="open")
    league.ids = [league.join(ripley), league.join(hicks)]
    return league


def test_nobody_is_paired_and_a_player_reports_any_game(duel, ripley, hicks):
    assert "no pairing" in duel.refusal("rounds/")
    report = duel.post("reports/", by=ripley, entrants=duel.ids, winners=duel.ids[:1])
    duel.post(f"reports/{report['id']}/confirm/", by=hicks)
    assert list(duel.points().values()) == [3, 0]
    assert (duel.get()["status"], duel.get()["over"]) == ("Open play", False)
    assert duel.post("close/")["champions"] == duel.ids[:1]


def test_in_a_paired_league_a_player_cannot_add_a_game(new_league, ripley, hicks):
    league = new_league()
    ids = [league.join(ripley), league.join(hicks)]
    league.refusal("reports/", 403, by=ripley, entrants=ids, winners=ids[:1])


def test_an_accepted_challenge_is_a_match_on_the_agreed_date(duel, ripley, hicks):
    when = days_ago(-3).replace(microsecond=0)
    body = {"by": ripley, "entrants": duel.ids, "when": when, "scenario": "mission-4"}
    offer = duel.post("challenges/", **body)
    assert duel.post("challenges/", **body) == offer
    assert [(d["kind"], d["entrant"]) for d in duel.get("duties/")["results"]] == [
        ("answer", duel.ids[1])
    ]
    route = f"challenges/{offer['id']}/accept/"
    duel.refusal(route, 403, by=ripley)

    match = duel.post(route, by=hicks)["match"]

    assert duel.post(route, by=hicks)["match"] == match
    assert duel.season.rounds.get().deadline == when
    assert duel.get("rounds/1/")["mission"]["scenario"] == "mission-4"
    duel.refusal("challenges/", 409, by=hicks, entrants=duel.ids[::-1])
    assert duel.post("reports/", entrants=duel.ids, winners=[])["match"] == match


def test_a_challenge_can_be_declined_and_an_agreed_game_moved_or_cancelled(
    duel, ripley, hicks, client
):
    offer = duel.post("challenges/", by=ripley, entrants=duel.ids)["id"]
    assert duel.post(f"challenges/{offer}/decline/", by=hicks)["status"] == "declined"
    duel.refusal(f"challenges/{offer}/accept/", 409, by=hicks)
    client.force_login(ripley)
    assert "was declined" in client.get(duel.page).content.decode()

    offer = duel.post("challenges/", by=ripley, entrants=duel.ids)["id"]
    duel.post(f"challenges/{offer}/accept/", by=hicks)

    assert duel.send("patch", "rounds/1/", by=hicks, deadline=days_ago(-1)).status_code == 200
    assert duel.send("delete", "rounds/1/", by=hicks).status_code == 204
    assert duel.get("duties/")["results"] == []


def test_an_agreed_game_of_a_campaign_can_be_played_online(api, bishop, ripley):
    campaign = Club(api, bishop, "campaigns", format="open", limit=250)
    ids = [campaign.join(ripley, MARINES), campaign.add(HIVE, bot="random")]
    match = campaign.post("challenges/", by=ripley, entrants=ids)["match"]
    assert campaign.post(f"matches/{match}/play/", by=ripley)["game"]


def test_the_suggestion_is_someone_not_yet_met(new_league):
    league = new_league(4, format="open")
    a, b, c, d = league.ids
    play(league, a, b)
    play(league, d, b)
    listed = league.get(f"entrants/{a}/opponents/")["results"]
    assert [(row["entrant"], row["met"]) for row in listed] == [(d, 0), (c, 0), (b, 1)]


def test_a_game_past_a_phases_cap_counts_only_for_the_player_who_is_under_it(new_league):
    phases = [days_ago(20).date(), days_ago(10).date()]
    league = new_league(3, format="open", phases=phases, games_a_phase=1, loss_points=1)
    a, b, c = league.ids
    play(league, a, b, ago=15)
    play(league, a, c, ago=14)
    assert league.points() == {a: 3, b: 1, c: 1}

    play(league, a, c, ago=5)

    assert league.points() == {a: 6, b: 1, c: 2}
    assert league.get("standings/")["results"][0]["uncounted"] == 1
    assert league.get()["status"] == "Phase 2 of 2"


def test_only_so_many_games_against_one_opponent_count_and_a_reversal_frees_one(new_league):
    league = new_league(2, format="open", games_an_opponent=1)
    a, b = league.ids
    first = play(league, a, b, ago=2)
    play(league, b, a, ago=1)
    assert league.points() == {a: 3, b: 0}
    league.post(f"reports/{first['id']}/reverse/", reason="It never happened")
    assert league.points() == {a: 0, b: 3}


def test_each_phase_has_its_limit(api, bishop):
    phases = [days_ago(days).date() for days in (9, 2, -5)]
    campaign = Club(api, bishop, "campaigns", format="open", phases=phases, limits=[250, 300, 350])
    assert campaign.get(f"forces/{campaign.add(MARINES)}/")["limit"] == 300
    assert "phases" in campaign.send("patch", "", phases=phases[::-1]).json()


def test_open_play_can_finish_with_a_knockout(new_league):
    league = new_league(3, format="open", knockout=2)
    a, b, c = league.ids
    play(league, a, c)
    play(league, b, c)
    (final,) = league.post("rounds/", knockout=True, publish=True)["matches"]
    league.refusal("challenges/", entrants=[a, c])
    league.post(f"matches/{final['id']}/result/", winners=[b])
    assert league.get()["champions"] == [b]


def test_cancelling_a_game_does_not_erase_a_players_own_forfeit(duel, ripley, hicks):
    offer = duel.post("challenges/", by=ripley, entrants=duel.ids)["id"]
    match = duel.post(f"challenges/{offer}/accept/", by=hicks)["match"]
    duel.post(f"matches/{match}/result/", winners=[], absent=duel.ids[1:])
    assert duel.send("delete", "rounds/1/", by=hicks).status_code == 403
    assert duel.points()[duel.ids[0]] == 3


def test_one_players_reports_of_two_days_are_two_games(duel, ripley):
    body = {"by": ripley, "entrants": duel.ids, "winners": duel.ids[:1]}
    made = [duel.post("reports/", played_at=days_ago(ago), **body)["id"] for ago in (9, 2, 2)]
    assert made[0] != made[1] == made[2]


def test_a_phase_in_an_impossible_year_is_refused(duel):
    assert "phases" in duel.send("patch", "", phases=["9999-12-31"]).json()
