"""Scoring each legal action against the seat's plan. Ending the round scores 0."""

from collections.abc import Callable
from functools import cached_property
from math import inf
from random import Random
from typing import Any

from engine.cardgame.base import CardAction, Done
from engine.cardgame.hunches import hunch
from engine.cardgame.plans.contests import homes
from engine.cardgame.plans.planning import plan_from
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules import ropes, station
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.breeding import Enthrone, Hive, HormoneStorm
from engine.cardgame.rules.custody import HandOver
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.hands import Discard, Recycle
from engine.cardgame.rules.hiding import StepOut
from engine.cardgame.rules.honour import Challenge
from engine.cardgame.rules.items import Drop
from engine.cardgame.rules.locations import PlayLocation
from engine.cardgame.rules.modules import Sweep, is_mobile
from engine.cardgame.rules.movement import Move, MoveMarker, moves_left
from engine.cardgame.rules.opening import Give
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.search import FindChip, Search
from engine.cardgame.rules.stats import is_a, moves, power
from engine.cardgame.state import Figure, State
from engine.cardgame.tactical.attacking import Attacking
from engine.cardgame.tactical.keeping import Keeping
from engine.cardgame.tactical.moving import Ground
from engine.cardgame.tactical.trials import Trials
from engine.cardgame.tactical.worth import Worth
from engine.cardgame.view import sample
from engine.core.agenda import Question
from engine.core.shapes import Action

NO, YES, FIRST = -1.0, 1.0, 100.0
CARD = 0.12
"""The least that an action must gain to be worth a card, or the trouble."""
SLOWEST = 2
_NEVER = (Drop, HandOver, Challenge, MoveMarker, Give)
_ALWAYS = (StepOut, FindChip, Enthrone, HormoneStorm, ropes.EvacuateQueen)
_MISSION = (station.RestorePower, station.StartCountdown)


class _Judge:
    def __init__(self, state: State, seat: str, rng: Random) -> None:
        self.state, self.seat = state, seat
        self.survey = Survey(state, seat)
        self.plan = plan_from(self.survey)
        self.step = self.plan.step
        self.worth = Worth(state, seat, self.plan)
        self.trials = Trials(state, seat, self.worth, rng)
        self.keeping = Keeping(self.survey, self.plan)
        self.attacking = Attacking(state, self.worth)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.survey, self.step, self.worth)

    def _holds_back(self, figure: Figure) -> bool:
        """Whether it is slower than a stairwell. Only a team leaves such a survivor behind."""
        slow = is_a(self.state, figure, "Supporting") and moves(self.state, figure) < SLOWEST
        return slow and self.state.terms.cooperative

    def move(self, action: Move) -> float:
        """Those who stand together move together."""
        state = self.state
        party = [state.figures[id] for id in action.figures]
        here = party[0].place
        beside = [figure for figure in state.at(here) if figure.seat == self.seat]
        straggling = any(map(self._holds_back, beside))
        left = [figure for figure in beside if figure not in party and is_mobile(state, figure)]
        waiting = (f for f in left if moves_left(state, f) or is_a(state, f, "Supporting"))
        if any(waiting) and not straggling:
            return NO
        if not any(is_a(state, figure, "Main") for figure in party):
            guarded = {figure.place for figure in self.survey.own}
            return YES if action.place in guarded and here not in guarded else NO
        return self.ground.appeal(party, action.place) - self.ground.appeal(party, here) - CARD

    def evacuate(self, action: Evacuate) -> float:
        state = self.state
        figures = [state.figures[id] for id in action.figures]
        if self.step.code == "send-one":
            return YES / (1 + len(figures[0].items)) if len(figures) == 1 else NO
        if all(figure.captor or is_a(state, figure, "Supporting") for figure in figures):
            wanted = any(need.code == "chip" and not need.met for need in self.plan.needs)
            return NO if wanted and "chip-found" not in state.facts else FIRST + len(figures)
        secured = state.terms.cooperative or state.sides[self.seat].faction != "marines"
        secured = secured or self.plan.needs[0].met
        return len(figures) if self.step.code == "leave" and secured else NO

    def _sweeps(self, id: str) -> bool:
        """The last Main Character at a location stays, or its people would go uncontrolled."""
        state, figure = self.state, self.state.figures[id]
        if self.step.code != "explore" or figure.place not in self.step.places:
            return False
        others = [f for f in state.at(figure.place) if f.seat == self.seat and f is not figure]
        minded = any(is_a(state, other, "Main") for other in others)
        alone = len(self.survey.own) == 1
        return is_a(state, figure, "Main") and (minded or alone or not others)

    def use(self, action: Use) -> float:
        """A trial cannot value the way ahead, so the verbs that open it go by the plan."""
        state = self.state
        effects = state.cards[action.card].abilities[action.ability].effects
        first, figure = effects[0], state.figures.get(action.figure)
        if figure and first.do == "sweep":
            lost = self.step.code == "draw-locations" and is_a(state, figure, "Main")
            wanted = self._sweeps(figure.id) if first.what == "module" else lost
            return YES if wanted and figure.seat == self.seat and state.round == "search" else NO
        if first.do == "explore":
            return YES if self.step.code in ("explore", "draw-locations") else NO
        if figure and "sprints" in first.traits:
            left = moves_left(state, figure)
            alone = self.survey.own == [figure] and self.step.code == "leave"
            return FIRST if alone and 0 < left < self.ground.way(figure.place) <= 2 * left else NO
        if state.round == "cards" and state.terms.automatic and first.do not in ("pool", "discard"):
            return NO  # It is better played as an answer to the Aliens' cards.
        return NO if first.do in ("step", "hide") else self.trials.gain(action) - CARD

    def search(self, action: Search) -> float:
        """A Predator finds people in order to hunt them."""
        if self.state.cards[action.card].kind == "item":
            return self.trials.gain(action) - CARD
        if self.worth.faction == "predators":
            return YES if self.worth.hunting and not self.plan.needs[0].met else NO
        return NO if self.step.code == "leave" else 5 * YES

    def queenhunt(self, action: CardAction) -> float | None:
        state = self.state
        match action:
            case ropes.DragQueen(place=place):
                return FIRST if self.step.code == "drag" and place in self.step.places else NO
            case ropes.HoldRope(figure=id):
                short = ropes.grip(state) < ropes.POWER_TO_DRAG
                return FIRST + power(state, state.figures[id]) if short else NO
            case ropes.LetGo(figure=id):
                rest = ropes.grip(state) - power(state, state.figures[id])
                return YES + state.figures[id].damage if rest >= ropes.POWER_TO_DRAG else NO
        return None

    def score(self, action: CardAction) -> float:
        if (guess := hunch(self.state, self.seat, action)) is not None:
            return guess
        match action:
            case Move():
                return self.move(action)
            case Declare():
                return self.attacking.score(action) - CARD / 2
            case Use():
                return self.use(action)
            case Search():
                return self.search(action)
            case Evacuate():
                return self.evacuate(action)
            case Discard(card=card):
                return YES if self.keeping.should_discard(card) else NO
            case Recycle():
                return YES / 2 if self.keeping.should_recycle() else NO
            case Sweep(figures=ids):
                return YES / 2 if len(ids) == 1 and self._sweeps(ids[0]) else NO
            case PlayLocation(place=place):
                return -self.survey.steps.get(place, FIRST)
        return self._other(action)

    def _has_hosts(self, place: str) -> bool:
        """Whether hiving it would leave some host in the deck with nowhere to be found."""
        people = {id for id in self.survey.undrawn() if self.state.cards[id].kind == "supporting"}
        return any(homes(self.survey, id) == [place] for id in people)

    def _other(self, action: CardAction) -> float:
        if isinstance(action, (*_ALWAYS, *_MISSION)):
            return FIRST
        if isinstance(action, Hive) and self.step.code != "hive" and self._has_hosts(action.place):
            return NO
        special = self.queenhunt(action)
        return self.trials.gain(action) - CARD if special is None else special


