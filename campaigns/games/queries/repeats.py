"""Telling a repeated request for a new game from a second game."""

from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game

SECOND_PRESS = timedelta(seconds=30)


@dataclass(frozen=True)
class Once:
    """Names one request of one member, which makes one game however often it arrives."""

    digest: str
    lasts: timedelta | None = None

    @classmethod
    def keyed(cls, user: User, *key: object) -> "Once":
        """For a request that carries a key of its own, which never lapses."""
        return cls(sha256(repr((user.pk, key)).encode()).hexdigest())

    @classmethod
    def pressed(cls, user: User, *sent: object) -> "Once":
        """For a form. The same fields soon afterwards are a second press of its button."""
        return cls(cls.keyed(user, *sent).digest, SECOND_PRESS)

    def earlier_game(self) -> Game | None:
        games = Game.objects.filter(request_key=self.digest)
        if self.lasts:
            games = games.filter(created_at__gt=timezone.now() - self.lasts)
            games = games.exclude(status=Game.Status.VOID)
        return games.first()
