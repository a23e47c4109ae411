import io
from datetime import timedelta

import pytest
from django.db import DatabaseError, transaction
from django.utils import timezone
from msgspec.structs import replace
from pypdf import PdfReader

from campaigns.seasons.models import Entrant, LedgerEntry
from engine.core.roster import Rank
from tests.campaigns.rosters.samples import read
from tests.campaigns.seasons.club import CAPTAIN, HIVE, MARINES, PREDATORS, SQUAD, Club, saved


@pytest.fixture
def sides(campaign):
    return campaign.add(MARINES), campaign.add(HIVE)


def test_one_report_gives_all_the_experience_and_the_score(campaign, sides):
    marines, hive = sides
    dead = [
        campaign.kills(marines, "Squad", hive, "Infants", 8),
        campaign.kills(hive, "Huggers", marines, "Captain", 1),
    ]
    campaign.report(1, sides, [hive], dead, by_objective=True)
    assert (campaign.level(marines, "Squad"), campaign.level(marines, "Captain")) == (2, 1)
    assert [unit["level"] for unit in campaign.get(f"forces/{hive}/")["units"]] == [2, 2, 1]
    assert campaign.points() == {hive: 3, marines: 0}
    assert campaign.get()["status"] == "Mission 2 of 10"


def test_each_predator_is_a_unit_and_keeps_its_remainder(campaign):
    predators, hive = campaign.add(PREDATORS), campaign.add(HIVE)
    dead = [campaign.kills(predators, "Elder", hive, "Infants", 11)]
    dead.append(campaign.kills(predators, "Elder", hive, "Predalien", 1))
    campaign.report(1, [predators, hive], [], dead)
    units = campaign.get(f"forces/{predators}/")["units"]
    assert [(unit["level"], unit["frags"]) for unit in units] == [(2, 3), (1, 0), (1, 0)]
    assert campaign.points() == {hive: 1, predators: 1}


def test_spawned_aliens_are_among_the_dead_at_the_hives_level(campaign, sides):
    marines, hive = sides
    campaign.report(1, sides, [hive], by_objective=True)
    squad = campaign.unit(marines, "Squad")["id"]
    campaign.report(
        2, sides, [], spawned=[{"by": squad, "force": hive, "model": "stalker", "count": 4}]
    )
    assert campaign.level(marines, "Squad") == 2


def test_impossible_reports_are_refused_with_the_reason(campaign, sides):
    marines, hive = sides
    third = campaign.add(PREDATORS)
    kills, squad = campaign.kills, campaign.unit(marines, "Squad")["id"]
    cases = [
        ({"casualties": [kills(marines, "Squad", hive, "Infants", 7)] * 2}, "at most 12"),
        ({"casualties": [kills(third, "Elder", hive, "Infants", 1)]}, "not in a force that played"),
        (
            {"casualties": [kills(marines, "Squad", third, "Elder", 1)]},
            "not in a force that played",
        ),
        (
            {"casualties": [kills(marines, "Squad", hive, "Infants", 0)]},
            "greater than or equal to 1",
        ),
        ({"spawned": [{"by": squad, "force": hive, "model": "queen"}]}, "cannot spawn"),
        ({"winners": [third]}, "did not play"),
        ({"forces": [marines]}, "at least 2"),
        ({"forces": []}, "at least 2"),
        ({"forces": [marines, marines]}, "named twice"),
        ({"forces": [marines, 999]}, "not in this campaign"),
        ({"scenario": "mission-11"}, "no scenario"),
        ({"played_at": timezone.now() + timedelta(days=3)}, "in the future"),
        ({"replaces": 999}, "no such report"),
    ]
    before = LedgerEntry.objects.count()
    for fault, reason in cases:
        body = {"scenario": "mission-1", "forces": sides, "winners": []} | fault
        assert reason in campaign.refusal("reports/", **body)
    assert LedgerEntry.objects.count() == before


