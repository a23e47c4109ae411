import io
from collections import Counter
from datetime import timedelta
from itertools import combinations

import openpyxl
from django.utils import timezone

from tests.campaigns.seasons.club import HIVE, MARINES, saved


def test_a_swiss_of_five_gives_each_one_bye(new_league):
    league = new_league(5)
    byes = [bye for _ in range(5) for bye in league.play_round()["byes"]]
    assert sorted(byes) == league.ids
    assert sum(league.points().values()) == 5 * 3 * 3
    assert all(row["results"]["bye"] == 1 for row in league.get("standings/")["results"])


def test_a_round_robin_at_tables_of_three_has_every_pair_meet_and_then_ends(new_league):
    league, met = new_league(7, format="round-robin", table_size=3), set()
    while not league.get()["over"]:
        round = league.play_round()
        assert (sorted(len(m["entrants"]) for m in round["matches"]), round["byes"]) == (
            [2, 2, 3],
            [],
        )
        met |= {pair for m in round["matches"] for pair in combinations(sorted(m["entrants"]), 2)}
    assert met == set(combinations(league.ids, 2))
    assert "no more rounds" in league.refusal("rounds/")


def test_pairing_says_what_it_could_not_avoid(new_league):
    league = new_league(2)
    assert league.play_round()["warnings"] == []
    assert "Rematch" in league.pair()["warnings"][0]


def test_the_organisers_points_and_the_deciding_tie_break_are_shown(new_league):
    league = new_league(4, win_points=5, loss_points=1, format="round-robin")
    a, b, c, d = league.ids
    for _ in range(3):
        for match in league.pair()["matches"]:
            upset = {frozenset((a, b)): b, frozenset((b, d)): d}.get(frozenset(match["entrants"]))
            league.post(f"matches/{match['id']}/result/", winners=[upset or min(match["entrants"])])
    rows = league.get("standings/")["results"]
    assert [(row["entrant"], row["points"]) for row in rows] == [(b, 11), (a, 11), (c, 7), (d, 7)]
    assert (rows[0]["decided_by"], rows[0]["tie_breaks"]["Head to head"]) == ("Head to head", 5)


def test_a_withdrawal_keeps_played_results_and_forfeits_the_open_match(new_league):
    league = new_league(4)
    league.play_round()
    league.pair()
    leader = league.ids[0]
    for _ in "12":
        league.post(f"entrants/{leader}/withdraw/")
    rows = {row["entrant"]: row for row in league.get("standings/")["results"]}
    assert (rows[leader]["points"], rows[leader]["results"]["forfeit"]) == (3, 1)
    assert max(league.points().values()) == 6
    (other,) = (m for m in league.get("rounds/2/")["matches"] if m["winners"] is None)
    league.post(f"matches/{other['id']}/result/", winners=[], absent=other["entrants"])
    round = league.pair()
    assert sorted(round["matches"][0]["entrants"] + round["byes"]) == league.ids[1:]


def test_a_draft_is_hidden_until_published_and_can_be_reseated(new_league, ripley, client):
    league = new_league(3, public=True)
    own = league.join(ripley)
    draft = league.post("rounds/")
    assert league.get("rounds/", by=ripley)["results"] == []
    assert league.send("get", "rounds/1/", by=ripley).status_code == 404
    assert client.get(league.page + "rounds/1/").status_code == 404
    assert b"Guest" not in client.get(league.page + "export/pairings/csv/").content
    league.refusal(f"matches/{draft['matches'][0]['id']}/result/", 404, winners=[])

    a, b, c = league.ids
    assert b"seated twice" in league.send("put", "draft/", tables=[[a, b], [a, c]]).content
    league.send("put", "draft/", tables=[[own, a], [b], [c]])
    league.post("draft/publish/")
    round = league.get("rounds/1/", by=ripley)
    assert (round["matches"][0]["entrants"], round["byes"]) == ([own, a], [b, c])
    league.refusal("draft/publish/", 409)


def test_published_pairings_stand_through_a_correction(new_league):
    league = new_league(4)
    match = league.play_round()["matches"][0]
    second, loser = league.pair(), max(match["entrants"])
    report = league.get("rounds/1/")["matches"][0]["report"]
    league.post(f"matches/{match['id']}/result/", winners=[loser], replaces=report)
    assert league.points()[loser] == 3
    assert league.get("rounds/2/") == second


def test_a_knockout_decides_the_champion(new_league):
    league = new_league(5, round_count=2, knockout=4)
    for _ in range(3):
        semi_finals = league.play_round()
    assert (semi_finals["knockout"], len(semi_finals["matches"])) == (True, 2)
    before, (final,) = league.points(), league.pair()["matches"]
    underdog = final["entrants"][1]
    league.post(f"matches/{final['id']}/result/", winners=[underdog])
    assert (league.get()["champions"], league.points()) == ([underdog], before)
    assert "too late" in league.refusal("entrants/", name="Late")


def test_an_open_ended_swiss_ends_when_its_organiser_says(new_league):
    league = new_league(2)
    league.play_round()
    assert league.post("close/")["champions"] == league.ids[:1]
    assert league.post("reopen/")["champions"] == []


def test_a_roster_is_checked_against_the_limit_and_locked(new_league, ripley):
    league = new_league(1, limit=180)
    route = f"entrants/{league.join(ripley)}/roster/"
    assert "over the limit" in league.refusal(route, by=ripley, roster=saved(ripley, HIVE))
    assert league.post(route, by=ripley, roster=saved(ripley, MARINES))["faction"] == "marines"
    league.pair()
    assert "locked" in league.refusal(route, 403, by=ripley, roster=saved(ripley, MARINES))


