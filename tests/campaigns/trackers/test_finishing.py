import pytest
from django.core.management import call_command

from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS, Club, saved


def text_of(client, user, path):
    client.force_login(user)
    return client.get(path).content.decode()


def test_finishing_reports_the_sheet_and_gives_the_experience_of_the_book(table, hicks, client):
    """§9.12: seven small Aliens, a spawned one and 2 for surviving make the squad's ten frags.
    The hive has killed four Marines and a Captain, and its first level takes 7."""
    table.kill("Squad", "Infants", 7)
    table.kill("Squad", "Spawned Infant Warrior")
    table.kill("Captain", "Huggers", 3)
    table.kill("Infants", "Squad", 4)
    table.mark(table.a_kill(None, "Captain", by_side="aliens"))
    assert table.get()["tally"]["scores"] == {"marines": 11, "aliens": 5}
    assert "On the table now" in text_of(client, hicks, "/")

    report = table.finish()["report"]
    club = table.club
    club.post(f"reports/{report}/confirm/", by=hicks)

    assert [club.level(table.marines, name) for name in ("Squad", "Captain")] == [2, 1]
    assert club.level(table.hive, "Infants") == 1
    dead = club.get(f"reports/{report}/")["casualties"]
    assert sum(each["by_force"] == str(table.hive) for each in dead) == 5
    assert len(club.get("rounds/")["results"]) == 1
    assert "On the table now" not in text_of(client, hicks, "/")
    assert f"{table.page}replay/" in text_of(client, hicks, f"{club.page}reports/{report}/")
    assert len(table.get("timeline/")["turns"][0]["moments"]) == 17


def test_a_second_press_gives_the_same_report_and_another_result_is_refused(table, hicks):
    report = table.finish()["report"]
    assert table.finish()["report"] == table.finish(by=hicks)["report"] == report
    assert "another result" in table.finish(409, hicks, [table.hive])["detail"]
    assert "did not play" in table.finish(400, winners=[999])["detail"]
    assert table.reports() == [("pending", 0)]


def test_a_late_mark_is_kept_and_shown_and_counts_once_the_game_is_finished_again(
    table, hicks, client
):
    report, kill = table.finish()["report"], table.a_kill("Squad", "Infants", model=1)
    assert "Reopen" in table.mark(kill, 409)["detail"]
    assert not table.mark({"type": "turn", "turn": 2}, by=hicks, clock=4)["unreported_kills"]
    assert table.mark(kill, by=hicks, clock=5)["unreported_kills"]
    assert "not in this report" in text_of(client, hicks, f"{table.club.page}reports/{report}/")

    assert "Dispute" in table.post("reopen/", 409, hicks)["detail"]
    table.post("reopen/", 200)
    assert not table.finish()["unreported_kills"]
    assert table.reports() == [("rejected", 0), ("pending", 1)]


def test_an_organiser_corrects_a_result_by_reopening_its_tracker(table, bishop, api):
    table.finish(by=bishop)
    table.post("reopen/", 409)
    assert api(bishop).delete(f"/api/v1{table.page}").status_code == 409
    table.post("reopen/", 200, bishop)
    table.finish(by=bishop)
    assert table.reports() == [("confirmed", 0)]

    table.post("reopen/", 200, bishop)
    table.kill("Squad", "Infants")
    table.finish(409)
    table.finish(by=bishop)
    assert table.reports() == [("replaced", 0), ("confirmed", 1)]


def test_a_result_corrected_by_hand_keeps_its_replay_and_is_not_reported_twice(
    table, bishop, client
):
    club, first = table.club, table.finish(by=bishop)["report"]
    second = club.report(1, table.game["forces"], [table.hive], replaces=first, reason="x")["id"]
    table.finish()

    assert table.reports() == [("replaced", 0), ("confirmed", 0)]
    assert f"{table.page}replay/" in text_of(client, bishop, f"{club.page}reports/{second}/")
    assert "has been corrected" in text_of(client, bishop, f"{table.page}replay/")


def test_after_a_report_is_taken_back_the_match_leads_to_the_same_sheet(table, bishop, hicks):
    table.kill("Squad", "Infants")
    done = table.finish(by=bishop)
    table.club.refusal("trackers/", 409, match=done["match"])
    table.club.post(f"reports/{done['report']}/reverse/", reason="wrong winner")

    again = table.club.post("trackers/", by=hicks, match=done["match"])
    assert (again["id"], again["status"]) == (table.id, "open")
    table.finish(by=hicks, winners=[table.hive])
    assert table.reports() == [("reversed", 1), ("pending", 1)]


def test_a_mission_that_was_reported_by_hand_meanwhile_is_not_counted_again(table, client, hicks):
    table.club.report(1, table.game["forces"], [table.hive])
    assert "already has a result" in table.finish(409)["detail"]
    assert table.reports() == [("confirmed", 0)]
    assert "On the table now" not in text_of(client, hicks, "/")


