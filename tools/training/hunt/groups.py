"""Rows that come in groups, with a softmax over each: a question's answers, or a game's teams."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from engine.hunt.bots.learnt.networks import Numbers

Places = NDArray[np.int64]


class Groups(NamedTuple):
    sizes: Places
    starts: Places

    @classmethod
    def of(cls, sizes: Sequence[int] | Places) -> Self:
        counts = np.asarray(sizes, np.int64)
        return cls(counts, counts.cumsum() - counts)

    def spread(self, values: Numbers) -> Numbers:
        """Repeat each group's value for each of its rows."""
        return np.repeat(values, self.sizes)

    def sums(self, values: Numbers) -> Numbers:
        return np.add.reduceat(values, self.starts)

    def softmax(self, scores: Numbers) -> Numbers:
        """A group of one row has an unseen rival that scores 0, as survivors have the hive."""
        top = np.maximum.reduceat(scores, self.starts)
        odds = np.exp(scores - self.spread(top))
        rival = np.where(self.sizes == 1, np.exp(-np.clip(top, -30, 30)), 0).astype(np.float32)
        shares: Numbers = odds / self.spread(self.sums(odds) + rival)
        return shares

    def batches(
        self, size: int, rng: np.random.Generator
    ) -> Iterator[tuple[Places, Places, "Groups"]]:
        """Shuffle the groups into batches. Each gives its groups, its rows, and their grouping."""
        count = len(self.sizes)
        for chosen in np.array_split(rng.permutation(count), max(1, count // size)):
            batch = Groups.of(self.sizes[chosen])
            shifts = np.repeat(self.starts[chosen] - batch.starts, batch.sizes)
            yield chosen, np.arange(len(shifts)) + shifts, batch
