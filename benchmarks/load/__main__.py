"""`python -m benchmarks.load`. docs/performance.md gives the method."""

import asyncio
import os
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median, quantiles

from benchmarks.load.pages import Page, Program, ReleasedPage
from benchmarks.load.sites import processor_seconds, start_site
from benchmarks.load.tables import MISSIONS, Table, play_all
from tests.fixtures.server import Server

MOVES_A_ROUND = 10
EAGER_GAMES = 16
GAMES_FOR_A_PAIR = 10


@dataclass
class Meter:
    """One game of each mission, on one server, through one kind of page."""

    server: Server
    tables: list[Table]
    moves: int = 0
    seconds: float = 0
    bytes: int = 0

    @classmethod
    async def open(cls, server: Server, kind: type[Program]) -> "Meter":
        accounts = [server.add_user() for _ in range(2 * MISSIONS)]
        tables = [Table(accounts, number, kind) for number in range(MISSIONS)]
        for table in tables:
            await table.open()
            await table.move()
        return cls(server, tables)

    def _sent(self) -> int:
        return sum(page.bytes for table in self.tables for page in table.pages)

    async def play_round(self) -> None:
        """The moves come one at a time, so none waits for another."""
        seconds, sent = processor_seconds(self.server), self._sent()
        for table in self.tables * MOVES_A_ROUND:
            if table.is_active:
                await table.move()
                self.moves += 1
        self.seconds += processor_seconds(self.server) - seconds
        self.bytes += self._sent() - sent


async def compare(release: Server, today: Server, rounds: int) -> None:
    ways = (("from page to page", ReleasedPage, Page), ("by the old routes", Program, Program))
    for name, old_kind, new_kind in ways:
        meters = [await Meter.open(release, old_kind), await Meter.open(today, new_kind)]
        # They take turns, so that the machine's drift falls on both.
        for meter in meters * rounds:
            await meter.play_round()
        old, new = (1000 * meter.seconds / meter.moves for meter in meters)
        print(f"  {name}: {old:.1f} ms a move in 0.1.0, and {new:.1f} today: {new / old:.2f}")
        old, new = (meter.bytes / meter.moves / 1000 for meter in meters)
        print(f"    and {old:.1f} KB, against {new:.1f} today: {new / old:.3f}")
        for table in (table for meter in meters for table in meter.tables):
            table.close()


async def crowd(server: Server, options: Namespace) -> None:
    accounts = [server.add_user() for _ in range(2 * (options.games // GAMES_FOR_A_PAIR + 1))]
    tables = [Table(accounts, number, Page) for number in range(options.games)]
    for table in tables:
        await table.open()
    used = processor_seconds(server)
    waits = await play_all(tables, options.seconds, options.pace)
    busy = (processor_seconds(server) - used) / options.seconds
    print(
        f"  {len(tables)} games, {len(waits)} moves, {busy:.2f} cores: the opponent has a move in "
        f"{1000 * median(waits):.0f} ms (median), {1000 * quantiles(waits, n=20)[-1]:.0f} ms "
        f"(95th percentile, target 500) and {1000 * max(waits):.0f} ms (slowest)"
    )
    started = time.monotonic()
    moves = len(await play_all(tables[:EAGER_GAMES], options.seconds / 6, 0))
    print(f"  flat out: {moves / (time.monotonic() - started):.0f} moves a second")
    for table in tables:
        table.close()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8, help="of the comparison; 0 skips it")
    parser.add_argument("--games", type=int, default=500, help="live games; 0 skips them")
    parser.add_argument("--pace", type=float, default=10, help="seconds between a game's moves")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--web", nargs="+", default=[], help="web processes, if not the default")
    parser.add_argument("--postgres", action="store_true", help="with PostgreSQL and Redis")
    options = parser.parse_args()
    print(f"The load average is {os.getloadavg()[0]:.1f} at the start.")
    if options.rounds:
        with ExitStack() as stack:
            release = start_site(stack, options.postgres, released=True)
            today = start_site(stack, options.postgres)
            asyncio.run(compare(release, today, options.rounds))
            assert "Traceback" not in today.output, today.output
    for arguments in [("--web", webs) for webs in options.web] or [()] if options.games else []:
        with ExitStack() as stack:
            print("Live games under `serve`", *arguments)
            today = start_site(stack, options.postgres, *arguments)
            asyncio.run(crowd(today, options))
            assert "Traceback" not in today.output, today.output


if __name__ == "__main__":
    main()
