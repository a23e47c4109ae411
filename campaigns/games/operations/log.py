"""The one way in which a game changes: lock its row, append an entry, bring the row up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from celery import current_app
from django.db import transaction
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base import rows
from campaigns.base.errors import Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.games import signals
from campaigns.games.gamefile import file_entry
from campaigns.games.models import SNAPSHOT_EVERY, Entry, Game, Message, Snapshot
from campaigns.games.notices import phrase_of
from campaigns.games.operations.deputies import tell_deputies
from campaigns.games.operations.movers import Mover, mover_of, note_mover
from campaigns.games.operations.timekeeping import keep_time, time_entry
from campaigns.games.queries.log import damage_notice, last_link
from campaigns.games.queries.rows import load_seats, reload_row
from campaigns.games.queries.status import bot_to_act
from campaigns.games.queries.stream import announce_change
from engine.core import entries
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.outcome import Outcome

T = TypeVar("T")

BOT_TASK = "campaigns.games.tasks.take_bot_turn"
_UNLOCKED_ATTEMPTS = 3
_COLUMNS = [field.attname for field in Game._meta.concrete_fields]


@contextmanager
def damage_refused() -> Iterator[None]:
    try:
        yield
    except BrokenLog as fault:
        raise Refused(damage_notice(fault.seq)) from fault


class _Overtaken(Exception):
    """The game changed while a change to it was being judged."""


@contextmanager
def locked(game: Game, judged_at: int | None = None) -> Iterator[None]:
    """A transaction in which `game` is fresh and no one else writes to it.

    It saves the row, and tells open pages. `judged_at` is the revision that the game must have.
    """
    with transaction.atomic():
        reload_row(game, lock=True)
        if judged_at is None:
            load_seats(game)
        elif game.revision != judged_at:
            raise _Overtaken
        before = vars(game).copy()
        with damage_refused():
            yield
        keep_time(game)
        game.revision += 1
        _save(game, before)
        announce_change(game)


def _save(game: Game, before: dict[str, Any]) -> None:
    """A JSON value may have been changed in place, so those are always written."""
    now = vars(game)
    changed = (
        name for name in _COLUMNS if now[name] != before[name] or isinstance(now[name], list | dict)
    )
    rows.update(game, changed)


def judge_then_write(game: Game, judge: Callable[[], Callable[[], T]], is_fresh: bool = False) -> T:
    """Run `judge` with no lock, and then the writing that it returns under the game's lock.

    The rules can take a while, and SQLite has one lock for the whole site. If the game changes in
    between, it is judged again. The last attempt holds the lock throughout, so it cannot lose.
    `is_fresh` says that the game and its seats have only just been read.
    """
    for attempt in range(_UNLOCKED_ATTEMPTS):
        if attempt or not is_fresh:
            reload_row(game)
            load_seats(game)
        seen = game.revision
        with damage_refused():
            write = judge()
        with suppress(_Overtaken), locked(game, seen):
            return write()
    with locked(game):
        return judge()()


@dataclass(frozen=True)
class ReadyEntry:
    """An entry with all that storing it needs from the rules, so that none run under the lock."""

    seq: int
    actor: str
    text: str
    snapshot: str
    """The position after the entry if a snapshot is due there, and otherwise empty."""
    waiting_on: str
    outcome: Outcome | None
    settles_orders: bool = False
    """A person who moves, rolls or goes back has no more use for the orders before that."""
    mover: Mover | None = None
    kind: str = "act"


def ready(book: Logbook[Any], entry: entries.Entry[Any]) -> ReadyEntry:
    """Make `entry`, which `book` has just written, ready to store."""
    question = book.question()
    outcome = None if question else book.system.outcome(book.state)
    assert question or outcome, "the agenda ran out before the game ended"
    snapshot = book.snapshot() if entry.seq % SNAPSHOT_EVERY == 0 else ""
    waiting_on = question.seat if question else ""
    people = entry.rollers.people if entry.rollers else ()
    settles = entry.seat in people and entry.kind != "aside"
    mover = mover_of(book.system.codec, entry)
    return ReadyEntry(
        entry.seq,
        entry.actor,
        entry.text(),
        snapshot,
        waiting_on,
        outcome,
        settles,
        mover,
        entry.kind,
    )


def store(game: Game, entry: ReadyEntry, key: str = "") -> None:
    """Add an entry to the log, and bring the game's row up to date. The caller holds the lock."""
    link = entries.link(game.key, last_link(game), entry.text)
    rows.insert(
        Entry(
            game_id=game.pk, seq=entry.seq, text=entry.text, link=link, idempotency_key=key or None
        )
    )
    if entry.snapshot:
        Snapshot.objects.create(game=game, seq=entry.seq, text=entry.snapshot)
    rows.execute("DELETE FROM games_undorequest WHERE game_id = %s", game.pk)
    note_mover(game, entry.mover, entry.outcome is not None)

    waited_on = game.waiting_on
    game.seq, game.waiting_on, game.moved_at = entry.seq, entry.waiting_on, timezone.now()
    game.log_bytes += len(file_entry(entry.text, link)) + len(",")
    if entry.settles_orders:
        game.orders_from, game.orders_done = entry.seq, 0
    if entry.outcome:
        _finish(game, entry.outcome)
    elif game.waiting_on != waited_on and signals.turn_passed.has_listeners(Game):
        _pass_turn(game, entry.actor)
    time_entry(game, entry.kind, waited_on)
    tell_deputies(game, entry.kind)


def append(game: Game, book: Logbook[Any], entry: entries.Entry[Any], key: str = "") -> None:
    """Do `ready` and `store` in one step, for a caller that already holds the lock."""
    store(game, ready(book, entry), key)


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
    """Text from a `Phrasebook`, such as `notices.notice` gives, is stored as its code."""
    Message.objects.create(
        game=game, author=by, notice=True, text=text, text_phrase=phrase_of(text), seq=game.seq
    )


def _finish(game: Game, outcome: Outcome) -> None:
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
