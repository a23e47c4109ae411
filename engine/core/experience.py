"""Experience is what a force takes from one game of a campaign into the next.

The base class serves a game with no experience, whose campaign is a series of results.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, structs

from engine.core.errors import EngineError
from engine.core.outcome import Outcome
from engine.core.roster import Rank, Roster


class BadProgress(EngineError):
    """A report, a choice or an adjustment that the campaign rules do not allow."""


class Track(Struct, frozen=True):
    """A track is what gains levels as one: a unit, or a kind of model."""

    key: str
    name: str
    level: int
    frags: int = 0
    bonus: str = ""
    choices: dict[str, str] = {}
    """The upgrades that its player has yet to choose among, by id."""
    advice: str = ""
    """The choice that a bot makes."""


class Target(Struct, frozen=True):
    """A kind of model that a report can list among the dead."""

    ref: str
    """The roster row, or "" for models that are spawned in play."""
    model: str
    name: str
    level: int
    most: int


class Horde(Struct, frozen=True):
    """The enemy that a co-operative scenario runs by itself."""

    seat: str
    name: str
    targets: tuple[Target, ...] = ()


class Award(Struct, frozen=True):
    """The experience that one track gained in one game."""

    key: str
    name: str
    earned: int
    level_before: int
    level_after: int
    kept: int
    reasons: tuple[str, ...] = ()


class Experience:
    top_level = 1
    season_options: tuple[tuple[str, bool], ...] = ()
    """The game options under which one force can play every scenario, as a season needs."""

    def sequence(self, scenarios: Sequence[str]) -> Sequence[str]:
        """Pick the `scenarios` that a campaign plays unless its organiser sets others."""
        return scenarios

    def horde(self, scenario: str) -> Horde | None:
        """Give the scenario's automatic enemy, or None if the players fight each other."""
        return None

    def enlist(self, roster: Roster, refs: Iterator[str]) -> Roster:
        """Make a campaign's force of `roster`. Each unit gets a row and the next of `refs`."""
        rows = tuple(structs.replace(row, ref=next(refs)) for row in roster.units)
        return structs.replace(roster, units=rows)

    def recruits(self, force: Roster) -> Roster:
        """Give `force` without any experience."""
        rows = tuple(structs.replace(row, level=1, frags=0, bonus="") for row in force.units)
        return structs.replace(force, units=rows, ranks={})

    def tracks(self, force: Roster) -> Sequence[Track]:
        return ()

    def targets(self, force: Roster) -> Sequence[Target]:
        """List the models that can die. A game whose reports have no casualties lists none."""
        return ()

    def scorers(self, force: Roster) -> Mapping[str, str]:
        """Name, by `ref`, those whom a report can credit. The key "" is the whole force."""
        return {}

    def award(
        self, force: Roster, seat: str, fielded: Roster, outcome: Outcome
    ) -> tuple[Roster, Sequence[Award]]:
        """Give `force` after a game in which `seat` fielded it as `fielded`, and its awards."""
        return force, ()

    def choose(self, force: Roster, key: str, bonus: str) -> Roster:
        """Make one of the open choices of `tracks`."""
        raise BadProgress("This game has no upgrades to choose.")

    def unchoose(self, force: Roster, key: str) -> Roster:
        """Take back the upgrade of one track, so that its choice is open again."""
        rows = (structs.replace(row, bonus="") if row.ref == key else row for row in force.units)
        ranks = {k: Rank(rank.level) if k == key else rank for k, rank in force.ranks.items()}
        return structs.replace(force, units=tuple(rows), ranks=ranks)

    def adjust(self, force: Roster, key: str, level: int, frags: int) -> Roster:
        """Set one track by an organiser's ruling."""
        raise BadProgress("This game has no levels to adjust.")

    def carry_over(self, force: Roster, refitted: Roster) -> Roster:
        """Give each row of `refitted` the experience of the row of `force` with the same `ref`."""
        return refitted


def keep_refs(force: Roster, refitted: Roster) -> Roster:
    """Give each row of `refitted` the `ref` of the row of `force` that it continues, if any.

    A row continues one of the same kind. Names are matched first, then options, then order.
    """
    left = list(force.units)
    rows = list(refitted.units)
    waiting = list(range(len(rows)))
    for fields in (("unit", "name", "options"), ("unit", "name"), ("unit", "options"), ("unit",)):
        for place in list(waiting):
            row = rows[place]
            alike = (o for o in left if all(getattr(o, f) == getattr(row, f) for f in fields))
            if (old := next(alike, None)) is not None:
                rows[place] = structs.replace(row, ref=old.ref)
                left.remove(old)
                waiting.remove(place)
    return structs.replace(refitted, units=tuple(rows))
