"""An organiser who plays in a game with something at stake cannot void it alone."""

import pytest

from campaigns.games.operations.forfeits import forfeit_seat


@pytest.fixture
def rated(deal, owner, hicks):
    table = deal(owner, hicks, rated=True, by=owner)
    table.post(hicks, "accept/")
    return table


def voiding(table, *users):
    return [table.see(user)["you"]["voiding"] for user in users]


def test_the_void_needs_the_opponent(rated, owner, hicks):
    reason = {"reason": "Wrong map"}
    assert voiding(rated, owner, hicks) == ["ask", "no"]
    assert "needs your opponent" in rated.post(owner, "void/", reason).json()["detail"]
    assert rated.post(hicks, "void/agree/", reason).status_code == 403

    assert [rated.post(owner, "void/agree/", reason).status_code for _ in "12"] == [202, 202]
    assert voiding(rated, owner, hicks) == ["wait", "agree"]
    assert rated.post(hicks, "void/agree/", reason).json()["status"] == "void"


def test_a_move_ends_the_request(rated, owner, hicks):
    rated.post(owner, "void/agree/", {"reason": "Wrong map"})
    rated.play(owner)
    assert rated.post(hicks, "void/agree/", {"reason": "Now I am losing"}).status_code == 403


@pytest.mark.parametrize(("loser", "status"), [("owner", 403), ("hicks", 200)])
def test_an_organiser_may_void_their_own_win_but_not_their_loss(
    rated, owner, request, loser, status
):
    rated.post(request.getfixturevalue(loser), "concede/")
    assert rated.post(owner, "void/", {"reason": "A slip"}).status_code == status


@pytest.mark.parametrize("plays", [True, False])
def test_a_finished_friendly_game_is_voided_only_with_its_winner(deal, ripley, hicks, burke, plays):
    loser, reason = ripley if plays else burke, {"reason": "It never happened"}
    table = deal(loser, hicks)
    table.post(loser, "concede/")

    assert table.post(ripley, "void/", reason).status_code == 403
    assert table.post(ripley, "void/agree/", reason).status_code == 202
    assert table.get(hicks, "export/").status_code == 200
    assert table.post(hicks, "void/agree/", reason).json()["status"] == "void"


def test_the_sites_owner_voids_it_alone(table, ripley, owner):
    table.post(ripley, "concede/")
    assert table.post(owner, "void/", {"reason": "An offensive name"}).json()["status"] == "void"


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("who", ["ripley", "owner"])
def test_nobody_voids_their_own_forfeit(deal, hicks, burke, request, who, seats):
    absent = request.getfixturevalue(who)
    table = deal(*[absent, hicks, burke][:seats], by=absent)
    forfeit_seat(table.game, "north", None)

    assert table.post(absent, "void/", {"reason": "I was away"}).status_code == 403
