"""An organiser who plays in a game that counts cannot void it alone."""

import pytest


@pytest.fixture
def rated(deal, owner, hicks):
    return deal(owner, hicks, rated=True)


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
