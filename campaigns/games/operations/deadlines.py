"""What time alone brings about: allowance for an outage, reminders, and the end of a seat's time.

Time counts only while a web process takes moves and a worker looks at the clocks.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import OperationalError, transaction
from django.db.models import DateTimeField, F, QuerySet, Value
from django.db.models.expressions import Combinable
from django.utils import timezone

from campaigns.base.errors import Conflict
from campaigns.games import signals
from campaigns.games.clocks import Bank, Clock
from campaigns.games.models import Game, Seat, Uptime
from campaigns.games.notices import notice
from campaigns.games.operations.log import (
    ReadyEntry,
    judge_then_write,
    post_notice,
    ready,
    store,
    summon_bot,
)
from campaigns.games.operations.seats import hand_to_bot
from campaigns.games.operations.timekeeping import set_bank
from campaigns.games.queries.clocks import OUTAGE, games_on_the_clock
from campaigns.games.queries.log import load
from campaigns.games.queries.opponents import usual_bot
from engine.core.shapes import Concede
from engine.systems import system_named

logger = logging.getLogger(__name__)

MOST_GAMES_A_LOOK = 50
RETRY_AFTER = timedelta(hours=1)


def note_serving() -> None:
    """A web process says that it takes requests. Nothing is written while no clock runs."""
    if games_on_the_clock().exists():
        Uptime.objects.update_or_create(pk=1, defaults={"served_at": timezone.now()})


def look_at_clocks() -> None:
    if not games_on_the_clock().exists():
        return
    up_to = _allow_for_outage()
    for game in games_on_the_clock().filter(deadline__lte=up_to)[:MOST_GAMES_A_LOOK]:
        try:
            with suppress(Conflict):
                judge_then_write(game, partial(_judge_expiry, game, up_to))
        except OperationalError:
            raise
        except Exception as fault:
            # One damaged game must not stop the others' clocks. Its message may quote a secret.
            logger.error("Game %d cannot end a seat's time: %s", game.pk, type(fault).__name__)
            overdue = games_on_the_clock().filter(pk=game.pk, deadline__lte=up_to)
            overdue.update(deadline=up_to + RETRY_AFTER, remind_at=None)
    for game in games_on_the_clock().filter(remind_at__lte=up_to)[:MOST_GAMES_A_LOOK]:
        _remind(game)


@transaction.atomic
def _allow_for_outage() -> datetime:
    """Put deadlines off by any outage that has ended. Give the last moment known to count."""
    uptime, _ = Uptime.objects.select_for_update().get_or_create(pk=1)
    now = timezone.now()
    up_to, down_from = min(now, uptime.served_at or now), uptime.counted_to
    if down_from is None or up_to - down_from > OUTAGE:
        waited = games_on_the_clock().filter(timed_from__lt=up_to - OUTAGE)
        if down_from:
            _put_off(waited.filter(timed_from__lt=down_from), up_to - down_from)
            waited = waited.filter(timed_from__gte=down_from)
        _put_off(waited, Value(up_to, DateTimeField()) - F("timed_from"))
    uptime.counted_to = max(up_to, down_from or up_to)
    uptime.save(update_fields=["counted_to"])
    return up_to


def _put_off(games: QuerySet[Game], by: timedelta | Combinable) -> None:
    games.update(
        deadline=F("deadline") + by, remind_at=F("remind_at") + by, revision=F("revision") + 1
    )


@transaction.atomic
def _remind(game: Game) -> None:
    if Game.objects.filter(pk=game.pk, remind_at=game.remind_at).update(remind_at=None):
        seat = Seat.objects.select_related("player").get(game=game, name=game.timed_seat)
        signals.time_is_short.send(Game, game=game, user=seat.player)


def _judge_expiry(game: Game, up_to: datetime) -> Callable[[], None]:
    """A move that is stored first stands, however late, and then there is nothing to end."""
    clock = game.clock_terms
    if clock is None or game.deadline is None or game.deadline > up_to:
        raise Conflict("The seat has moved.")
    if clock.then == "bot":
        return partial(_seat_a_bot, game, clock)
    book = load(game)
    return partial(
        _forfeit, game, ready(book, book.interject(game.timed_seat, Concede(), game.key))
    )


def _seat_a_bot(game: Game, clock: Clock) -> None:
    seat = game.timed_seat
    post_notice(game, None, notice("out-of-time", seat))
    hand_to_bot(game, seat, usual_bot(system_named(game.system), seat), None)
    # A player who takes the seat back has the time for one move.
    set_bank(game, seat, Bank(clock.move_seconds))


def _forfeit(game: Game, concession: ReadyEntry) -> None:
    for code in ("out-of-time", "seat-forfeited"):
        post_notice(game, None, notice(code, game.timed_seat))
    store(game, concession)
    summon_bot(game)
