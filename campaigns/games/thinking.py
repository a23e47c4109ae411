"""Asking a bot for a move, within a deadline, and with a legal move whatever the bot does."""

import ctypes
import hmac
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from campaigns.games.models import Game
from engine.core import notes
from engine.core.agenda import Question
from engine.core.bots import Bot, Deliberating
from engine.core.logbook import Logbook
from engine.core.shapes import Action, Viewer

logger = logging.getLogger(__name__)

T = TypeVar("T")

SECONDS_TO_DELIBERATE = 2.0
"""After this, a bot that looks ahead gives its best move so far."""
SECONDS_TO_ANSWER = 7.0
"""After this, any bot is stopped."""
FAILED_NOTE = notes.BOT_FAILED
OVERRAN_NOTE = notes.BOT_OVERRAN


class Thinker:
    """The bots of one stretch of play. Each is kept throughout it, so that it may keep a plan."""

    def __init__(
        self, game: Game, book: Logbook[Any], seconds: float | None = None, once: bool = False
    ) -> None:
        self._game_id = game.pk
        self._book = book
        self._seconds = seconds or SECONDS_TO_DELIBERATE
        self._once = once
        # Derived one way, so that a bot's generator tells it nothing of the dice.
        self._rng = Random(hmac.digest(game.key, b"bot:%d" % book.seq, "sha256"))
        self._bots: dict[tuple[str, str], Bot] = {}

    def choose(self, name: str, question: Question[Any]) -> tuple[Action[Any], str]:
        """A legal action, and a note if it is not the bot's own."""
        note = FAILED_NOTE
        try:
            action = _within(SECONDS_TO_ANSWER, partial(self._decide, name, question))
            if action in question.options:
                return action, ""
            logger.error("Bot %s chose an illegal action in game %d", name, self._game_id)
        except TimeoutError:
            logger.error("Bot %s ran out of time in game %d", name, self._game_id)
            note = OVERRAN_NOTE
        except Exception:
            logger.exception("Bot %s failed in game %d", name, self._game_id)
        self._bots.pop((question.seat, name), None)
        return self._rng.choice(question.options), note

    def _decide(self, name: str, question: Question[Any]) -> Action[Any]:
        system, seat = self._book.system, question.seat
        if (seat, name) not in self._bots:
            self._bots[seat, name] = system.bot(name)(self._rng)
        bot = self._bots[seat, name]
        if isinstance(bot, Deliberating):
            deadline = time.monotonic() + self._seconds
            bot.out_of_time = lambda: time.monotonic() > deadline
            bot.asked_once = self._once
        return bot.decide(question, partial(system.view, self._book.state, Viewer(seat)))


def _within(seconds: float, work: Callable[[], T]) -> T:
    """The result of `work`, or TimeoutError. Work that overruns is ended, not left to spin."""
    result: Future[T] = Future()
    # The thread cannot end while this is held. Once it has ended, another may be given its id.
    stopping = threading.Lock()

    def run() -> None:
        with suppress(_Stopped):
            try:
                settle = partial(result.set_result, work())
            except Exception as fault:
                settle = partial(result.set_exception, fault)
            with stopping:
                settle()

    thread = threading.Thread(target=run, name="bot", daemon=True)
    thread.start()
    thread.join(seconds)
    with stopping:
        if result.done():
            return result.result()
        if thread.is_alive():
            # This documented function of the C API is CPython's one way to stop a thread. It is
            # safe here, because bots hold no lock, file or socket.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Stopped)
            )
    raise TimeoutError


class _Stopped(BaseException):
    pass
