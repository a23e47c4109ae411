"""A queue that bounds how many requests run at once, and serves its callers in rotation."""

import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from campaigns.base.errors import TooBusy

MOST_WAITING = 64
"""How many requests one caller may have in a gate's queue."""
LONGEST_WAIT_SECONDS = 30.0
_RETRY_SECONDS = 5


@dataclass(eq=False)
class _Ticket:
    caller: str
    called: threading.Event = field(default_factory=threading.Event)


class Gate:
    """It lets in `each` requests of one caller at a time, and at most `places` in all."""

    def __init__(self, each: int, places: float = float("inf")) -> None:
        self._each, self._places = each, places
        self._lock = threading.Lock()
        self._inside: Counter[str] = Counter()
        self._queue: list[_Ticket] = []

    def enter(self, caller: str, before_waiting: Callable[[], None] = lambda: None) -> None:
        """Wait for a place, or raise TooBusy. Whoever has entered must `leave`."""
        ticket = _Ticket(caller)
        with self._lock:
            if sum(waiting.caller == caller for waiting in self._queue) >= MOST_WAITING:
                raise TooBusy(f"You have {MOST_WAITING} requests waiting.", _RETRY_SECONDS)
            self._queue.append(ticket)
            self._call_next()
        try:
            if not ticket.called.is_set():
                before_waiting()
            if not ticket.called.wait(LONGEST_WAIT_SECONDS):
                raise TooBusy("The site is busy with earlier requests.", _RETRY_SECONDS)
        except BaseException:
            self._give_up(ticket)
            raise

    def leave(self, caller: str) -> None:
        with self._lock:
            self._inside -= Counter([caller])
            # This caller has had a turn, so everyone else who waits goes first.
            self._queue.sort(key=lambda ticket: ticket.caller == caller)
            self._call_next()

    def _give_up(self, ticket: _Ticket) -> None:
        with self._lock:
            if not ticket.called.is_set():
                self._queue.remove(ticket)
                return
        self.leave(ticket.caller)

    def _call_next(self) -> None:
        for ticket in list(self._queue):
            if self._inside[ticket.caller] < self._each and self._inside.total() < self._places:
                self._queue.remove(ticket)
                self._inside[ticket.caller] += 1
                ticket.called.set()
