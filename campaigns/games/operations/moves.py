"""A person's moves."""

import hashlib

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.log import append, locked, summon_bot
from campaigns.games.queries.log import load
from campaigns.games.queries.status import check_active, check_current
from campaigns.games.roles import access_to
from engine.core.shapes import Concede


def act(
    game: Game,
    user: User,
    seq: int,
    action: object,
    seat: str | None = None,
    idempotency_key: str = "",
) -> int:
    """Answer the open question or make an aside, and give the `seq` of the entry that holds it.

    A key that `user` has sent before gives that first entry's `seq`, and adds nothing.
    """
    key = idempotency_key and hashlib.sha256(f"{user.pk}:{idempotency_key}".encode()).hexdigest()
    with locked(game):
        access = access_to(game, user)
        if key and (first := game.entries.filter(idempotency_key=key).order_by()):
            return first[0].seq
        seat = access.acting_seat(seat)
        check_current(game, seq)
        check_active(game)
        book = load(game)
        chosen, question = book.system.codec.action(action), book.question()
        assert question is not None
        answers = question.seat == seat and chosen in question.options
        if not answers and chosen in book.system.asides(book.state, question, seat):
            entry = book.interject(seat, chosen, game.key, user.username)
        else:
            entry = book.act(seat, chosen, game.key, user.username)
        append(game, book, entry, key)
        summon_bot(game)
    return entry.seq


def concede(game: Game, user: User, seat: str | None = None) -> None:
    """Leave the game, in or out of turn. It names no `seq`, so that it works while bots move."""
    with locked(game):
        access = access_to(game, user)
        if not seat and len(access.playing) > 1:
            raise Refused("You play several seats: say which one concedes.", "seat")
        seat = access.acting_seat(seat)
        check_active(game)
        book = load(game)
        append(game, book, book.interject(seat, Concede(), game.key, user.username))
        summon_bot(game)
