"""Judging a position and looking ahead from it, for the bots that search and for the review."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from engine.core.agenda import Question
from engine.core.shapes import Action, S

T = TypeVar("T")


class Analyst(ABC, Generic[S]):
    """An analyst serves one game, so it may remember what it has worked out about the board."""

    @abstractmethod
    def chances(self, state: S) -> dict[str, float]:
        """Give each seat's chance to win, from 0 to 1. Enemies share a draw equally."""

    @abstractmethod
    def candidates(self, view: Any, question: Question[S], rng: Random) -> Sequence[Action[S]]:
        """List the answers that are worth playing ahead, with the likeliest first.

        The list is empty for a question from which `rollout` cannot start.
        """

    @abstractmethod
    def rollout(self, view: Any, question: Question[S], action: Action[S], seed: int) -> float:
        """Play on a little from `action`, and give the asked seat's chance to win at that point.

        The game is dealt from `view`, so the result rests only on what the seat knows. The seed
        fixes the secrets and the dice, so that luck cancels when two actions are compared.
        """


def race(
    candidates: Sequence[T],
    rollout: Callable[[T, int], float],
    budget: int,
    trust: float,
    rng: Random,
    out_of_time: Callable[[], bool],
) -> T:
    """Pick a candidate by successive halving, with about `budget` rollouts in all.

    Every candidate meets the same seeds, and the weaker half is dropped after each round. Another
    replaces the first candidate only if its mean is better by `trust`.
    """
    totals = [0.0] * len(candidates)
    alive = list(range(len(candidates)))
    rounds = (len(candidates) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(max(1, budget // rounds // len(alive))):
            if out_of_time():
                break
            seed = rng.getrandbits(32)
            for place in alive:
                totals[place] += rollout(candidates[place], seed)
            totals[0] += trust
        alive.sort(key=lambda place: (-totals[place], place))
        del alive[(len(alive) + 1) // 2 :]
    return candidates[alive[0]]
