"""Bots' turns.

That a bot is due is a fact in the database, and a Celery message only a nudge. A lease keeps two
workers from thinking about one game, but it is the `seq` check that keeps the log right.
"""

import hmac
import logging
import math
import time
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.base.errors import Conflict
from campaigns.games.log import load
from campaigns.games.models import Game
from campaigns.games.writing import append, bot_to_act, check_current, locked, summon_bot
from engine.core.agenda import Question
from engine.core.bots import Bot
from engine.core.logbook import Logbook
from engine.core.shapes import Action, Viewer

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
SECONDS_BEFORE_YIELDING = 2.0
FALLBACK_NOTE = "The bot failed to choose, so a legal move was made for it."


def games_with_a_bot_due() -> QuerySet[Game]:
    return Game.objects.filter(bot_due_at__lte=timezone.now())


def take_turn(game_id: int) -> None:
    """Play the bots' choices for a short while, unless none is due or another worker has them."""
    due = games_with_a_bot_due().filter(pk=game_id)
    if due.update(bot_due_at=timezone.now() + LEASE):
        _play(Game.objects.get(pk=game_id), SECONDS_BEFORE_YIELDING, None)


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
    thinker = _Thinker(game, book)
    for made in count(1):
        name, question = bot_to_act(game), book.question()
        if not name or question is None:
            return
        # Thinking and the rules both run outside any transaction.
        action, note = thinker.choose(name, question)
        entry = book.act(question.seat, action, game.key, f"bot:{name}", note)
        try:
            with locked(game):
                check_current(game, entry.seq - 1)
                if not bot_to_act(game):
                    raise Conflict("The seat was taken back, or the game voided.")
                append(game, book, entry)
                if not bot_to_act(game) or made == most_entries or time.monotonic() > deadline:
                    summon_bot(game)
                    return
                game.bot_due_at = timezone.now() + LEASE
        except Conflict:
            # Whoever got in first has summoned the bot afresh, if one is still due.
            return


class _Thinker:
    """The bots of one stretch of play. Each is kept throughout it, so that it may keep a plan."""

    def __init__(self, game: Game, book: Logbook[Any]) -> None:
        self._game_id = game.pk
        self._book = book
        # Derived one way, so that a bot's generator tells it nothing of the dice.
        self._rng = Random(hmac.digest(game.key, b"bot:%d" % book.seq, "sha256"))
        self._bots: dict[tuple[str, str], Bot] = {}

    def choose(self, name: str, question: Question[Any]) -> tuple[Action[Any], str]:
        """A legal action, and the note for its entry."""
        system, seat = self._book.system, question.seat
        try:
            if (seat, name) not in self._bots:
                self._bots[seat, name] = system.bot(name)(self._rng)
            look = partial(system.view, self._book.state, Viewer(seat))
            action = self._bots[seat, name].decide(question, look)
            if action in question.options:
                return action, ""
            logger.error("Bot %s chose an illegal action in game %d", name, self._game_id)
        except Exception:
            logger.exception("Bot %s failed in game %d", name, self._game_id)
        return self._rng.choice(question.options), FALLBACK_NOTE
