"""Repeated requests: telling one from a second game, and answering one as it was answered."""

from copy import copy
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.games.queries.rows import load_seats
from campaigns.games.roles import Access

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


def as_it_stood(access: Access, seq: int) -> Access:
    """The visitor's standing just after entry `seq`, before later moves accepted or ended it."""
    if seq >= access.game.seq:
        return access
    game = copy(access.game)
    game.status, game.winners, game.rematch_id = Game.Status.ACTIVE, [], None
    load_seats(game)
    for seat in game.seats.all():
        seat.accepted &= seat.accepted_with <= seq
    return replace(access, game=game)
