"""Asking for a review, and the worker that makes it. The game is a Footrace."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from campaigns.games import tasks
from campaigns.games.models import Review
from campaigns.games.operations import reviews
from engine.systems import SYSTEMS
from tests.campaigns.games.conftest import Table, seat
from tests.campaigns.games.test_log import tamper
from tests.engine.review.footrace import Footrace, RaceAnalyst

FOUND = [("north", 2, 0.07), ("south", 5, 0.04)]


@pytest.fixture
def footrace(monkeypatch):
    monkeypatch.setitem(SYSTEMS, Footrace.id, Footrace())
    return SYSTEMS[Footrace.id]


@pytest.fixture
def race(api, footrace, ripley, hicks):
    """`race()` is a game of two rounds with one short walk by each side."""

    def run(walks=(3, 10, 10, 6), **fields):
        seats = [seat("north", ripley), seat("south", hicks)]
        body = {"system": "footrace", "scenario": "race", "seats": seats, "options": {"rounds": 2}}
        table = Table(api, api(ripley).post("/api/v1/games/", body | fields).json()["id"])
        for seq, paces in enumerate(walks, 1):
            move = {"seq": seq, "action": {"type": "walk", "paces": paces}}
            assert table.post((hicks, ripley)[seq % 2], "actions/", move).status_code == 201
        return table

    return run


@pytest.fixture
def one_step_at_a_time(monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_BEFORE_YIELDING", -1)


def work():
    review = Review.objects.get()
    tasks.advance_review(review.pk, review.leases)


def let_the_lease_run_out():
    Review.objects.update(due_at=timezone.now() - timedelta(seconds=1))


def costs(table, user):
    moments = table.get(user, "review/").json()["moments"]
    return [(moment["seat"], moment["seq"], moment["cost"]) for moment in moments]


def test_one_press_reviews_a_game_for_both_players(race, ripley, hicks, run_tasks):
    table = race()
    assert table.get(ripley, "review/").status_code == 404

    with run_tasks():
        asked = table.post(ripley, "review/")

    assert (asked.status_code, asked.json()["status"]) == (202, "running")
    shown = table.get(hicks, "review/").json()
    assert (shown["status"], shown["progress"], shown["notice"]) == ("done", 1, "")
    assert [point["seq"] for point in shown["chances"]] == [1, 2, 3, 4, 5]
    assert shown["chances"][-1]["seats"][table.game.winners[0]] == 1
    assert costs(table, hicks) == FOUND
    moment = shown["moments"][0]
    assert moment["played"] == table.log(ripley)[1]["action"] == {"type": "walk", "paces": 3}
    assert moment["better"] == {"type": "walk", "paces": 10}
    assert (moment["played_label"], moment["better_label"]) == ("Walk 3", "Walk 10")
    assert moment["why"] == "It is a sure 10 paces."
    assert (shown["turning_points"][0]["seq"], shown["turning_points"][0]["cause"]) == (
        3,
        "decision",
    )
    assert "Walk" not in Review.objects.get().text
    assert "paces." not in Review.objects.get().text


def test_a_moment_can_be_tried_again(api, race, hicks, run_tasks):
    table = race()
    with run_tasks():
        table.post(hicks, "review/")
    moment = table.get(hicks, "review/").json()["moments"][1]

    again = Table(api, table.post(hicks, "fork/", {"at": moment["seq"] - 1}).json()["id"])

    assert again.post(hicks, "actions/", {"seq": 1, "action": moment["better"]}).status_code == 201


def test_a_second_press_does_nothing_more(race, footrace, ripley, hicks, run_tasks):
    table = race()
    with run_tasks():
        statuses = [table.post(user, "review/").status_code for user in (ripley, hicks)]
    spent, first = len(footrace.rollouts), Review.objects.get()

    with run_tasks() as messages:
        again = table.post(ripley, "review/")

    assert [*statuses, again.status_code] == [202, 202, 202]
    assert (again.json()["status"], messages, len(footrace.rollouts)) == ("done", [], spent)
    assert Review.objects.get().text == first.text


def test_a_game_in_play_or_without_an_analyst_is_refused(race, table, ripley):
    table.post(ripley, "concede/")
    causes = {
        race(walks=[3]): "Only a game that is over can be reviewed.",
        table: "Theseus cannot review games of High Card.",
    }

    for game, cause in causes.items():
        for reply in (game.post(ripley, "review/"), game.get(ripley, "review/")):
            assert (reply.status_code, reply.json()["detail"]) == (400, cause)
    assert not Review.objects.exists()


def test_the_replay_offers_a_review_only_where_there_can_be_one(client, race, table, ripley):
    table.post(ripley, "concede/")
    client.force_login(ripley)

    pages = [client.get(f"/games/{game.id}/replay/") for game in (race(), race(walks=[3]), table)]

    assert [b"tab-review" in page.content for page in pages] == [True, False, False]


def test_a_review_is_read_by_whoever_may_watch_the_game(api, race, ripley, burke, run_tasks):
    table = race(public=True)
    assert table.post(None, "review/").status_code == 403
    with run_tasks():
        assert table.post(burke, "review/").status_code == 202
    assert costs(table, None) == FOUND

    api(ripley).patch(f"/api/v1/games/{table.id}/", {"public": False})

    assert {table.get(user, "review/").status_code for user in (burke, None)} == {404}


def test_a_void_game_is_reviewed_as_far_as_it_went(race, ripley, owner, run_tasks):
    table = race(walks=[3])
    table.post(owner, "void/", {"reason": "Out of time"})

    with run_tasks():
        table.post(ripley, "review/")

    assert costs(table, ripley) == FOUND[:1]


def test_an_account_runs_only_so_many(race, ripley, hicks, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_RUNNING", 2)
    tables = [race() for _ in range(3)]

    replies = [table.post(ripley, "review/") for table in tables]

    assert [reply.status_code for reply in replies] == [202, 202, 400]
    assert "2 reviews running" in replies[2].json()["detail"]
    assert Review.objects.count() == 2
    assert tables[2].post(hicks, "review/").status_code == 202


def test_it_waits_behind_live_games_and_a_sweep_finds_a_lost_message(
    race, ripley, run_tasks, monkeypatch
):
    table, queues, send = race(), [], tasks.advance_review.apply_async
    table.post(ripley, "review/")

    def watched(args, **options):
        queues.append(options["queue"])
        send(args, **options)

    monkeypatch.setattr(tasks.advance_review, "apply_async", watched)
    with run_tasks():
        tasks.sweep_reviews()

    assert (set(queues), costs(table, ripley)) == ({"background"}, FOUND)


def test_progress_is_kept_and_a_repeated_message_does_nothing(race, ripley, one_step_at_a_time):
    table = race()
    table.post(ripley, "review/")
    work()
    review = Review.objects.get()

    tasks.advance_review(review.pk, 0)

    assert Review.objects.get().text == review.text
    shown = table.get(ripley, "review/").json()
    assert (shown["status"], shown["moments"]) == ("running", [])
    assert 0 < shown["progress"] < 1


def kill_a_worker(monkeypatch):
    def die(*args):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(RaceAnalyst, "rollout", die)
        reviews.advance(*Review.objects.values_list("pk", "leases").get())


def test_another_worker_goes_on_when_a_killed_ones_lease_runs_out(race, ripley, monkeypatch):
    table = race()
    table.post(ripley, "review/")
    kill_a_worker(monkeypatch)
    work()
    assert table.get(ripley, "review/").json()["status"] == "running"

    let_the_lease_run_out()
    work()

    assert costs(table, ripley) == FOUND


def test_a_worker_that_was_overtaken_stores_nothing(race, ripley, monkeypatch):
    table = race()
    table.post(ripley, "review/")

    def stall(*args):
        patch.undo()
        let_the_lease_run_out()
        work()
        raise ValueError

    with monkeypatch.context() as patch:
        patch.setattr(RaceAnalyst, "rollout", stall)
        work()

    assert (Review.objects.get().fault, costs(table, ripley)) == ("", FOUND)


def test_one_that_keeps_killing_workers_fails_and_can_be_asked_for_again(race, ripley, monkeypatch):
    table = race()
    table.post(ripley, "review/")
    for _ in range(reviews.MOST_LOST_LEASES):
        kill_a_worker(monkeypatch)
        reviews.release_reviews()
    work()
    shown = table.get(ripley, "review/").json()
    assert (shown["status"], shown["fault"]) == ("done", "failed")

    assert table.post(ripley, "review/").json()["status"] == "running"
    work()

    assert costs(table, ripley) == FOUND


def test_a_fault_of_the_analyst_leaves_the_chart(race, ripley, monkeypatch):
    table = race()
    table.post(ripley, "review/")
    monkeypatch.setattr(RaceAnalyst, "rollout", lambda *args: 1 / 0)

    work()

    shown = table.get(ripley, "review/").json()
    assert (shown["fault"], len(shown["chances"])) == ("failed", 5)
    assert shown["notice"] == "The review met a fault, and stopped early."


@pytest.mark.parametrize("limit", ["MOST_SECONDS", "MOST_SECONDS_A_STRETCH"])
def test_one_that_takes_too_long_stops_for_good(
    race, ripley, monkeypatch, one_step_at_a_time, limit
):
    monkeypatch.setattr(reviews, limit, -1)
    table = race()
    table.post(ripley, "review/")

    work()

    shown = table.post(ripley, "review/").json()
    assert (shown["status"], shown["fault"]) == ("done", "too-slow")


def test_later_damage_hides_only_the_moments_after_it(race, ripley, run_tasks):
    table = race()
    with run_tasks():
        table.post(ripley, "review/")

    tamper(table, 3, text="damaged")

    assert costs(table, ripley) == FOUND[:1]


def test_a_review_goes_on_after_a_backup_is_restored(
    transactional_db, race, ripley, tmp_path, monkeypatch
):
    monkeypatch.setattr(reviews, "nudge_reviewer", lambda review: None)
    table = race()
    table.post(ripley, "review/")
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "SECONDS_BEFORE_YIELDING", -1)
        work()
    call_command("backup", tmp_path / "club.zip")
    call_command("flush", interactive=False)

    call_command("restore", tmp_path / "club.zip")
    work()

    assert costs(table, ripley) == FOUND
