"""The search for one seat's costliest choices, within a fixed number of rollouts.

Each rollout is dealt from the seat's view, and the two actions of a comparison meet the same seed.
Rollouts go wherever a large cost is still plausible. Screening picks the suspects, which are then
measured on fresh seeds alone, because whatever looks worst among hundreds has also been unlucky.
"""

from collections.abc import Callable, Iterable
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, Self

from msgspec import Struct, field

from engine.review.findings import Moment, StoredAction, stored
from engine.review.survey import Move

MOST_MOMENTS = 5
MOST_ALTERNATIVES = 5
LEAST_COST = 0.015
"""A smaller cost is no mistake, however surely it is measured."""
MARGIN_ERRORS = 2.5
"""A cost must be over this many standard errors. Noise does that for about one suspect in 100."""

ROLLOUTS = 2000
"""For one seat."""
SCREENING_ROLLOUTS = 500
MOST_SCREENING_SEEDS = 12
MOST_FRESH_SEEDS = 256
SEEDS_BETWEEN_LOOKS = 16

Rollout = Callable[[int, StoredAction, int], float]
"""Plays an action ahead in place of the entry at a `seq`, with a seed."""
Reason = Callable[[int, StoredAction], str]
"""Says what speaks for an action in that place."""


class Belief(NamedTuple):
    """What an alternative probably gains. It steers the rollouts, and never a verdict."""

    gain: float
    error: float

    def after(self, gains: list[float]) -> "Belief":
        if not gains:
            return self
        mean = sum(gains) / len(gains)
        squares = sum([(gain - mean) ** 2 for gain in gains])
        noise = (NOISE_WEIGHT * USUAL_NOISE**2 + squares) / (NOISE_WEIGHT + len(gains) - 1)
        known, learnt = self.error**-2, len(gains) / noise
        whole = known + learnt
        return Belief((known * self.gain + learnt * mean) / whole, sqrt(1 / whole))

    def plus(self, errors: float) -> float:
        return self.gain + errors * self.error


FIRST_CHOICE = Belief(0.03, 0.06)
"""Before any rollout, for the analyst's first choice when something else was played."""
OTHER_CHOICE = Belief(-0.01, 0.04)
USUAL_NOISE = 0.12
NOISE_WEIGHT = 3
"""The spread of one seed's gain is taken to be `USUAL_NOISE`, as surely as this many seeds say."""


class Alternative(Struct):
    action: StoredAction
    prior: Belief
    gains: list[float] = field(default_factory=list)
    """How much better it did than the played action, on each seed."""

    def belief(self) -> Belief:
        return self.prior.after(self.gains)

    def measured(self) -> tuple[float, float]:
        """The mean gain, and how far noise could have moved it."""
        return fmean(self.gains), MARGIN_ERRORS * stdev(self.gains) / sqrt(len(self.gains))


class Doubt(Struct):
    """One choice, and what might have been played in its place."""

    seq: int
    played: StoredAction
    alternatives: list[Alternative]
    results: list[float] = field(default_factory=list)
    """How the played action did on each seed."""

    @classmethod
    def of(cls, move: Move) -> Self:
        others = [
            Alternative(stored(action), OTHER_CHOICE if place else FIRST_CHOICE)
            for place, action in enumerate(move.candidates)
            if action != move.played
        ]
        return cls(move.seq, stored(move.played), others[:MOST_ALTERNATIVES])

    def narrowed(self) -> "Doubt":
        """Keep the surest alternative. What screening saw stays only as a belief."""
        best = max(self.alternatives, key=lambda other: other.belief().plus(-1))
        return Doubt(self.seq, self.played, [Alternative(best.action, best.belief())])


class Inquiry(Struct):
    """It can be stored between any two steps, and gives the same result either way."""

    seat: str
    doubts: list[Doubt]
    """The choices that are still open. After screening, each has one alternative."""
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
        pairs = [
            (doubt, other)
            for doubt in self.doubts
            for other in doubt.alternatives
            if len(other.gains) < MOST_SCREENING_SEEDS
        ]
        if pairs and self.spent < SCREENING_ROLLOUTS:
            self._compare(*max(pairs, key=lambda pair: pair[1].belief().plus(1)), rollout)
        else:
            self.screening, self.doubts = False, [doubt.narrowed() for doubt in self.doubts]
            self._line_up()

    def _confirm(self, rollout: Rollout, reason: Reason) -> None:
        doubt = self.doubts[0]
        (other,) = doubt.alternatives
        self._compare(doubt, other, rollout)
        seeds = len(other.gains)
        if seeds % SEEDS_BETWEEN_LOOKS:
            return
        # Only an overwhelming case is closed early, so looking often raises few false alarms.
        cost, margin = other.measured()
        if seeds >= MOST_FRESH_SEEDS or (seeds > SEEDS_BETWEEN_LOOKS and cost > 1.6 * margin):
            self._judge(self.doubts.pop(0), reason)
        self._line_up()
        if self.spent + 2 * SEEDS_BETWEEN_LOOKS > ROLLOUTS:
            while self.doubts:
                self._judge(self.doubts.pop(), reason)

    def _line_up(self) -> None:
        """Put the likeliest mistake first, and drop the choices that can hardly be one."""

        def hope(doubt: Doubt) -> float:
            return doubt.alternatives[0].belief().plus(1)

        self.doubts = sorted(
            (d for d in self.doubts if hope(d) > LEAST_COST), key=hope, reverse=True
        )

    def _judge(self, doubt: Doubt, reason: Reason) -> None:
        (other,) = doubt.alternatives
        if not other.gains:
            return
        cost, margin = (round(each, 3) for each in other.measured())
        if cost >= LEAST_COST and cost > margin:
            why = reason(doubt.seq, other.action)
            self.mistakes.append(
                Moment(doubt.seq, self.seat, doubt.played, other.action, cost, margin, why)
            )

    def _compare(self, doubt: Doubt, other: Alternative, rollout: Rollout) -> None:
        number = len(other.gains)
        first_seed = doubt.seq * (MOST_SCREENING_SEEDS + MOST_FRESH_SEEDS)
        seed = first_seed + number + (0 if self.screening else MOST_SCREENING_SEEDS)
        if number == len(doubt.results):
            doubt.results.append(rollout(doubt.seq, doubt.played, seed))
            self.spent += 1
        other.gains.append(rollout(doubt.seq, other.action, seed) - doubt.results[number])
        self.spent += 1
