"""A real worker's resident memory while it plays many games: `python -m benchmarks.memory`."""

import json
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from http import HTTPStatus
from itertools import cycle, permutations, product
from pathlib import Path

from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.system import HUNT
from tests.fixtures.server import Account, Server

BATCH = 20


def megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024 / 1e6


def begin(account: Account, body: object) -> int:
    """Start a game and give its id. A quick machine must wait for the site's rate of new games."""
    while True:
        with account.open("games/", body) as reply:
            answer = json.load(reply)
        if reply.status == HTTPStatus.CREATED:
            return int(answer["id"])
        if reply.status != HTTPStatus.TOO_MANY_REQUESTS:
            raise SystemExit(f"A game was refused with status {reply.status}: {answer}")
        time.sleep(int(reply.headers["Retry-After"]))


def measure(server: Server, games: int, turns: int) -> None:
    account, (worker,) = server.add_user(), server.processes("worker")
    matchups = cycle(product(permutations(HUNT.factions, 2), MISSION_IDS))
    print(f"Games of up to {turns} turn(s) between tactical bots, over every mission and pairing")
    for played in range(BATCH, games + 1, BATCH):
        begun = []
        for _ in range(BATCH):
            seats, mission = next(matchups)
            body = {"system": "hunt", "scenario": mission, "options": {"turn_limit": turns}}
            body["seats"] = [{"seat": seat, "bot": "tactical"} for seat in seats]
            begun.append(begin(account, body))
        for id in begun:
            while account.api(f"games/{id}/")["status"] == "active":
                time.sleep(1)
        if played % max(BATCH, games // 10) == 0:
            print(f"  after {played:>5,} games: {megabytes(worker):.0f} MB", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--turns", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            measure(server.start(), arguments.games, arguments.turns)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
