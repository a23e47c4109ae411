"""A season's game with typed dice counts as a table report does."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.games.models import Game
from campaigns.games.operations.challenges import accept_challenge
from campaigns.games.operations.forfeits import forfeit_seat
from campaigns.games.operations.moves import concede
from campaigns.games.operations.voids import void_game
from campaigns.seasons.models import Report
from campaigns.seasons.operations.confirmations import confirm_by_silence
from campaigns.seasons.queries.rated_games import BEGINNING, rated_games


@pytest.fixture
def played(new_league, highcard, ripley, hicks):
    """Ripley has beaten Hicks, with typed dice."""
    league = new_league(system="highcard")
    league.winner, league.loser = league.join(ripley), league.join(hicks)
    league.match = f"matches/{league.pair()['matches'][0]['id']}/"
    begun = league.post(league.match + "play/", by=ripley, dice="table")
    league.game = Game.objects.get(pk=begun["game"])
    accept_challenge(league.game, hicks)
    concede(league.game, hicks)
    league.route = f"reports/{Report.objects.get().pk}/"
    return league


def test_it_counts_and_is_rated_only_once_the_loser_confirms(played, client, ripley, hicks):
    report = played.get(played.route)
    assert (report["status"], report["typed_dice"]) == ("pending", True)
    assert set(played.points().values()) == {0}
    assert rated_games("highcard", BEGINNING) == []
    client.force_login(hicks)
    assert "real dice" in client.get(Report.objects.get().get_absolute_url()).text
    played.refusal(played.route + "confirm/", 403, by=ripley)

    played.post(played.route + "confirm/", by=hicks)

    assert played.points() == {played.winner: 3, played.loser: 0}
    assert len(rated_games("highcard", BEGINNING)) == 1


def test_silence_confirms_it(played):
    Report.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    confirm_by_silence()

    assert played.points() == {played.winner: 3, played.loser: 0}


def test_a_result_that_is_set_aside_leaves_the_match_to_be_played_again(played, ripley, hicks):
    played.post(played.route + "dispute/", by=hicks, reason="That was a 2")
    played.post(played.route + "settle/", uphold=False, reason="Play it again")

    assert played.post(played.match + "play/", by=ripley)["game"] != played.game.pk


def test_voiding_the_game_sets_its_open_report_aside(played, bishop):
    void_game(played.game, bishop, "Wrong forces")

    assert Report.objects.get().status == "rejected"


def test_a_solo_campaign_counts_it_at_once(api, ripley):
    body = {"system": "hunt", "starter": "marines"}
    made = api(ripley).post("/api/v1/campaigns/solo/", body).json()
    begun = api(ripley).post(f"/api/v1/campaigns/{made['id']}/play/", {"dice": "table"}).json()
    game = Game.objects.get(pk=begun["game"])
    assert game.has_typed_dice
    for seat in ("marines", "aliens"):
        forfeit_seat(game, seat, None)

    report = Report.objects.get()
    assert (report.status, report.battle.typed_dice) == ("confirmed", True)
