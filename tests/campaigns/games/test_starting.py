import pytest

from campaigns.games.models import Game
from campaigns.rosters.operations import create_roster
from engine.core.roster import Roster, RosterUnit

NORTH, SOUTH = {"seat": "north", "player": "ripley"}, {"seat": "south", "bot": "random"}
GAME = {"system": "highcard", "scenario": "deal", "seats": [NORTH, SOUTH]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"system": "chess"}, "no game 'chess'"),
        ({"scenario": "snap"}, "no scenario 'snap'"),
        ({"seats": [NORTH]}, "takes 2 to 3 seats"),
        ({"seats": [NORTH, NORTH]}, "named twice"),
        ({"seats": [NORTH, {"seat": "east", "bot": "random"}]}, "no seat 'east'"),
        ({"seats": [NORTH, {"seat": "south"}]}, "one of player, bot and open"),
        ({"seats": [NORTH, SOUTH | {"player": "ripley"}]}, "one of player, bot and open"),
        ({"seats": [NORTH, {"seat": "south", "bot": "ash"}]}, "no bot 'ash'"),
        ({"seats": [NORTH, {"seat": "south", "player": "ash"}]}, "no account named 'ash'"),
        ({"seats": [NORTH, SOUTH | {"starter": "aces"}]}, "no starter force 'aces'"),
        ({"seats": [NORTH, SOUTH | {"roster": 7}]}, "no roster 7"),
        ({"seats": "two"}, "Expected a list"),
        ({"options": {"hand_size": 1}}, "from 2 to 300"),
        ({"options": {"jokers": True}}, "no option 'jokers'"),
        ({"rated": True}, "a different person in every seat"),
    ],
)
def test_a_bad_request_names_its_cause_and_stores_nothing(api, highcard, ripley, change, cause):
    reply = api(ripley).post("/api/v1/games/", GAME | change)

    assert reply.status_code == 400
    assert cause in reply.content.decode()
    assert not Game.objects.exists()


def test_the_list_holds_the_callers_own_games_in_pages(api, deal, ripley, hicks):
    first, second = deal(ripley, ripley), deal(hicks, ripley)
    deal(hicks, "random")

    page = api(ripley).get("/api/v1/games/?limit=1").json()
    last = api(ripley).get(page["next"]).json()

    assert [game["id"] for game in page["results"] + last["results"]] == [second.id, first.id]
    assert last["next"] is None


def test_the_list_makes_no_more_queries_for_more_games(
    api, deal, ripley, django_assert_num_queries
):
    for _ in range(5):
        deal(ripley, "random")

    with django_assert_num_queries(3):
        api(ripley).get("/api/v1/games/")


def test_systems_say_what_can_be_asked_for(api, highcard):
    systems = {system["id"]: system for system in api().get("/api/v1/systems/").json()["results"]}

    assert systems["highcard"]["bots"] == ["random"]
    assert systems["highcard"]["scenarios"][0]["default_seats"] == ["north", "south"]
    assert systems["highcard"]["options"][0]["default"] == 3


@pytest.mark.parametrize(("scenario", "status"), [("last-stand", 201), ("mission-1", 400)])
def test_a_saved_roster_is_judged_by_the_rules_of_its_scenario(api, ripley, scenario, status):
    saved = create_roster(ripley, Roster("hunt", (RosterUnit("power-loader"),), "Bay 12"), 250)
    seats = [{"seat": "marines", "player": "ripley", "roster": saved.pk}]
    seats.append({"seat": "predators", "bot": "random"})

    reply = api(ripley).post(
        "/api/v1/games/", {"system": "hunt", "scenario": scenario, "seats": seats}
    )

    assert reply.status_code == status, reply.content
