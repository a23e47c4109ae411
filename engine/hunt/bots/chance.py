"""The `random` bot."""

from collections.abc import Callable
from typing import Any

from engine.core.agenda import Question
from engine.core.bots import RandomBot
from engine.core.shapes import Action
from engine.hunt.base import Decline
from engine.hunt.corrections.cards import ChooseCorrection


class ChanceBot(RandomBot):
    """It cannot read a card of words, so it leaves the board alone. Any other choice is random."""

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        if isinstance(question.choice, ChooseCorrection):
            return Decline(offer="correction")
        return super().decide(question, look)
