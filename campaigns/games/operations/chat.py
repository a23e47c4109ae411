"""Writing in a game's chat."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game, Message
from campaigns.games.operations.log import locked
from campaigns.games.roles import access_to

LONGEST_MESSAGE = 1000
MOST_MESSAGES_A_MINUTE = 30


def say(game: Game, user: User, text: str) -> Message:
    """Players and organisers write. Whoever may watch the game may read."""
    with locked(game):
        if not access_to(game, user).takes_part:
            raise PermissionDenied("Only players and organisers write in a game's chat.")
        recent = game.messages.filter(
            author=user, created_at__gt=timezone.now() - timedelta(minutes=1)
        )
        if recent.count() >= MOST_MESSAGES_A_MINUTE:
            raise Refused(
                f"That is over {MOST_MESSAGES_A_MINUTE} messages a minute. Wait a little."
            )
        return Message.objects.create(game=game, author=user, text=text, seq=game.seq)
