"""What a season's ledger can say, and how such shapes are stored."""

from datetime import datetime
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from engine.core.outcome import Casualty, Outcome
from engine.core.roster import Roster
from engine.league.results import Result

T = TypeVar("T")

FORMAT = 1


class Mission(Struct, frozen=True, omit_defaults=True):
    """One game of a sequence. It holds its own copy of any custom map or deck."""

    scenario: str
    name: str = ""
    files: dict[str, str] = {}


class Battle(Struct, frozen=True, omit_defaults=True):
    """One game, online or on a real table. Sides are entrants' ids, as text in `casualties`."""

    scenario: str
    mission: str
    played_at: datetime
    entrants: tuple[int, ...]
    winners: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    by_objective: bool = False
    casualties: tuple[Casualty, ...] = ()
    factions: dict[int, str] = {}
    fielded: dict[int, Roster] = {}
    """Each force with the levels that it had then, so that no kill is ever priced again."""
    game: int | None = None
    allied: bool = False
    beaten: bool = False
    upgrades: dict[int, dict[str, str]] = {}
    """Those that were chosen during play."""

    @property
    def result(self) -> Result:
        return Result(self.entrants, self.winners, self.absent, self.allied, self.beaten)

    @property
    def outcome(self) -> Outcome:
        return Outcome(tuple(map(str, self.winners)), "", self.by_objective, self.casualties)


class _Fact(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="fact"):
    """Ledgers hold the name of each subclass, so none can be renamed."""


class Joined(_Fact, frozen=True):
    entrant: int
    roster: Roster | None = None
    """With any levels that it came with, which count only once approved."""


class LevelsApproved(_Fact, frozen=True):
    entrant: int


class Refitted(_Fact, frozen=True):
    entrant: int
    roster: Roster


class UpgradeChosen(_Fact, frozen=True):
    entrant: int
    key: str
    name: str
    bonus: str


class Adjusted(_Fact, frozen=True):
    """A change, not a total, so that a correction of an earlier game still shows through."""

    entrant: int
    key: str
    name: str
    levels: int = 0
    frags: int = 0


class PointsGiven(_Fact, frozen=True):
    entrant: int
    points: int


class Played(_Fact, frozen=True):
    report: int
    battle: Battle
    match: int | None = None
    replaces: int | None = None
    """The report whose place in time this one takes."""


class Reversed(_Fact, frozen=True):
    report: int


class Noted(_Fact, frozen=True):
    """Something done that changes no total: a withdrawal, a deadline moved, a dispute."""

    text: str


Fact = (
    Joined
    | LevelsApproved
    | Refitted
    | UpgradeChosen
    | Adjusted
    | PointsGiven
    | Played
    | Reversed
    | Noted
)


class _Stored(Struct, Generic[T]):
    format: int
    value: T


def pack(value: object) -> str:
    return msgspec.json.encode(_Stored(FORMAT, value)).decode()


def unpack(text: str, shape: Any) -> Any:
    stored = msgspec.json.decode(text, type=_Stored[msgspec.Raw])
    if stored.format > FORMAT:
        raise ValueError(f"This season was written by a newer Theseus (format {stored.format}).")
    return msgspec.json.decode(stored.value, type=shape)


class Lineup(Struct, frozen=True):
    entrants: dict[str, int]
    """By seat."""
    fielded: dict[int, Roster]
