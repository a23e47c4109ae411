"""The `instinct` bot. For the automatic Aliens the rules leave it one answer at a time; in a
player's seat it follows simple priorities, and looks no further than the present question."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import astuple

from engine.cardgame.aims import Aims
from engine.cardgame.base import Done
from engine.cardgame.hunches import hunch
from engine.cardgame.rules import breeding, ropes, station
from engine.cardgame.rules.attacks import Declare, attacks_from
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.hands import Discard, Recycle
from engine.cardgame.rules.items import CHIP, ROPE, PickUp, Reload
from engine.cardgame.rules.modules import Sweep
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import FindChip, Search
from engine.cardgame.rules.stats import is_a, life, power
from engine.cardgame.state import Attack, Figure, State, deck, hand
from engine.cardgame.view import sample
from engine.core.agenda import Question
from engine.core.shapes import Action

_ALWAYS = (
    breeding.Merge,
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
_WELCOME = (
    "heal",
    "pool",
    "reload",
    "expose",
    "hive",
    "breed",
    "jelly",
    "reroll",
    "count",
    "attack",
    "repeat",
    "counter",
    "aim",
    "shift",
)


class _Judge:
    """Scores one seat's actions. Ending the round scores 0."""

    def __init__(self, state: State, seat: str) -> None:
        self.state, self.seat, self.side = state, seat, state.sides[seat]
        self.aims = Aims(state, seat)
        self._goals: dict[str, list[str]] = {}

    def move(self, action: Move) -> float:
        figure = self.state.figures[action.figures[0]]
        if figure.place not in self._goals:
            self._goals[figure.place] = self.aims.goals(figure)
        goals = self._goals[figure.place]

        def way(place: str) -> int:
            steps = distances(self.state, place, lifts=True)
            return min((steps[goal] for goal in goals if goal in steps), default=0)

        gain = way(figure.place) - way(action.place)
        return 10 * len(action.figures) + gain if gain > 0 else -1

    def harm(self, attack: Attack) -> float:
        """The share of its target's life that an attack can expect to take."""
        state, victim = self.state, self.state.figures.get(attack.target)
        odds = Declare(*astuple(attack)[:5]).detail(state)
        if victim is None or odds is None:
            return 0.1
        return float(odds["chance"] * min(1, odds["damage"] / life(state, victim)))

    def on_queen(self, action: Declare, queen: Figure) -> float:
        """Rope her, and cut her from the egg sac, without killing her."""
        state = self.state
        declared = [attack for attack in state.attacks if attack.target == queen.id]
        if action.mode == "lasso":
            throwers = (state.figures[a.attacker] for a in declared if a.mode == "lasso")
            grip = ropes.grip(state) + sum(power(state, figure) for figure in throwers)
            return 2 if grip < ropes.POWER_TO_DRAG else -1
        odds = action.detail(state) or {}
        first = queen.card == "alien-queen" and all(a.mode == "lasso" for a in declared)
        return 3 if first and 0 < odds["damage"] < life(state, queen) else -1

    def attack(self, action: Declare) -> float:
        state = self.state
        attacker, victim = state.figures[action.figure], state.figures.get(action.target)
        if victim and victim is ropes.quarry(state):
            return self.on_queen(action, victim)
        if victim:
            duel = is_a(state, victim, "Predator") and self.side.faction == "predators"
            civilian = self.side.faction == "marines" and not victim.seat
            if action.mode == "capture" or civilian or (duel and victim.rival != action.figure):
                return -1
        shots = attacks_from(state, attacker, attacker.place, True) if attacker.place else []
        harm = self.harm(action.attack)
        if action.mode == "close" and any(self.harm(shot) > harm for shot in shots):
            return -1
        crowd = sum(attack.target == action.target for attack in state.attacks)
        return harm / (1 + max(0, crowd - (victim.tokens if victim else 0))) - 0.02

    def wants_gear(self, figure: Figure) -> bool:
        """Each item adds to the honour that a Predator needs."""
        hunting = self.side.faction == "predators" and not self.state.terms.cooperative
        return not hunting and len(figure.items) < 3

    def use(self, action: Use) -> float:
        state = self.state
        figure = state.figures.get(action.figure)
        effect = state.cards[action.card].abilities[action.ability].effects[0]
        if figure and (queen := ropes.quarry(state)):
            cutting = (a for a in state.attacks if a.target == queen.id and a.mode != "lasso")
            if any(attack.attacker == figure.id for attack in cutting):
                return -1
        if figure and "sprints" in effect.traits:
            return (
                99
                if self.aims.is_done() and figure.seat == self.seat and self.aims.is_far(figure)
                else -1
            )
        if effect.do == "boost":
            return (
                1 if state.round in ("cards", "dice") or state.cards[action.card].permanent else -1
            )
        if figure and effect.do in ("find", "choose"):
            return 0.7 if self.wants_gear(figure) else -1
        if figure and effect.do == "sweep":
            lost = figure.seat == self.seat and not self.aims.known_goals(figure)
            return 0.7 if lost and not state.terms.modules else -1
        if effect.do == "pool" and figure and state.round == "move":
            return -1
        return 0.7 if effect.do in _WELCOME and (effect.do != "pool" or effect.amount > 0) else -1

    def discard(self, action: Discard) -> float:
        """Turn over a hand that has not been used, while the deck lasts. Fighters keep events."""
        state, card = self.state, self.state.cards[action.card]
        if not state.piles[deck(self.seat)]:
            return -1
        if state.terms.automatic or (self.side.faction == "predators" and state.terms.modules):
            return (
                -1 if any({"combat", "dice"} & set(each.timing) for each in card.abilities) else 1
            )
        if card.kind == "supporting" and self.side.faction == "marines":
            return -1
        full = len(state.piles[hand(self.seat)]) >= self.side.hand_size - 1
        return 0.5 + (card.kind == "event") if full else -1

    def drag(self, action: ropes.DragQueen) -> float:
        queen = ropes.quarry(self.state)
        now = self.aims.steps_to_ship(queen.place) if queen else None
        then = self.aims.steps_to_ship(action.place)
        return 99 if now is not None and then is not None and then < now else -1

    def score(self, action: Action[Any]) -> float:
        state = self.state
        if (guess := hunch(state, self.seat, action)) is not None:
            return guess
        match action:
            case Move():
                return self.move(action)
            case Declare():
                return self.attack(action)
            case Use():
                return self.use(action)
            case Discard():
                return self.discard(action)
            case ropes.DragQueen():
                return self.drag(action)
            case Evacuate(figures=ids):
                rescue = all(is_a(state, state.figures[id], "Supporting") for id in ids)
                return len(ids) if rescue or self.aims.is_done() else -1
        return self.in_search(action)

    def in_search(self, action: Action[Any]) -> float:
        state = self.state
        match action:
            case Sweep(figures=(id,)):
                return 0.6 if self.aims.should_sweep(state.figures[id]) else -1
            case Search(figure=id, card=card):
                return (
                    3
                    if state.cards[card].kind != "item" or self.wants_gear(state.figures[id])
                    else -1
                )
            case PickUp(item=id):
                return 2 if state.items[id].card in (CHIP, ROPE) else -1
            case station.StartCountdown():
                return 5 if "chip-found" in state.facts else -1
        return self.plain(action)

    def plain(self, action: Action[Any]) -> float:
        if isinstance(action, Pick):
            card = self.state.cards[action.card]
            armed = bool(card.tags & {"Marine", "Predator"})
            return 99 * action.listed + armed * (card.speed + 2 * card.power - card.honour / 2)
        if isinstance(action, Pump):
            return 0.8 if action.stat == "resistance" else -1
        if isinstance(action, Done):
            return -2 if action.answer in ("contest", "refuse") else 0
        return 4 if isinstance(action, _ALWAYS) else -1


class InstinctBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[Any], look: Callable[[], Any]) -> Action[Any]:
        if len(question.options) == 1:
            return question.options[0]
        judge = _Judge(sample(look(), self._rng), question.seat)
        return max(question.options, key=lambda each: judge.score(each) + self._rng.random() / 100)
