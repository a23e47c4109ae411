import pytest

from campaigns.games import signals
from campaigns.games.queries.games import games_waiting_on, outcome_of
from tests.engine.highcard import Lay


def test_the_toy_game_plays_to_its_end_through_the_api(table, ripley, hicks):
    north, south = table.see(ripley), table.see(hicks)
    assert (north["seq"], north["status"], north["waiting_on"]) == (1, "active", ["north"])
    assert north["prompt"] == "Which card do you lay?"
    assert south["actions"] == []
    pairs = zip(north["view"]["hands"]["north"], south["view"]["hands"]["south"], strict=True)
    north_takes = sum(mine > theirs for mine, theirs in pairs)

    end = table.play(ripley, hicks, ripley, hicks)

    assert (end["status"], end["waiting_on"], end["actions"]) == ("finished", [], [])
    assert end["winners"] == ["north" if north_takes >= 2 else "south"]
    assert [entry["seq"] for entry in table.log(ripley)] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"seq": 0}, 409, "at entry 1, not 0"),
        ({"seq": 2}, 409, "at entry 1, not 2"),
        ({"seq": "soon"}, 400, "integer"),
        ({"action": {"type": "lay", "card": 999}}, 400, "does not answer"),
        ({"action": {"type": "lay", "card": "ace"}}, 400, "malformed"),
        ({"action": {"type": "cheat"}}, 400, "malformed"),
        ({"action": {"type": "concede"}}, 400, "does not answer"),
        ({"action": [1]}, 400, "malformed"),
        ({"action": None}, 400, "null"),
        ({"seat": "south"}, 403, "do not play the seat"),
    ],
)
def test_a_bad_action_is_refused_and_leaves_the_log_alone(table, ripley, change, status, cause):
    reply = table.post(ripley, "actions/", table.move(ripley) | change)

    assert reply.status_code == status
    assert cause in reply.content.decode()
    assert table.game.entries.count() == table.game.seq == 1


def test_an_action_out_of_turn_or_after_the_end_is_refused(table, ripley, hicks):
    card = table.see(hicks)["view"]["hands"]["south"][0]
    early = table.post(hicks, "actions/", {"seq": 1, "action": {"type": "lay", "card": card}})
    table.play_to_the_end()
    late = table.post(ripley, "actions/", {"seq": 5, "action": {"type": "lay", "card": 1}})

    assert (early.status_code, late.status_code) == (400, 400)
    assert "not your turn" in early.json()["detail"]
    assert late.json()["detail"] == "The game is over."


def test_a_repeated_key_gives_the_first_reply_even_after_the_game_moved_on(table, ripley, hicks):
    move, key = table.move(ripley), {"Idempotency-Key": "double click"}
    first = table.post(ripley, "actions/", move, **key)
    table.play_to_the_end()

    again = table.post(ripley, "actions/", move, **key)

    assert (again.status_code, again.json()) == (201, first.json())
    assert table.game.entries.count() == 5


def test_keys_belong_to_the_account_that_sent_them(table, ripley, hicks):
    for user in (ripley, hicks):
        table.post(user, "actions/", table.move(user), **{"Idempotency-Key": "1"})

    assert table.game.seq == 3


def test_one_account_in_two_seats_sees_the_one_that_is_asked_unless_it_says(deal, ripley):
    table = deal(ripley, ripley)

    assert table.play(ripley)["seat"] == "south"
    assert list(table.see(ripley, seat="north")["view"]["hands"]) == ["north"]
    held = table.post(ripley, "actions/", table.move(ripley) | {"seat": "south"}).json()
    assert (held["seat"], held["waiting_on"], held["actions"]) == ("south", ["north"], [])
    assert table.post(ripley, "concede/").status_code == 400


def test_an_aside_is_made_out_of_turn(table, hicks, highcard, monkeypatch):
    monkeypatch.setattr(highcard, "asides", lambda state, question, seat: [Lay(0)])
    monkeypatch.setattr(highcard, "resolve_aside", lambda table, seat, action: None)
    aside = table.see(hicks)["asides"][0]["action"]

    reply = table.post(hicks, "actions/", {"seq": 1, "action": aside})

    assert (reply.status_code, reply.json()["waiting_on"]) == (201, ["north"])
    assert table.log(hicks)[-1]["kind"] == "aside"


def test_conceding_out_of_turn_ends_the_game_and_says_so_once(table, ripley, hicks, heard):
    finished = heard(signals.game_finished)

    assert table.post(hicks, "concede/").json()["winners"] == ["north"]
    assert table.post(ripley, "concede/").status_code == 400
    assert [sent["outcome"] for sent in finished] == [outcome_of(table.game)]


def test_a_listener_that_fails_takes_the_last_action_with_it(table, hicks):
    def fail(**details):
        raise RuntimeError("the ledger is full")

    signals.game_finished.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            table.post(hicks, "concede/")
    finally:
        signals.game_finished.disconnect(fail)

    assert (table.game.status, table.game.entries.count()) == ("active", 1)


def test_the_turn_passes_to_whoever_did_not_just_move(deal, ripley, hicks, heard):
    passed = heard(signals.turn_passed)
    table = deal(ripley, hicks)
    assert (list(games_waiting_on(ripley)), list(games_waiting_on(hicks))) == ([table.game], [])

    table.play(ripley)

    assert [sent["user"] for sent in passed] == [hicks]
    assert (list(games_waiting_on(ripley)), list(games_waiting_on(hicks))) == ([], [table.game])
