"""Taking moves back. An undo is a new entry that holds the earlier position whole."""

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import Game, UndoRequest
from campaigns.games.operations.log import append, locked, post_notice, summon_bot
from campaigns.games.queries.log import load, standing_entries
from campaigns.games.queries.status import check_active, check_current
from campaigns.games.queries.undo import consent_needed, last_move
from campaigns.games.roles import access_to
from engine.core import notes


def ask_to_undo(
    game: Game, user: User, seq: int, seat: str | None = None, to: int | None = None
) -> None:
    """Go back to just after entry `to`, or by default to just before the seat's last action:
    at once if no one need agree, and otherwise once all have."""
    with locked(game):
        access = access_to(game, user)
        seat = access.acting_seat(seat)
        check_current(game, seq)
        check_active(game)
        if UndoRequest.objects.filter(game=game).exists():
            raise Conflict("An undo is already waiting for an answer.")
        last = last_move(game, seat, game.seq, game.waiting_on)
        if to is None:
            if last is None:
                raise Refused("You have no move to take back.")
            to = last.seq - 1
        elif all(entry.seq != to + 1 for entry in standing_entries(game, game.seq)):
            raise Refused(f"No action that still stands follows entry {to}.", "to")
        others = consent_needed(access, last is not None and last.harmless and to == last.seq - 1)
        if others is None:
            raise Refused("This game counts, and a bot cannot agree to take back a roll or a turn.")
        request = UndoRequest(game=game, seat=seat, asked_by=user, to_seq=to, waiting_on=others)
        if others:
            request.save()
            post_notice(game, user, f"{user.username} asks to go back to entry {to}.")
        else:
            _undo(game, request)


def answer_undo(game: Game, user: User, agree: bool, to: int | None = None) -> None:
    """Agree or refuse for all of one's seats. Whoever asked may refuse too, which withdraws it.

    `to` guards against agreeing to another request than the one that was shown.
    """
    with locked(game):
        playing = access_to(game, user).playing
        if not playing:
            raise PermissionDenied("You do not play in this game.")
        request = UndoRequest.objects.filter(game=game).first()
        if request is None or to not in (None, request.to_seq):
            raise Conflict("That undo is no longer waiting for an answer.")
        if not agree:
            request.delete()
            verb = "withdrew" if request.asked_by_id == user.pk else "refused"
            post_notice(game, user, f"{user.username} {verb} the undo.")
            return
        if not set(playing).intersection(request.waiting_on):
            raise Refused("The undo waits on the others, not on you.")
        request.waiting_on = [seat for seat in request.waiting_on if seat not in playing]
        request.save()
        post_notice(game, user, f"{user.username} agreed to the undo.")
        if not request.waiting_on:
            _undo(game, request)


def _undo(game: Game, request: UndoRequest) -> None:
    book, asker = load(game), request.asked_by.username
    note = notes.undone(asker, request.to_seq)
    append(game, book, book.restore(load(game, request.to_seq), request.seat, asker, note))
    summon_bot(game)