def test_a_double_submission_changes_nothing_but_a_new_key_is_a_new_game(campaign, sides):
    first = campaign.report(1, sides, [sides[0]])
    assert campaign.report(1, sides, [sides[0]])["id"] == first["id"]
    keyed = [campaign.report(1, sides, [sides[0]], headers={"Idempotency-Key": "k"}) for _ in "12"]
    assert keyed[0]["id"] == keyed[1]["id"] != first["id"]
    assert campaign.points()[sides[0]] == 6


def test_a_retried_start_copies_a_force_once(campaign, api, bishop):
    roster = saved(bishop, MARINES)
    assert campaign.post("forces/", roster=roster) == campaign.post("forces/", roster=roster)
    body, key = {"system": "hunt", "roster": roster}, {"Idempotency-Key": "solo"}
    ids = {
        api(bishop).post("/api/v1/campaigns/solo/", body, headers=key).json()["id"] for _ in "12"
    }
    assert len(ids) == 1
    assert Entrant.objects.count() == 1 + 3


def test_a_correction_two_missions_back_takes_the_originals_place(campaign, sides):
    marines, hive = sides
    wrong = campaign.report(1, sides, [hive], by_objective=True)
    campaign.report(2, sides, [marines], [campaign.kills(marines, "Squad", hive, "Infants", 4)])
    campaign.report(3, sides, [])
    fix = {"scenario": "mission-1", "forces": sides, "winners": [marines], "replaces": wrong["id"]}

    changes = campaign.post("reports/preview/", **fix)["changes"]
    assert {"entrant": hive, "what": "Small Aliens, level", "before": 2, "after": 1} in changes
    assert campaign.level(hive, "Infants") == 2

    right = campaign.post("reports/", **fix, reason="Wrong way round")
    assert campaign.level(hive, "Infants") == 1
    # Mission 2's four Infants were fielded at level 2, and are not priced again.
    assert campaign.level(marines, "Squad") == 2
    assert campaign.points() == {marines: 7, hive: 1}
    assert campaign.get(f"forces/{marines}/")["history"][0]["report"] == right["id"]
    lines = [line for line in campaign.get("ledger/")["results"] if line["report"]]
    assert [line["stands"] for line in lines] == [False, True, True, True]
    assert (lines[-1]["author"], lines[-1]["reason"]) == ("bishop", "Wrong way round")
    assert "corrected" in campaign.refusal("reports/", 409, **fix, reason="Again")


def test_a_reversal_is_a_new_entry_and_happens_once(campaign, sides):
    marines, hive = sides
    report = campaign.report(1, sides, [hive], by_objective=True)
    before = LedgerEntry.objects.count()
    for _ in "12":
        campaign.post(f"reports/{report['id']}/reverse/", reason="Never happened")
    assert LedgerEntry.objects.count() == before + 1
    assert (campaign.level(hive, "Infants"), campaign.points()) == (1, {marines: 0, hive: 0})
    campaign.report(1, sides, [hive], by_objective=True)
    assert campaign.get()["status"] == "Mission 2 of 10"


def test_the_database_refuses_to_change_the_ledger(sides):
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        LedgerEntry.objects.update(reason="tidied")


def test_a_game_reported_late_is_priced_at_the_levels_of_its_day(campaign, sides):
    marines, hive = sides
    campaign.report(1, sides, [hive], by_objective=True)
    dead = [campaign.kills(marines, "Squad", hive, "Infants", 4)]
    campaign.report(2, sides, [], dead, played_at=timezone.now() - timedelta(days=7))
    assert campaign.level(marines, "Squad") == 1


def test_imported_levels_wait_for_the_organiser(campaign, ripley):
    veterans = (CAPTAIN, replace(SQUAD, level=3, bonus="RS"))
    force = campaign.join(ripley, veterans)
    assert campaign.level(force, "Squad") == 1
    assert campaign.get(f"forces/{force}/")["awaits_approval"]
    campaign.post(f"forces/{force}/approve/")
    assert campaign.level(force, "Squad") == 3
    assert campaign.level(campaign.add(veterans), "Squad") == 3


