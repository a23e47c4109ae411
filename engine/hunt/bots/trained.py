"""The `trained` bot: rules of thumb, corrected by what it learnt in play. It looks nothing ahead.

Each turn it picks an approach, which gives every model an errand. `TeamScorer` then scores each
answer for that errand, and a network adds its correction.
"""

from math import inf
from random import Random

import numpy as np

from engine.core.agenda import Question
from engine.hunt.base import Answer
from engine.hunt.bots.errands import Errand
from engine.hunt.bots.learnt.approaches import Approach, errands_for, usual_approach
from engine.hunt.bots.learnt.networks import STAND, Numbers
from engine.hunt.bots.learnt.options import KINDS, Describer, distinct
from engine.hunt.bots.learnt.reading import Reader
from engine.hunt.bots.learnt.terrain import Terrain
from engine.hunt.bots.learnt.winning import networks_for
from engine.hunt.bots.tactical import Judge, TacticalBot
from engine.hunt.bots.teamwork import TeamScorer, gather
from engine.hunt.rules.activation import ChooseHiveModel
from engine.hunt.rules.deployment import ChooseDeployment
from engine.hunt.state import State

PATIENCE = 14


def is_dragging(state: State) -> bool:
    """A game that drags is played by rules of thumb alone, so that two bots never wait for ever."""
    return state.turn > PATIENCE and not state.settings.stand


class TrainedBot(TacticalBot):
    scorer = TeamScorer

    def __init__(self, rng: Random, reader: Reader | None = None) -> None:
        super().__init__(rng)
        self.reader = reader or Reader()
        self._approaches: dict[str, tuple[float, Approach]] = {}
        """Each seat's approach, after the last turn in which it holds."""

    def reseed(self, seed: int) -> None:
        super().reseed(seed)
        self._approaches.clear()
        self.reader.forget_plans()

    def routes(self, state: State) -> Terrain:
        return self.reader.terrain(state)

    def approach(self, state: State, seat: str) -> Approach:
        if seat not in self._approaches or self._approaches[seat][0] < state.turn:
            self.take_approach(state, seat, self._best_approach(state, seat))
        return self._approaches[seat][1]

    def take_approach(
        self, state: State, seat: str, approach: Approach, for_good: bool = False
    ) -> None:
        """Keep to `approach` for the rest of this turn, or of the game."""
        self._approaches[seat] = inf if for_good else state.turn, approach
        self._plans.forget(seat)

    def errands(self, state: State, seat: str) -> dict[str, Errand]:
        approach = self.approach(state, seat)
        return self._plans.of(state, seat, lambda: errands_for(approach, self.reader, state, seat))

    def choose(self, state: State, question: Question[State]) -> Answer:
        if self._was_taught(state, question):
            return self.rank(state, question)[0]
        if isinstance(question.choice, ChooseDeployment) and state.settings.stand:
            return gather(state, question.options)
        return super().choose(state, question)

    def rank(self, state: State, question: Question[State]) -> list[Answer]:
        """List the answers that differ from each other, best first."""
        if not self._was_taught(state, question):
            return super().rank(state, question)
        seat = question.seat
        options = distinct(state, question.options, state.sides[seat].team)
        if len(options) == 1:
            return [*options]
        judge = Judge(state, question.choice, self)
        survey = self.reader.survey(state, seat, state.active.figure if state.active else "")
        rows, priors = Describer(judge, survey).describe(
            options, self.reader.overview(survey, seat)
        )
        scores = self._scores(state, seat, "options", rows, priors).tolist()
        scored = dict(zip(options, scores, strict=True))
        return sorted(scored, key=scored.__getitem__, reverse=True)

    def _was_taught(self, state: State, question: Question[State]) -> bool:
        stand = state.settings.stand
        return (
            state.turn > 0
            and not (stand and stand.hive == question.seat)
            and not isinstance(question.choice, ChooseHiveModel)
            and all(isinstance(option, KINDS) for option in question.options)
            and bool(state.figures)
        )

    def _best_approach(self, state: State, seat: str) -> Approach:
        usual = usual_approach(self.reader, state, seat)
        stand = state.settings.stand
        if not state.turn or (stand and stand.hive == seat):
            return usual
        # Each approach has columns of its own, so that even the linear term can tell them apart.
        overview = [1.0, *self.reader.overview(self.reader.survey(state, seat), seat)]
        rows = np.kron(np.eye(len(Approach)), overview).astype(np.float32)
        priors = np.array([0 if approach is usual else -1 for approach in Approach], np.float32)
        return Approach(int(self._scores(state, seat, "approaches", rows, priors).argmax()))

    def _scores(
        self, state: State, seat: str, task: str, rows: Numbers, priors: Numbers
    ) -> Numbers:
        if is_dragging(state):
            return priors
        role = STAND if state.settings.stand else state.sides[seat].faction
        return self.corrected(state, f"{role}.{task}", rows, priors)

    def corrected(self, state: State, network: str, rows: Numbers, priors: Numbers) -> Numbers:
        """Training overrides this, to explore and to record what it chose."""
        return priors + networks_for(state)[network](rows)
