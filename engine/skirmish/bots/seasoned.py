"""The style of `search`, which is how it plays when it does not look ahead.

It starts from the scores of `tactical`, and departs from them where that won more games.
"""

from collections.abc import Callable
from functools import cached_property
from random import Random

from engine.core.agenda import Question
from engine.skirmish.base import Answer
from engine.skirmish.bots import errands, plans, routes
from engine.skirmish.bots.features import offence
from engine.skirmish.bots.tactical import (
    ERRAND,
    HASTE,
    NEVER,
    URGENT,
    Scorer,
    answer_score,
    from_enemy,
)
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.grappling import Catch
from engine.skirmish.rules.movement import Approach, Move, Movement, TakeDoorway
from engine.skirmish.rules.rounds import Activate
from engine.skirmish.rules.signature import SignatureAttack
from engine.skirmish.state import State
from engine.skirmish.view import View, sample

POUNCE, CHARGE = 2, 4
"""The moves that a Xenomorph can make in an activation, with an attack to follow and without."""


class SeasonedBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        return ranked(sample(look(), self._rng), question, self._rng)[0]


def ranked(state: State, question: Question[State], rng: Random) -> list[Answer]:
    """List the options from the best to the worst.

    Equals keep their order, so that a team picks on one enemy. Late in a game they are shuffled,
    so that no deadlock repeats for ever.
    """
    scorers: dict[str, Scorer] = {}

    def score(action: Answer) -> float:
        if isinstance(action, Activate) and state.captive(state.characters[action.character]):
            return URGENT
        if not isinstance(action, Deed):
            return answer_score(state, action)
        if action.character not in scorers:
            me = state.characters[action.character]
            scorers[me.id] = (_Hunter if state.kit(me).xenomorph else _Human)(state, me)
        return scorers[action.character].score(action)

    options = list(question.options)
    if not plans.patient(state):
        rng.shuffle(options)
    return sorted(options, key=score, reverse=True)


class _Planner(Scorer):
    @cached_property
    def route(self) -> dict[str, int]:
        return routes.route(self.state, self.me, plans.goals(self.state, self.me))


class _Hunter(_Planner):
    """A Xenomorph goes for whoever has a key card, and then for the best armed."""

    def score(self, deed: Deed) -> float:
        usual = super().score(deed)
        if not isinstance(deed, SignatureAttack) or usual < ERRAND:
            return usual
        victim = self.state.characters[deed.target]
        if KEY_CARD not in victim.gear and self._can_reach_a_bearer():
            return 0.9 * ERRAND
        if self.kit.breeds:
            # An embrace breaks the healthy as surely as the hurt.
            usual += 1.5 * victim.terrified - victim.wounded - victim.lost / 2
        return usual + 4 * offence(self.state, victim)

    def _can_reach_a_bearer(self) -> bool:
        active, away = self.state.active, self.state.board.apart[self.me.zone]
        if active is None or active.actions < 2:
            return False
        return any(away[zone] <= POUNCE for zone in plans.goals(self.state, self.me))


class _Human(_Planner):
    """A human blocks a door behind a key card, and catches whatever comes within reach."""

    @cached_property
    def shields_a_bearer(self) -> bool:
        if not self.running or KEY_CARD in self.me.gear:
            return False
        return any(KEY_CARD in each.gear for each in self.state.within(self.me.zone))

    @cached_property
    def catches(self) -> bool:
        state, me = self.state, self.me
        wanted = state.settings.goal == "specimen"
        return wanted and errands.has_pole(state, me) and not state.captive(me)

    @cached_property
    def stands_fast(self) -> bool:
        state, me = self.state, self.me
        return me.zone == state.settings.exit and plans.waits_at_exit(state, me)

    def score(self, deed: Deed) -> float:
        me = self.me
        match deed:
            case Catch() if self.catches and self._is_specimen(deed.target):
                return URGENT
            case Approach() if self.catches and self._can_act() and self._is_specimen(deed.target):
                return URGENT / 2
            case Movement() if self.shields_a_bearer and me.door and self._lets_them_in(me.door):
                return NEVER
            case TakeDoorway() if self.shields_a_bearer and self._lets_them_in(deed.door):
                return NEVER if me.door else HASTE + 1
            case Move() if self.stands_fast:
                return NEVER
        return super().score(deed)

    def _is_specimen(self, id: str) -> bool:
        other = self.state.characters[id]
        return bool(self.state.kit(other).attacks) and not other.caught_by

    def _lets_them_in(self, door: str) -> bool:
        """Whether the nearest enemy would come by this door, and the way out does not."""
        state, me = self.state, self.me
        beyond = state.board.borders[door].beyond(me.zone)
        home = state.board.apart[state.settings.exit]
        nearer = from_enemy(state, me, beyond) < from_enemy(state, me, me.zone) <= CHARGE
        return nearer and home[beyond] >= home[me.zone] and plans.patient(state)