def test_an_overdue_round_leads_its_organiser_from_the_home_page_to_a_forfeit(
    new_league, client, bishop
):
    league = new_league(4, round_days=7)
    match = league.pair()["matches"][0]
    client.force_login(bishop)
    assert b"overdue" not in client.get("/").content
    league.send("patch", "rounds/1/", deadline=timezone.now() - timedelta(days=1))
    assert "deadline" in league.get("ledger/")["results"][-1]["text"]
    assert b"Round 1 is overdue at 2 tables" in client.get("/").content
    forfeit = f"{league.page}matches/{match['id']}/report/?forfeit"
    assert forfeit in client.get(league.page + "rounds/1/").content.decode()
    present, absent = match["entrants"]
    client.post(forfeit, {"absent": absent})
    assert (league.points()[present], league.points()[absent]) == (3, 0)
    assert b"Round 1 is overdue at 1 table:" in client.get("/").content


def test_win_rates_go_by_faction_and_mission(new_league):
    league = new_league()
    for faction in "marines", "aliens":
        league.post("entrants/", name=faction, faction=faction)
    league.play_round()
    league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", winners=[])
    rates = league.get("win-rates/")
    assert rates["factions"][1] == {"faction": "marines", "games": 2, "wins": 1, "draws": 1}
    assert len(rates["missions"]) == 2


def test_names_stay_text_in_exports_and_pages(new_league, client):
    league = new_league(public=True)
    for name in "=1+1", "<b>Żelazna</b>":
        league.post("entrants/", name=name)
    league.play_round()
    text = league.send("get", "export/standings/csv/").content.decode("utf-8-sig")
    assert text.splitlines()[1].startswith("1,'=1+1,'=1+1,,3,")
    book = openpyxl.load_workbook(io.BytesIO(league.send("get", "export/pairings/xlsx/").content))
    assert {cell.data_type for row in book.active for cell in row} == {"s", "n"}
    for page in "", "standings/", "rounds/", "ledger/", "people/", "statistics/":
        html = client.get(league.page + page).content.decode()
        assert "&lt;b&gt;Żelazna" in html
        assert "<b>" not in html


def test_bad_settings_are_refused_with_the_cause(api, bishop, new_league):
    for fault, cause in [
        ({"system": "chess"}, "no game"),
        ({"table_size": 4}, "from 2 to 3"),
        ({"format": "ladder"}, "not a valid choice"),
        ({"limit": -1}, "The limit must be from 0"),
        ({"options": {"cards": 7}}, "true or false"),
        ({"missions": ["mission-99"]}, "no scenario"),
        ({"missions": [{"scenario": "custom", "files": {"mission": "= ="}}]}, "not valid TOML"),
    ]:
        reply = api(bishop).post("/api/v1/leagues/", {"name": "W", "system": "hunt", **fault})
        assert (reply.status_code, cause in reply.content.decode()) == (400, True), reply.content
    league = new_league(2)
    league.pair()
    assert b"cannot change" in league.send("patch", "", table_size=3).content
    assert b"needs an organiser" in league.send("delete", "organisers/bishop/").content


def test_a_second_bye_in_a_round_robin_scores_like_the_first(new_league):
    league, byes, wins = new_league(4, format="round-robin"), Counter(), Counter()
    while not league.get()["over"]:
        round = league.play_round()
        byes.update(round["byes"])
        wins.update(min(match["entrants"]) for match in round["matches"])
        if round["number"] == 2:
            league.ids.append(league.post("entrants/", name="Late")["id"])
    assert max(byes.values()) > 1
    assert league.points() == {id: 3 * (wins[id] + byes[id]) for id in league.ids}


def test_whoever_left_a_table_of_three_has_no_share_in_its_draw(new_league):
    league = new_league(3, table_size=3)
    a, b, gone = league.ids
    route = f"matches/{league.pair()['matches'][0]['id']}/result/"
    league.post(f"entrants/{gone}/withdraw/")
    won = league.post(route, winners=[a])
    assert won["absent"] == [gone]
    league.post(route, winners=[], replaces=won["id"], reason="It was a draw")
    assert league.points() == {a: 1, b: 1, gone: 0}


def test_a_misspelt_guest_is_renamed_and_a_faction_is_named_until_it_is_paired(new_league, ripley):
    league = new_league(2)
    guest, own = f"entrants/{league.ids[0]}/", f"entrants/{league.join(ripley)}/"
    assert b"is taken" in league.send("patch", guest, name="guest 1").content
    renamed = league.send("patch", guest, name="Newt", faction="aliens").json()
    assert (renamed["name"], renamed["guest"], renamed["faction"]) == ("Newt", "Newt", "aliens")
    assert "now called Newt" in league.get("ledger/")["results"][-1]["text"]
    assert league.post("entrants/", name="Guest 0")["id"] not in league.ids
    league.pair()
    assert b"no faction" in league.send("patch", own, by=ripley, faction="engineers").content
    assert league.send("patch", own, by=ripley, faction="marines").json()["faction"] == "marines"
    assert b"locked" in league.send("patch", own, by=ripley, faction="aliens").content


def test_null_for_an_optional_field_is_the_same_as_leaving_it_out(new_league):
    nulls = dict.fromkeys(["faction", "roster", "starter", "player", "guest", "bot"])
    entrant = new_league().post("entrants/", name="Newt", **nulls)
    assert (entrant["guest"], entrant["faction"]) == ("Newt", "")
