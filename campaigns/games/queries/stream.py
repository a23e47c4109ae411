"""The live stream: server-sent events that say only that a game has changed.

A page then asks the ordinary routes, so the stream has no secret to leak. One query at a time, on
one connection, serves all of a process's streams, and hears of writes by any other process.
"""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import Error, connection

from campaigns.base.errors import TooBusy
from campaigns.games.models import Game

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
KEEP_ALIVE_SECONDS = 20
LONGEST_STREAM_SECONDS = 900
"""The browser then reconnects, which checks its access afresh."""
MOST_STREAMS = 200
"""One caller may have this many open in a process. Each keeps a thread and a socket."""

Pulse = dict[str, Any]


class _Listener:
    def __init__(self, game_id: int) -> None:
        self.game_id = game_id
        self.pulse: Pulse | None = None
        self.changed = asyncio.Event()


class Watcher:
    def __init__(self) -> None:
        self._listeners: set[_Listener] = set()
        self._streams_of: Counter[str] = Counter()
        self._database = ThreadPoolExecutor(1, "live")
        self._polling: asyncio.Task[None] | None = None
        self._closed = False

    def close(self) -> None:
        """End every stream, so that the server can stop at once. A signal handler may call it."""
        self._closed = True

    def check_room_for(self, caller: str) -> None:
        if self._streams_of[caller] >= MOST_STREAMS:
            raise TooBusy(f"You have {MOST_STREAMS} live games open.", KEEP_ALIVE_SECONDS)

    async def stream(self, game_id: int, caller: str = "") -> AsyncIterator[str]:
        """A `change` event at once, and another whenever the game's revision moves."""
        listener = _Listener(game_id)
        self._listeners.add(listener)
        self._streams_of[caller] += 1
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        ends = time.monotonic() + LONGEST_STREAM_SECONDS
        try:
            yield "retry: 1000\n\n"
            while not self._closed and time.monotonic() < ends:
                try:
                    await asyncio.wait_for(listener.changed.wait(), KEEP_ALIVE_SECONDS)
                except TimeoutError:
                    yield ": still here\n\n"
                    continue
                listener.changed.clear()
                if not self._closed:
                    yield f"event: change\ndata: {json.dumps(listener.pulse)}\n\n"
        finally:
            self._listeners.discard(listener)
            self._streams_of -= Counter([caller])

    async def _poll(self) -> None:
        loop = asyncio.get_running_loop()
        while self._listeners:
            watched = {listener.game_id for listener in self._listeners}
            pulses = await loop.run_in_executor(self._database, _pulses, watched)
            for listener in self._listeners:
                pulse = pulses.get(listener.game_id, listener.pulse)
                if pulse != listener.pulse or self._closed:
                    listener.pulse = pulse
                    listener.changed.set()
            await asyncio.sleep(POLL_SECONDS)


def _pulses(game_ids: set[int]) -> dict[int, Pulse]:
    try:
        rows = Game.objects.filter(pk__in=game_ids).order_by()
        return {row["id"]: dict(row) for row in rows.values("id", "seq", "status", "revision")}
    except Error as fault:
        logger.warning("Live streams cannot read the database: %s", fault)
        connection.close()
        time.sleep(1)
        return {}


WATCHER = Watcher()
