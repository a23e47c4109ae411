"""The one way in which a game changes: lock its row, append an entry, bring the row up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import current_app
from django.db import transaction
from django.db.models import prefetch_related_objects
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.games import signals
from campaigns.games.models import (
    SNAPSHOT_EVERY,
    Entry,
    Game,
    Message,
    Snapshot,
    UndoRequest,
    seats_with_players,
)
from campaigns.games.queries.log import damage_notice
from campaigns.games.queries.status import bot_to_act
from engine.core import entries
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook

BOT_TASK = "campaigns.games.tasks.take_bot_turn"


@contextmanager
def locked(game: Game) -> Iterator[None]:
    """A transaction in which `game` is fresh and no one else writes to it. It saves the row."""
    with transaction.atomic():
        game.refresh_from_db(from_queryset=Game.objects.select_for_update())
        prefetch_related_objects([game], seats_with_players())
        try:
            yield
        except BrokenLog as fault:
            raise Refused(damage_notice(fault.seq)) from fault
        game.revision += 1
        game.save()


def append(game: Game, book: Logbook[Any], entry: entries.Entry[Any], key: str = "") -> None:
    """Store `entry`, which `book` has just written. The caller holds the lock."""
    text = entry.text()
    previous = game.entries.filter(seq=game.seq).values_list("link", flat=True).first() or ""
    link = entries.link(game.key, previous, text)
    Entry.objects.create(
        game=game, seq=entry.seq, text=text, link=link, idempotency_key=key or None
    )
    if entry.seq % SNAPSHOT_EVERY == 0:
        Snapshot.objects.create(game=game, seq=entry.seq, text=book.snapshot())
    UndoRequest.objects.filter(game=game).delete()

    waited_on, question = game.waiting_on, book.question()
    game.seq = entry.seq
    game.moved_at = timezone.now()
    game.waiting_on = question.seat if question else ""
    if question is None:
        _finish(game, book)
    elif game.waiting_on != waited_on and signals.turn_passed.has_listeners(Game):
        _pass_turn(game, entry.actor)


def summon_bot(game: Game) -> None:
    """Record whether a bot is due, and nudge a worker if so. The caller holds the lock."""
    game.bot_due_at = timezone.now() if bot_to_act(game) else None
    if game.bot_due_at:
        nudge_worker(game)


def nudge_worker(game: Game) -> None:
    """Games that only bots play have a queue of their own, so that no person waits behind them."""
    unattended = all(seat.bot for seat in game.seats.all())
    queue_after_commit(current_app.tasks[BOT_TASK], game.pk, game.seq, background=unattended)


def post_notice(game: Game, by: User | None, text: str) -> None:
    Message.objects.create(game=game, author=by, notice=True, text=text, seq=game.seq)


def _finish(game: Game, book: Logbook[Any]) -> None:
    outcome = book.system.outcome(book.state)
    assert outcome is not None, "the agenda ran out before the game ended"
    game.status = Game.Status.FINISHED
    game.winners = list(outcome.winners)
    # Receivers may read the row.
    game.save()
    signals.game_finished.send(Game, game=game, outcome=outcome)


def _pass_turn(game: Game, actor: str) -> None:
    seat = next(seat for seat in game.seats.all() if seat.name == game.waiting_on)
    if seat.player and not seat.bot and seat.player.username != actor:
        game.save()
        signals.turn_passed.send(Game, game=game, user=seat.player)
