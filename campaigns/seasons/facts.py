"""What a season's ledger can say, and how such shapes are stored.

A fact is a code and its values. `queries.history` turns facts into sentences when they are shown.
"""

from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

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
    """Each force is kept with the levels that it had then, so that no kill is priced again."""
    game: int | None = None
    allied: bool = False
    beaten: bool = False
    upgrades: dict[int, dict[str, str]] = {}
    """The upgrades that were chosen during play."""
    typed_dice: bool = False
    """Whether Theseus refereed it at a real table, with dice that the players typed."""
    sector: str = ""
    """The sector of the campaign's map that was staked."""
    stood_in: tuple[int, ...] = ()
    """The people for whom a bot played some of the game."""

    @property
    def result(self) -> Result:
        sides = self.entrants, self.winners, self.absent
        return Result(*sides, self.allied, self.beaten, stood_in=self.stood_in)

    @property
    def outcome(self) -> Outcome:
        return Outcome(tuple(map(str, self.winners)), "", self.by_objective, self.casualties)


class Lineup(Struct, frozen=True):
    """Who took which seat of an online match, and with what force."""

    entrants: dict[str, int]
    fielded: dict[int, Roster]


class _Fact(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="fact"):
    """Ledgers hold the name of each subclass, so none can be renamed."""


class Joined(_Fact, frozen=True):
    entrant: int
    roster: Roster | None = None
    """It holds any levels that the force came with. They count only once approved."""
    limit: int | None = None
    """The points limit that the force was made for."""


class LevelsApproved(_Fact, frozen=True):
    entrant: int


class Refitted(_Fact, frozen=True):
    entrant: int
    roster: Roster
    """Only an entrant's first roster may hold levels. They count once approved, as in `Joined`."""
    limit: int | None = None
    kept: bool = False
    """Whether the force stayed as it was, and only its limit is new."""


class UpgradeChosen(_Fact, frozen=True):
    entrant: int
    key: str
    name: str
    bonus: str


class Adjusted(_Fact, frozen=True):
    """This is a change and not a total, so that a correction of an earlier game shows through."""

    entrant: int
    key: str
    name: str
    levels: int = 0
    frags: int = 0


class PointsGiven(_Fact, frozen=True):
    entrant: int
    points: int


class AwardGiven(_Fact, frozen=True):
    """An award of the organiser's own."""

    entrant: int
    title: str
    citation: str = ""


class AwardTakenBack(_Fact, frozen=True):
    award: int
    """The `seq` of the entry that gave it."""
    entrant: int
    title: str


class Confirmation(Struct, frozen=True, omit_defaults=True):
    """How a report came to count, where it did not count at once."""

    how: Literal["answer", "ruling", "silence", "withdrawal"]
    by: str = ""
    reason: str = ""
    """What the organiser who ruled on it typed."""


class Played(_Fact, frozen=True):
    """A report was confirmed, and is now a result."""

    report: int
    battle: Battle
    match: int | None = None
    replaces: int | None = None
    """The report whose place in time this one takes."""
    confirmation: Confirmation | None = None


class Reversed(_Fact, frozen=True):
    report: int


class Noted(_Fact, frozen=True):
    """A sentence that the first release wrote. It is shown as it is, and no longer written."""

    text: str


class Renamed(_Fact, frozen=True):
    entrant: int
    before: str
    after: str


class GuestRenamed(_Fact, frozen=True):
    entrant: int
    before: str
    after: str


class FactionChosen(_Fact, frozen=True):
    entrant: int
    faction: str


class Withdrew(_Fact, frozen=True):
    entrant: int


class Reinstated(_Fact, frozen=True):
    entrant: int


class GuestClaimed(_Fact, frozen=True):
    entrant: int
    guest: str
    username: str


class OrganiserAdded(_Fact, frozen=True):
    username: str


class OrganiserRemoved(_Fact, frozen=True):
    username: str


class SettingsChanged(_Fact, frozen=True):
    settings: tuple[str, ...]


class Closed(_Fact, frozen=True):
    """An organiser ended the season as it stood."""


class Reopened(_Fact, frozen=True):
    pass


class RoundPublished(_Fact, frozen=True):
    round: int
    mission: str
    tables: int
    knockout: bool = False


class DeadlineSet(_Fact, frozen=True):
    round: int
    deadline: datetime | None = None


class MatchNotBegun(_Fact, frozen=True):
    """The rules refused to set up a match between bots."""

    round: int
    table: int


class GameVoided(_Fact, frozen=True):
    round: int
    table: int
    game: int


