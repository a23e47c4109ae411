from collections import Counter

import pytest
from django.core.management import call_command
from django.db import connection

from campaigns.accounts.models import User
from campaigns.accounts.signup import has_owner
from campaigns.games.models import Game
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.seats import hand_to_bot
from campaigns.games.operations.voids import void_game
from campaigns.games.queries.games import outcome_of
from campaigns.seasons import demo
from campaigns.seasons.models import LedgerEntry, Match, Report, Season
from campaigns.seasons.operations.outcomes import report_game
from campaigns.story.demo import war as demo_war
from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS, Club

QUICK = {"turn_limit": 6, "prompts": "routine"}


def test_an_online_game_reports_itself_exactly_once(api, bishop):
    campaign = Club(api, bishop, "campaigns", options=QUICK)
    forces = [campaign.add(rows, bot="tactical") for rows in (MARINES, HIVE, PREDATORS)]
    game = Game.objects.get(pk=campaign.post("play/")["game"])
    play_out(game)
    outcome = outcome_of(game)
    report_game(game, outcome)
    (report,) = campaign.get("reports/")["results"]
    assert (report["status"], report["game"]) == ("confirmed", game.pk)
    units = {unit["id"] for id in forces for unit in campaign.get(f"forces/{id}/")["units"]}
    dead = Counter(casualty["of"] for casualty in report["casualties"])
    assert dead == Counter(casualty.ref for casualty in outcome.casualties)
    assert set(dead) <= units | {""}
    assert len(campaign.get(f"forces/{forces[0]}/")["history"]) == 2
    assert campaign.post("play/")["game"] != game.pk


@pytest.mark.parametrize("starter", ["marines", "aliens-stalkers", "predators-disc-stick"])
def test_a_solo_campaign_begins_with_any_starter(api, ripley, starter):
    made = (
        api(ripley).post("/api/v1/campaigns/solo/", {"system": "hunt", "starter": starter}).json()
    )
    assert (made["public"], made["limit"]) == (False, 0)
    game = api(ripley).post(f"/api/v1/campaigns/{made['id']}/play/").json()["game"]
    assert sorted(seat.bot for seat in Game.objects.get(pk=game).seats.all()) == [
        "",
        "trained",
        "trained",
    ]


@pytest.mark.parametrize(("mission", "rated"), [("mission-1", True), ("last-stand", False)])
def test_a_game_is_rated_unless_its_players_are_allies(api, bishop, ripley, hicks, mission, rated):
    campaign = Club(api, bishop, "campaigns", missions=[mission])
    campaign.join(ripley, MARINES)
    campaign.join(hicks, PREDATORS)
    assert Game.objects.get(pk=campaign.post("play/")["game"]).rated == rated


def test_a_progressive_last_stand_is_played_alone(api, ripley):
    def solo(starter):
        body = {"system": "hunt", "starter": starter, "scenario": "last-stand"}
        return api(ripley).post("/api/v1/campaigns/solo/", body)

    assert solo("aliens-stalkers").status_code == 400
    route = f"/api/v1/campaigns/{solo('marines').json()['id']}/"
    api(ripley).patch(route, {"options": QUICK})
    game = Game.objects.get(pk=api(ripley).post(route + "play/").json()["game"])
    hand_to_bot(game, "marines", "tactical", ripley)
    play_out(game)
    (row,) = api(ripley).get(route + "standings/").json()["results"]
    assert (row["played"], row["results"]["bye"]) == (1, 0)
    (force,) = api(ripley).get(route + "forces/").json()["results"]
    assert len(force["history"]) == 1
    assert api(ripley).get(route).json()["status"] == "Mission 2 of 5"


@pytest.fixture
def online(new_league, highcard, ripley, hicks):
    league = new_league(system="highcard")
    league.ids = [league.join(ripley), league.join(hicks)]
    league.match = f"matches/{league.pair()['matches'][0]['id']}/"
    league.game = Game.objects.get(pk=league.post(league.match + "play/", by=ripley)["game"])
    return league


