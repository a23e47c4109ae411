"""Finding players for a game: answering a challenge, calling one off, and the open list."""

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.notices import notice
from campaigns.games.operations.log import locked, post_notice
from campaigns.games.operations.movers import mark_accepted
from campaigns.games.operations.voids import close_as_void
from campaigns.games.queries.status import check_active
from campaigns.games.roles import Access, access_to


def accept_challenge(game: Game, user: User) -> None:
    with locked(game):
        access = _seated(game, user)
        check_active(game)
        if access.is_challenged:
            mark_accepted(game, user.pk)
            post_notice(game, user, notice("accepted", user.username))


def decline_challenge(game: Game, user: User) -> None:
    """Void a game that `user` never agreed to. If it is void already, nothing changes."""
    with locked(game):
        access = _seated(game, user)
        if game.status == Game.Status.VOID:
            return
        check_active(game)
        if not access.is_challenged:
            raise Refused("You have already taken part in this game, so you cannot decline it.")
        _call_off(game, user, notice("declined", user.username))


def withdraw_challenge(game: Game, user: User) -> None:
    """Void a game that `user` set up, and that still lacks a player."""
    with locked(game):
        access = access_to(game, user)
        if not access.set_it_up:
            raise PermissionDenied("Only whoever set up a game outside a season can withdraw it.")
        if game.status == Game.Status.VOID:
            return
        check_active(game)
        if not access.may_withdraw:
            raise Refused("The game is under way, so it can no longer be withdrawn.")
        _call_off(game, user, notice("withdrawn", user.username))


def set_listed(game: Game, user: User, listed: bool) -> None:
    """Any member may take an open seat of a listed game."""
    with locked(game):
        access = access_to(game, user)
        if not access.set_it_up:
            raise PermissionDenied("Only whoever set up a game outside a season can list it.")
        if game.listed == listed:
            return
        if listed and not access.may_list:
            raise Refused("Only a game with an open seat can be listed.", "listed")
        game.listed = listed
        post_notice(game, user, notice("listed" if listed else "unlisted", user.username))


def _seated(game: Game, user: User) -> Access:
    access = access_to(game, user)
    if not access.seats:
        raise PermissionDenied("Only a member who was named for a seat can answer a challenge.")
    return access


def _call_off(game: Game, user: User, reason: str) -> None:
    close_as_void(game, user, reason, told=reason)
