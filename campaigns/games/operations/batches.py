"""Writing many rows without keeping SQLite's one write lock from everyone else."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from campaigns.games.models import Entry, Snapshot

R = TypeVar("R", Entry, Snapshot)

MOST_ROWS = 500
MOST_CHARACTERS = 2_000_000


def batches(rows: Iterable[R]) -> Iterator[list[R]]:
    """Group the rows so that each group is quick to write in a transaction of its own.

    The caller writes as `BULK`, so that others get the lock between two groups.
    """
    batch: list[R] = []
    size = 0
    for row in rows:
        if len(batch) >= MOST_ROWS or size >= MOST_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += len(row.text)
    if batch:
        yield batch
