"""Playing ahead from a seat's view."""

from collections.abc import Sequence
from random import Random

from engine.core.agenda import Question
from engine.core.analysis import Analyst
from engine.hunt.base import Answer
from engine.hunt.bots.evaluation import evaluate
from engine.hunt.bots.search import SearchBot, _shortlist
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View


class HuntAnalyst(Analyst[State]):
    def __init__(self) -> None:
        self._search, self._bot = SearchBot(Random(0)), TacticalBot(Random(0))

    def chances(self, state: State) -> dict[str, float]:
        routes = self._bot.routes(state)
        odds = {seat: 1 + evaluate(state, seat, {}, routes) for seat in state.sides}
        total = sum({state.sides[seat].team: each for seat, each in odds.items()}.values())
        return {seat: each / (total or 1) for seat, each in odds.items()}

    def candidates(self, view: View, question: Question[State], rng: Random) -> Sequence[Answer]:
        if not isinstance(question.choice, ChooseAction):
            return []
        self._bot.reseed(0)
        return _shortlist(self._bot.rank(sample(view, rng), question))

    def rollout(self, view: View, question: Question[State], action: Answer, seed: int) -> float:
        return (1 + self._search._rollout(view, question, action, seed)) / 2
