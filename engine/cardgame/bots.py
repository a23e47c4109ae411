"""The `instinct` bot. For the automatic Aliens the rules leave it one answer at a time; in a
player's seat it follows simple priorities, and looks no further than the present question."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.cardgame.base import Done
from engine.cardgame.rules import breeding, ropes, station
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.geography import distances, in_play
from engine.cardgame.rules.hands import Discard, Recycle
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.items import CHIP, PickUp, Reload
from engine.cardgame.rules.modules import Sweep, can_sweep
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import FindChip, Search
from engine.cardgame.rules.stats import foes_at, is_a, meets
from engine.cardgame.state import Figure, State, deck, hand
from engine.cardgame.view import sample
from engine.core.agenda import Question
from engine.core.shapes import Action

_ALWAYS = (
    Search,
    FindChip,
    Reload,
    Recycle,
    breeding.Hive,
    breeding.Hatch,
    breeding.Enthrone,
    breeding.HormoneStorm,
    station.RestorePower,
    ropes.HoldRope,
    ropes.ReadyRope,
    ropes.EvacuateQueen,
)
_WELCOME = ("heal", "pool", "reload", "expose", "hive", "breed", "jelly", "sweep", "find", "choose")


class _Judge:
    """Scores one seat's actions. Ending the round scores 0."""

    def __init__(self, state: State, seat: str) -> None:
        self.state, self.seat, self.side = state, seat, state.sides[seat]

    def is_done(self) -> bool:
        state, side = self.state, self.side
        if state.terms.id == "pest-control":
            return "countdown" in state.facts
        if state.terms.id == "queenhunt":
            return "queen-evacuated" in state.facts
        if side.faction == "marines":
            return side.rescued >= side.goal
        return side.faction == "predators" and side.honour >= honour_needed(side)

    def exits(self) -> list[str]:
        state = self.state
        if self.side.faction == "predators":
            return [p.id for p in in_play(state) if "Predator Item" in state.card(p).tags]
        card = "conestoga-class" if state.terms.cooperative else "docking-bay"
        return [place.id for place in in_play(state) if place.card == card]

    def goals(self, figure: Figure) -> list[str]:
        state, places = self.state, in_play(self.state)
        escorting = any(
            is_a(state, f, "Supporting") for f in state.at(figure.place) if f.seat == self.seat
        )
        if self.is_done() or (escorting and not state.terms.cooperative):
            return self.exits()
        if state.terms.id == "pest-control":
            found = [place.id for place in places if place.card == "operations"]
        elif self.side.faction == "marines":
            held = [state.cards[id] for id in state.piles[hand(self.seat)]]
            wanted = [card for card in held if card.kind in ("item", "supporting")]
            visitors = (Figure("", figure.card, self.seat, place.id) for place in places)
            found = [v.place for v in visitors if any(meets(state, v, card) for card in wanted)]
        else:
            found = [place.id for place in places if foes_at(state, self.seat, place.id)]
            if self.side.faction == "aliens":
                found += [place.id for place in places if not place.hives]
        steps = distances(state, figure.place, lifts=True)
        unswept = (
            p.id for p in places if can_sweep(state, Figure("", figure.card, self.seat, p.id))
        )
        return [id for id in found if id in steps] or list(unswept)

    def move(self, action: Move) -> float:
        figure = self.state.figures[action.figures[0]]
        goals = self.goals(figure)

        def way(place: str) -> int:
            steps = distances(self.state, place, lifts=True)
            return min((steps[goal] for goal in goals if goal in steps), default=0)

        return (way(figure.place) - way(action.place)) * len(action.figures) - 0.5

    def attack(self, action: Declare) -> float:
        state = self.state
        victim, odds = state.figures.get(action.target), action.detail(state)
        if victim is None or odds is None:
            return 0.5
        if is_a(state, victim, "Queen") and state.terms.id == "queenhunt":
            return 9 if action.mode == "lasso" else (victim.card == "alien-queen") - 0.5
        duel = is_a(state, victim, "Predator") and self.side.faction == "predators"
        if action.mode == "capture" or (duel and victim.rival != action.figure):
            return -1
        if self.side.faction == "marines" and not victim.seat:
            return -1
        return float(odds["chance"] * odds["damage"]) - 0.1

    def use(self, action: Use) -> float:
        state = self.state
        effect = state.cards[action.card].abilities[action.ability].effects[0]
        if effect.do == "boost":
            return (
                1 if state.round in ("cards", "dice") or state.cards[action.card].permanent else -1
            )
        if effect.do in ("find", "choose") and len(state.figures[action.figure].items) > 2:
            return -1
        return 0.7 if effect.do in _WELCOME and effect.amount >= 0 else -1

    def discard(self, action: Discard) -> float:
        """Turn over a hand that has not been used, while the deck lasts."""
        state = self.state
        held = state.piles[hand(self.seat)]
        full = len(held) >= self.side.hand_size - 1 and len(state.piles[deck(self.seat)]) > 1
        return (0.5 + (state.cards[action.card].kind == "event")) if full else -1

    def score(self, action: Action[Any]) -> float:
        state = self.state
        match action:
            case Move():
                return self.move(action)
            case Declare():
                return self.attack(action)
            case Use():
                return self.use(action)
            case Discard():
                return self.discard(action)
            case Evacuate(figures=ids):
                rescue = all(is_a(state, state.figures[id], "Supporting") for id in ids)
                return len(ids) if rescue or self.is_done() else -1
            case ropes.DragQueen(place=place):
                ships = [p.id for p in in_play(state) if p.card == ropes.SHIP]
                steps = distances(state, place, lifts=True)
                return (
                    -1
                    if "queen-aboard" in state.facts
                    else 99 - min((steps.get(s, 99) for s in ships), default=99)
                )
            case PickUp(item=id):
                return 2 if state.items[id].card == CHIP else -1
        return self.plain(action)

    def plain(self, action: Action[Any]) -> float:
        if isinstance(action, station.StartCountdown):
            return 5 if "chip-found" in self.state.facts else -1
        if isinstance(action, Pick):
            return action.listed
        if isinstance(action, breeding.Merge):
            return 1
        if isinstance(action, Sweep | Pump):
            return -1 if self.is_done() else 0.6
        if isinstance(action, Done):
            return -2 if action.answer in ("contest", "refuse") else 0
        return 3 if isinstance(action, _ALWAYS) else -1


class InstinctBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        if len(question.options) == 1:
            return question.options[0]
        judge = _Judge(sample(look(), self._rng), question.seat)
        return max(question.options, key=lambda each: judge.score(each) + self._rng.random() / 100)
