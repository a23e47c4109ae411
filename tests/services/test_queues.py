"""No queue holds up another, and no broker holds up a move."""

import signal
import time

import pytest

from tests.fixtures.server import wait_for
from tests.services.games import RANDOM, deal, first_move, play_a_bot

TROUBLED = {"DJANGO_SETTINGS_MODULE": "tests.fixtures.troubled_settings"}


@pytest.mark.slow
def test_a_persons_bot_and_chores_go_on_while_notices_and_bulk_work_are_stuck(site):
    site.variables.update(TROUBLED)
    ripley = site.start().add_user()
    stuck = site.data_dir / "stuck-notices"
    ripley.api("notices/")
    bulk = [deal(ripley, {"bot": "gated"}, {"bot": "gated"}) for _ in range(12)]
    wait_for(lambda: stuck.exists() and stuck.read_text() == "xx", "two stuck notices")
    wait_for((site.data_dir / "bot-is-thinking").exists, "the bulk work")

    (site.data_dir / "chore-done").unlink(missing_ok=True)
    play_a_bot(ripley)
    wait_for((site.data_dir / "chore-done").exists, "a chore")

    assert stuck.read_text() == "xx"
    # A stuck bot is stopped after seven seconds. With shared threads, these would have moved.
    assert [ripley.api(route)["seq"] for route in bulk[-2:]] == [1] * 2


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_moves_do_not_wait_for_a_broken_redis_and_the_worker_finds_it_again(
    own_server, redis_server, fault
):
    own_server.variables["REDIS_URL"] = redis_server.url
    ripley = own_server.start().add_user()
    routes = [deal(ripley, {"player": ripley.name}, RANDOM) for _ in range(6)]
    for route in routes:
        wait_for(lambda route=route: ripley.api(route)["actions"])
    if fault == "stopped":
        redis_server.kill()
    else:
        redis_server.process.send_signal(signal.SIGSTOP)

    began = time.monotonic()
    moved = [ripley.api(route + "actions/", first_move(ripley.api(route))) for route in routes]
    # A single wait for Redis's time limit would take this long.
    assert time.monotonic() - began < 3

    wait_for(lambda: "Could not queue" in own_server.output, "the warning")
    if fault == "stopped":
        redis_server.start()
    else:
        redis_server.process.send_signal(signal.SIGCONT)
    for route, shown in zip(routes, moved, strict=True):
        wait_for(lambda route=route, seq=shown["seq"]: ripley.api(route)["seq"] > seq, "the bot")
