"""A briefing is what players read before a game on a real table. It holds no secret."""

from typing import Literal

from msgspec import Struct

from engine.core.roster import Roster

ShapeKind = Literal["floor", "room", "rough", "crawlway", "opening", "door", "stairs"]

AS_PRINTED = "As the printed map shows."
"""Where a side deploys, if the players use the rulebook's map."""


class MapShape(Struct, frozen=True):
    """One rectangle of a plan. A label is about 1.4 units high."""

    kind: ShapeKind
    box: tuple[float, float, float, float]
    """Left, top, width and height."""
    label: str = ""
    marks: tuple[str, ...] = ()
    """Short notes under the label, such as the objectives that lie here."""
    starts: tuple[str, ...] = ()
    """The factions that deploy here."""


class Plan(Struct, frozen=True):
    """One level of a map. Later shapes are drawn over earlier ones."""

    title: str
    shapes: tuple[MapShape, ...]


class Piece(Struct, frozen=True):
    """Something to fetch from the box."""

    name: str
    count: int


class Orders(Struct, frozen=True):
    """One seat's part of a briefing."""

    seat: str
    deployment: str = ""
    objectives: tuple[str, ...] = ()
    force: Roster | None = None
    """As much of its roster as an opponent may know, or None if the seat brought none."""
    withheld: str = ""
    """What is left out of `force`, if anything is."""


class Briefing(Struct, frozen=True):
    summary: str
    sides: tuple[Orders, ...]
    """The seats of the request, in its order."""
    rules: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()
    key: dict[ShapeKind, str] = {}
    """What each kind of shape stands for in this game."""
    pieces: tuple[Piece, ...] = ()
    map_note: str = ""
    """Which map to use, or how to make it."""
