"""Who goes first at SQLite's one write lock.

SQLite has no queue. A writer that finds the lock taken sleeps for up to 100 ms and looks again, so
threads that write back to back can keep it out for seconds. A writer therefore announces that it
is waiting, with a shared lock on a file, and bulk work stands back while anyone does. The system
drops that lock if its process dies. Only the order depends on it, and never the data.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.files import locks

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
_SECONDS_BETWEEN_LOOKS = 0.005
_SECONDS_TO_ANNOUNCE = 0.25


@dataclass(frozen=True)
class Writer:
    """A kind of writer, and how it treats others who wait for the lock."""

    patience: float
    """It stands back for at most this many seconds, so that a busy site cannot stop it for good."""
    announces: bool


PERSON = Writer(patience=0, announces=True)
PERSONS_BOT = Writer(patience=0.1, announces=True)
BULK = Writer(patience=1, announces=False)

_writer = ContextVar("writer", default=PERSON)


@contextmanager
def writing_as(writer: Writer) -> Iterator[None]:
    """Make this thread's writes those of `writer`. It also serves as a decorator."""
    token = _writer.set(writer)
    try:
        yield
    finally:
        _writer.reset(token)


def order_writers(connection: Any, **signal: Any) -> None:
    """Have a new connection to SQLite keep this order. PostgreSQL queues its own writers."""
    shared = connection.vendor == "sqlite" and not connection.is_in_memory_db()
    if shared and _in_order not in connection.execute_wrappers:
        # Django takes a temporary wrapper off the end of this list.
        connection.execute_wrappers.insert(0, _in_order)


def _in_order(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    if context["connection"].connection.in_transaction or not sql.startswith(_WRITES):
        return execute(sql, params, many, context)
    writer = _writer.get()
    if writer.patience:
        # An exclusive lock can be had only when no one is waiting.
        with _file_lock(locks.LOCK_EX, writer.patience):
            pass
    if not writer.announces:
        return execute(sql, params, many, context)
    with _file_lock(locks.LOCK_SH, _SECONDS_TO_ANNOUNCE):
        return execute(sql, params, many, context)


@contextmanager
def _file_lock(mode: int, seconds: float) -> Iterator[None]:
    """Hold the file's lock if it can be had in time, and otherwise go on without it."""
    deadline = time.monotonic() + seconds
    with ExitStack() as held:
        with suppress(OSError):
            file = os.open(settings.DATA_DIR / "writers.lock", os.O_RDONLY | os.O_CREAT, 0o644)
            held.callback(os.close, file)
            while not locks.lock(file, mode | locks.LOCK_NB) and time.monotonic() < deadline:
                time.sleep(_SECONDS_BETWEEN_LOOKS)
        yield
