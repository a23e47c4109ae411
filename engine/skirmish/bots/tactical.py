"""The tactical bot: each answer gets a score, one move ahead, and the best is given."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

from engine.core.agenda import Question
from engine.skirmish.base import Answer, Decline
from engine.skirmish.bots import errands, routes, worth
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.rules import aid, attacks, doors, gear, grappling, movement
from engine.skirmish.rules.arrivals import Deploy
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.detection import Ambush, Observe, Withdraw
from engine.skirmish.rules.overwatch import Overwatch
from engine.skirmish.rules.pings import Reveal
from engine.skirmish.rules.repertoire import Finish
from engine.skirmish.rules.rounds import Activate
from engine.skirmish.rules.signature import SignatureAttack
from engine.skirmish.rules.space import sees
from engine.skirmish.state import Character, State
from engine.skirmish.view import View, sample

NEVER, ERRAND, HASTE, URGENT = -1.0, 1.0, 5.0, 20.0
_FIXED: dict[type[Deed], float] = {
    Finish: 0,
    Overwatch: 0.1,
    aid.FirstAid: 3,
    aid.Repair: 2,
    gear.Capture: URGENT,
    grappling.BreakLoose: URGENT,
    grappling.Struggle: URGENT,
}


class TacticalBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], View]) -> Answer:
        state = sample(look(), self._rng)
        plans: dict[str, Scorer] = {}

        def score(action: Answer) -> float:
            if not isinstance(action, Deed):
                return answer_score(state, action)
            if action.character not in plans:
                plans[action.character] = Scorer(state, state.characters[action.character])
            return plans[action.character].score(action)

        return max(question.options, key=lambda action: score(action) + self._rng.random() / 1000)


def answer_score(state: State, action: Answer) -> float:
    """For all that is not a move or an action. What is not listed is always accepted."""
    match action:
        case Decline():
            return 0.01
        case attacks.Fire():
            return worth.shot_worth(state, action.shot) - 0.2 * action.burst
        case Observe():
            return action.detail(state).chance
        case Ambush():
            return 1 + state.true_kit(state.characters[action.character]).health
        case Withdraw():
            return 0.5
        case Deploy():
            return 1 / (1 + from_enemy(state, state.characters[action.character], action.zone))
        case Activate():
            return _precedence(state, state.characters[action.character])
    return 1


def from_enemy(state: State, me: Character, zone: str) -> int:
    away = state.board.apart[zone]
    return min((away[each.zone] for each in state.enemies(me.seat)), default=0)


def _precedence(state: State, me: Character) -> float:
    """Those with a prize go first. Runners go from the front, or they would jam the ducts."""
    if errands.runs_for_cards(state, me):
        distance = routes.route(state, me)[me.zone]
    else:
        distance = from_enemy(state, me, me.zone)
    prize = bool(me.prey or state.captive(me)) or KEY_CARD in me.gear
    return 1 / (1 + distance) + prize + 2 * (not me.broken)


class Scorer:
    """Scores the options of one character."""

    def __init__(self, state: State, me: Character) -> None:
        self.state, self.me, self.kit = state, me, state.true_kit(me)
        self.fighting = state.mode == "combat"
        self.running = errands.runs_for_cards(state, me)

    @cached_property
    def route(self) -> dict[str, int]:
        return routes.route(self.state, self.me)

    @cached_property
    def blow_here(self) -> float:
        return worth.best_blow(self.state, self.me)

    @cached_property
    def dead_ends(self) -> set[str]:
        return routes.dead_ends(self.state, self.me)

    @cached_property
    def in_the_way(self) -> bool:
        """Whether it should leave a doorway to a friend that can do more there."""
        state, me = self.state, self.me
        enemies = state.enemies(me.seat)
        return any(worth.nothing_left_to_do(state, me, e) and sees(state, me, e) for e in enemies)

    def nearer(self, zone: str) -> bool:
        return self.route[zone] < self.route[self.me.zone] < routes.FAR

    def score(self, deed: Deed) -> float:
        state, me = self.state, self.me
        match deed:
            case movement.Movement():
                return max(self._progress(deed), self._position(deed))
            case attacks.Attack():
                return self._violence(worth.shot_worth(state, deed.shot))
            case SignatureAttack():
                victim = state.characters[deed.target]
                futile = worth.nothing_left_to_do(state, me, victim)
                return NEVER if futile else worth.prey_worth(state, victim)
            case grappling.Catch():
                return (
                    URGENT
                    if worth.worth_catching(state, me, state.characters[deed.target])
                    else NEVER
                )
            case attacks.Aim():
                aimed = (worth.shot_worth(state, s) for s in attacks.shots(state, me, True))
                return self._violence(1.25 * max(aimed))
            case doors.Breach() | doors.Bite():
                return 2 if self.nearer(state.board.borders[deed.door].beyond(me.zone)) else NEVER
        return self._chore(deed)

    def _violence(self, expected: float) -> float:
        return ERRAND + expected if expected > 0.3 else expected - 0.01

    def _chore(self, deed: Deed) -> float:
        state, me = self.state, self.me
        match deed:
            case movement.Leave():
                return 2 * URGENT if errands.should_leave(state, me) else NEVER
            case gear.PickUp():
                item = state.items[deed.item]
                value = 3 * URGENT if KEY_CARD in item.gear else 4
                return value if errands.wants(state, me, item) else NEVER
            case aid.CalmDown():
                due = worth.SHATTERED if self.fighting else 4
                return 1.5 if me.stress >= due else 0.05
            case aid.Recover():
                return 1.5 if state.health(me) <= 2 else 0.2
            case Reveal():
                return 3 if self.kit.attacks and from_enemy(state, me, me.zone) <= 2 else NEVER
            case grappling.Pass():
                return 3 if self.running else 0.9
        return _FIXED.get(type(deed), NEVER)

    def _progress(self, move: movement.Movement) -> float:
        """What a move does for its errand."""
        state, me = self.state, self.me
        if self.kit.grows_into or (
            self.kit.xenomorph and not (self.kit.attacks or state.colonists)
        ):
            return NEVER
        if isinstance(move, movement.Move) and {me.zone, move.zone} & self.dead_ends:
            return ERRAND if me.zone in self.dead_ends else NEVER
        if isinstance(move, movement.Move) and self.nearer(move.zone):
            pace = URGENT if errands.should_leave(state, me) else HASTE if self.running else ERRAND
            return pace + 0.1 / (1 + self.route[move.zone])
        if self.in_the_way:
            return ERRAND if isinstance(move, movement.StepBack) else NEVER
        if isinstance(move, movement.TakeDoorway) and not me.door:
            if errands.post(state, me) == me.zone:
                return ERRAND
            beyond = state.board.borders[move.door].beyond(me.zone)
            return ERRAND / 2 if self.nearer(beyond) else NEVER
        if isinstance(move, movement.Approach):
            other = state.characters[move.target]
            return 2.5 if other.broken and other.seat == me.seat and self._can_act() else NEVER
        return NEVER

    def _can_act(self) -> bool:
        active = self.state.active
        return bool(self.fighting and active and active.moves and active.actions)

    def _position(self, move: movement.Movement) -> float:
        """What a human could do to the enemy after a move, if that beats staying put."""
        state, me = self.state, self.me
        place = move.place(state, me)
        if self.kit.xenomorph or place is None or state.captive(me) or not self._can_act():
            return NEVER
        there = state.supposing(me.id, place)
        blow = worth.best_blow(there, there.characters[me.id])
        return self._violence(blow) if blow > 1.1 * self.blow_here else NEVER
