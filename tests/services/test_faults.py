"""Faults during play. No acknowledged action is lost or applied twice, and every game goes on."""

import json
import os
import resource
import signal
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from http.client import HTTPException

import pytest

from tests.fixtures.server import wait_for
from tests.services.games import RANDOM, bot_campaign, deal, first_move

pytestmark = pytest.mark.slow

SECONDS_TO_RECOVER = 60
NO_REPLY = (OSError, HTTPException)


class Player(threading.Thread):
    """Plays a long game against a bot, and sends a move again until it gets an answer."""

    def __init__(self, account):
        super().__init__(daemon=True)
        self.account, self.stopping = account, threading.Event()
        self.route = deal(account, {"player": account.name}, RANDOM, cards=300)
        self.acknowledged, self.statuses = {}, Counter()

    def run(self):
        while not self.stopping.wait(0.4):
            shown = self._ask(self.route)
            if shown["actions"]:
                move = first_move(shown)
                reply = self._ask(self.route + "actions/", move, {"Idempotency-Key": str(move)})
                self.acknowledged[reply["seq"]] = move["action"]

    def _ask(self, *request):
        while True:
            with suppress(*NO_REPLY), self.account.open(*request) as reply:
                self.statuses[reply.status] += 1
                if reply.status < 500:
                    return json.loads(reply.read())
            time.sleep(0.2)

    def logged(self):
        log = self.account.api(self.route + "log/?limit=1000")["results"]
        return {entry["seq"]: entry["action"] for entry in log if entry["seat"] == "north"}


def health(site):
    with site.get("/healthz") as reply:
        return json.load(reply)


def kill_all(site, command):
    for pid in site.processes(command):
        os.kill(pid, signal.SIGKILL)


@contextmanager
def disk_full(pids):
    """These processes can write nothing to any file, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def set_limits(sizes):
        for pid in pids:
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, sizes)

    set_limits((0, limits[1]))
    try:
        yield
    finally:
        set_limits(limits)


def lose_the_workers(site, players):
    kill_all(site, "worker")


def lose_the_web_servers(site, players):
    kill_all(site, "web")


def lose_the_queue(site, players):
    if not site.redis:
        kill_all(site, "worker")
        for message in site.data_dir.glob("queue/*"):
            message.unlink(missing_ok=True)
    else:
        site.redis.kill()
        account = players[0].account
        route = deal(account, {"player": account.name}, RANDOM)
        assert account.api(route + "actions/", first_move(account.api(route)))["seq"] == 2
        assert health(site)["broker"] == "down"
        site.redis.start()


def lose_the_database(site, players):
    site.postgres.crash()
    until_refused(players)
    with site.get("/") as page:
        assert page.status == 503
        assert b"The site is unavailable" in page.read()
    assert health(site)["database"] == "down"
    site.postgres.start()


def fill_the_disk(site, players):
    with disk_full(site.processes("web") + site.processes("worker")):
        if site.postgres:
            # These processes keep nothing on their own disk.
            goes_on(players)
            return
        with players[0].account.open(players[0].route + "chat/", {"text": "hello?"}) as reply:
            assert reply.status == 503
            assert b"disk is full" in reply.read()
        until_refused(players)
        assert health(site)["status"] == "down"


def fill_the_databases_disk(site, players):
    site.postgres.fill_disk()
    until_refused(players)
    assert health(site)["status"] == "down"
    site.postgres.crash()
    site.postgres.start()


def until_refused(players):
    before = sum(player.statuses[503] for player in players)
    wait_for(lambda: sum(player.statuses[503] for player in players) > before, "a refusal")


def goes_on(players):
    """Three more moves each, which their bots must have answered."""
    began, moves = time.monotonic(), [len(player.acknowledged) for player in players]
    wait_for(lambda: all(len(p.acknowledged) >= n + 3 for p, n in zip(players, moves, strict=True)))
    assert time.monotonic() - began < SECONDS_TO_RECOVER


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
def test_play_survives_every_fault(site):
    site.start("--web", "2", "--workers", "2")
    organiser = site.add_user()
    players = [Player(site.add_user()) for _ in range(3)]
    faults = [lose_the_workers, lose_the_web_servers, fill_the_disk, lose_the_queue]
    faults += [lose_the_database, fill_the_databases_disk] if site.postgres else []
    for player in players:
        player.start()

    campaigns = []
    try:
        for fault in faults:
            # Its two missions are in play when the fault strikes.
            campaigns.append(bot_campaign(organiser, 4, options={"turn_limit": 4}))
            organiser.api(campaigns[-1] + "rounds/", {"publish": True})
            fault(site, players)
            goes_on(players)
    finally:
        for player in players:
            player.stopping.set()

    for player in players:
        player.join()
        assert player.logged() == player.acknowledged
        assert set(player.statuses) <= {200, 201, 503}
    for route in campaigns:
        wait_for(lambda route=route: len(organiser.api(route + "reports/")["results"]) >= 2)
        reports = [line["report"] for line in organiser.api(route + "ledger/")["results"]]
        assert len([report for report in reports if report]) == 2
    assert health(site)["status"] == "ok"
    assert site.run("verify").returncode == 0


def test_slow_games_do_not_starve_a_quick_one(own_server):
    server = own_server.start()
    ripley = server.add_user()
    slow = [deal(ripley, {"bot": "slow"}, {"bot": "slow"}, cards=300) for _ in range(12)]

    route = deal(ripley, RANDOM, {"player": ripley.name}, cards=4)
    for _ in range(3):
        wait_for(lambda: ripley.api(route)["actions"], "the quick bot")
        ripley.api(route + "actions/", first_move(ripley.api(route)))

    wait_for(lambda: all(ripley.api(each)["seq"] > 1 for each in slow), "every slow game")
    assert {ripley.api(each)["status"] for each in slow} == {"active"}
