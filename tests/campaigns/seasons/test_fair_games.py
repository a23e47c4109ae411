"""A season's online games count only as far as their players agreed to them, and played them."""

import pytest

from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.forfeits import forfeit_seat
from campaigns.seasons.models import Report
from campaigns.seasons.queries.ratings import ladder
from tests.campaigns.games.conftest import Table


@pytest.fixture
def begin(api, new_league, highcard, ripley):
    """`begin(rival)` has Ripley begin her match."""

    def begin(rival, **body):
        league = new_league(system="highcard")
        league.join(ripley)
        league.join(rival)
        league.match = f"matches/{league.pair()['matches'][0]['id']}/"
        table = Table(api, league.post(league.match + "play/", by=ripley, **body)["game"])
        return league, table

    return begin


def ratings():
    return {rung.player: rung.rating.value for rung in ladder("highcard")}


def test_real_dice_wait_for_the_opponent_who_may_refuse_them(begin, client, ripley, hicks):
    league, table = begin(hicks, dice="table")
    client.force_login(hicks)
    assert "with real dice" in client.get("/").text
    refused = table.post(ripley, "actions/", {"seq": 1, "action": {}})
    assert "hicks has yet to agree to real dice" in refused.text
    assert table.post(ripley, "withdraw/").status_code == 403

    table.post(hicks, "decline/")

    again = league.post(league.match + "play/", by=hicks)["game"]
    assert Table(league.api, again).see(hicks)["dice"] == "theseus"


def test_once_they_are_agreed_play_goes_on(begin, hicks):
    _, table = begin(hicks, dice="table")
    table.post(hicks, "accept/")
    table.play(table.game.seats.get(name=table.game.waiting_on).player)

    assert table.game.seq == 2


def test_an_ordinary_match_cannot_be_declined(begin, hicks):
    _, table = begin(hicks)
    assert table.post(hicks, "decline/").status_code == 400


def test_a_bots_win_gains_no_rating_even_after_a_correction(begin, hicks):
    league, table = begin(hicks)
    north, south = (seat.player for seat in table.game.seats.all())
    table.post(north, "seats/north/", {"bot": "random"})
    play_out(table.game)
    table.post(south, "concede/")
    report = Report.objects.get()
    assert ratings() == {north.username: 1500, south.username: 1395}

    fix = {"winners": report.battle.winners, "replaces": report.pk, "by_objective": True}
    league.post(league.match + "result/", **fix, reason="By its objective")

    assert (Report.objects.count(), ratings()[north.username]) == (2, 1500)


def test_a_game_is_rated_only_while_its_season_is(begin, client, ripley, hicks, owner):
    league, table = begin(hicks)
    client.force_login(ripley)

    def shown():
        return table.see(ripley)["rated"], "Rated" in client.get("/games/").text

    league.post("rated/", by=owner, rated=False)
    assert shown() == (False, False)
    assert table.post(ripley, "hint/").status_code == 400
    table.post(owner, "void/", {"reason": "Begin again"})
    table.id = league.post(league.match + "play/", by=ripley)["game"]
    assert shown() == (False, False)
    league.post("rated/", by=owner, rated=True)
    assert shown() == (True, True)
    league.send("delete", "")
    assert shown() == (False, False)


def test_an_organiser_cannot_void_their_own_forfeit(begin, bishop):
    league, table = begin(bishop)
    forfeit_seat(table.game, table.game.seats.get(player=bishop).name, None)

    assert table.post(bishop, "void/", {"reason": "I was away"}).status_code == 403
    league.refusal(f"reports/{Report.objects.get().pk}/reverse/", 403, reason="I was away")
