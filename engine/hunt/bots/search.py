"""The `search` bot: it plays the best few choices of `trained` ahead, in games dealt from its view.

Once a turn it tries each approach. It then tries which model to activate, and each of that model's
actions. Interruptions are answered as `trained` would.
"""

from collections.abc import Callable
from random import Random

from engine.core.agenda import Question
from engine.core.analysis import race
from engine.core.bots import Deliberating
from engine.hunt.base import Answer
from engine.hunt.bots.analyst import WIDTH, HuntAnalyst, can_resume, shortlist
from engine.hunt.bots.learnt.approaches import Approach, errands_for
from engine.hunt.bots.trained import PATIENCE, TrainedBot
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

__all__ = ["CONTACT", "ROLLOUTS", "TRUST", "WIDTH", "SearchBot"]

ROLLOUTS = 48
"""For each choice."""
CONTACT = 5
"""With no enemy this near, a model's actions are not worth playing ahead."""
TRUST = 0.01
"""How much more chance to win another option must show before it replaces the first choice."""
DOUBT = 5.0
"""An answer is not tried if `trained` puts the logarithm of its odds this far below the best."""
APPROACH_HORIZON = 24


class SearchBot(Deliberating):
    def __init__(self, rng: Random, rollouts: int = ROLLOUTS) -> None:
        self._rng, self._rollouts = rng, rollouts
        self._habit, self._analyst = TrainedBot(rng), HuntAnalyst()
        self._planned: set[tuple[str, int]] = set()

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        view = look()
        state, seat = sample(view, self._rng), question.seat
        if not can_resume(view, question) or (state.turn > PATIENCE and not state.settings.stand):
            return self._habit.choose(state, question)
        if (seat, state.turn) not in self._planned:
            self._planned.add((seat, state.turn))
            self._habit.take_approach(state, seat, self._best_approach(view, state, question))
        approach, odds = self._habit.approach(state, seat), self._habit.weigh(state, question)
        candidates = shortlist(odds, DOUBT)
        if not _in_contact(state, question):
            return candidates[0]

        def rollout(action: Answer, seed: int) -> float:
            return self._analyst.play_ahead(view, question, action, seed, approach)

        return race(candidates, rollout, self._rollouts, TRUST, self._rng, self.out_of_time)

    def _best_approach(self, view: View, state: State, question: Question[State]) -> Approach:
        seat, plans = question.seat, []
        approaches = []
        for approach in sorted(
            Approach, key=lambda approach: approach is not self._habit.approach(state, seat)
        ):
            if (plan := errands_for(approach, self._habit.reader, state, seat)) not in plans:
                plans.append(plan)
                approaches.append(approach)

        def rollout(approach: Approach, seed: int) -> float:
            return self._analyst.play_ahead(
                view, question, None, seed, approach, APPROACH_HORIZON, True
            )

        return race(
            approaches, rollout, self._rollouts // 2, 3 * TRUST, self._rng, self.out_of_time
        )


def _in_contact(state: State, question: Question[State]) -> bool:
    choice, team = question.choice, state.sides[question.seat].team
    own = (
        [state.figures[choice.figure]]
        if isinstance(choice, ChooseAction)
        else state.of(choice.seat)
    )
    return any(
        foe.team != team and state.board.within(CONTACT, figure.tile, foe.tile, True)
        for figure in own
        for foe in state.figures.values()
    )
