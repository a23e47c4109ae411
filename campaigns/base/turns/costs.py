"""Kinds of costly work, their rates, and the turn that a request holds."""

import math
import threading
from dataclasses import dataclass
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.db import connection
from django.http import HttpRequest
from rest_framework.throttling import SimpleRateThrottle

from campaigns.base.errors import TooBusy
from campaigns.base.turns.gates import Gate

ORDINARY = Gate(each=2)
COSTLY = Gate(each=1, places=2)
"""One caller can fill only one of its places, so the other stays free for everyone else."""

COUNTS = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 10_000}})
_COUNTING = threading.Lock()


@dataclass(frozen=True)
class Cost:
    """A kind of costly work, and how often one caller may ask for it."""

    name: str
    """A plural that completes "That is over 60 … a minute"."""
    a_minute: int


class Turn:
    """The place that one request holds at a gate, if it holds one."""

    def __init__(self) -> None:
        self._held: tuple[Gate, str] | None = None

    def take(self, gate: Gate, caller: str) -> None:
        """Move to `gate`. The old place is given up first, so that no wait blocks another."""
        if self._held != (gate, caller):
            self.end()
            gate.enter(caller, _lend_connection)
            self._held = gate, caller

    def end(self) -> None:
        if self._held:
            (gate, caller), self._held = self._held, None
            gate.leave(caller)


def admit(request: HttpRequest, cost: Cost) -> None:
    """Count the request against a rate, and wait for a place for costly work. Raises TooBusy."""
    count(request, cost)
    take_turn(request, COSTLY)


def count(request: HttpRequest, cost: Cost) -> None:
    """Only count the request against a rate, for work that is too short to queue for."""
    rate = _Rate(cost, caller_key(request))
    with _COUNTING:
        if rate.allow_request(request, None):  # type: ignore[arg-type]
            return
    raise TooBusy(
        f"That is over {cost.a_minute:,} {cost.name} a minute.", math.ceil(rate.wait() or 1)
    )


def take_turn(request: HttpRequest, gate: Gate) -> None:
    """A view that was called without the middleware has no turn, and nothing would end one."""
    if turn := getattr(request, "turn", None):
        turn.take(gate, caller_key(request))


def caller_key(request: HttpRequest) -> str:
    """The caller's account or address. Members who share an address thus share no limit."""
    user = request.user
    if user.is_authenticated:
        # An id alone can be given again, after its account is deleted or rolled back.
        return f"{user.pk}@{user.date_joined.timestamp()}"
    return str(request.META.get("REMOTE_ADDR", ""))


def _lend_connection() -> None:
    """A request that waits must not keep one of the few connections of PostgreSQL's pool."""
    if not connection.in_atomic_block:
        connection.close()


class _Rate(SimpleRateThrottle):
    cache = COUNTS

    def __init__(self, cost: Cost, caller: str) -> None:
        self.rate = f"{cost.a_minute}/minute"
        self._key = f"{cost.name}:{caller}".replace(" ", "-")
        super().__init__()

    def get_cache_key(self, request: Any, view: Any) -> str:
        return self._key
