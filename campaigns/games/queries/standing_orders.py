"""A seat's standing orders, which only its own player may read."""

import msgspec
from django.db.models import F, QuerySet

from campaigns.games.models import Game, Seat
from engine.core.standing import StandingOrders


def orders_of(seat: Seat) -> StandingOrders:
    return msgspec.convert(seat.standing_orders, StandingOrders)


def seats_to_consult() -> QuerySet[Seat]:
    """The seats that are asked, and whose standing orders have not yet seen the question."""
    return Seat.objects.filter(
        game__status=Game.Status.ACTIVE,
        name=F("game__waiting_on"),
        judged_seq__lt=F("game__seq"),
        bot="",
    )
