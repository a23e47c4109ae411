"""Bots' turns.

The database records that a bot is due, and a Celery message only wakes a worker. A lease keeps
two workers from thinking about one game, but it is the `seq` check that keeps the log right.
"""

import logging
import math
import time
from datetime import timedelta
from itertools import count

from django.utils import timezone

from campaigns.base.errors import Conflict
from campaigns.games.models import MOST_ENTRIES, MOST_LOG_BYTES, Game
from campaigns.games.notices import notice
from campaigns.games.operations.log import locked, ready, store, summon_bot
from campaigns.games.operations.voids import void_game
from campaigns.games.queries.games import games_with_a_bot_due, games_with_seats
from campaigns.games.queries.log import load
from campaigns.games.queries.status import bot_to_act, check_current
from campaigns.games.thinking import Thinker
from engine.core.awaiting import AwaitDice
from engine.core.errors import BrokenLog

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
SECONDS_BEFORE_YIELDING = 1.0


def take_turn(game_id: int, seq: int) -> None:
    """Play the bots' choices after entry `seq` for a short while, then go to the back of the queue.

    It does nothing if the game has moved on or another worker has it, so repeats die out.
    """
    due = games_with_a_bot_due().filter(pk=game_id, seq=seq)
    if not due.update(bot_due_at=timezone.now() + LEASE):
        return
    try:
        _play(games_with_seats().get(pk=game_id), SECONDS_BEFORE_YIELDING, None)
    except BrokenLog as fault:
        # Its own message may quote a secret.
        logger.error("Game %d is damaged at entry %d, so its bots wait", game_id, fault.seq)


def play_out(game: Game, most_entries: int | None = None) -> None:
    """Have the bots play here and now, until the game ends or a person is asked."""
    game.refresh_from_db()
    _play(game, math.inf, most_entries)


def release_leases() -> None:
    """After a restart, spare games the wait for the leases of workers that are gone."""
    Game.objects.filter(bot_due_at__isnull=False).update(bot_due_at=timezone.now())


def _play(game: Game, seconds: float, most_entries: int | None) -> None:
    deadline = time.monotonic() + seconds
    book = load(game)
    thinker = Thinker(game, book)
    for made in count(1):
        name, question = bot_to_act(game), book.question()
        if not name or question is None:
            return
        if game.seq >= MOST_ENTRIES:
            void_game(game, None, notice("too-many-entries", MOST_ENTRIES))
            return
        if game.log_bytes >= MOST_LOG_BYTES:
            void_game(game, None, notice("log-too-large", MOST_LOG_BYTES // 10**6))
            return
        # Thinking and the rules both run outside any transaction.
        if isinstance(question.choice, AwaitDice):
            # The seat was handed to the bot while its player was being asked for dice.
            entry = ready(book, book.roll(question.seat, None, game.key, f"bot:{name}"))
        else:
            action, note = thinker.choose(name, question)
            entry = ready(book, book.act(question.seat, action, game.key, f"bot:{name}", note))
        try:
            with locked(game):
                check_current(game, entry.seq - 1)
                if not bot_to_act(game):
                    raise Conflict("The seat was taken back, or the game voided.")
                store(game, entry)
                if not bot_to_act(game) or made == most_entries or time.monotonic() > deadline:
                    summon_bot(game)
                    return
                game.bot_due_at = timezone.now() + LEASE
        except Conflict:
            # Whoever got in first has summoned the bot afresh, if one is still due.
            return
