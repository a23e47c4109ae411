"""The stored log: `python -m benchmarks.storage`.

The things compared take turns, timed in CPU seconds, so that other load falls on both alike.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from benchmarks.scratch_site import FOLDER  # isort: skip

from django.db import transaction
from django.test import Client
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.play import spread
from campaigns.accounts.signup import add_user
from campaigns.accounts.tokens import issue_token
from campaigns.games.operations import new_games
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.log import append, locked
from campaigns.games.queries import log
from engine.core.entries import read_entry
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.system import HUNT

ROUNDS = 10
CYCLE = 25


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


class Board(Aggregate):
    def __init__(self) -> None:
        self.tiles: dict[str, str] = {}

    @event("Moved")
    def move(self, figure: str, tile: str) -> None:
        self.tiles[figure] = tile


def peer_rebuild(folder: Path, event_counts: list[int]) -> Callable[[], object]:
    """Aggregates of the same lengths in `eventsourcing`, on SQLite, with one small event type."""

    store: Any = Application(
        {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(folder / "peer.db")}
    )
    ids = []
    for events in event_counts:
        board = Board()
        for number in range(events - 1):
            board.move(f"m{number % 20}", f"t{number % 50}")
        store.save(board)
        ids.append(board.id)
    return lambda: [store.repository.get(id) for id in ids]


def rebuild(folder: Path) -> None:

    games, counts = [], []
    for mission in MISSION_IDS:
        request = GameRequest(mission, tuple(map(SeatRequest, HUNT.factions)), {"turn_limit": 40})
        game = new_games.create_game("hunt", request, {}, created_by=None)
        play_out(game)
        game.snapshots.all().delete()
        entries = enumerate(log.texts(game), start=1)
        counts.append(sum(len(read_entry(HUNT.codec, text, seq).events) for seq, text in entries))
        games.append(game)
    peer, events = peer_rebuild(folder, counts), sum(counts)
    rounds = [
        (cpu_seconds(lambda: [log.load(game) for game in games]), cpu_seconds(peer))
        for _ in range(ROUNDS + 1)
    ][1:]
    entries = sum(game.seq for game in games)
    print(f"Rebuilding {len(games)} games with {entries:,} entries and {events:,} events")
    print(f"  Theseus, events a second: {spread([events / ours for ours, _ in rounds])}")
    print(
        f"  Theseus, ms a game: {spread([1000 * ours / len(games) for ours, _ in rounds], '.1f')}"
    )
    print(f"  eventsourcing, events a second: {spread([events / theirs for _, theirs in rounds])}")
    print(f"  ratio (target 5): {spread([theirs / ours for ours, theirs in rounds], '.1f')}")


class LongGame:
    """Random moves with an undo to the start as every 25th entry, so that the positions are alike
    at any length, and only the length differs."""

    def __init__(self, entries: int) -> None:

        user, self._rng = add_user(f"player{entries}"), Random(0)
        seats = dict.fromkeys(("marines", "aliens"), new_games.Controller(user))
        request = GameRequest("mission-1", tuple(map(SeatRequest, seats)))
        game = new_games.create_game("hunt", request, seats, created_by=user)
        start, book = log.load(game), log.load(game)
        with transaction.atomic(), locked(game):
            while book.seq < entries:
                question = book.question()
                assert question is not None
                if (book.seq + 1) % CYCLE:
                    entry = book.act(question.seat, self._rng.choice(question.options), game.key)
                else:
                    entry = book.restore(start)
                append(game, book, entry)
        token = issue_token(user, "benchmark")[1]
        self._client = Client(headers={"Authorization": f"Token {token}", "Host": "localhost"})
        self._url, self._entries = f"/api/v1/games/{game.pk}/", entries
        self._shown = self._client.get(self._url).json()

    def _post(self, route: str, **body: object) -> None:
        seq = self._shown["seq"]
        headers = {"Idempotency-Key": str(seq)}
        reply = self._client.post(
            self._url + route, {"seq": seq, **body}, "application/json", headers=headers
        )
        assert reply.status_code == 201, reply.content
        self._shown = reply.json()

    def time_post(self) -> float:
        if (self._shown["seq"] + 1) % CYCLE == 0:
            self._post("undo/", to=self._shown["seq"] + 1 - CYCLE)
        action = self._rng.choice(self._shown["actions"])["action"]
        return cpu_seconds(partial(self._post, "actions/", action=action))

    def time_seek(self) -> float:
        at = self._entries - self._rng.randrange(4 * CYCLE)
        return cpu_seconds(partial(self._client.get, self._url, {"at": at}))


def length() -> None:
    games = (LongGame(500), LongGame(5000))
    print("At entry 500 and at entry 5,000, through the API: medians of 24, in each round")
    for name, timed in (("posting", LongGame.time_post), ("seeking", LongGame.time_seek)):
        rounds = []
        for _ in range(ROUNDS):
            pairs = [[timed(game) for game in games] for _ in range(CYCLE - 1)]
            rounds.append([1000 * median(times) for times in zip(*pairs, strict=True)])
        short, long = (spread(list(times), ".1f") for times in zip(*rounds, strict=True))
        ratio = spread([at_5000 / at_500 for at_500, at_5000 in rounds], ".2f")
        print(f"  {name}: {short} ms and {long} ms; ratio (target 1.3): {ratio}")


def main() -> None:
    print(f"The mean of {ROUNDS} rounds, ± two standard errors")
    rebuild(FOLDER)
    length()


if __name__ == "__main__":
    main()
