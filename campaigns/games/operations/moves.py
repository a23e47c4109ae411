"""A person's moves."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.log import ReadyEntry, judge_then_write, ready, store, summon_bot
from campaigns.games.queries.log import load, seq_with_key
from campaigns.games.queries.status import (
    check_active,
    check_current,
    check_dice_agreed,
    check_room,
)
from campaigns.games.roles import access_to
from engine.core.entries import Entry
from engine.core.logbook import Logbook
from engine.core.shapes import Concede


class Made(NamedTuple):
    seq: int
    book: Logbook[Any] | None
    """The position after the move, unless it was a repeat."""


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
    return make_move(game, user, seq, action, seat, idempotency_key).seq


def make_move(
    game: Game,
    user: User,
    seq: int,
    action: object,
    seat: str | None = None,
    idempotency_key: str = "",
    is_fresh: bool = False,
) -> Made:
    """Do `act`, and keep the position for the reply. `is_fresh` is as for `judge_then_write`."""

    def play(book: Logbook[Any], acting: str) -> Entry[Any]:
        chosen, question = book.system.codec.action(action), book.question()
        assert question is not None
        answers = question.seat == acting and chosen in question.options
        if not answers and chosen in book.system.asides(book.state, question, acting):
            return book.interject(acting, chosen, game.key, user.username)
        return book.act(acting, chosen, game.key, user.username)

    return write_move(game, user, seq, seat, idempotency_key, play, is_fresh)


def write_move(
    game: Game,
    user: User,
    seq: int,
    seat: str | None,
    idempotency_key: str,
    play: Callable[[Logbook[Any], str], Entry[Any]],
    is_fresh: bool = False,
) -> Made:
    """Store the entry that `play` writes for the user's seat, once."""
    key = idempotency_key and hashlib.sha256(f"{user.pk}:{idempotency_key}".encode()).hexdigest()

    def judge() -> Callable[[], Made]:
        access = access_to(game, user)
        if key and (first := seq_with_key(game, key)):
            return partial(Made, first, None)
        acting = access.acting_seat(seat)
        check_current(game, seq)
        check_active(game)
        check_dice_agreed(game, acting)
        check_room(game)
        book = load(game)
        entry = ready(book, play(book, acting))
        return lambda: Made(_write(game, entry, key), book)

    return judge_then_write(game, judge, is_fresh)


def concede(game: Game, user: User, seat: str | None = None) -> None:
    """Leave the game, in or out of turn. It names no `seq`, so that it works while bots move."""

    def judge() -> Callable[[], int]:
        access = access_to(game, user)
        if not seat and len(access.playing) > 1:
            raise Refused("You play several seats: say which one concedes.", "seat")
        leaving = access.acting_seat(seat)
        check_active(game)
        book = load(game)
        entry = book.interject(leaving, Concede(), game.key, user.username)
        return partial(_write, game, ready(book, entry))

    judge_then_write(game, judge)


def _write(game: Game, entry: ReadyEntry, key: str = "") -> int:
    store(game, entry, key)
    summon_bot(game)
    return entry.seq
