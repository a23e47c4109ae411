from datetime import timedelta

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from campaigns.games.models import Game

OVERDUE = timedelta(seconds=30)


def healthz(request: HttpRequest) -> JsonResponse:
    """200 while the database answers. Overdue bot turns mean that no worker is keeping up."""
    try:
        overdue = Game.objects.filter(bot_due_at__lt=timezone.now() - OVERDUE).count()
    except Error:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok", "overdue_bot_turns": overdue})