def test_a_refit_during_the_game_loses_none_of_its_casualties(table, bishop):
    smaller = saved(bishop, HIVE[:2])
    table.club.post(f"forces/{table.hive}/roster/", roster=smaller)
    table.kill("Squad", "Huggers")
    table.finish()
    assert table.reports() == [("pending", 1)]


def test_the_automatic_hive_of_the_last_stand_is_reported_as_such(api, bishop):
    club = Club(api, bishop, "campaigns", limit=250)
    force = club.add(PREDATORS)
    made = club.post("trackers/", scenario="last-stand", forces=[force])
    own, hive = (side["units"][0]["id"] for side in made["sheet"]["sides"])
    route = f"/api/v1/trackers/{made['id']}/"
    for key, by, of in ("a", own, hive), ("b", hive, own):
        api(bishop).post(
            f"{route}marks/", {"key": key, "mark": {"type": "kill", "by": by, "of": of}}
        )
    report = api(bishop).post(f"{route}finish/", {"winners": []}).json()["report"]

    dead = club.get(f"reports/{report}/")["casualties"]
    assert {(each["force"], each["by"]) for each in dead} == {(str(force), None), ("aliens", own)}


@pytest.mark.parametrize("system", ["hunt", "skirmish", "cardgame"])
def test_a_league_reports_only_the_result_of_a_tracked_match(api, bishop, system):
    league = Club(api, bishop, "leagues", system=system)
    first, second = (league.post("entrants/", name=name)["id"] for name in ("Newt", "Burke"))
    made = league.post("trackers/", match=league.pair()["matches"][0]["id"])
    route = f"/api/v1/trackers/{made['id']}/"
    for unit in made["sheet"]["sides"][0]["units"][:1]:
        mark = {"key": "a", "mark": {"type": "kill", "of": unit["id"]}}
        assert api(bishop).post(f"{route}marks/", mark).status_code == 201

    assert api(bishop).post(f"{route}finish/", {"winners": [second]}).status_code == 201
    assert league.points() == {first: 0, second: 3}


def test_a_side_with_no_list_neither_loses_nor_earns_in_the_report(api, bishop):
    club = Club(api, bishop, "campaigns", limit=250)
    forces = [
        club.add(MARINES),
        club.post("forces/", faction="aliens", guest="Newt", list_to_follow=True)["id"],
    ]
    made = club.post("trackers/", forces=forces)
    own, stand_in = (side["units"][0]["id"] for side in made["sheet"]["sides"])
    route = f"/api/v1/trackers/{made['id']}/"
    for key, by, of in ("a", own, stand_in), ("b", stand_in, own):
        api(bishop).post(
            f"{route}marks/", {"key": key, "mark": {"type": "kill", "by": by, "of": of}}
        )
    report = api(bishop).post(f"{route}finish/", {"winners": []}).json()["report"]

    dead = club.get(f"reports/{report}/")["casualties"]
    assert [(each["of"], each["by_force"]) for each in dead] == [(own, None)]


def test_a_game_with_no_season_is_finished_reopened_and_discarded(api, ripley, client):
    seats = [{"seat": "humans", "name": "<b>Ellen"}, {"seat": "xenomorphs"}]
    body = {"system": "skirmish", "scenario": "gauntlet", "seats": seats}
    made = api(ripley).post("/api/v1/trackers/", body).json()
    page, holder = f"/trackers/{made['id']}/", {"Tracker-Token": made["token"]}

    def post(route, **body):
        return api().post(f"/api/v1{page}{route}", body, headers=holder)

    assert post("finish/", winners=["humans"], by_objective=True).json()["report"] is None
    assert "&lt;b&gt;Ellen won by objective." in text_of(client, ripley, f"{page}replay/")
    assert post("finish/", winners=[]).status_code == 409
    assert post("reopen/").json()["status"] == "open"
    assert api(ripley).delete(f"/api/v1{page}").status_code == 204
    assert post("finish/", winners=[]).status_code == 409
    assert post("reopen/").json()["status"] == "open"


def test_the_sector_that_is_chosen_at_the_finish_is_the_one_reported(api, bishop, client):
    club = Club(api, bishop, "campaigns", limit=250, map="theseus")
    forces = [club.add(MARINES), club.add(HIVE)]
    page = f"/trackers/{club.post('trackers/', forces=forces)['id']}/finish/"
    client.force_login(bishop)
    chosen, _ = client.get(page).context["form"].fields["sector"].choices[1]
    assert chosen in club.get(f"map/stakes/?forces={forces[0]},{forces[1]}")["sectors"]

    assert "Say who won" in client.post(page, {"sector": chosen}).content.decode()
    client.post(page, {"winners": ["marines"], "sector": chosen})
    assert [report["sector"] for report in club.get("reports/")["results"]] == [chosen]


def test_a_backup_keeps_a_tracker_with_its_marks_and_its_report(transactional_db, table, tmp_path):
    table.kill("Squad", "Infants", 2)
    before = table.finish()
    call_command("backup", tmp_path / "club.zip")
    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "club.zip")
    assert table.get() == before
