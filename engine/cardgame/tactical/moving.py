"""Where a party wants to stand: near its next step, and in a fight only if that pays."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cardgame.instinct.moving import SCENT
from engine.cardgame.plans.shapes import NextStep
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.modules import is_mobile
from engine.cardgame.rules.stats import (
    defence,
    gear,
    is_a,
    power,
    protection,
    token_damage,
    token_hit,
)
from engine.cardgame.state import Figure
from engine.cardgame.tactical.forecast import chance, change
from engine.cardgame.tactical.worth import Worth

STEP = 1.0
"""The worth of being one location nearer."""
PATIENCE = 30
"""The turns in which caution wears off, so that no stand-off lasts."""
LEAST_CAUTION, UNREACHABLE = 0.1, 99


class _Fighter(NamedTuple):
    """A character's numbers, whoever the opponent is."""

    hit: int
    damage: int
    defence: int
    protection: int
    reaches: bool
    """Whether it can fire on an adjacent location."""


class Ground:
    def __init__(self, survey: Survey, step: NextStep, worth: Worth) -> None:
        self._state, self._survey, self._step, self._worth = survey.state, survey, step, worth
        places = step.places or tuple(survey.steps)[:1]
        self._ways = [distances(survey.state, id, lifts=True) for id in places]
        self._foes = [figure for figure in survey.foes() if figure.place]
        self._swarm = sum(is_mobile(survey.state, figure) for figure in survey.own)
        self._fighters: dict[str, _Fighter] = {}
        self._known: dict[tuple[tuple[str, ...], str], float] = {}

    def way(self, place: str) -> int:
        """The steps from `place` to where the plan leads, or else to the largest party."""
        return min((way.get(place, UNREACHABLE) for way in self._ways), default=0)

    def _fighter(self, figure: Figure) -> _Fighter:
        state = self._state
        if figure.id not in self._fighters:
            might = power(state, figure)
            loaded = (item for item in gear(state, figure) if "empty" not in item.marks)
            cards = (state.card(figure), *map(state.card, loaded))
            weapons = [weapon for card in cards for weapon in card.weapons]
            arms = ((w.damage + might * w.adds_power, w.hit) for w in weapons)
            damage, hit = max(arms, default=(might, 0))
            self._fighters[figure.id] = _Fighter(
                hit + token_hit(state, figure),
                damage + token_damage(state, figure),
                defence(state, figure),
                protection(state, figure),
                any(weapon.reach == "long" for weapon in weapons),
            )
        return self._fighters[figure.id]

    def _odds(self, attacker: Figure, victim: Figure) -> tuple[float, int]:
        """Each side is given a point of damage for its cards and pool."""
        one, other = self._fighter(attacker), self._fighter(victim)
        return chance(other.defence - one.hit), max(0, one.damage + 1 - other.protection)

    def _onslaught(self, attackers: Sequence[Figure], victims: Sequence[Figure]) -> float:
        """The expected change in worth, if the attackers spread themselves evenly."""
        state, total = self._state, 0.0
        victims = sorted(victims, key=lambda victim: self._fighter(victim).protection)
        for number, victim in enumerate(victims[: len(attackers)]):
            odds = [self._odds(attacker, victim) for attacker in attackers[number :: len(victims)]]
            total += change(state, self._worth, victim, odds)
        return total

    def _opponents(self, place: str) -> list[Figure]:
        """Those who are there, and the automatic Aliens who will come."""
        state = self._state
        near = distances(state, place) if state.terms.automatic else {}
        return [
            foe
            for foe in self._foes
            if foe.place == place
            or (state.is_automatic(foe.seat) and near.get(foe.place, UNREACHABLE) <= SCENT)
            if not (is_a(state, foe, "Predator") and self._worth.faction == "predators")
        ]

    def _fight(self, party: Sequence[Figure], place: str) -> float:
        state = self._state
        if state.terms.cooperative:
            return 0.0
        foes, beside = self._opponents(place), state.places[place].exits
        snipers = [f for f in self._foes if f.place in beside and self._fighter(f).reaches]
        there = (f for f in self._survey.own if f.place == place and f not in party)
        friends = [*party, *there]
        caution = max(LEAST_CAUTION, 1 - state.turn / PATIENCE)
        eager = 1.0 if self._step.code in ("hunt", "duel") else 0.3
        if self._worth.faction == "aliens" and len(friends) >= self._swarm:
            caution /= 2  # The hive loses if anyone else is left in peace.
        shooters = [f for f in friends if self._fighter(f).reaches]
        marks = [foe for foe in self._foes if foe.place in beside]
        gain = self._onslaught(friends, foes) if foes else self._onslaught(shooters, marks)
        return eager * gain + caution * self._onslaught([*foes, *snipers], friends)

    def appeal(self, party: Sequence[Figure], place: str) -> float:
        key = (tuple(figure.id for figure in party), place)
        if key not in self._known:
            self._known[key] = self._fight(party, place) - STEP * self.way(place)
        return self._known[key]
