"""Games that want a player, and the games that a member has hidden."""

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.games.models import Game, Seat
from campaigns.games.queries.games import games_waiting_on, games_with_seats, open_game


def open_list() -> QuerySet[Game]:
    """The listed games that still have an open seat, the newest first."""
    wanted = Seat.objects.filter(game=OuterRef("pk")).exclude(invitation="")
    listed = games_with_seats().filter(Exists(wanted), status=Game.Status.ACTIVE, listed=True)
    return listed.select_related("created_by").order_by("-id")


def challenges_to(user: User) -> QuerySet[Game]:
    """The games that wait for `user` to accept or decline, the newest first."""
    unanswered = user.seats.filter(accepted=False, conceded=False).values("game")
    games = games_with_seats().filter(pk__in=unanswered, status=Game.Status.ACTIVE)
    return games.select_related("created_by").order_by("-id")


def turns_of(user: User) -> QuerySet[Game]:
    """The games in which it is the user's turn, without those hidden or not yet accepted."""
    unanswered = user.seats.filter(accepted=False).values("game")
    return on_list_of(user, games_waiting_on(user)).exclude(pk__in=unanswered)


def on_list_of(user: User, games: QuerySet[Game], hidden: bool = False) -> QuerySet[Game]:
    """Those of `games` that `user` has not hidden, or with `hidden` those that they have."""
    hiding = Exists(user.hidden_games.filter(game=OuterRef("pk")))
    return games.filter(hiding if hidden else ~hiding)


def game_behind_spent_link(token: str, user: User | None) -> Game:
    """The game of an invitation that no longer seats anyone. Http404 for an outsider."""
    seats = Seat.objects.filter(used_invitation=token) | Seat.objects.filter(invitation=token)
    if token and (seat := seats.first()):
        try:
            return open_game(seat.game_id, user).game
        except Http404:
            pass
    raise Http404("That invitation was used or withdrawn.")
