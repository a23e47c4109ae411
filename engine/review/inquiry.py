"""The search for one seat's costliest choices, within a fixed number of rollouts.

Each rollout is dealt from the seat's view, and the two actions of a comparison meet the same seed.
Screening spends its rollouts wherever a large cost is still plausible. The suspects are then
measured on fresh seeds, because whatever looks worst among hundreds has also been unlucky.
"""

from collections.abc import Callable, Iterable
from math import sqrt
from statistics import fmean, stdev
from typing import Self

from msgspec import Struct, field

from engine.review.findings import Moment, StoredAction, stored
from engine.review.survey import Move

MOST_MOMENTS = 5
MOST_ALTERNATIVES = 3
LEAST_COST = 0.02
"""A smaller cost is no mistake, however surely it is measured."""
MARGIN_ERRORS = 2.5
"""A cost must be over this many standard errors. Noise does that for under one suspect in 100."""

ROLLOUTS = 900
"""For one seat."""
SCREENING_ROLLOUTS = 400
MOST_SCREENING_SEEDS = 8
FRESH_SEEDS = 48
SEEDS_BETWEEN_LOOKS = 12

# Screening starts from a guess at each gain, which counts for as much as a few seeds.
GUESSED_GAIN = 0.02
GUESSED_SPREAD = 0.08
GUESS_WEIGHT = 2

Rollout = Callable[[int, StoredAction, int], float]
"""Plays an action ahead in place of the entry at a `seq`, with a seed."""
Reason = Callable[[int, StoredAction], str]
"""Says what speaks for an action in that place."""


class Alternative(Struct):
    action: StoredAction
    preferred: bool
    """Whether the analyst lists it before the action that was played."""
    gains: list[float] = field(default_factory=list)
    """How much better it did on each seed."""

    def estimate(self) -> float:
        guess = GUESSED_GAIN if self.preferred else -GUESSED_GAIN
        return (GUESS_WEIGHT * guess + sum(self.gains)) / (GUESS_WEIGHT + len(self.gains))

    def bound(self, errors: float) -> float:
        """The estimate, moved by a number of its standard errors."""
        estimate, count = self.estimate(), GUESS_WEIGHT + len(self.gains)
        squares = GUESS_WEIGHT * GUESSED_SPREAD**2 + sum((x - estimate) ** 2 for x in self.gains)
        return estimate + errors * sqrt(squares) / count


class Doubt(Struct):
    """One choice, and what might have been played in its place."""

    seq: int
    played: StoredAction
    alternatives: list[Alternative]
    results: list[float] = field(default_factory=list)
    """How the played action did on each seed."""

    @classmethod
    def of(cls, move: Move) -> Self:
        listed = list(move.candidates)
        place = listed.index(move.played) if move.played in listed else len(listed)
        others = [Alternative(stored(a), n < place) for n, a in enumerate(listed) if n != place]
        return cls(move.seq, stored(move.played), others[:MOST_ALTERNATIVES])


class Inquiry(Struct):
    """It can be stored between any two steps, and gives the same result either way."""

    seat: str
    doubts: list[Doubt]
    """After screening, these are the suspects, the worst first, with one alternative each."""
    screening: bool = True
    spent: int = 0
    mistakes: list[Moment] = field(default_factory=list)

    @classmethod
    def of(cls, seat: str, moves: Iterable[Move]) -> Self:
        doubts = (Doubt.of(move) for move in moves if move.seat == seat)
        return cls(seat, [doubt for doubt in doubts if doubt.alternatives])

    @property
    def progress(self) -> float:
        return self.spent / ROLLOUTS if self.doubts else 1.0

    def costliest(self) -> list[Moment]:
        return sorted(self.mistakes, key=lambda moment: -moment.cost)[:MOST_MOMENTS]

    def step(self, rollout: Rollout, reason: Reason) -> None:
        """Make one comparison. The inquiry is over when it has no doubts left."""
        if self.screening:
            self._screen(rollout)
        else:
            self._confirm(rollout, reason)

    def _screen(self, rollout: Rollout) -> None:
        open_pairs = [
            (doubt, other)
            for doubt in self.doubts
            for other in doubt.alternatives
            if len(other.gains) < MOST_SCREENING_SEEDS
        ]
        if open_pairs and self.spent < SCREENING_ROLLOUTS:
            self._compare(*max(open_pairs, key=lambda pair: pair[1].bound(1)), rollout)
        else:
            self.screening, self.doubts = False, _suspects(self.doubts)

    def _confirm(self, rollout: Rollout, reason: Reason) -> None:
        doubt = self.doubts[0]
        (other,) = doubt.alternatives
        self._compare(doubt, other, rollout)
        count = len(other.gains)
        if count % SEEDS_BETWEEN_LOOKS:
            return
        cost, margin = fmean(other.gains), MARGIN_ERRORS * stdev(other.gains) / sqrt(count)
        out_of_rollouts = self.spent + 2 * SEEDS_BETWEEN_LOOKS > ROLLOUTS
        # Only a hopeless or an overwhelming case ends early, so looking often raises no alarms.
        hopeless = cost < 0 or cost + margin < LEAST_COST
        overwhelming = count > SEEDS_BETWEEN_LOOKS and cost > 1.5 * margin
        if not (hopeless or overwhelming or out_of_rollouts or count >= FRESH_SEEDS):
            return
        if cost >= LEAST_COST and cost > margin:
            cost, margin, chance = (round(x, 3) for x in (cost, margin, fmean(doubt.results)))
            why = reason(doubt.seq, other.action)
            self.mistakes.append(
                Moment(doubt.seq, self.seat, doubt.played, other.action, cost, margin, chance, why)
            )
        self.doubts = [] if out_of_rollouts else self.doubts[1:]

    def _compare(self, doubt: Doubt, other: Alternative, rollout: Rollout) -> None:
        number = len(other.gains)
        first_seed = doubt.seq * (MOST_SCREENING_SEEDS + FRESH_SEEDS)
        seed = first_seed + number + (0 if self.screening else MOST_SCREENING_SEEDS)
        if number == len(doubt.results):
            doubt.results.append(rollout(doubt.seq, doubt.played, seed))
            self.spent += 1
        other.gains.append(rollout(doubt.seq, other.action, seed) - doubt.results[number])
        self.spent += 1


def _suspects(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Keep each choice's surest alternative, if it looked better, and forget how it did."""
    best = [(max(doubt.alternatives, key=lambda other: other.bound(-2)), doubt) for doubt in doubts]
    best.sort(key=lambda pair: -pair[0].estimate())
    return [
        Doubt(doubt.seq, doubt.played, [Alternative(other.action, other.preferred)])
        for other, doubt in best
        if other.estimate() > 0
    ]
