import pytest
from django.core.management import call_command

from campaigns.games.models import Game
from campaigns.games.operations.bot_turns import play_out
from tests.engine.highcard import ChooseCard, Laid, Trick


def undo(table, user, **body):
    return table.post(user, "undo/", {"seq": table.game.seq, **body})


def answer(table, user, agree, **body):
    return table.post(user, "undo/answer/", {"agree": agree, **body})


@pytest.fixture
def lays_again(monkeypatch):
    """Changes the toy game so that north is asked again and again, rolling a die if told to."""

    def change(rolls=False):
        def resolve(self, table, action):
            table.emit(Laid(self.seat, action.card))
            if rolls:
                table.dice.roll(6)
            table.agenda[:] = [Trick(), ChooseCard(self.seat)]

        monkeypatch.setattr(ChooseCard, "resolve", resolve)

    return change


def test_harmless_moves_are_taken_back_alone_one_by_one_to_the_start(
    deal, ripley, hicks, lays_again
):
    lays_again()
    table = deal(ripley, hicks, cards=5)
    start, first = table.see(ripley), table.play(ripley)
    assert table.play(ripley)["undo"] == {"possible": True, "needs_consent": False, "request": None}

    assert undo(table, ripley).json()["view"] == first["view"]
    back = undo(table, ripley).json()

    assert (back["seq"], back["view"], back["actions"]) == (5, start["view"], start["actions"])
    assert undo(table, ripley).json()["detail"] == "You have no move to take back."
    call_command("verify")


@pytest.mark.parametrize("why", ["rolled", "revealed", "asked another"])
def test_other_moves_wait_for_consent(table, ripley, lays_again, monkeypatch, why):
    if why != "asked another":
        lays_again(rolls=why == "rolled")
    monkeypatch.setattr(Laid, "reveals", why == "revealed")
    assert table.play(ripley)["undo"]["needs_consent"]

    reply = undo(table, ripley)

    assert (reply.status_code, table.game.seq) == (202, 2)
    assert reply.json()["undo"]["request"] == {"seat": "north", "to": 1, "waiting_on": ["south"]}


def test_an_undo_needs_every_opponent_and_leaves_a_playable_game(deal, ripley, hicks, burke):
    table = deal(ripley, hicks, burke)
    start = table.see(ripley)["view"]
    table.play(ripley, hicks)
    undo(table, ripley)

    assert answer(table, ripley, True).status_code == 400
    assert answer(table, hicks, True, to=2).status_code == 409
    assert answer(table, hicks, True, to=1).json()["seq"] == 3
    assert answer(table, burke, True).json()["seq"] == 4

    assert table.see(ripley)["view"] == start
    assert table.log(hicks)[-1]["restores"] == 1
    table.play_to_the_end()
    call_command("verify")


def test_a_refusal_a_withdrawal_or_a_new_move_ends_the_request(table, ripley, hicks):
    table.play(ripley)
    for end_it in (
        lambda: answer(table, hicks, False),
        lambda: answer(table, ripley, False),
        lambda: table.play(hicks),
    ):
        assert undo(table, ripley).status_code == 202
        assert undo(table, ripley).status_code == 409
        end_it()
        assert answer(table, hicks, True).status_code == 409

    assert "restore" not in [entry["kind"] for entry in table.log(ripley)]


@pytest.mark.parametrize(("managed", "status"), [(False, 201), (True, 400)])
def test_bots_agree_only_where_the_result_does_not_count(deal, ripley, managed, status):
    table = deal(ripley, "random")
    Game.objects.update(managed=managed)
    table.play(ripley)
    play_out(table.game)

    assert table.see(ripley)["undo"]["possible"] is not managed
    assert undo(table, ripley).status_code == status


def test_an_undo_to_a_bots_turn_sets_it_moving_again(deal, ripley, run_tasks):
    table = deal("random", ripley)
    play_out(table.game)

    with run_tasks():
        undo(table, ripley, to=1)

    assert [entry["kind"] for entry in table.log(ripley)] == ["begin", "act", "restore", "act"]


def test_a_stale_undo_and_one_after_the_end_are_refused(table, ripley):
    table.play(ripley)
    assert undo(table, ripley, seq=1).status_code == 409
    assert undo(table, ripley, to=2).status_code == 400
    table.play_to_the_end()
    assert undo(table, ripley).status_code == 400


def test_whoever_plays_every_seat_of_a_campaign_game_needs_no_consent(deal, ripley):
    table = deal(ripley, ripley)
    Game.objects.update(managed=True)
    table.play(ripley)

    assert undo(table, ripley, seat="north").status_code == 201
