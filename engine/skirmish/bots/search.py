"""The `search` bot: it plays its best few options ahead, in games that could lie behind its view.

It does so for an ambush, and for how an activation near the enemy opens in combat. For all else it
keeps to its style.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.core.agenda import Question
from engine.core.analysis import race
from engine.core.bots import Deliberating
from engine.skirmish.base import Answer
from engine.skirmish.bots.analyst import SkirmishAnalyst
from engine.skirmish.bots.chance import chance
from engine.skirmish.bots.seasoned import POUNCE, ranked
from engine.skirmish.bots.tactical import from_enemy
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.rules.activation import ChooseDeed
from engine.skirmish.rules.detection import ChooseAmbush
from engine.skirmish.rules.gear import Capture, PickUp
from engine.skirmish.rules.grappling import Catch
from engine.skirmish.rules.movement import Leave
from engine.skirmish.state import State
from engine.skirmish.view import View, sample

ROLLOUTS = 32
"""For each choice that is played ahead."""
WIDTH = 4
HORIZON = 4
TRUST = 0.03
"""How much more chance to win another option must show before it replaces the style's choice."""
DECIDED = 0.04
"""With less than this chance for either side, looking ahead would change nothing."""


class SearchBot(Deliberating):
    def __init__(self, rng: Random, rollouts: int = ROLLOUTS) -> None:
        self._rng, self._rollouts = rng, rollouts
        self._analyst = SkirmishAnalyst(WIDTH, HORIZON)

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        view, rng = look(), self._rng
        state = sample(view, rng)
        if not _worth_a_look(state, question):
            return ranked(state, question, rng)[0]
        candidates = self._analyst.candidates(view, question, rng)
        if _serves_the_goal(state, candidates[0]):
            return candidates[0]
        rollout = partial(self._analyst.rollout, view, question)
        return race(candidates, rollout, self._rollouts, TRUST, rng, self.out_of_time)


def _worth_a_look(state: State, question: Question[State]) -> bool:
    choice = question.choice
    if isinstance(choice, ChooseDeed):
        me = state.characters[choice.character]
        fresh = state.mode == "combat" and state.active is not None and not state.active.begun
        near = fresh and from_enemy(state, me, me.zone) <= POUNCE
    else:
        near = isinstance(choice, ChooseAmbush)
    return near and DECIDED < chance(state, question.seat) < 1 - DECIDED


def _serves_the_goal(state: State, action: Answer) -> bool:
    """These are never in doubt, so the luck of a few rollouts may not overrule them."""
    if isinstance(action, PickUp):
        return KEY_CARD in state.items[action.item].gear
    return isinstance(action, Leave | Catch | Capture)
