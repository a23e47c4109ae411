"""A bot is one `decide` method. It gets its seat's view, never the state."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from engine.core.agenda import Question
from engine.core.shapes import Action


class Bot(Protocol):
    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        """Pick one of `question.options`. Calling `look` builds the seat's view."""
        ...


BotMaker = Callable[[Random], Bot]


def _never() -> bool:
    return False


class Deliberating:
    """A bot that looks ahead. The engine has no clock, so the caller sets the deadline.

    A bot without a deadline uses its whole budget, and the same seed then gives the same choices.
    """

    out_of_time: Callable[[], bool] = staticmethod(_never)


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        return self._rng.choice(question.options)
