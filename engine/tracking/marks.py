"""The marks that players make on a score sheet.

A mark states a fact, such as "this model has lost two wounds", and never a change, such as "one
more wound". Two players who mark the same thing therefore say it twice, and it counts once.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.core.errors import EngineError

LONGEST_KEY = 100
MOST_TURNS = 200
MOST_SPAWNED = 200
"""The most models of one kind that a side can spawn."""

Id = Annotated[str, Meta(min_length=1, max_length=LONGEST_KEY)]
Number = Annotated[int, Meta(ge=1)]
Amount = Annotated[int, Meta(ge=0)]
TurnNumber = Annotated[int, Meta(ge=1, le=MOST_TURNS)]


class BadMark(EngineError):
    """A mark is malformed, or says something that cannot happen on its sheet."""


class _Mark(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Kill(_Mark, frozen=True):
    of: Id
    by: Id | None = None
    model: Number | None = None
    """Which model of the unit died. Without it, the mark means one more of that unit."""
    by_side: Id | None = None
    """The seat that is credited, where no unit is."""


class Wound(_Mark, frozen=True):
    of: Id
    model: Number
    lost: Amount


class Acted(_Mark, frozen=True):
    of: Id
    model: Number
    turn: TurnNumber
    acted: bool = True


class Spawn(_Mark, frozen=True):
    of: Id
    model: Number


class Count(_Mark, frozen=True):
    counter: Id
    value: Amount


class Turn(_Mark, frozen=True):
    """The game has come at least this far. `step` is a place in the sheet's steps, from 0."""

    turn: TurnNumber
    step: Amount = 0


class Undo(_Mark, frozen=True):
    """It cancels the mark with this key, which may arrive later or be an undo itself."""

    key: Id


Mark = Kill | Wound | Acted | Spawn | Count | Turn | Undo


class Marked(Struct, frozen=True):
    """A mark as a tracker keeps it."""

    key: str
    mark: Mark
    clock: int = 0
    """When it was made, in milliseconds since 1970, but always after every mark that its maker had
    seen. Of two marks that set the same value, the later one holds."""


def read_mark(data: object) -> Mark:
    """Decode a mark from parsed JSON."""
    try:
        mark: Mark = msgspec.convert(data, Mark)
    except msgspec.ValidationError as fault:
        raise BadMark(f"The mark is malformed: {fault}.") from fault
    return mark
