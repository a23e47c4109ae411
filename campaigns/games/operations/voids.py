"""Closing a game with no result."""

from django.core.exceptions import PermissionDenied
from django.db.models import F

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games import signals
from campaigns.games.models import Game, UndoRequest
from campaigns.games.notices import notice, phrase_of
from campaigns.games.operations.log import locked, post_notice
from campaigns.games.roles import access_to, rivals_of, wishes_to_void

LONGEST_REASON = 300


def void_game(game: Game, by: User | None, reason: str) -> None:
    """Close a game, finished or not, with no result. `by=None` is the system.

    A `reason` from a `Phrasebook` is stored as its code, and any other as it was typed. The log is
    never read, so a game that cannot be replayed can still be voided.
    """
    with locked(game):
        access = access_to(game, by) if by else None
        if access and not access.organises:
            raise PermissionDenied("Only an organiser can void a game.")
        _check_not_void(game)
        if access and access.rivals:
            raise PermissionDenied(
                "You play in this game, so voiding it needs your opponent or another organiser."
                if access.seats
                else "This game has a result, so voiding it needs its winner or the site's owner."
            )
        close_as_void(game, by, reason)


def agree_to_void(game: Game, by: User, reason: str) -> None:
    """An organiser asks for a void, or one of their rivals agrees. The last to agree voids it."""
    with locked(game):
        _check_not_void(game)
        voiding = access_to(game, by).voiding
        if voiding == "no":
            raise PermissionDenied("No organiser has asked you to agree to a void.")
        if voiding in ("ask", "agree"):
            code = "void-asked" if voiding == "ask" else "void-agreed"
            post_notice(game, by, notice(code, by.username, reason))
        wishes = wishes_to_void(game)
        agreed = {wish.author_id for wish in wishes}
        if voiding == "alone" or rivals_of(game, wishes[0].author_id) <= agreed:
            close_as_void(game, by, reason)


def _check_not_void(game: Game) -> None:
    if game.status == Game.Status.VOID:
        raise Refused("The game is already void.")


def close_as_void(game: Game, by: User | None, reason: str, told: str = "") -> None:
    """The caller holds the lock, and has checked who may. `told` replaces the usual notice."""
    game.status, game.void_reason = Game.Status.VOID, reason[:LONGEST_REASON]
    game.void_reason_phrase = phrase_of(reason)
    game.winners, game.waiting_on, game.bot_due_at = [], "", None
    game.save()
    UndoRequest.objects.filter(game=game).delete()
    Game.objects.filter(rematch=game).update(rematch=None, revision=F("revision") + 1)
    usual = notice("voided-by", by.username, reason) if by else notice("voided", reason)
    post_notice(game, by, told or usual)
    signals.game_voided.send(Game, game=game, reason=reason, by=by)
