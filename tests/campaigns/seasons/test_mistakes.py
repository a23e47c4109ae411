"""An organiser's ways back, and a season that stays as it ended."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from campaigns.games.models import Game
from campaigns.games.operations.voids import void_game
from campaigns.notices.letters import Kind, letter_for
from campaigns.notices.models import Notice
from campaigns.seasons.models import Season
from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS, Club


def as_shown(form):
    """What a browser sends for a form that is left as it is."""
    values = {field.name: field.value() for field in form}
    return {name: each for name, each in values.items() if each is not None and each is not False}


def call_off(league, round):
    for match in round["matches"]:
        league.post(f"matches/{match['id']}/result/", winners=[], absent=match["entrants"])


def test_a_round_taken_back_gives_up_its_mission_its_byes_and_its_forfeits(new_league):
    league = new_league(5)
    round = league.pair()
    match = round["matches"][0]
    league.post(f"matches/{match['id']}/result/", winners=[], absent=match["entrants"][:1])

    assert league.send("delete", "rounds/1/").status_code == 204

    assert set(league.points().values()) == {0}
    assert league.send("delete", "rounds/1/").status_code == 404
    again = league.pair()
    assert (again["number"], again["mission"], again["warnings"]) == (1, round["mission"], [])


def test_a_round_that_is_played_under_way_or_not_the_newest_stays(new_league, ripley, hicks):
    league = new_league()
    winner, _ = league.join(ripley), league.join(hicks)
    league.play_round()
    assert "have played" in league.send("delete", "rounds/1/").json()["detail"]
    match = f"matches/{league.pair()['matches'][0]['id']}/"
    assert "newest" in league.send("delete", "rounds/1/").json()["detail"]
    game = league.post(match + "play/")["game"]
    assert "online" in league.send("delete", "rounds/2/").json()["detail"]
    void_game(Game.objects.get(pk=game), None, "Wrong")
    league.post(match + "result/", by=ripley, winners=[winner])
    assert league.send("delete", "rounds/2/").status_code == 400


@pytest.mark.parametrize(("edition", "warnings"), [(1, 1), (2, 0)])
def test_a_match_that_was_not_played_is_no_meeting_in_a_new_season(new_league, edition, warnings):
    league = new_league(2)
    Season.objects.update(edition=edition)
    call_off(league, league.pair())
    assert len(league.pair()["warnings"]) == warnings


def test_a_deleted_season_is_gone_with_its_ratings_until_it_is_restored(
    new_league, api, client, ripley, hicks
):
    league = new_league(public=True)
    league.join(ripley), league.join(hicks)
    league.play_round()
    token = league.post("entrants/", name="Newt")["guest_token"]

    def rated():
        return len(api(ripley).get("/api/v1/ratings/hunt/").json()["results"])

    assert league.send("delete", "").status_code == 204

    assert league.send("get", "").status_code == 404
    assert api(ripley).get("/api/v1/leagues/").json()["results"] == []
    assert client.get(f"/guest/{token}/").status_code == 404
    assert client.get(f"/join/{league.invitation}/").status_code == 404
    assert league.send("post", "restore/", by=ripley).status_code == 404
    assert rated() == 0
    client.force_login(league.organiser)
    assert "Bring it back" in client.get("/leagues/").content.decode()
    for _ in range(2):
        assert league.post("restore/")["id"] == league.id
    assert rated() == 2


def test_a_season_is_not_restored_after_thirty_days(new_league):
    league = new_league()
    Season.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    league.refusal("restore/", 404)


def test_a_bye_alone_crowns_no_one(new_league):
    league = new_league(3)
    call_off(league, league.pair())
    ended = league.post("close/")
    assert (ended["status"], ended["champions"]) == ("Ended", [])


def test_someone_who_has_not_played_can_be_removed_and_entered_again(new_league):
    league = new_league(4)
    match, other = league.pair()["matches"]
    gone, alone = match["entrants"]
    name = league.get(f"entrants/{gone}/")["name"]
    league.post(f"matches/{other['id']}/result/", winners=[])

    assert league.send("delete", f"entrants/{gone}/").status_code == 204

    assert gone not in league.points()
    assert league.get("rounds/1/")["byes"] == [alone]
    assert league.get("ledger/")["results"][-1]["text"] == f"{name} was removed."
    assert league.post("entrants/", name=name)["id"] != gone
    assert league.send("delete", f"entrants/{other['entrants'][0]}/").status_code == 400


def test_an_ended_season_changes_only_by_a_correction_or_by_reopening(new_league, api, ripley):
    league = new_league(4, round_count=2)
    league.play_round()
    final = league.play_round()["matches"][0]
    champion = league.ids[0]

    league.refusal(f"entrants/{champion}/withdraw/")
    league.refusal(f"entrants/{champion}/points/", points=-9, reason="No")
    league.refusal("reports/", entrants=league.ids[1:3], winners=league.ids[1:2])
    assert league.send("patch", "", win_points=0).status_code == 400
    assert (
        "has ended"
        in api(ripley).post(f"/api/v1/invitations/{league.invitation}/").json()["detail"]
    )
    assert league.get()["champions"] == [champion]

    report = league.get("rounds/2/")["matches"][0]["report"]
    other = max(final["entrants"])
    league.post(f"matches/{final['id']}/result/", winners=[other], replaces=report, reason="Slip")
    assert league.get()["champions"] == [other]

    assert league.post("reopen/")["status"] == "Reopened"
    league.send("patch", "", round_count=3)
    league.play_round()
    assert league.get()["over"]


@pytest.mark.parametrize("joins_first", [True, False])
def test_a_third_who_joins_plays_a_first_mission_that_was_voided(campaign, joins_first):
    ids = [campaign.add(rows, bot="random") for rows in (MARINES, HIVE)]
    game = Game.objects.get(pk=campaign.post("play/")["game"])
    steps = [lambda: void_game(game, None, "Wait"), lambda: ids.append(campaign.add(PREDATORS))]
    for step in steps[::-1] if joins_first else steps:
        step()

    assert Game.objects.get(pk=campaign.post("play/")["game"]).seats.count() == 3
    assert [match["entrants"] for match in campaign.get("rounds/1/")["matches"]] == [ids]


def test_the_table_numbers_on_screen_are_what_is_published(new_league, client):
    league = new_league(4)
    drawn = league.post("rounds/")["matches"]
    (a, b), (c, d) = (match["entrants"] for match in drawn)
    client.force_login(league.organiser)

    for _ in range(2):
        client.post(league.page + "rounds/1/", {a: 1, c: 1, b: 2, d: 2, "publish": ""})

    round = league.get("rounds/1/")
    assert round["published"]
    assert [set(match["entrants"]) for match in round["matches"]] == [{a, c}, {b, d}]


def test_missions_that_have_begun_are_fixed_and_shown_so(api, bishop, client):
    missions = ["mission-1", "mission-2", "mission-3"]
    campaign = Club(api, bishop, "campaigns", missions=missions, limit=250)
    ids = [campaign.add(rows, guest=str(len(rows))) for rows in (MARINES, HIVE)]
    campaign.report(1, ids, ids[:1])

    assert "have begun" in campaign.send("patch", "", missions=missions[1:]).json()["detail"]

    client.force_login(bishop)
    page = client.get(campaign.page + "settings/")
    form = page.context["form"]
    assert page.content.decode().count("Begun") == 1
    sent = as_shown(form)
    client.post(campaign.page + "settings/", sent | {"missions": ["mission-3"]})
    assert [each["scenario"] for each in campaign.get()["missions"]] == ["mission-1", "mission-3"]


def test_a_campaign_of_three_missions_takes_one_number(client, bishop):
    client.force_login(bishop)
    form = client.get("/campaigns/new/").context["form"]
    sent = as_shown(form)
    client.post(
        "/campaigns/new/", sent | {"name": "Short", "mission_count": 3, "limits": "200, 250"}
    )
    season = Season.objects.get()
    assert (len(season.missions), season.limits, season.limit) == (3, [200, 250], 200)


def test_solo_campaigns_have_names_of_their_own(api, ripley):
    body = {"system": "hunt", "faction": "aliens"}
    made = [api(ripley).post("/api/v1/campaigns/solo/", body).json()["name"] for _ in range(2)]
    assert made == ["ripley's Aliens campaign", "ripley's Aliens campaign 2"]


def test_extra_points_are_marked_in_the_standings_and_their_export(new_league, client):
    league = new_league(1)
    league.post(f"entrants/{league.ids[0]}/points/", points=2, reason="Late")
    client.force_login(league.organiser)
    assert league.get("standings/")["results"][0]["extra_points"] == 2
    assert "+2 catch-up" in client.get(league.page + "standings/").content.decode()
    header, row = league.send("get", "export/standings/csv/").content.decode().splitlines()
    assert (header.split(",")[-1], row.split(",")[-1]) == ("Extra points", "2")


def test_an_organiser_cannot_drop_their_own_forfeit_with_its_round(new_league, bishop, ripley):
    league = new_league()
    own, _ = league.join(bishop), league.join(ripley)
    league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", winners=[], absent=[own])
    assert league.send("delete", "rounds/1/").status_code == 403


def test_an_organiser_cannot_win_alone_by_withdrawing_their_opponent(new_league, bishop, ripley):
    league = new_league()
    own, other = league.join(bishop), league.join(ripley)
    result = f"matches/{league.pair()['matches'][0]['id']}/result/"
    league.post(result, by=ripley, winners=[other])
    league.post(f"entrants/{other}/withdraw/")
    league.refusal(result, 409, winners=[own])


def test_a_deleted_seasons_games_are_private_and_its_letters_are_dropped(
    new_league, api, ripley, hicks
):
    league = new_league(public=True)
    winner, _ = league.join(ripley), league.join(hicks)
    match = f"matches/{league.pair()['matches'][0]['id']}/"
    game = league.post(match + "play/")["game"]
    void_game(Game.objects.get(pk=game), None, "No")
    report = league.post(match + "result/", by=ripley, winners=[winner])["id"]
    hicks.email, hicks.wants_mail = "hicks@club.example", True
    hicks.save()
    notice = Notice(user=hicks, kind=Kind.REPORT, values={"report": report})

    def shown():
        return api().get(f"/api/v1/games/{game}/").status_code, bool(letter_for(notice))

    league.send("delete", "")
    assert shown() == (404, False)
    league.post("restore/")
    assert shown() == (200, True)


def import_result(league, day, names):
    rows = f"Date,Player 1,Player 2,Winner,Mission\n{day},{names[0]},{names[1]},{names[0]},1\n"
    upload = {"file": SimpleUploadedFile("results.csv", rows.encode())}
    route = f"/api/v1{league.page}import/"
    return league.api(league.organiser).post(route, upload, format="multipart").json()


def test_taking_an_import_back_sets_aside_its_unconfirmed_reports(new_league, bishop, ripley):
    league = new_league(format="open")
    league.join(bishop), league.join(ripley)
    made = import_result(league, timezone.localdate(), ["bishop", "ripley"])
    league.post("import/reverse/", id=made["id"])
    assert [report["status"] for report in league.get("reports/")["results"]] == ["rejected"]


def test_an_imported_game_from_before_the_season_is_not_this_weeks_match(new_league):
    league = new_league(2, round_count=1)
    league.pair()
    day = timezone.localdate() - timedelta(days=270)
    assert import_result(league, day, ["Guest 0", "Guest 1"])["results"] == 1
    assert league.get("rounds/1/")["matches"][0]["winners"] is None
