"""A roster is a force list as plain values. Builders, campaigns and games all use it."""

from msgspec import Struct


class Rank(Struct, frozen=True, omit_defaults=True):
    level: int = 1
    bonus: str = ""


class RosterUnit(Struct, frozen=True, omit_defaults=True):
    """One row: `count` copies of a catalogue entry, each with the same options."""

    unit: str
    name: str = ""
    count: int = 1
    options: dict[str, int] = {}
    level: int = 1
    frags: int = 0
    bonus: str = ""
    ref: str = ""
    """The caller's own handle for the row, which a game's casualties echo. It goes into the log,
    so it is never a database id. By default it is the row's number, from "1"."""


class Roster(Struct, frozen=True, omit_defaults=True):
    system: str
    units: tuple[RosterUnit, ...] = ()
    name: str = ""
    ranks: dict[str, Rank] = {}
    """Levels that belong to the force and not to a row, under keys that the game defines."""
