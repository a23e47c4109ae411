"""A profile shows a member's games only as far as the visitor may see them."""

import pytest

from campaigns.seasons.operations.caches import refresh_ratings
from tests.campaigns.games.conftest import Table, seat


@pytest.fixture
def beat(api, highcard):
    def beat(winner, loser, accepted=True, **fields):
        seats = [seat("north", winner), seat("south", loser)]
        body = {"system": "highcard", "scenario": "deal", "seats": seats, "rated": True, **fields}
        table = Table(api, api(winner).post("/api/v1/games/", body).json()["id"])
        if accepted:
            table.post(loser, "accept/")
        table.post(loser, "concede/")

    return beat


@pytest.fixture
def career(beat, new_league, ripley, hicks):
    """Ripley wins in public and in private, and then loses in a private league."""
    beat(ripley, hicks, public=True, name="In the open")
    beat(ripley, hicks, name="Behind doors")
    league = new_league(system="highcard", public=False)
    _, winner = league.join(ripley), league.join(hicks)
    league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", winners=[winner])


def test_each_visitor_sees_their_own_part(career, api, client, make_user, hicks, bishop, owner):
    stranger = make_user("burke")
    for visitor, wins, losses in (hicks, 2, 1), (owner, 2, 1), (bishop, 1, 1), (stranger, 1, 0):
        shown = api(visitor).get("/api/v1/members/Ripley/").json()
        history = api(visitor).get("/api/v1/members/ripley/history/?against=hicks").json()
        record = {"wins": wins, "draws": 0, "losses": losses}
        assert shown["head_to_head"] == [{"opponent": "hicks", "record": record}]
        assert [game["verdict"] for game in history["results"]] == ["loss"] * losses + [
            "win"
        ] * wins
        assert len(shown["ratings"][0]["points"]) == wins + losses

    client.force_login(stranger)
    page = client.get("/members/ripley/").text
    assert [text in page for text in ("In the open", "Behind doors", "Winter")] == [
        True,
        False,
        False,
    ]
    assert api().get("/api/v1/members/ripley/").status_code == 403
    assert client.get("/members/nobody/").status_code == 404


def test_the_graph_is_the_same_before_and_after_the_cache(career, api, hicks):
    (before,) = api(hicks).get("/api/v1/members/ripley/").json()["ratings"]
    refresh_ratings("highcard")

    assert api(hicks).get("/api/v1/members/ripley/").json()["ratings"] == [before]
    ladder = api(hicks).get("/api/v1/ratings/highcard/").json()["results"]
    (today,) = (rung["rating"] for rung in ladder if rung["player"] == "ripley")
    assert (before["points"][0]["rating"], before["points"][-1]["rating"]) == (1605, today)


def test_nobody_can_add_to_anothers_record(beat, new_league, api, ripley, hicks):
    beat(ripley, hicks, accepted=False, public=True)
    league = new_league(system="highcard", public=True)
    winner = league.join(ripley)
    league.post("entrants/", player="hicks")
    league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", winners=[winner])

    assert api(ripley).get("/api/v1/members/hicks/history/").json()["results"] == []
    assert api(ripley).get("/api/v1/members/ripley/").json()["head_to_head"] == []
