"""Challenges, the open list, rematches and a member's own list."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.forfeits import forfeit_seat
from campaigns.games.queries.log import load
from campaigns.notices.due import waiting_on
from campaigns.notices.letters import letter_for
from engine.systems import SYSTEMS
from tests.campaigns.games.conftest import Table, seat


def ratings(api, user):
    rows = api(user).get("/api/v1/ratings/highcard/").json()["results"]
    return {row["player"]: row["rating"] for row in rows}


def listed(api, user, route="", **query):
    return [game["id"] for game in api(user).get(f"/api/v1/games/{route}", query).json()["results"]]


@pytest.fixture
def rated(deal, ripley, hicks):
    return deal(ripley, hicks, rated=True)


def test_a_challenge_waits_on_the_home_page_until_it_is_declined(rated, api, client, ripley, hicks):
    client.force_login(hicks)
    assert "ripley challenges you" in client.get("/").text
    assert listed(api, hicks, challenged=True) == [rated.id]
    assert listed(api, ripley, challenged=True) == []
    assert rated.post(ripley, "decline/").status_code == 400

    replies = [rated.post(hicks, "decline/").json() for _ in "12"]

    assert {(r["status"], r["reason"]) for r in replies} == {
        ("void", "The game was declined by hicks.")
    }
    assert "challenges you" not in client.get("/").text
    assert rated.post(hicks, "accept/").status_code == 400


@pytest.mark.parametrize("loser", ["ripley", "hicks"])
def test_a_game_that_was_never_accepted_rates_nobody(rated, api, ripley, request, loser):
    rated.play(ripley)
    assert rated.post(request.getfixturevalue(loser), "concede/").json()["rated"] is False
    assert ratings(api, ripley) == {}


@pytest.mark.parametrize("how", ["accept", "move", "hand over"])
def test_taking_part_makes_it_count_and_ends_the_ways_out(rated, api, ripley, hicks, how):
    if how == "accept":
        assert [rated.post(hicks, "accept/").status_code for _ in "12"] == [200, 200]
    elif how == "move":
        rated.play(ripley, hicks)
    else:
        rated.post(hicks, "seats/south/", {"bot": "random"})

    assert rated.post(hicks, "decline/").status_code == 400
    assert rated.post(ripley, "withdraw/").status_code == 400
    forfeit_seat(rated.game, "south", None)
    assert ratings(api, ripley) == {"ripley": 1605, "hicks": 1395}


def test_a_challenge_is_worth_a_letter_until_it_is_answered(rated, hicks):
    User.objects.filter(pk=hicks.pk).update(email="hicks@example.org", wants_mail=True)
    (due,) = waiting_on(User.objects.filter(pk=hicks.pk), quiet=timedelta())
    assert letter_for(due).subject == "A challenge from ripley"

    rated.post(hicks, "accept/")
    assert letter_for(due) is None


def test_only_the_challenger_withdraws(rated, ripley, hicks):
    assert rated.post(hicks, "withdraw/").status_code == 403
    assert rated.post(ripley, "withdraw/").json()["status"] == "void"


def test_a_seat_that_has_left_cannot_call_the_game_off(deal, ripley, hicks, burke):
    forfeited, conceded = (deal(ripley, hicks, burke, rated=True) for _ in "12")
    forfeit_seat(forfeited.game, "south", None)
    conceded.post(ripley, "concede/")

    assert forfeited.post(hicks, "decline/").status_code == 400
    assert conceded.post(ripley, "withdraw/").status_code == 400


def test_a_fork_that_names_a_member_is_a_challenge_too(table, api, ripley, hicks):
    table.post(ripley, "concede/")
    seats = [seat("north", ripley), seat("south", hicks)]
    fork = table.post(ripley, "fork/", {"at": 1, "seats": seats}).json()

    assert listed(api, hicks, challenged=True) == [fork["id"]]


@pytest.mark.parametrize(("loser", "expected"), [("south", (1500, 1395)), ("north", (1395, 1605))])
def test_a_seat_that_a_bot_played_can_only_lose_rating(rated, api, ripley, hicks, loser, expected):
    rated.post(hicks, "accept/")
    rated.post(ripley, "seats/north/", {"bot": "random"})
    play_out(rated.game)
    rated.post(ripley, "seats/north/", {"bot": None})
    forfeit_seat(rated.game, loser, None)

    assert ratings(api, ripley) == dict(zip(("ripley", "hicks"), expected, strict=True))


@pytest.mark.parametrize(("taken_back", "rating"), [(True, 1605), (False, 1500)])
def test_a_bot_that_never_moved_counts_only_if_it_still_holds_the_seat(
    rated, api, ripley, hicks, taken_back, rating
):
    rated.post(hicks, "seats/south/", {"bot": "random"})
    if taken_back:
        rated.post(hicks, "seats/south/", {"bot": None})
    rated.post(ripley, "concede/")

    assert ratings(api, ripley)["hicks"] == rating


def test_any_member_takes_a_seat_from_the_open_list(deal, api, ripley, hicks):
    wanted, by_link = deal(ripley, None, listed=True, rated=True), deal(ripley, None)
    assert api().get("/api/v1/games/open/").status_code == 403
    (game,) = api(hicks).get("/api/v1/games/open/").json()["results"]

    api(hicks).post("/api/v1/games/join/", {"token": game["tokens"]["south"]})

    assert (wanted.see(hicks)["seat"], listed(api, hicks, "open/")) == ("south", [])
    assert wanted.post(hicks, "listing/", {"listed": False}).status_code == 403
    for wish, ids in (True, [by_link.id]), (False, []):
        by_link.post(ripley, "listing/", {"listed": wish})
        assert listed(api, hicks, "open/") == ids


def test_a_full_game_cannot_be_listed(table, ripley):
    assert "open seat" in table.post(ripley, "listing/", {"listed": True}).text


def test_a_used_invitation_leads_only_its_players_to_the_game(
    deal, api, client, ripley, hicks, burke
):
    table = deal(ripley, None)
    link = table.see(ripley)["invitations"]["south"]
    join = {"token": link.split("/")[-2]}
    assert [api(hicks).post("/api/v1/games/join/", join).json()["id"] for _ in "12"] == [
        table.id
    ] * 2
    assert api(burke).post("/api/v1/games/join/", join).status_code == 404
    assert f"next={link}" in client.get(link).content.decode()

    for player in hicks, ripley:
        client.force_login(player)
        assert client.get(link).url == client.post(link).url == f"/games/{table.id}/"
    client.force_login(burke)
    assert client.get(link).status_code == 404


def test_a_game_has_one_rematch_until_that_is_declined(rated, api, ripley, hicks):
    assert rated.post(ripley, "rematch/").status_code == 400
    rated.post(hicks, "accept/")
    rated.post(hicks, "concede/")

    again = rated.post(hicks, "rematch/", {"swap": True}).json()

    seats = [(each["player"], each["accepted"]) for each in again["seats"]]
    assert (seats, again["rated"], again["seq"]) == ([("hicks", True), ("ripley", False)], True, 1)
    assert again["commitment"] != rated.see(ripley)["commitment"]
    assert (
        rated.post(ripley, "rematch/").json()["id"] == rated.see(ripley)["rematch"] == again["id"]
    )
    Table(api, again["id"]).post(ripley, "decline/")
    assert rated.see(ripley)["rematch"] is None
    assert rated.post(ripley, "rematch/").json()["id"] > again["id"]


@pytest.mark.parametrize("system", ["hunt", "skirmish", "cardgame"])
def test_a_rematch_begins_as_its_game_did(api, ripley, monkeypatch, system):
    monkeypatch.setattr("secrets.token_hex", lambda size: "07" * size)
    scenario = next(iter(SYSTEMS[system].scenarios.values()))
    seats = [seat(name, ripley) for name in scenario.default_seats]
    body = {"system": system, "scenario": scenario.id, "seats": seats}
    table = Table(api, api(ripley).post("/api/v1/games/", body).json()["id"])
    for name in scenario.default_seats[1:]:
        table.post(ripley, "concede/", {"seat": name})

    again = Table(api, table.post(ripley, "rematch/").json()["id"])

    assert load(again.game).snapshot() == load(table.game, 1).snapshot()


def test_a_second_press_makes_no_second_game(client, ripley, highcard):
    client.force_login(ripley)

    def press(side):
        return client.post("/games/quick/", {"system": "highcard", "seat": side}).url

    first = press("north")
    assert press("north") == first != press("south")
    Game.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    assert press("north") != first


def test_nor_does_a_repeated_key_or_upload(table, api, client, ripley, hicks):
    table.post(hicks, "concede/")
    key = {"Idempotency-Key": "one"}
    body = {"system": "highcard", "scenario": "deal"}
    body["seats"] = [seat("north", ripley), seat("south", hicks)]
    file = table.get(ripley, "export/").content
    client.force_login(ripley)
    for _ in "12":
        api(ripley).post("/api/v1/games/", body, headers=key)
        api(hicks).post("/api/v1/games/", body, headers=key)
        table.post(ripley, "fork/", {"at": 1}, **key)
        client.post("/games/import/", {"file": SimpleUploadedFile("game.json", file)})

    assert sorted(game.origin for game in Game.objects.all()) == ["fork", "import", *["new"] * 3]


def test_a_game_is_hidden_from_ones_own_list_unless_someone_waits(
    deal, table, api, client, ripley, hicks
):
    practice = deal(ripley, "random")
    assert table.post(ripley, "hide/", {"hidden": True}).status_code == 400
    table.post(hicks, "concede/")
    for game in table, table, practice:
        assert game.post(ripley, "hide/", {"hidden": True}).status_code == 200

    client.force_login(ripley)
    assert (listed(api, ripley), listed(api, hicks)) == ([], [table.id])
    assert "Your turn" not in client.get("/").text
    assert len(client.get("/games/hidden/").context["rows"]) == 2
    assert client.post(f"/games/{table.id}/hide/", {"next": "//elsewhere"}).url == "/games/"
    assert listed(api, ripley, hidden=True) == [practice.id]


def test_whoever_imports_a_game_can_share_it(table, api, hicks, burke):
    table.post(hicks, "concede/")
    file = SimpleUploadedFile("game.json", table.get(hicks, "export/").content)
    made = api(burke).post("/api/v1/games/import/", {"file": file}, format="multipart").json()
    imported = Table(api, made["id"])

    assert imported.see(burke)["you"]["may_share"]
    api(burke).patch(f"/api/v1/games/{imported.id}/", {"public": True})
    assert imported.get(None, "log/").status_code == 200
