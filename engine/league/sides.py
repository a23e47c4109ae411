"""Sharing a game's sides out among entrants who have named no faction."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations


def share_sides(
    entrants: Sequence[int], sides: Sequence[str], played: Counter[tuple[int, str]], turn: int = 0
) -> dict[int, str]:
    """Give each entrant one of `sides`, so that they repeat as few as they can.

    `played` counts each entrant's earlier games on each side. Among equal choices `turn`, such as
    the round's number, rotates the sides, so that the order of entry favours nobody.
    """
    rotated = [sides[(place + turn) % len(sides)] for place in range(len(sides))]
    best = min(
        permutations(rotated),
        key=lambda order: sum(played[seat] for seat in zip(entrants, order, strict=True)),
    )
    return dict(zip(entrants, best, strict=True))
