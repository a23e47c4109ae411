"""Standing orders through the API: what they answer, what lapses, and that no one can tell."""

import pytest

from campaigns.games.models import Seat
from campaigns.games.operations import new_games, standing_orders
from campaigns.games.tasks import follow_standing_orders, sweep_standing_orders

ORDERS = "standing-orders/"


@pytest.fixture
def table(shooting_gallery, ripley):
    """Ripley's Marines are to activate their first model."""
    table = shooting_gallery()
    table.play_until(ripley, "activate")
    return table


def plan(table, user, *kinds):
    """The body that queues the first step on offer of each kind."""
    actions = []
    for kind in kinds:
        rehearsal = table.post(user, f"{ORDERS}rehearsal/", {"actions": actions}).json()
        actions.append(
            next(o["action"] for o in rehearsal["offers"] if o["action"]["type"] == kind)
        )
    return {"seq": rehearsal["seq"], "actions": actions}


def queue(table, user, *kinds):
    body = plan(table, user, *kinds)
    reply = table.post(user, f"{ORDERS}queue/", body)
    assert reply.status_code == 200, reply.json()
    return body["actions"]


def idle(table, user):
    table.answer(user, "activate")
    table.answer(user, "pass")


def test_a_queued_activation_is_played_as_its_players_own_moves(table, ripley, hicks, run_tasks):
    steps, before = queue(table, hicks, "activate", "pass"), table.game.seq
    with run_tasks():
        idle(table, ripley)

    entries = table.log(hicks, after=before + 2)
    assert [(e["kind"], e["actor"], e["note"], e["action"]) for e in entries] == [
        ("act", "hicks", "", step) for step in steps
    ]
    assert table.game.waiting_on == "marines"
    assert table.get(hicks, ORDERS).json()["queue"] == []


def test_a_second_press_queues_nothing_more_and_cancelling_takes_it_out(table, hicks):
    body = plan(table, hicks, "activate", "pass")
    for _ in range(2):
        (queued,) = table.post(hicks, f"{ORDERS}queue/", body).json()["queue"]
    assert (queued["steps"][1], queued["doubt"]) == ("End the activation", "")

    assert table.post(hicks, f"{ORDERS}cancel/", {"piece": queued["piece"]}).json()["queue"] == []
    assert Seat.objects.filter(judged_seq__isnull=False).count() == 0


def test_a_queue_lapses_when_an_enemy_in_sight_moves(table, ripley, hicks, run_tasks):
    queue(table, hicks, "activate", "pass")
    table.answer(ripley, "activate")
    table.answer(ripley, "move")
    assert "enemies around it" in table.get(hicks, ORDERS).json()["queue"][0]["doubt"]
    table.play_until(hicks, "activate")
    seq = table.game.seq
    follow_standing_orders(table.id)

    shown = table.get(hicks, ORDERS).json()
    assert (table.game.seq, shown["queue"]) == (seq, [])
    assert shown["lapse"].endswith("since the enemies around it have changed.")
    assert table.post(hicks, f"{ORDERS}cancel/", {}).json()["lapse"] == ""


def test_an_undo_drops_the_queue_and_leaves_the_question_to_the_player(table, ripley, hicks):
    idle(table, ripley)
    to = table.game.seq
    idle(table, hicks)
    queue(table, hicks, "activate", "pass")
    table.post(hicks, "undo/", {"seq": table.game.seq, "to": to})
    table.post(ripley, "undo/answer/", {"agree": True})
    follow_standing_orders(table.id)

    assert (table.game.seq, table.game.waiting_on) == (to + 3, "aliens")
    assert table.get(hicks, ORDERS).json()["lapse"].endswith("a move was taken back.")


def test_a_lost_message_is_made_up_for_and_a_repeat_adds_nothing(table, ripley, hicks, run_tasks):
    queue(table, hicks, "activate", "pass")
    idle(table, ripley)
    seq = table.game.seq
    for _ in range(2):
        with run_tasks():
            sweep_standing_orders()
            follow_standing_orders(table.id)
        assert table.game.seq == seq + 2


@pytest.mark.parametrize("race", ["withdraws", "moves", "hands over", "breaks"])
def test_an_answer_is_dropped_if_its_player_gets_in_first(table, ripley, hicks, monkeypatch, race):
    (activate, _), consult = queue(table, hicks, "activate", "pass"), standing_orders.consult
    idle(table, ripley)
    seq = table.game.seq
    meanwhile = {
        "withdraws": lambda: table.post(hicks, f"{ORDERS}cancel/", {"piece": activate["figure"]}),
        "moves": lambda: table.play(hicks),
        "hands over": lambda: table.post(hicks, "seats/aliens/", {"bot": "random"}),
        "breaks": lambda: 1 / 0,
    }

    def slow(*arguments):
        meanwhile[race]()
        return consult(*arguments)

    monkeypatch.setattr(standing_orders, "consult", slow)
    follow_standing_orders(table.id)

    assert table.game.seq == seq + (race == "moves")


def test_bad_orders_are_refused_with_their_cause(table, ripley, hicks, shooting_gallery):
    body = plan(table, hicks, "activate", "pass")
    refusals = {
        "not among the standing orders": (ORDERS, {"kind": "keep-card", "target": "nothing"}),
        "Step 1 cannot be queued": (f"{ORDERS}queue/", plan(table, ripley, "activate")),
        "Step 3 cannot be queued": (f"{ORDERS}queue/", body | {"actions": body["actions"] * 2}),
        "malformed": (f"{ORDERS}rehearsal/", {"actions": [7]}),
        "Look at it again": (f"{ORDERS}queue/", body | {"seq": 1}),
    }
    for cause, request in refusals.items():
        assert cause in table.post(hicks, *request).json()["detail"]
    assert "real dice" in shooting_gallery(dice="table").get(ripley, ORDERS).json()["detail"]


def test_only_its_player_reads_a_seats_orders(table, ripley, owner):
    assert {table.get(user, ORDERS, seat="aliens").status_code for user in (ripley, owner)} == {403}


def test_no_one_can_tell_standing_orders_from_a_player_at_the_table(
    shooting_gallery, ripley, hicks, owner, run_tasks, monkeypatch
):
    """The row's revision is compared too, because each change to it is sent to every open page."""
    monkeypatch.setattr(new_games.secrets, "token_hex", lambda size: "07" * size)

    def all_that_shows(by_orders):
        table = shooting_gallery(public=True, clock={"move_seconds": 3600, "then": "bot"})
        table.play_until(ripley, "activate")
        with run_tasks():
            if by_orders:
                table.post(hicks, ORDERS, {"kind": "hold-sentries"})
                queue(table, hicks, "activate", "pass")
            idle(table, ripley)
        if not by_orders:
            idle(table, hicks)
        with run_tasks():
            idle(table, ripley)
        replies = [table.see(user) for user in (ripley, owner, None)]
        for reply in replies:
            del reply["id"], reply["url"]
            reply["clock"] = reply["clock"]["running"], reply["clock"]["banks"]
        table.post(ripley, "concede/")
        texts = list(table.game.entries.values_list("text", "link"))
        return replies, table.game.revision, texts, table.get(None, "chat/").json()

    assert all_that_shows(by_orders=True) == all_that_shows(by_orders=False)
