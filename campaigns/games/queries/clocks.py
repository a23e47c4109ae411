"""Whose time runs, and how much each seat has."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.games.clocks import DAY, Bank, Clock, warning_before
from campaigns.games.models import Game, Seat, Uptime

SECONDS_BETWEEN_LOOKS = 2
"""How often a worker looks at the clocks, and a web process shows that it is up."""
OUTAGE = timedelta(seconds=7)
"""If either of the two is silent for longer than this, the site was down."""


@dataclass(frozen=True)
class ShownClock:
    """A game's clock, which everyone who may watch the game sees alike."""

    terms: Clock
    running: str | None
    deadline: datetime | None
    remind_at: datetime | None
    banks: dict[str, float]


def show_clock(game: Game) -> ShownClock | None:
    clock = game.clock_terms
    if clock is None:
        return None
    banks = {seat.name: bank_of(game, clock, seat.name).seconds for seat in game.seats.all()}
    deadline = game.deadline
    remind_at = deadline and deadline - warning_before(banks[game.timed_seat])
    return ShownClock(clock, game.timed_seat or None, deadline, remind_at, banks)


def bank_of(game: Game, clock: Clock, seat: str) -> Bank:
    """Any one player can begin a season's match, so its first moves are given at least a day."""
    if seat in game.banks:
        return msgspec.convert(game.banks[seat], Bank)
    return Bank(max(clock.most_seconds, DAY if game.managed else 0))


def seat_to_time(game: Game, clock: Clock) -> str:
    """The seat whose time should be running, or "". Bots are not timed."""
    if not game.is_active:
        return ""
    # The seats that came with `game` may be from before the change that is being made.
    seats = list(Seat.objects.filter(game=game))
    patient = clock.wait_for_all or game.rated
    if any(seat.is_awaited if patient and not game.managed else seat.is_open for seat in seats):
        return ""
    return next((seat.name for seat in seats if seat.name == game.waiting_on and not seat.bot), "")


def games_on_the_clock() -> QuerySet[Game]:
    return Game.objects.filter(deadline__isnull=False).order_by("deadline")


def outage_not_yet_allowed_for(game: Game) -> timedelta:
    """What the running seat is owed, if it moves before a worker has seen that the site is back."""
    assert game.timed_from is not None
    counted_to = Uptime.objects.values_list("counted_to", flat=True).first()
    unwatched = timezone.now() - max(game.timed_from, counted_to or game.timed_from)
    return unwatched if unwatched > OUTAGE else timedelta()
