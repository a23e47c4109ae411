"""What people do in a game at a real table: type dice, correct the board, and follow orders."""

from collections.abc import Callable, Sequence
from functools import partial

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import Game, UndoRequest
from campaigns.games.notices import notice
from campaigns.games.operations.log import judge_then_write, locked, post_notice
from campaigns.games.operations.moves import write_move
from campaigns.games.operations.undo import ask_others, entry_for, take_back
from campaigns.games.queries.orders import next_order
from campaigns.games.queries.real_table import check_real_table, contestable
from campaigns.games.queries.status import check_active, check_current, check_room_to_undo
from campaigns.games.queries.undo import consent_needed
from campaigns.games.roles import access_to
from engine.core.referee import Correct


def type_roll(
    game: Game,
    user: User,
    seq: int,
    faces: Sequence[int] | None,
    seat: str | None = None,
    idempotency_key: str = "",
) -> int:
    """Give the faces of the awaited dice, or None to have Theseus roll them.

    Anyone who plays may, because one phone often serves the whole table. The log names them.
    """
    return write_move(
        game,
        user,
        seq,
        seat,
        idempotency_key,
        lambda book, acting: book.roll(acting, faces, game.key, user.username),
    ).seq


def correct_board(
    game: Game,
    user: User,
    seq: int,
    correct: Correct,
    seat: str | None = None,
    idempotency_key: str = "",
) -> int:
    """Make the board match the real table, in or out of turn."""
    return write_move(
        game,
        user,
        seq,
        seat,
        idempotency_key,
        lambda book, acting: book.correct(acting, correct, game.key, user.username),
    ).seq


def contest(game: Game, user: User, seq: int, correction: int, seat: str | None = None) -> None:
    """Object to the correction at entry `correction`, and go back to just before it.

    That happens at once if only corrections have followed. Otherwise it would take back moves or
    dice too, so the others must agree, as for any undo.
    """

    def judge() -> Callable[[], None]:
        access = access_to(game, user)
        acting = access.acting_seat(seat)
        check_real_table(game)
        check_current(game, seq)
        check_active(game)
        check_room_to_undo(game)
        found = next((c for c in contestable(access, game.seq) if c.seq == correction), None)
        if found is None:
            raise Refused(
                f"Entry {correction} is not an opponent's correction since your last move.", "entry"
            )
        if found.needs_consent and UndoRequest.objects.filter(game=game).exists():
            raise Conflict("An undo is already waiting for an answer.")
        others = consent_needed(access, harmless=not found.needs_consent) or []
        request = UndoRequest(
            game=game, seat=acting, asked_by=user, to_seq=correction - 1, waiting_on=others
        )
        if others:
            settle = partial(ask_others, game, request)
        else:
            settle = partial(take_back, game, entry_for(game, request))

        def write() -> None:
            post_notice(game, user, notice("contested", user.username, correction))
            settle()

        return write

    judge_then_write(game, judge)


def order_done(game: Game, user: User, entry: int, number: int, until: int = 0) -> None:
    """Note that the open order is carried out, and so are all up to entry `until`.

    An order that is no longer the open one changes nothing, so a second press skips none.
    """

    def judge() -> Callable[[], None]:
        access_to(game, user).acting_seat(None)
        check_real_table(game)
        order = next_order(game)

        def write() -> None:
            if order and (order.entry, order.number) == (entry, number):
                done = (min(until, game.seq) + 1, 0) if until >= entry else (entry, number + 1)
                game.orders_from, game.orders_done = done

        return write

    judge_then_write(game, judge)


def set_bot_dice(game: Game, user: User, dice: str) -> None:
    """Say who rolls the bots' dice from now on."""
    with locked(game):
        access_to(game, user).acting_seat(None)
        check_real_table(game)
        check_active(game)
        if game.bot_dice != dice:
            game.bot_dice = dice
            post_notice(game, user, notice(f"bot-dice-{dice}", user.username))
