"""Games of two seats, played at random through a pair of pages."""

import asyncio
import time
from random import Random

from benchmarks.load.pages import Program
from tests.fixtures.server import Account

SEATS = ("marines", "aliens")
MISSIONS = 10
PATIENCE = 60


class Table:
    def __init__(self, accounts: list[Account], number: int, kind: type[Program]) -> None:
        pair = list(zip(SEATS, accounts[2 * number % len(accounts) :], strict=False))
        seats = [{"seat": seat, "player": account.name} for seat, account in pair]
        body = {"system": "hunt", "scenario": f"mission-{number % MISSIONS + 1}", "seats": seats}
        route = f"games/{pair[0][1].api('games/', body | {'name': str(number)})['id']}/"
        self.pages = [kind(account, route, seat) for seat, account in pair]
        self._rng = Random(number)

    async def open(self) -> None:
        for page in self.pages:
            await page.open()

    def close(self) -> None:
        for page in self.pages:
            page.close()

    @property
    def is_active(self) -> bool:
        return any(page.shown["actions"] for page in self.pages)

    async def move(self) -> float:
        """Make a move, and give the seconds until the opponent had it."""
        mover, opponent = sorted(self.pages, key=lambda page: not page.shown["actions"])
        action = self._rng.choice(mover.shown["actions"])["action"]
        seq, started = mover.shown["seq"] + 1, time.perf_counter()
        posting = asyncio.ensure_future(mover.move(action))

        async def see() -> float:
            await opponent.catch_up(seq, posting)
            return time.perf_counter() - started

        seen, _ = await asyncio.wait_for(asyncio.gather(see(), posting), PATIENCE)
        return seen

    async def play(self, seconds: float, pace: float) -> list[float]:
        """Move at random moments, `pace` seconds apart on average."""
        waits, ends = [], time.monotonic() + seconds
        while (pause := pace and self._rng.expovariate(1 / pace)) < ends - time.monotonic():
            await asyncio.sleep(pause)
            if not self.is_active:
                break
            waits.append(await self.move())
        return waits


async def play_all(tables: list[Table], seconds: float, pace: float) -> list[float]:
    played = await asyncio.gather(*(table.play(seconds, pace) for table in tables))
    return [wait for waits in played for wait in waits]
