"""Sharing options out among the copies of a unit, where there are too few for one each."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

Options = Counter[str]


def shares(copies: int, few: Options) -> Iterator[list[tuple[int, Options]]]:
    """Give the `few` to different copies, and then to the same ones, as counts with options."""
    if (bare := copies - few.total()) >= 0:
        apart = [(number, Options([id])) for id, number in few.items()]
        yield [*apart, (bare, Options())] if bare else apart
    yield [
        (end - start, Options(id for id in few if few[id] >= end))
        for start, end in pairwise(sorted({0, copies, *few.values()}))
    ]