class ReportDisputed(_Fact, frozen=True):
    report: int
    mission: str
    entrants: tuple[int, ...]


class ReportSetAside(_Fact, frozen=True):
    report: int
    mission: str
    entrants: tuple[int, ...]
    overruled: bool = False
    """Whether it made way for an organiser's own report of the same game."""


class Postponed(_Fact, frozen=True):
    """The match stays open, and no longer holds up the next round."""

    match: int
    round: int
    entrants: tuple[int, ...]


class Resumed(_Fact, frozen=True):
    """A postponement was taken back."""

    match: int
    round: int
    entrants: tuple[int, ...]


class TimeAgreed(_Fact, frozen=True):
    """When a paired match is to be played. With no `when`, an earlier time no longer holds."""

    match: int
    round: int
    entrants: tuple[int, ...]
    when: datetime | None = None


class AwayMarked(_Fact, frozen=True):
    """These are all the rounds that the entrant misses, in place of any earlier list."""

    entrant: int
    rounds: tuple[int, ...] = ()


class RoundTakenBack(_Fact, frozen=True):
    round: int


class GameAgreed(_Fact, frozen=True):
    entrants: tuple[int, ...]
    mission: str


class GameCancelled(_Fact, frozen=True):
    entrants: tuple[int, ...]
    mission: str


class Removed(_Fact, frozen=True):
    entrant: int


class Deleted(_Fact, frozen=True):
    pass


class Restored(_Fact, frozen=True):
    pass


class PlaceAccepted(_Fact, frozen=True):
    entrant: int


class PlaceDeclined(_Fact, frozen=True):
    entrant: int


class RatedSet(_Fact, frozen=True):
    """The site's owner took the season out of the ratings, or put it back."""

    rated: bool


class SeatForfeited(_Fact, frozen=True):
    """The entrant's seat conceded in an online game, which the others could play on."""

    entrant: int
    round: int
    table: int


class ReversalAsked(_Fact, frozen=True):
    """An organiser asked those who beat them to let the result be taken back."""

    report: int
    mission: str
    rivals: tuple[int, ...]


class ReversalDropped(_Fact, frozen=True):
    report: int
    mission: str


class SheetImported(_Fact, frozen=True):
    """A sheet or a pasted list added these, and they can be taken back together."""

    entrants: tuple[int, ...]
    reports: tuple[int, ...]


class TeamChosen(_Fact, frozen=True):
    """With no `team`, the force fights for its faction again."""

    entrant: int
    team: str = ""


class BoonSet(_Fact, frozen=True):
    """This is the sector's whole boon, in place of the map's own."""

    sector: str
    limit: int = 0
    points: int = 0
    rule: str = ""


class SectorStaked(_Fact, frozen=True):
    """A published match was given another sector, or its sector's mission."""

    entrants: tuple[int, ...]
    sector: str
    mission: str


class CounterSet(_Fact, frozen=True):
    """What each entrant starts with, and what each kind of result adds."""

    counter: str
    start: int = 0
    win: int = 0
    draw: int = 0
    loss: int = 0
    capture: int = 0


class CounterDropped(_Fact, frozen=True):
    counter: str


class CounterChanged(_Fact, frozen=True):
    entrant: int
    counter: str
    change: int


class TitleGiven(_Fact, frozen=True):
    """With no `holder`, the title was taken away."""

    title: str
    holder: int | None = None


Fact = (
    Joined
    | LevelsApproved
    | Refitted
    | UpgradeChosen
    | Adjusted
    | PointsGiven
    | AwardGiven
    | AwardTakenBack
    | Played
    | Reversed
    | Noted
    | Renamed
    | GuestRenamed
    | FactionChosen
    | Withdrew
    | Reinstated
    | GuestClaimed
    | OrganiserAdded
    | OrganiserRemoved
    | SettingsChanged
    | Closed
    | Reopened
    | RoundPublished
    | DeadlineSet
    | MatchNotBegun
    | GameVoided
    | ReportDisputed
    | ReportSetAside
    | Postponed
    | Resumed
    | TimeAgreed
    | AwayMarked
    | RoundTakenBack
    | GameAgreed
    | GameCancelled
    | Removed
    | Deleted
    | Restored
    | SheetImported
    | PlaceAccepted
    | PlaceDeclined
    | RatedSet
    | SeatForfeited
    | ReversalAsked
    | ReversalDropped
    | TeamChosen
    | BoonSet
    | SectorStaked
    | CounterSet
    | CounterDropped
    | CounterChanged
    | TitleGiven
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
