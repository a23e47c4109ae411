"""Changes in who plays a seat. Each leaves a notice in the game's chat."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game, Seat, UndoRequest
from campaigns.games.notices import notice
from campaigns.games.operations.log import locked, post_notice, summon_bot
from campaigns.games.operations.movers import mark_accepted
from campaigns.games.queries.games import invited_seat
from campaigns.games.queries.opponents import check_bot, check_bot_allowance
from campaigns.games.queries.status import check_active
from campaigns.games.roles import access_to
from engine.systems import system_named


def accept_invitation(token: str, user: User) -> Game:
    """Take an open seat. For the member who already took it, nothing changes."""
    taken = user.seats.filter(used_invitation=token).exclude(used_invitation="")
    game = (taken.first() or invited_seat(token)).game
    with locked(game):
        if taken.exists():
            return game
        # Someone else may have followed the link while this waited for the lock.
        seat = _seat_named(game, invited_seat(token).name)
        if game.rated and game.seats.filter(player=user).exists():
            raise Refused("You already have a seat in this rated game.")
        seat.player, seat.invitation, seat.used_invitation = user, "", token
        seat.save()
        mark_accepted(game, user.pk)
        post_notice(game, user, notice("seat-taken", user.username, seat.name))
    return game


def hand_to_bot(game: Game, seat: str, bot: str, by: User | None) -> None:
    """A player may hand over their own seat, and an organiser any. `by=None` is the system."""
    with locked(game):
        if by is not None:
            access = access_to(game, by)
            if seat not in access.seats and not access.organises:
                raise PermissionDenied("Only its player or an organiser hands a seat to a bot.")
        check_active(game)
        taken = _seat_named(game, seat)
        check_bot(system_named(game.system), seat, bot)
        check_bot_allowance(by and game.created_by)
        if by is not None and taken.player_id == by.pk:
            mark_accepted(game, by.pk)
        _set_bot(game, taken, bot)
        if by is None:
            post_notice(game, by, notice("seat-to-bot", bot, seat))
        else:
            post_notice(game, by, notice("seat-to-bot-by", bot, seat, by.username))


def take_seat_back(game: Game, seat: str, user: User) -> None:
    with locked(game):
        access = access_to(game, user)
        if seat not in access.seats:
            raise PermissionDenied("That seat is not yours.")
        check_active(game)
        if seat not in access.playing:
            mark_accepted(game, user.pk)
            _set_bot(game, _seat_named(game, seat), "")
            post_notice(game, user, notice("seat-taken-back", user.username, seat))


def _seat_named(game: Game, name: str) -> Seat:
    for seat in game.seats.all():
        if seat.name == name:
            return seat
    raise Http404(f"This game has no seat {name!r}.")


def _set_bot(game: Game, seat: Seat, bot: str) -> None:
    seat.used_invitation = seat.invitation or seat.used_invitation
    seat.bot, seat.invitation = bot, ""
    seat.save()
    # Those whose consent an undo needs have changed.
    UndoRequest.objects.filter(game=game).delete()
    summon_bot(game)
