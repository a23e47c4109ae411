"""Taking moves back. An undo is a new entry that holds the earlier position whole."""

from collections.abc import Callable
from functools import partial

from django.core.exceptions import PermissionDenied

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import Game, UndoRequest
from campaigns.games.notices import notice
from campaigns.games.operations.log import (
    ReadyEntry,
    judge_then_write,
    post_notice,
    ready,
    store,
    summon_bot,
)
from campaigns.games.queries.log import load, standing_entries
from campaigns.games.queries.status import check_active, check_current, check_room_to_undo
from campaigns.games.queries.undo import consent_needed, last_move
from campaigns.games.roles import access_to
from engine.core import notes


def ask_to_undo(
    game: Game, user: User, seq: int, seat: str | None = None, to: int | None = None
) -> None:
    """Go back to just after entry `to`, or by default to just before the seat's last action.

    It happens at once if no one need agree, and otherwise once all have.
    """
    judge_then_write(game, partial(_judge_request, game, user, seq, seat, to))


def _judge_request(
    game: Game, user: User, seq: int, seat: str | None, to: int | None
) -> Callable[[], None]:
    access = access_to(game, user)
    seat = access.acting_seat(seat)
    check_current(game, seq)
    check_active(game)
    check_room_to_undo(game)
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
    if not others:
        return partial(take_back, game, entry_for(game, request))
    return partial(ask_others, game, request)


def ask_others(game: Game, request: UndoRequest) -> None:
    """Store a request for the others to answer. The caller holds the lock."""
    request.save()
    user = request.asked_by
    post_notice(game, user, notice("undo-asked", user.username, request.to_seq))


def answer_undo(game: Game, user: User, agree: bool, to: int | None = None) -> None:
    """Agree or refuse for all of one's seats. Whoever asked may refuse too, which withdraws it.

    `to` guards against agreeing to another request than the one that was shown.
    """
    judge_then_write(game, partial(_judge_answer, game, user, agree, to))


def _judge_answer(game: Game, user: User, agree: bool, to: int | None) -> Callable[[], None]:
    playing = access_to(game, user).playing
    if not playing:
        raise PermissionDenied("You do not play in this game.")
    request = UndoRequest.objects.filter(game=game).first()
    if request is None or to not in (None, request.to_seq):
        raise Conflict("That undo is no longer waiting for an answer.")
    if not agree:
        return partial(_refuse, game, user, request)
    if not set(playing).intersection(request.waiting_on):
        raise Refused("The undo waits on the others, not on you.")
    request.waiting_on = [seat for seat in request.waiting_on if seat not in playing]
    entry = None if request.waiting_on else entry_for(game, request)

    def consent() -> None:
        request.save()
        post_notice(game, user, notice("undo-agreed", user.username))
        if entry:
            take_back(game, entry)

    return consent


def _refuse(game: Game, user: User, request: UndoRequest) -> None:
    request.delete()
    code = "undo-withdrawn" if request.asked_by_id == user.pk else "undo-refused"
    post_notice(game, user, notice(code, user.username))


def entry_for(game: Game, request: UndoRequest) -> ReadyEntry:
    book, asker = load(game), request.asked_by.username
    note = notes.undone(asker, request.to_seq)
    return ready(book, book.restore(load(game, request.to_seq), request.seat, asker, note))


def take_back(game: Game, entry: ReadyEntry) -> None:
    """Store the entry of an undo. The caller holds the lock."""
    store(game, entry)
    summon_bot(game)
