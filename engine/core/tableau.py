"""A position as a still picture shows it: the map, and whose models stand where.

It says nothing of what a model is, so it holds no secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.core.briefing import Plan

Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class Crowd(Struct, frozen=True):
    """The models in one place."""

    box: Box
    seats: tuple[str, ...]
    """The seat of each model."""


class Level(Struct, frozen=True):
    plan: Plan
    crowds: tuple[Crowd, ...]


def crowds(boxes: Mapping[str, Box], models: Iterable[tuple[str, str]]) -> tuple[Crowd, ...]:
    """Gather `models`, each a place and a seat. Those at a place with no box are left out."""
    seats: defaultdict[str, list[str]] = defaultdict(list)
    for place, seat in models:
        seats[place].append(seat)
    return tuple(Crowd(box, tuple(seats[place])) for place, box in boxes.items() if place in seats)
