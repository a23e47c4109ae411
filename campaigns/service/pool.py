"""The worker's threads. Each queue has its own, so that a stalled queue holds up no other.

Threads work on every platform, and share the processor fairly among games.
"""

from typing import Any

from celery.concurrency.base import BasePool
from celery.concurrency.thread import TaskPool

from campaigns.base.jobs import BACKGROUND, CHORES, FOREGROUND, NOTICES
from campaigns.base.write_lock import BULK, PERSONS_BOT, writing_as

THREADS_BY_QUEUE = {FOREGROUND: 4, BACKGROUND: 2, CHORES: 1, NOTICES: 2}
"""Each thread may hold a database connection, of which a process has ten on PostgreSQL."""


class PoolForEachQueue(BasePool):
    """The worker must prefetch without limit, or one queue's waiting tasks would fill the limit."""

    body_can_be_buffer = True
    signal_safe = False

    def on_start(self) -> None:
        self._pools = {queue: TaskPool(threads) for queue, threads in THREADS_BY_QUEUE.items()}

    def on_stop(self) -> None:
        for pool in self._pools.values():
            pool.stop()

    def on_apply(self, target: Any, args: Any, *more: Any, **options: Any) -> Any:
        _name, _id, request, *_ = args
        queue = request["delivery_info"]["routing_key"]
        ranked = writing_as(PERSONS_BOT if queue == FOREGROUND else BULK)(target)
        return self._pools[queue].on_apply(ranked, args, *more, **options)
