"""A hundred games in play, with two live streams each, on loopback: `python -m benchmarks.load`.

In each game one player posts a move, and the other hears of it on their stream and fetches the
game, as the page does. The server is the real `theseus serve`, and shares the machine with this.
"""

import asyncio
import json
import os
import tempfile
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from tests.fixtures.server import Account, Server
from tests.fixtures.stores import Postgres, Redis

SEATS = ("marines", "aliens")
IDLE_MOVES = 150
EAGER_GAMES = 16


class Player:
    """A browser, reduced to what costs the server: requests, and a stream that it listens to."""

    def __init__(self, account: Account, route: str) -> None:
        self._address, self._token = urlsplit(account.server.url), account.token
        self._route = f"/api/v1/{route}"
        self.shown: dict[str, Any] = account.api(route)
        self._heard = 0
        self._news = asyncio.Event()

    async def _send(self, path: str, body: object = None) -> tuple[Any, Any]:
        reader, writer = await asyncio.open_connection(self._address.hostname, self._address.port)
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if content else 'GET'} {self._route}{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Token {self._token}\r\nIdempotency-Key: {self.shown['seq']}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
            "Connection: close\r\n\r\n"
        )
        writer.write(head.encode() + content)
        status = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        if status not in (b"200", b"201"):
            raise RuntimeError(f"{path}: {status.decode()} {await reader.read(300)!r}")
        return reader, writer

    async def request(self, path: str = "", body: object = None) -> None:
        reader, writer = await self._send(path, body)
        self.shown = json.loads(await reader.read())
        writer.close()

    async def listen(self) -> None:
        reader, writer = await self._send("stream/")
        try:
            async for line in reader:
                if line.startswith(b"data:"):
                    self._heard = json.loads(line[5:])["seq"]
                    self._news.set()
            raise RuntimeError("a stream ended early")
        finally:
            writer.close()

    async def hear_of(self, seq: int) -> None:
        while self._heard < seq:
            await self._news.wait()
            self._news.clear()


class Table:
    def __init__(self, accounts: list[Account], number: int) -> None:
        seats = [{"seat": s, "player": a.name} for s, a in zip(SEATS, accounts, strict=True)]
        body = {"system": "hunt", "scenario": f"mission-{number % 10 + 1}", "seats": seats}
        route = f"games/{accounts[0].api('games/', body)['id']}/"
        self.players = [Player(account, route) for account in accounts]
        self.rng = Random(number)

    @property
    def is_active(self) -> bool:
        return any(player.shown["actions"] for player in self.players)

    async def move(self, streaming: bool = True) -> tuple[float, float]:
        """The seconds until the move was acknowledged, and until the opponent had the game."""
        mover, opponent = sorted(self.players, key=lambda player: not player.shown["actions"])
        action = self.rng.choice(mover.shown["actions"])["action"]
        seq, started = mover.shown["seq"], time.perf_counter()

        async def post() -> float:
            await mover.request("actions/", {"seq": seq, "action": action})
            return time.perf_counter() - started

        posting = asyncio.ensure_future(post())
        await asyncio.wait_for(opponent.hear_of(seq + 1) if streaming else posting, 30)
        await opponent.request()
        seen = time.perf_counter() - started
        return await posting, seen

    async def play(self, seconds: float, pace: float) -> list[tuple[float, float]]:
        """Move at random moments, `pace` seconds apart on average."""
        timings, ends = [], time.monotonic() + seconds
        while (pause := pace and self.rng.expovariate(1 / pace)) < ends - time.monotonic():
            await asyncio.sleep(pause)
            if not self.is_active:
                break
            timings.append(await self.move())
        return timings


async def play_all(tables: list[Table], seconds: float, pace: float) -> list[tuple[float, float]]:
    played = await asyncio.gather(*(table.play(seconds, pace) for table in tables))
    return [timing for timings in played for timing in timings]


async def measure(server: Server, options: Namespace) -> None:
    accounts = [server.add_user() for _ in range(20)]
    tables = [Table(accounts[2 * n % 20 :][:2], n) for n in range(options.games)]
    idle = median([(await tables[n % len(tables)].move(False))[0] for n in range(IDLE_MOVES)])
    print(f"  idle: posting takes {1000 * idle:.0f} ms (median)")

    players = [player for table in tables for player in table.players]
    streams = [asyncio.create_task(player.listen()) for player in players]
    await asyncio.wait_for(asyncio.gather(*(player.hear_of(1) for player in players)), 60)
    timings = await play_all(tables, options.seconds, options.pace)
    posts, sights = zip(*timings, strict=True)
    post_95, sight_95 = (quantiles(times, n=20)[-1] for times in (posts, sights))
    print(
        f"  {len(tables)} games and {len(streams)} streams, {len(timings)} moves: posting median "
        f"{1000 * median(posts):.0f} ms, 95th percentile {1000 * post_95:.0f} ms "
        f"({post_95 / idle:.1f} × idle, target 5)\n"
        f"  the opponent has the move: median {1000 * median(sights):.0f} ms, 95th percentile "
        f"{1000 * sight_95:.0f} ms, slowest {1000 * max(sights):.0f} ms (target 500)"
    )

    seconds, started = options.seconds / 4, time.monotonic()
    moves = len(await play_all(tables[:EAGER_GAMES], seconds, 0))
    print(
        f"  flat out: {moves / (time.monotonic() - started):.0f} moves a second, each also fetched"
    )
    for stream in streams:
        stream.cancel()
        with suppress(asyncio.CancelledError):
            await stream
    assert "Traceback" not in server.output, server.output


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--pace", type=float, default=10, help="seconds between a game's moves")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--web", nargs="+", default=["1", "2"], help="web processes to try")
    parser.add_argument("--postgres", action="store_true", help="with PostgreSQL and Redis")
    options = parser.parse_args()
    for webs in options.web:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = Server(folder, DATABASE_URL="", REDIS_URL="")
            if options.postgres:
                postgres, redis = Postgres().start(), Redis().start()
                stack.callback(postgres.remove)
                stack.callback(redis.kill)
                server.variables.update(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)
            stack.callback(server.start("--web", webs).kill)
            print(f"{webs} web process(es); load average {os.getloadavg()[0]:.1f} at the start")
            asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
