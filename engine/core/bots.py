"""A bot is one `decide` method. It gets its seat's view, never the state."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol

from engine.core.agenda import Question
from engine.core.shapes import Action


class Bot(Protocol):
    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        """Pick one of `question.options`. Calling `look` builds the seat's view."""
        ...


BotMaker = Callable[[Random], Bot]


class Difficulty(NamedTuple):
    """What people know a bot by. Programs and stored games use the bot's own name."""

    name: str
    plays: str
    """How it plays, in a few words that follow a colon."""


ROOKIE = Difficulty("Rookie", "moves at random")
REGULAR = Difficulty("Regular", "goes for its objectives, by the odds")
VETERAN = Difficulty("Veteran", "has learnt from playing itself")
ELITE = Difficulty("Elite", "looks ahead, and takes a moment")
BY_THE_BOOK = Difficulty("By the book", "follows the rules for an automatic side")


def _never() -> bool:
    return False


class Deliberating:
    """A bot that looks ahead. The engine has no clock, so the caller sets the deadline.

    A bot without a deadline uses its whole budget, and the same seed then gives the same choices.
    """

    out_of_time: Callable[[], bool] = staticmethod(_never)
    asked_once = False
    """If so, it spends all its time on the question at hand, and none on a plan for later ones."""


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        return self._rng.choice(question.options)