def test_an_open_choice_holds_up_an_online_game_but_not_a_report(campaign, sides):
    marines, hive = sides
    campaign.report(1, sides, [], [campaign.kills(marines, "Squad", hive, "Infants", 8)])
    campaign.report(2, sides, [])
    assert "must choose an upgrade" in campaign.refusal("play/")
    squad = campaign.unit(marines, "Squad")["id"]
    assert "CC or RS" in campaign.refusal(f"forces/{marines}/upgrade/", track=squad, bonus="St")
    for _ in "12":
        campaign.post(f"forces/{marines}/upgrade/", track=squad, bonus="RS")
    assert campaign.post("play/") == campaign.post("play/")
    sheet = campaign.send("get", f"forces/{marines}/export/csv/").content.decode()
    assert ",2,0,RS" in next(line for line in sheet.splitlines() if "Squad" in line)


def test_a_refit_needs_leave_and_keeps_the_levels_of_those_who_stay(campaign, ripley):
    marines, hive = campaign.join(ripley, MARINES), campaign.add(HIVE, guest="Newt")
    campaign.report(1, [marines, hive], [], [campaign.kills(marines, "Squad", hive, "Infants", 8)])
    bigger = saved(ripley, (CAPTAIN, replace(SQUAD, options={"sergeant": 1}, level=4, bonus="CC")))
    route = f"forces/{marines}/roster/"
    campaign.refusal(route, 403, by=ripley, roster=bigger)
    campaign.send("patch", "", allow_refits=True)
    assert "faction" in campaign.refusal(route, by=ripley, roster=saved(ripley, HIVE))
    campaign.post(route, by=ripley, roster=bigger)
    assert campaign.level(marines, "Squad") == 2
    assert "refitted" in campaign.get("ledger/")["results"][-1]["text"]


def test_a_late_entrant_can_be_given_a_catch_up(campaign, sides, ripley):
    campaign.report(1, sides, [sides[0]])
    late = campaign.join(ripley, PREDATORS)
    elder = campaign.unit(late, "Elder")["id"]
    campaign.post(f"forces/{late}/adjust/", track=elder, level=2, frags=3, reason="Joined late")
    for _ in "12":
        campaign.post(f"forces/{late}/points/", points=1, reason="Joined late")
    assert (campaign.level(late, "Elder"), campaign.points()[late]) == (2, 1)
    assert len(campaign.pair()["matches"][0]["entrants"]) == 3


def test_a_roster_must_be_legal_and_the_callers_own(campaign, bishop, ripley):
    assert "cannot be fielded" in campaign.refusal("forces/", roster=saved(bishop, (SQUAD,)))
    assert "no roster" in campaign.refusal("forces/", roster=saved(ripley, MARINES))


def test_with_more_than_three_it_runs_in_rounds_and_one_report_feeds_both(campaign):
    for rows in (MARINES, HIVE, PREDATORS, MARINES, HIVE):
        campaign.add(rows)
    assert "in rounds" in campaign.refusal("play/")
    round = campaign.pair()
    assert sorted(len(match["entrants"]) for match in round["matches"]) == [2, 3]
    for match in round["matches"]:
        forces = {campaign.get(f"forces/{id}/")["faction"]: id for id in match["entrants"]}
        report = campaign.report(1, match["entrants"], [forces["aliens"]], by_objective=True)
        assert report["match"] == match["id"]
        assert (
            campaign.level(forces["aliens"], "Infants"),
            campaign.points()[forces["aliens"]],
        ) == (2, 3)
    assert campaign.pair()["mission"]["scenario"] == "mission-2"


def test_any_sequence_ends_in_a_champion(api, bishop):
    campaign = Club(api, bishop, "campaigns", missions=["mission-7", "custom"])
    sides = [campaign.add(MARINES), campaign.add(HIVE)]
    campaign.report(7, sides, sides[:1])
    assert campaign.get()["champions"] == []
    campaign.post("reports/", scenario="custom", forces=sides, winners=[])
    assert campaign.get()["champions"] == sides[:1]


