"""The `search` bot: it plays the best few choices of `trained` ahead, in games dealt from its view.

Once a turn it tries each approach. It then tries which model to activate, and each of that model's
actions. Interruptions are answered as `trained` would.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.core.agenda import Choice, Question
from engine.core.analysis import race
from engine.core.bots import Deliberating
from engine.hunt.base import Answer
from engine.hunt.bots.analyst import WIDTH, HuntAnalyst, can_resume, shortlist
from engine.hunt.bots.learnt.approaches import Approach, errands_for
from engine.hunt.bots.learnt.winning import team_chances
from engine.hunt.bots.trained import TrainedBot, is_dragging
from engine.hunt.rules.activation import ACTION_POINTS, ChooseAction
from engine.hunt.rules.interacting import Interaction
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

__all__ = ["CONTACT", "ROLLOUTS", "TRUST", "WIDTH", "SearchBot"]

ROLLOUTS, HORIZON = 32, 5
"""For each choice. A longer rollout buys more than another seed does."""
CONTACT = 5
"""With no enemy this near, a model's actions are not worth playing ahead."""
TRUST = 0.003
"""How much more chance to win another option must show before it replaces the first choice."""
SETTLED = 0.04
"""A game that is this near to being won or lost is left to `trained`."""
APPROACH_HORIZON, APPROACH_TRUST = 24, 0.02
"""An approach shows its worth only over many activations, whose dice make more noise."""


class SearchBot(Deliberating):
    def __init__(self, rng: Random, rollouts: int = ROLLOUTS) -> None:
        self._rng, self._rollouts = rng, rollouts
        self._habit, self._analyst = TrainedBot(rng), HuntAnalyst(HORIZON)
        self._planned: set[tuple[str, int]] = set()

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        view, habit, seat = look(), self._habit, question.seat
        state = sample(view, self._rng)
        if not can_resume(view, question) or is_dragging(state):
            return habit.choose(state, question)
        if not self.asked_once and (seat, state.turn) not in self._planned and _is_starting(state):
            self._planned.add((seat, state.turn))
            habit.take_approach(state, seat, self._best_approach(view, state, question))
        approach = habit.approach(state, seat)
        candidates = shortlist(habit.rank(state, question))
        if not self._is_open(state, question, candidates):
            return candidates[0]
        rollout = partial(self._analyst.rollout, view, question, approach=approach)
        return race(candidates, rollout, self._rollouts, TRUST, self._rng, self.out_of_time)

    def _is_open(self, state: State, question: Question[State], candidates: list[Answer]) -> bool:
        """Whether looking ahead could tell the candidates apart."""
        if any(isinstance(candidate, Interaction) for candidate in candidates):
            return True
        chance = team_chances(self._habit.reader, state, question.seat)
        unsettled = SETTLED < chance[state.sides[question.seat].team] < 1 - SETTLED
        return unsettled and _in_contact(state, question.choice)

    def _best_approach(self, view: View, state: State, question: Question[State]) -> Approach:
        habit, seat = self._habit, question.seat
        by_errands: dict[object, Approach] = {}
        for approach in (habit.approach(state, seat), *Approach):
            errands = errands_for(approach, habit.reader, state, seat)
            by_errands.setdefault(frozenset(errands.items()), approach)

        def rollout(approach: Approach, seed: int) -> float:
            return self._analyst.follow(view, question, approach, APPROACH_HORIZON, seed)

        approaches, budget = [*by_errands.values()], self._rollouts * 3 // 4
        return race(approaches, rollout, budget, APPROACH_TRUST, self._rng, self.out_of_time)


def _is_starting(state: State) -> bool:
    """Whether the activation at hand has spent no action point."""
    return state.active is None or state.active.points >= ACTION_POINTS


def _in_contact(state: State, choice: Choice[State]) -> bool:
    team = state.sides[choice.seat].team
    acting = isinstance(choice, ChooseAction) and [state.figures[choice.figure]]
    return any(
        foe.team != team and state.board.within(CONTACT, figure.tile, foe.tile, True)
        for figure in acting or state.of(choice.seat)
        for foe in state.figures.values()
    )
