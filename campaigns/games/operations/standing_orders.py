"""Giving, withdrawing and following standing orders.

Nothing but an answer touches the game's row, because every open page hears when that changes.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db import OperationalError, transaction
from msgspec import structs

from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import Game, Seat
from campaigns.games.operations.deputies import keep_orders, nudge_deputy
from campaigns.games.operations.log import locked, ready, store, summon_bot
from campaigns.games.queries.log import load
from campaigns.games.queries.standing_orders import Desk, orders_of, rehearsed, seats_to_consult
from campaigns.games.queries.status import check_active, check_current, check_room
from engine.core.deputising import consult, instructions_offered
from engine.core.standing import Instruction, StandingOrders

logger = logging.getLogger(__name__)


def set_instruction(desk: Desk, instruction: Instruction, on: bool) -> None:
    if on and instruction not in instructions_offered(desk.system, desk.view):
        raise Refused("That is not among the standing orders that you can give now.", "kind")

    def change(orders: StandingOrders) -> StandingOrders:
        others = tuple(each for each in orders.instructions if each != instruction)
        return structs.replace(orders, instructions=(*others, instruction) if on else others)

    _amend(desk, change, applies_now=on)


def queue_activation(desk: Desk, seq: int, actions: Sequence[object]) -> None:
    """Add an activation to the end of the queue, or put it in place of the same piece's."""
    check_current(desk.seat.game, seq)
    queued = rehearsed(desk, actions).queued()

    def change(orders: StandingOrders) -> StandingOrders:
        by_piece = {each.piece: each for each in (*orders.queue, queued)}
        return structs.replace(orders, queue=tuple(by_piece.values()), lapse=None)

    _amend(desk, change, applies_now=True, seq=seq)


def cancel_activation(desk: Desk, piece: str) -> None:
    """Take a piece's activation out of the queue, and forget why any earlier one lapsed."""

    def change(orders: StandingOrders) -> StandingOrders:
        queue = tuple(each for each in orders.queue if each.piece != piece)
        return structs.replace(orders, queue=queue, lapse=None)

    _amend(desk, change, applies_now=False)


def _amend(
    desk: Desk,
    change: Callable[[StandingOrders], StandingOrders],
    applies_now: bool,
    seq: int | None = None,
) -> None:
    """With `applies_now`, the new orders may answer the question that is already open."""
    seat = desk.seat
    with _quietly_locked(seat) as game:
        check_active(game)
        check_current(game, game.seq if seq is None else seq)
        judged = game.seq - 1 if applies_now else seat.judged_seq or 0
        keep_orders(seat, change(orders_of(seat)), judged)
        if applies_now and game.waiting_on == seat.name:
            nudge_deputy(game.pk)


@contextmanager
def _quietly_locked(seat: Seat) -> Iterator[Game]:
    """Hold the game's lock with `seat` fresh, and leave the game's row as it is."""
    with transaction.atomic():
        game = Game.objects.select_for_update().get(pk=seat.game_id)
        seat.refresh_from_db(fields=["standing_orders", "judged_seq"])
        yield game


def follow(game_id: int) -> None:
    """Let the standing orders of the seat that is asked answer it, once. A repeat does nothing."""
    seat = seats_to_consult().select_related("game", "player").filter(game=game_id).first()
    if seat is None:
        return
    seq = seat.game.seq
    try:
        # Whoever got in first has nudged a worker again, or else the sweep will.
        with suppress(Conflict):
            _answer(seat.game, seat, orders_of(seat))
    except OperationalError:
        raise
    except Exception as fault:
        # The question is left to the player. The fault's message may quote a secret.
        logger.error("Standing orders failed in game %d: %s", game_id, type(fault).__name__)
        Seat.objects.filter(pk=seat.pk, judged_seq__lt=seq).update(judged_seq=seq)


def _answer(game: Game, seat: Seat, orders: StandingOrders) -> None:
    seq, book = game.seq, load(game)
    question = book.question()
    assert question is not None
    assert seat.player is not None
    action, after = consult(book.system, book.state, question, orders)

    def check_unchanged(now: Game, fresh: Seat) -> None:
        check_current(now, seq)
        if not now.is_active or fresh.bot or orders_of(fresh) != orders:
            raise Conflict("The game, the seat or its standing orders have changed.")

    if action is None:
        with _quietly_locked(seat) as now:
            check_unchanged(now, seat)
            keep_orders(seat, after, seq)
        return
    check_room(game)
    entry = ready(book, book.act(seat.name, action, game.key, seat.player.username))
    with locked(game):
        fresh = next(each for each in game.seats.all() if each.pk == seat.pk)
        fresh.refresh_from_db(fields=["standing_orders", "bot"])
        check_unchanged(game, fresh)
        keep_orders(fresh, after, seq)
        store(game, entry)
        summon_bot(game)
