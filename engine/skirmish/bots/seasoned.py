"""The style of `search`: how it plays when it does not look ahead."""

from collections.abc import Callable
from random import Random

from engine.core.agenda import Question
from engine.skirmish.base import Answer
from engine.skirmish.bots.tactical import Scorer, answer_score
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.state import State
from engine.skirmish.view import View, sample


class SeasonedBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        return ranked(sample(look(), self._rng), question)[0]


def ranked(state: State, question: Question[State]) -> list[Answer]:
    """List the options from the best to the worst."""
    plans: dict[str, Scorer] = {}

    def score(action: Answer) -> float:
        if not isinstance(action, Deed):
            return answer_score(state, action)
        if action.character not in plans:
            plans[action.character] = Scorer(state, state.characters[action.character])
        return plans[action.character].score(action)

    return sorted(question.options, key=score, reverse=True)