def _pick(state: State, action: Pick) -> float:
    """The strongest. A contest asks more honour or rescues for a grander character."""
    card = state.cards[action.card]
    price = 0 if state.terms.cooperative else card.honour * 0.7 + 2 * ("Private" not in card.tags)
    fit = bool(card.tags & {"Marine", "Predator"}) and "dishonoured" not in card.traits
    return FIRST * (action.listed + fit) + 2 * card.power + card.speed - price


def _closing(action: Done) -> float:
    return NO if action.answer in ("contest", "refuse") else 0.0


def _in_groups(state: State, seat: str, options: list[Action[Any]]) -> list[list[Action[Any]]]:
    """Trials are slow, so in a fight the first card that pays is played, on its best subject.

    A card is tried on a teammate's characters only if none of the seat's own gains from it.
    """
    groups: dict[tuple[bool, str], list[Action[Any]]] = {}
    for action in options:
        key = (False, "")
        if isinstance(action, Use) and state.attacks:
            owner = state.figures[action.figure].seat if action.figure else seat
            key = (owner != seat and state.allied(owner, seat), action.card)
        groups.setdefault(key, []).append(action)
    return [groups[key] for key in sorted(groups)]


class TacticalBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        options = [each for each in question.options if not isinstance(each, _NEVER)]
        options = options or list(question.options)
        if len(options) == 1:
            return options[0]
        state = sample(look(), self._rng)
        if isinstance(options[0], Pick):
            return max((o for o in options if isinstance(o, Pick)), key=lambda o: _pick(state, o))
        judge = _Judge(state, question.seat, self._rng)

        def score(action: Action[Any]) -> float:
            assert isinstance(action, CardAction)
            return _closing(action) if isinstance(action, Done) else judge.score(action)

        best, most = options[0], -inf
        for group in _in_groups(state, question.seat, options):
            for action in group:
                if (value := score(action)) > most:
                    best, most = action, value
            if most > 0:
                break
        return best
