"""The live streams of a web process: when to look at a game again, and whom to tell.

An announcement names the game that has changed, and a slow poll finds any change whose announcement
was lost. One look at the game then serves all who follow it. A `Teller` says what each is told.
"""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.db import Error, connection

from campaigns.base import announcements
from campaigns.base.errors import TooBusy
from campaigns.games.models import Game
from campaigns.games.queries.rows import game_with_seats

logger = logging.getLogger(__name__)

POLL_SECONDS = 2
KEEP_ALIVE_SECONDS = 20
LONGEST_STREAM_SECONDS = 900
"""The browser then reconnects, and a page that has gone without a word is forgotten."""
MOST_STREAMS = 200
"""One caller may have this many open in a process. Each keeps a socket."""
MOST_UNSENT = 20
"""A stream whose reader falls this many events behind is ended, and starts afresh."""
_THREADS = 3

Pulse = dict[str, Any]
Teller = Callable[[Game, list[Any]], list[str | None]]
"""It gives each follower's next event: "" for none yet, or None to end that stream."""


def announce_change(game: Game) -> None:
    announcements.announce(f"{game.pk} {game.revision}")


def pulse_of(game: Game) -> Pulse:
    return {"id": game.pk, "seq": game.seq, "status": game.status, "revision": game.revision}


def tell_pulses(game: Game, followers: list[None]) -> list[str | None]:
    return [f"event: change\ndata: {json.dumps(pulse_of(game))}\n\n"] * len(followers)


@dataclass(eq=False)
class _Listener:
    teller: Teller
    follower: object
    revision: int = -1
    """The revision that it was last told of."""
    unsent: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)


@dataclass
class _Room:
    """The listeners of one game."""

    listeners: set[_Listener] = field(default_factory=set)
    is_due: bool = False
    looking: asyncio.Task[None] | None = None


class Watcher:
    def __init__(self) -> None:
        self._rooms: dict[int, _Room] = {}
        self._streams_of: Counter[str] = Counter()
        self._threads = ThreadPoolExecutor(_THREADS, "live")
        self._polling: asyncio.Task[None] | None = None
        self._closed = False

    def hear_announcements(self) -> None:
        """Call it once, in the loop that serves the streams. Until then they only poll."""
        loop = asyncio.get_running_loop()

        def hear(message: str) -> None:
            # The loop may have closed, and anyone on the machine can send a datagram.
            with suppress(ValueError, RuntimeError):
                game_id, revision = map(int, message.split())
                if game_id in self._rooms:
                    loop.call_soon_threadsafe(self._notice, game_id, revision)

        announcements.listen(hear)

    def close(self) -> None:
        """End every stream, so that the server can stop at once. A signal handler may call it."""
        self._closed = True
        if self._polling and not self._polling.done():
            self._polling.get_loop().call_soon_threadsafe(self._end_all)

    def check_room_for(self, caller: str) -> None:
        if self._streams_of[caller] >= MOST_STREAMS:
            raise TooBusy(f"You have {MOST_STREAMS} live games open.", KEEP_ALIVE_SECONDS)

    async def stream(
        self, game_id: int, caller: str = "", teller: Teller = tell_pulses, follower: object = None
    ) -> AsyncIterator[str]:
        """An event at once, and another whenever the game's revision moves."""
        listener = _Listener(teller, follower)
        room = self._rooms.setdefault(game_id, _Room())
        room.listeners.add(listener)
        self._streams_of[caller] += 1
        self._notice(game_id, 0)
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        ends = time.monotonic() + LONGEST_STREAM_SECONDS
        try:
            event: str | None = "retry: 1000\n\n"
            while event is not None and not self._closed:
                yield event
                if time.monotonic() > ends:
                    return
                try:
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        event = await listener.unsent.get()
                except TimeoutError:
                    event = ": still here\n\n"
        finally:
            self._streams_of -= Counter([caller])
            self._drop(game_id, listener)

    def _drop(self, game_id: int, listener: _Listener) -> None:
        listener.unsent.put_nowait(None)
        if room := self._rooms.get(game_id):
            room.listeners.discard(listener)
            if not room.listeners:
                del self._rooms[game_id]

    def _end_all(self) -> None:
        for game_id, room in list(self._rooms.items()):
            for listener in list(room.listeners):
                self._drop(game_id, listener)

    def _notice(self, game_id: int, revision: int) -> None:
        """Have a look at the game, if one of its listeners has not been told of this revision."""
        room = self._rooms.get(game_id)
        if room and any(each.revision < revision for each in room.listeners):
            room.is_due = True
            if room.looking is None or room.looking.done():
                room.looking = asyncio.create_task(self._look(game_id, room))

    async def _look(self, game_id: int, room: _Room) -> None:
        """A game has one look at a time, so changes that come faster are told together."""
        loop = asyncio.get_running_loop()
        while room.is_due:
            room.is_due = False
            told = await loop.run_in_executor(self._threads, _tell, game_id, list(room.listeners))
            for listener, event in told:
                if event is None or listener.unsent.qsize() >= MOST_UNSENT:
                    self._drop(game_id, listener)
                elif event:
                    listener.unsent.put_nowait(event)

    async def _poll(self) -> None:
        loop = asyncio.get_running_loop()
        while self._rooms:
            await asyncio.sleep(POLL_SECONDS)
            revisions = await loop.run_in_executor(self._threads, _revisions, list(self._rooms))
            for game_id, revision in revisions:
                self._notice(game_id, revision)


def _tell(game_id: int, listeners: list[_Listener]) -> list[tuple[_Listener, str | None]]:
    try:
        game = game_with_seats(game_id)
        if game is None:
            return [(listener, None) for listener in listeners]
    except Error as fault:
        # The poll will find these listeners behind, once the database is back.
        _report(fault)
        return []
    behind = [listener for listener in listeners if listener.revision != game.revision]
    told: list[tuple[_Listener, str | None]] = []
    for teller in {listener.teller for listener in behind}:
        group = [listener for listener in behind if listener.teller is teller]
        told += zip(group, _events(teller, game, group), strict=True)
    for listener in behind:
        listener.revision = game.revision
    return told


def _events(teller: Teller, game: Game, group: list[_Listener]) -> list[str | None]:
    """A teller that fails may have told half of its news, so those streams must start afresh."""
    try:
        return teller(game, [listener.follower for listener in group])
    except Error as fault:
        _report(fault)
    except Exception:
        logger.exception("The live streams of game %d failed.", game.pk)
    return [None] * len(group)


def _revisions(game_ids: list[int]) -> list[tuple[int, int]]:
    try:
        return list(Game.objects.filter(pk__in=game_ids).order_by().values_list("id", "revision"))
    except Error as fault:
        _report(fault)
        return []


def _report(fault: Error) -> None:
    logger.warning("Live streams cannot read the database: %s", fault)
    connection.close()


WATCHER = Watcher()
