"""Periodic tasks, and queueing that a broken broker can neither fail nor delay."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from celery import Task
from django.conf import settings
from django.db import transaction
from kombu.exceptions import KombuError
from redis import RedisError

logger = logging.getLogger(__name__)

T = TypeVar("T", bound="Task[Any, Any]")

# A worker has separate threads for each queue, so work on one never waits for work on another.
FOREGROUND = "celery"
"""The default queue, for work on which a person waits."""
BACKGROUND = "background"
"""The queue for bulk work on which no one waits. Its backlog can be minutes long."""
CHORES = "chores"
"""The queue for upkeep that is too slow for the default queue, and must not wait for bulk work."""
NOTICES = "notices"
"""The queue for tasks that talk to other servers."""

PERIODIC: dict[str, float] = {}
"""Each periodic task's name, and the seconds between its runs."""
ROUTES: dict[str, dict[str, str]] = {}
"""Celery's `task_routes`, which `on_queue` fills."""

SECONDS_WORTH_SENDING = 5
"""A message that has waited longer for Redis is dropped, and its work is left to a sweep."""

_sender = ThreadPoolExecutor(1, thread_name_prefix="sender")


def every(seconds: float) -> Callable[[T], T]:
    """Put above `@shared_task` in a `tasks` module: run it at start-up and then periodically."""

    def register(task: T) -> T:
        PERIODIC[task.name] = seconds
        return task

    return register


def on_queue(queue: str) -> Callable[[T], T]:
    """Put above `@shared_task` in a `tasks` module: run it on this queue, and not the default."""

    def register(task: T) -> T:
        ROUTES[task.name] = {"queue": queue}
        return task

    return register


def queue_after_commit(task: "Task[Any, Any]", *args: object, background: bool = False) -> None:
    """Queue `task` once the transaction commits, on its own queue unless `background` is set.

    The message may be lost, so it is only a nudge: work that must happen is also recorded in the
    database, for a periodic task to find.
    """
    route: dict[str, Any] = {"queue": BACKGROUND} if background else {}

    def send() -> None:
        try:
            task.apply_async(args, retry=False, **route)
        except (KombuError, RedisError, OSError) as fault:
            logger.warning("Could not queue %s: %s", task.name, fault)

    # Redis may take seconds to fail, so the caller does not wait for it.
    transaction.on_commit((lambda: hand_over(send)) if settings.REDIS_URL else send)


def hand_over(send: Callable[[], None]) -> None:
    """Have another thread send something to Redis, unless it has gone stale by then."""
    stale_at = time.monotonic() + SECONDS_WORTH_SENDING

    def send_if_fresh() -> None:
        try:
            if time.monotonic() < stale_at:
                send()
        except Exception:
            logger.exception("A message could not be sent to Redis.")

    _sender.submit(send_if_fresh)
