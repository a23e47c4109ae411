"""Finding games."""

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.http import Http404
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game, Seat, seats_with_players
from campaigns.games.queries.log import load
from campaigns.games.queries.rows import game_with_seats
from campaigns.games.roles import Access, access_to
from engine.core.outcome import Outcome


def games_with_seats() -> QuerySet[Game]:
    return Game.objects.prefetch_related(seats_with_players())


def open_game(game_id: int, user: User | None) -> Access:
    """A game as `user` may touch it, or Http404."""
    game = game_with_seats(game_id)
    if game is None:
        raise Http404("There is no such game.")
    return access_to(game, user)


def games_of(user: User) -> QuerySet[Game]:
    """The games that `user` plays in, the latest to move first."""
    return games_with_seats().filter(pk__in=user.seats.values("game"))


def games_kept_by(user: User) -> QuerySet[Game]:
    """Those too that `user` only set up or imported. Games in play come first, and first among
    them those with `your_turn`."""
    own = Q(pk__in=user.seats.values("game")) | Q(created_by=user, managed=False)
    games = games_with_seats().filter(own).annotate(your_turn=_waits_on(user))
    return games.order_by(
        "-your_turn", Case(When(status=Game.Status.ACTIVE, then=0), default=1), "-moved_at", "-id"
    )


def games_waiting_on(user: User) -> QuerySet[Game]:
    return games_of(user).filter(_waits_on(user))


def _waits_on(user: User) -> Exists:
    return Exists(user.seats.filter(game=OuterRef("pk"), name=OuterRef("waiting_on"), bot=""))


def public_games() -> QuerySet[Game]:
    return games_with_seats().filter(public=True).exclude(status=Game.Status.VOID)


def invited_seat(token: str) -> Seat:
    seats = Seat.objects.select_related("game").exclude(invitation="")
    seat = seats.filter(invitation=token, game__status=Game.Status.ACTIVE).first()
    if seat is None:
        raise Http404("That invitation was used or withdrawn.")
    return seat


def outcome_of(game: Game) -> Outcome | None:
    """How the game ended by the rules, from its log."""
    book = load(game)
    return book.system.outcome(book.state)


def games_with_a_bot_due() -> QuerySet[Game]:
    return Game.objects.filter(bot_due_at__lte=timezone.now())
