import os
from datetime import timedelta

import redis
from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from campaigns.base.turns.middleware import never_waits
from campaigns.games.models import Game

OVERDUE = timedelta(seconds=30)


@never_waits
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while the database answers, since people can move without a broker or a worker."""
    broker = "ok" if _broker_works() else "down"
    try:
        # By the last move, since a turn that fails at every try keeps taking new leases.
        waiting = Game.objects.filter(bot_due_at__isnull=False)
        overdue = waiting.filter(moved_at__lt=timezone.now() - OVERDUE).count()
    except Error:
        return JsonResponse({"status": "down", "database": "down", "broker": broker}, status=503)
    status = "ok" if broker == "ok" and not overdue else "degraded"
    return JsonResponse(
        {"status": status, "database": "ok", "broker": broker, "overdue_bot_turns": overdue}
    )


def _broker_works() -> bool:
    if not settings.REDIS_URL:
        queue = settings.DATA_DIR / "queue"
        return os.access(queue if queue.exists() else settings.DATA_DIR, os.W_OK)
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1
        ) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
