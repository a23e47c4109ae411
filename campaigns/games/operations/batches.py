"""Writing many rows without keeping SQLite's one write lock from everyone else."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

from campaigns.games.models import Entry, Snapshot

R = TypeVar("R", Entry, Snapshot)

MOST_ROWS = 500
MOST_CHARACTERS = 2_000_000


def batches(rows: Iterable[R]) -> Iterator[list[R]]:
    """Group the rows so that each group is quick to write in a transaction of its own."""
    batch: list[R] = []
    size = 0
    for row in rows:
        if len(batch) >= MOST_ROWS or size >= MOST_CHARACTERS:
            started = time.monotonic()
            yield batch
            # SQLite has no queue: a waiting writer polls, and gets in only if the lock is free.
            if connection.vendor == "sqlite":
                time.sleep(time.monotonic() - started)
            batch, size = [], 0
        batch.append(row)
        size += len(row.text)
    if batch:
        yield batch
