"""A whole night's results at once."""

import pytest


@pytest.fixture
def organiser(client, bishop):
    client.force_login(bishop)
    return client


def test_the_api_takes_a_night_whole_and_once(new_league):
    league = new_league(4)
    one, other = league.pair()["matches"]
    winner = one["entrants"][0]
    lines = [{"match": one["id"], "winners": [winner]}, {"match": other["id"], "winners": [winner]}]
    assert "Result 2: Guest" in league.refusal("night/", results=lines)
    assert league.get("reports/")["results"] == []
    lines[1]["winners"] = []
    first, again = (league.post("night/", results=lines) for _ in range(2))
    assert first == again
    assert sorted(league.points().values()) == [0, 1, 1, 3]


def test_the_page_takes_typed_games_of_open_play(new_league, organiser):
    league = new_league(3, format="open")
    body = {"nonce": "n", "scenario": "mission-2", "game-3-draw": "on"}
    for game, second in enumerate(("guest 1", "guest 1", "Gest 2"), 1):
        body |= {f"game-{game}-winner": "Guest 0", f"game-{game}-second": second}
    refused = organiser.post(f"{league.page}night/", body).content.decode()
    assert "The nearest is “Guest 2”" in refused
    assert league.get("reports/")["results"] == []
    for _ in range(2):
        organiser.post(f"{league.page}night/", body | {"game-3-second": "Guest 2"})
    assert [league.points()[id] for id in league.ids] == [7, 0, 1]


def test_a_match_that_was_reported_otherwise_meanwhile_is_pointed_out(new_league, organiser):
    league = new_league(4)
    one, other = league.pair()["matches"]
    league.post(f"matches/{one['id']}/result/", winners=one["entrants"][:1])
    body = {"nonce": "n", f"match-{one['id']}": "draw", f"match-{other['id']}": "draw"}
    page = organiser.post(f"{league.page}night/", body).content.decode()
    assert "already has a result" in page
    assert "Recorded 1 result." in page
    assert sorted(league.points().values()) == [0, 1, 1, 3]
