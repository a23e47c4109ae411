"""Keeping seats' standing orders level with the log. The caller holds the game's lock."""

import msgspec
from celery import current_app

from campaigns.base.jobs import queue_after_commit
from campaigns.games.models import Game, Seat
from campaigns.games.queries.standing_orders import orders_of
from engine.core.standing import StandingOrders

DEPUTY_TASK = "campaigns.games.tasks.follow_standing_orders"


def tell_deputies(game: Game, kind: str) -> None:
    """After a new entry, have a worker consult the standing orders of the seat that is asked.

    An undo drops every queue, and leaves the question that it returns to with the player, who
    could otherwise never take back what their orders did.
    """
    if kind == "restore":
        for seat in game.seats.exclude(judged_seq=None):
            keep_orders(seat, orders_of(seat).lapsed("undo"), game.seq)
        return
    for seat in game.seats.all():
        if seat.name == game.waiting_on and seat.judged_seq is not None and not seat.bot:
            nudge_deputy(game.pk)


def nudge_deputy(game_id: int) -> None:
    queue_after_commit(current_app.tasks[DEPUTY_TASK], game_id)


def keep_orders(seat: Seat, orders: StandingOrders, judged_seq: int) -> None:
    seat.standing_orders = msgspec.to_builtins(orders)
    seat.judged_seq = judged_seq if orders.in_force else None
    seat.save(update_fields=["standing_orders", "judged_seq"])
