"""Closing a game with no result."""

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games import signals
from campaigns.games.models import Game, UndoRequest
from campaigns.games.notices import notice, phrase_of
from campaigns.games.operations.log import locked, post_notice
from campaigns.games.roles import access_to

LONGEST_REASON = 300


def void_game(game: Game, by: User | None, reason: str) -> None:
    """Close a game, finished or not, with no result. `by=None` is the system.

    A `reason` from a `Phrasebook` is stored as its code, and any other as it was typed. The log is
    never read, so a game that cannot be replayed can still be voided.
    """
    with locked(game):
        if by is not None and not access_to(game, by).organises:
            raise PermissionDenied("Only an organiser can void a game.")
        if game.status == Game.Status.VOID:
            raise Refused("The game is already void.")
        game.status, game.void_reason = Game.Status.VOID, reason[:LONGEST_REASON]
        game.void_reason_phrase = phrase_of(reason)
        game.winners, game.waiting_on, game.bot_due_at = [], "", None
        game.save()
        UndoRequest.objects.filter(game=game).delete()
        told = notice("voided-by", by.username, reason) if by else notice("voided", reason)
        post_notice(game, by, told)
        signals.game_voided.send(Game, game=game, reason=reason, by=by)
