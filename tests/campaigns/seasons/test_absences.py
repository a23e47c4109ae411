"""People miss weeks: a postponed match, and rounds that someone is away for."""

from datetime import UTC, datetime

from django.utils import timezone

from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS


def seated(round):
    return {id for match in round["matches"] for id in match["entrants"]}


def test_a_postponed_match_lets_the_season_go_on_and_counts_for_its_own_round(new_league):
    league = new_league(4, round_count=2)
    late, other = league.pair()["matches"]
    league.post(f"matches/{other['id']}/result/", winners=[])
    assert "postpone" in league.refusal("rounds/")

    for _ in range(2):
        assert league.post(f"matches/{late['id']}/postpone/")["postponed"]
    second = league.play_round()

    assert set(late["entrants"]) not in [set(match["entrants"]) for match in second["matches"]]
    assert not league.get()["over"]
    before, winner = league.points(), late["entrants"][0]
    league.post(f"matches/{late['id']}/result/", winners=[winner])
    assert league.points()[winner] == before[winner] + 3
    assert league.get("rounds/1/")["matches"][0]["winners"] == [winner]
    assert league.get()["over"]
    assert sum("postponed" in line["text"] for line in league.get("ledger/")["results"]) == 1


def test_a_postponement_can_be_taken_back_and_is_never_overdue(new_league):
    league = new_league(2)
    route = f"matches/{league.pair()['matches'][0]['id']}/postpone/"
    league.send("patch", "rounds/1/", deadline="2020-01-01T00:00:00Z")
    league.post(route)
    assert "overdue" not in [duty["kind"] for duty in league.get("duties/")["results"]]

    assert not league.send("delete", route).json()["postponed"]

    assert "overdue" in [duty["kind"] for duty in league.get("duties/")["results"]]
    league.refusal("rounds/")


def test_a_knockout_waits_for_postponed_matches_and_cannot_itself_be_postponed(new_league):
    league = new_league(2, round_count=1, knockout=2)
    match = f"matches/{league.pair()['matches'][0]['id']}/"
    league.post(match + "postpone/")
    assert "no confirmed result" in league.refusal("rounds/")
    league.post(match + "result/", winners=[])
    league.refusal(f"matches/{league.pair()['matches'][0]['id']}/postpone/")


def test_someone_who_is_away_is_left_out_with_no_bye(new_league):
    league = new_league(5)
    gone = league.ids[0]
    assert league.post(f"entrants/{gone}/away/", rounds=[1, 3])["away"] == [1, 3]

    first = league.play_round()

    assert (seated(first), first["byes"], first["warnings"]) == (set(league.ids[1:]), [], [])
    assert league.points()[gone] == 0
    second = league.play_round()
    assert gone in seated(second) | set(second["byes"])
    assert league.post(f"entrants/{gone}/away/", rounds=[])["away"] == [1]


def test_a_round_that_is_paired_or_does_not_exist_cannot_be_missed(new_league):
    league = new_league(2, round_count=3)
    league.pair()
    route = f"entrants/{league.ids[0]}/away/"
    assert "Postpone" in league.refusal(route, rounds=[1])
    assert "no regular round 4" in league.refusal(route, rounds=[4])


def test_an_absence_or_a_withdrawal_keeps_the_rest_of_a_draft_that_was_set_by_hand(new_league):
    league = new_league(6)
    a, b, c, d, e, f = league.ids
    league.post("rounds/")
    league.send("put", "draft/", tables=[[a, f], [b, e], [c, d]])

    league.post(f"entrants/{a}/away/", rounds=[1])
    league.post(f"entrants/{b}/withdraw/")

    draft = league.get("rounds/1/")
    assert ([set(m["entrants"]) for m in draft["matches"]], draft["byes"]) == ([{c, d}, {e, f}], [])


def test_a_campaign_at_one_table_plays_on_without_whoever_is_away(campaign):
    ids = [campaign.add(rows, bot="random") for rows in (MARINES, HIVE, PREDATORS)]
    campaign.post(f"forces/{ids[2]}/away/", rounds=[1])
    campaign.post("play/")
    assert seated(campaign.get("rounds/1/")) == set(ids[:2])


def test_a_deadline_keeps_its_local_hour_across_a_change_of_the_clocks(new_league, monkeypatch):
    league = new_league(2, round_days=7)
    monkeypatch.setattr(timezone, "now", lambda: datetime(2031, 3, 27, 18, tzinfo=UTC))
    with timezone.override("Europe/Warsaw"):
        league.pair()
    # It is 19:00 in Warsaw, which a week later is 17:00 UTC.
    assert league.season.rounds.get().deadline == datetime(2031, 4, 3, 17, tzinfo=UTC)
