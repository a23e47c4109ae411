"""Periodic tasks, and queueing that a broken broker cannot turn into a failed request."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from celery import Task
from django.db import transaction
from kombu.exceptions import KombuError

logger = logging.getLogger(__name__)

T = TypeVar("T", bound="Task[Any, Any]")

FOREGROUND = "celery"
BACKGROUND = "background"
"""The queue for bulk work on which no one waits. Workers take from the two in turn."""

PERIODIC: dict[str, float] = {}
"""Each periodic task's name, and the seconds between its runs."""


def every(seconds: float) -> Callable[[T], T]:
    """Put above `@shared_task` in a `tasks` module: run it at start-up and then periodically."""

    def register(task: T) -> T:
        PERIODIC[task.name] = seconds
        return task

    return register


def queue_after_commit(task: "Task[Any, Any]", *args: object, background: bool = False) -> None:
    """Queue `task` once the transaction commits. The message may be lost, so it is only a nudge:
    work that must happen is also recorded in the database, for a periodic task to find."""

    def send() -> None:
        try:
            task.apply_async(args, retry=False, queue=BACKGROUND if background else FOREGROUND)
        except (KombuError, OSError) as fault:
            logger.warning("Could not queue %s: %s", task.name, fault)

    transaction.on_commit(send)
