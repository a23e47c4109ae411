"""Clocks and standing orders outlast a crash of the whole site, and a move can race a deadline."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tests.browser.table import advance, offers, start_game
from tests.fixtures.server import wait_for
from tests.services.games import first_move

pytestmark = pytest.mark.slow

SECONDS = 10


def timed_game(north, south):
    seats = [{"seat": "north", "player": north.name}, {"seat": "south", "player": south.name}]
    clock = {"move_seconds": SECONDS, "then": "forfeit"}
    return north.api(
        "games/", {"system": "highcard", "scenario": "deal", "seats": seats, "clock": clock}
    )


def deadline_of(game):
    return datetime.fromisoformat(game["clock"]["deadline"]).timestamp()


def test_a_crash_costs_no_one_time_and_loses_no_standing_order(site):
    site.start()
    ripley, hicks = site.add_user(), site.add_user()
    players = {"marines": ripley, "aliens": hicks}
    hunt = start_game(ripley, ripley, hicks)
    route = f"games/{hunt['id']}/"
    seq = advance(hunt, players, offers("marines", "activate"))["seq"]
    activate = hicks.api(route + "standing-orders/rehearsal/", {})["offers"][0]["action"]
    plan = [activate, {"type": "pass", "figure": activate["figure"]}]
    hicks.api(route + "standing-orders/queue/", {"seq": seq, "actions": plan})
    seq = advance(hunt, players, offers("marines", "pass"))["seq"]
    timed = timed_game(ripley, hicks)

    # The crash comes as the standing orders fall due, before or between their two answers.
    ripley.api(route + "actions/", {"seq": seq, "action": ending_of(ripley.api(route))})
    site.kill()
    wait_for(lambda: time.time() > deadline_of(timed), "the first deadline")
    site.start()

    clock = f"games/{timed['id']}/"
    put_off = wait_for(lambda: deadline_of(now := ripley.api(clock)) > deadline_of(timed) and now)
    assert deadline_of(put_off) - deadline_of(timed) > SECONDS - 2
    wait_for(lambda: ripley.api(route)["waiting_on"] == ["marines"], "the standing orders")
    assert [each["action"] for each in hicks.api(f"{route}log/?after={seq + 1}")["results"]] == plan
    wait_for(lambda: ripley.api(clock)["winners"] == ["south"], "the forfeit")
    assert time.time() > deadline_of(put_off)
    assert site.run("verify").returncode == 0


def ending_of(shown):
    return next(offer["action"] for offer in shown["actions"] if offer["action"]["type"] == "pass")


def test_a_move_that_races_the_deadline_either_stands_or_is_refused(site):
    site.start("--workers", "2")
    ripley, hicks = site.add_user(), site.add_user()
    lateness = [-4, 0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5]
    games = [timed_game(ripley, hicks) for _ in lateness]

    def move(game, late):
        wait_for(lambda: time.time() > deadline_of(game) + late)
        route = f"games/{game['id']}/"
        with ripley.open(route + "actions/", first_move(game)) as reply:
            status = reply.status
        wait_for(lambda: ripley.api(route)["status"] == "finished", "a forfeit")
        return status, tuple(ripley.api(route)["winners"])

    with ThreadPoolExecutor(len(games)) as pool:
        results = list(pool.map(move, games, lateness))

    # Whoever moved in time wins, because the opponent then never moves.
    assert results[0] == (201, ("north",))
    assert set(results) <= {(201, ("north",)), (409, ("south",))}