def test_a_match_in_play_takes_no_report_but_an_organisers_forfeit(online, ripley):
    first, second = online.ids
    online.refusal(online.match + "result/", 409, by=ripley, winners=[first])
    online.refusal(online.match + "result/", 409, by=ripley, winners=[], absent=[second])
    online.post(online.match + "result/", winners=[], absent=[second])
    assert Game.objects.get().status == "void"
    assert Game.objects.get().void_reason == "The match was forfeited or called off."
    assert Game.objects.values_list("void_reason", flat=True).get() == ""
    assert not LedgerEntry.objects.filter(reason__contains="called off")
    assert online.points() == {first: 3, second: 0}


def test_bots_take_over_from_the_vanished_and_a_void_takes_the_result_back(online, bishop):
    for seat in "north", "south":
        hand_to_bot(online.game, seat, "random", bishop)
    play_out(online.game)
    assert sorted(online.points().values()) == [0, 3]
    void_game(online.game, bishop, "Both were away")
    assert sorted(online.points().values()) == [0, 0]
    assert online.post(online.match + "play/")["game"] != online.game.pk


def test_its_games_are_public_only_while_the_season_is(online, api):
    for public in True, False:
        online.send("patch", "", public=public)
        assert (api().get(f"/api/v1/games/{online.game.pk}/").status_code == 200) == public


def test_the_demo_is_really_played_public_and_added_once(db, client, monkeypatch):
    monkeypatch.setattr(demo, "TURN_LIMIT", 1)
    monkeypatch.setattr(demo_war, "TABLE_ROUNDS", 1)
    monkeypatch.setattr(demo_war, "ONLINE_ROUNDS", 1)
    call_command("demo")
    counts = Season.objects.count(), LedgerEntry.objects.count(), Game.objects.count()
    call_command("demo")
    assert (Season.objects.count(), LedgerEntry.objects.count(), Game.objects.count()) == counts
    assert set(Game.objects.values_list("status", "public")) == {("finished", True)}
    assert Report.objects.filter(status="replaced").count() == 1
    assert Report.objects.exclude(objection="").get().status == "confirmed"
    short = Season.objects.get(name__contains="short campaign")
    assert "approved" in client.get(f"{short.get_absolute_url()}ledger/").text
    assert not has_owner()
    assert not any(user.has_usable_password() for user in User.objects.all())
    home = client.get("/").content.decode()
    assert all(season.name in home for season in Season.objects.all())
    assert home.count("Won by") == 2

    war = f"/api/v1{Season.objects.exclude(map_text='').get().get_absolute_url()}"
    battles = client.get(war + "chronicle/").json()["results"]
    assert len(client.get(war + "forces/").json()["results"]) == 6
    assert len(battles) == len(client.get(war + "map/").json()["fights"]) == 6
    replays = [battle["replay"] for battle in battles if battle["replay"]]
    assert [client.get(path).status_code for path in replays] == [200] * 3
    assert any(battle["write_ups"] for battle in battles)
    assert client.get(war + "news/").json()["results"][0]["pinned"]
    # No worker finishes the last round, so its sectors stay at stake.
    waiting = Match.objects.filter(round__season__map_text__gt="", round__number=3)
    assert list(waiting.values_list("game", "begin_for")) == [(None, None)] * 3


def test_a_matchs_game_is_set_up_before_the_lock_is_taken(
    new_league, highcard, ripley, monkeypatch
):
    league, depths, setup = new_league(system="highcard"), [], highcard.setup
    league.join(ripley)
    for number in range(3):
        league.post("entrants/", bot="random", name=f"Bot {number}")
    outside = len(connection.atomic_blocks)

    def watched(request):
        depths.append(len(connection.atomic_blocks))
        return setup(request)

    monkeypatch.setattr(highcard, "setup", watched)
    for match in league.pair()["matches"]:
        league.post(f"matches/{match['id']}/play/")

    assert (depths, Game.objects.count()) == ([outside, outside], 2)
