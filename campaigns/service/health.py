"""`/healthz`, which tries the database and the broker in the ways that play needs them."""

import os
import threading
import time
import uuid
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from kombu.exceptions import KombuError
from redis import RedisError

from campaigns.base.turns.middleware import never_waits
from campaigns.games.models import Game
from campaigns.service.celery import app

OVERDUE = timedelta(seconds=30)
SECONDS_BETWEEN_WRITES = 0.25
"""Anyone may ask, and a flood of trial writes would keep moves from SQLite's one write lock."""


@never_waits
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while the database can store a move, since people can play with no broker or worker."""
    broker = "ok" if _broker_works() else "down"
    try:
        # By the last move, since a turn that fails at every try keeps taking new leases.
        waiting = Game.objects.filter(bot_due_at__isnull=False)
        overdue = waiting.filter(moved_at__lt=timezone.now() - OVERDUE).count()
        database = "ok" if _TRIAL_WRITE.succeeds() else "unwritable"
    except Error:
        database = "down"
    if database != "ok":
        return JsonResponse({"status": "down", "database": database, "broker": broker}, status=503)
    status = "ok" if broker == "ok" and not overdue else "degraded"
    return JsonResponse(
        {"status": status, "database": "ok", "broker": broker, "overdue_bot_turns": overdue}
    )


class _TrialWrite:
    """A database on a full disk still answers queries, so only a write shows the fault."""

    def __init__(self) -> None:
        self._key = f"health:{uuid.uuid4().hex}"
        self._lock = threading.Lock()
        self._succeeded = True
        self._trusted_until = 0.0

    def succeeds(self) -> bool:
        # Waiting for another request's write would hold one more database connection.
        if time.monotonic() < self._trusted_until or not self._lock.acquire(blocking=False):
            return self._succeeded
        try:
            # The cache is a table in the database, and does not report a write that fails.
            value = uuid.uuid4().hex
            cache.set(self._key, value)
            self._succeeded = bool(cache.get(self._key) == value)
            if self._succeeded:
                self._trusted_until = time.monotonic() + SECONDS_BETWEEN_WRITES
            return self._succeeded
        finally:
            self._lock.release()


_TRIAL_WRITE = _TrialWrite()


def _broker_works() -> bool:
    if not settings.REDIS_URL:
        queue = settings.DATA_DIR / "queue"
        return os.access(queue if queue.exists() else settings.DATA_DIR, os.W_OK)
    # It connects as the worker does, so that the two agree about a certificate or a password.
    limits = {"socket_timeout": 1, "socket_connect_timeout": 1}
    try:
        with app.connection_for_write(settings.REDIS_URL, transport_options=limits) as broker:
            broker.ensure_connection(max_retries=0)
    except (KombuError, RedisError, OSError):
        return False
    return True