def test_a_last_stand_on_a_table_is_won_together_and_the_hive_gives_frags(api, bishop):
    campaign = Club(api, bishop, "campaigns", missions=["last-stand"] * 2)
    sides = marines, predators = campaign.add(MARINES), campaign.add(PREDATORS)
    spawned = [{"by": campaign.unit(predators, "Elder")["id"], "model": "queen", "count": 2}]
    campaign.post("reports/", scenario="last-stand", forces=sides, winners=sides, spawned=spawned)
    campaign.post("reports/", scenario="last-stand", forces=sides, winners=[])
    assert campaign.level(predators, "Elder") == 2
    assert campaign.points() == {marines: 3, predators: 3}


def test_a_game_with_no_experience_has_a_campaign_of_results(api, bishop, highcard):
    campaign = Club(api, bishop, "campaigns", system="highcard")
    sides = [campaign.post("forces/", faction=faction)["id"] for faction in highcard.factions]
    body = {"scenario": "deal", "forces": sides, "winners": sides[1:]}
    assert "No casualties" in campaign.refusal("reports/", **body, casualties=[{"of": "1"}])
    campaign.post("reports/", **body)
    assert campaign.get()["champions"] == sides[1:]


def test_two_who_report_one_game_make_one_result(campaign, ripley):
    sides = marines, hive = campaign.join(ripley, MARINES), campaign.add(HIVE, guest="Newt")
    game = 1, sides, [hive], [campaign.kills(marines, "Squad", hive, "Infants", 3)]
    first = campaign.report(*game, by_objective=True)
    assert campaign.report(*game, by_objective=True, by=ripley) == first


def test_a_correction_cannot_seat_more_than_the_mission_does(campaign, sides):
    report = campaign.report(1, sides, [])["id"]
    forces = [*sides, campaign.add(PREDATORS), campaign.add(MARINES)]
    body = {"scenario": "mission-1", "forces": forces, "winners": [], "replaces": report}
    assert "at most 3" in campaign.refusal("reports/", **body)


def test_spawned_aliens_need_no_force_where_there_is_one_hive(campaign, sides):
    spawned = [{"by": campaign.unit(sides[0], "Squad")["id"], "model": "stalker", "count": 8}]
    campaign.report(1, sides, [], spawned=spawned)
    assert campaign.level(sides[0], "Squad") == 2


@pytest.mark.parametrize("kind", ["csv", "xlsx", "txt", "json", "rosz"])
def test_a_force_exports_with_its_levels_and_frags(campaign, kind):
    sides = predators, hive = campaign.add(PREDATORS), campaign.add(HIVE)
    dead = [campaign.kills(predators, "Elder", hive, "Infants", 12)]
    campaign.report(1, sides, [hive], dead, by_objective=True)
    elder = campaign.unit(predators, "Elder")["id"]
    campaign.post(f"forces/{predators}/upgrade/", track=elder, bonus="CC")
    campaign.post(f"forces/{hive}/upgrade/", track="small", bonus="CC")

    clan, swarm = (
        read(campaign.send("get", f"forces/{id}/export/{kind}/").content).force for id in sides
    )

    experience = [(row.level, row.frags, row.bonus) for row in clan.roster.units]
    assert experience == [(2, 2, "CC"), (1, 0, ""), (1, 0, "")]
    assert [row.level for row in swarm.roster.units] == [2, 2, 1]
    assert swarm.roster.ranks == {"small": Rank(2, "CC"), "medium": Rank(2), "large": Rank(2)}
    assert (clan.legal, swarm.legal, swarm.limit) == (True, True, 250)


def test_a_force_prints_with_its_levels_and_frags(campaign):
    sides = predators, hive = campaign.add(PREDATORS), campaign.add(HIVE)
    campaign.report(1, sides, [], [campaign.kills(predators, "Elder", hive, "Infants", 12)])
    pdf = campaign.send("get", f"forces/{predators}/export/pdf/").content
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert ("level 2, 2 frags" in text, "Frags 2" in text) == (True, True)
