"""What a game must supply for its forces to be built, checked, filled and printed."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import Self

from msgspec import structs

from engine.core.catalogue import Catalogue, Chance, UnitCard
from engine.core.errors import BadSetup
from engine.core.filling import Filler
from engine.core.problems import (
    MOST_POINTS,
    Addition,
    AddOption,
    Meter,
    Problem,
    factions_in,
    malformed,
)
from engine.core.roster import Rank, Roster, RosterUnit
from engine.core.wording import counted


class ForceRules(ABC):
    no_limit: str = "No points limit"
    """What a limit of 0 means in this game."""
    targets: Mapping[str, str] = MappingProxyType({})
    """What `odds` can be asked about, by id and name. Empty in a game without odds."""
    situations: Mapping[str, str] = MappingProxyType({})
    """Where such a target may stand, the usual place first."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    @abstractmethod
    def breaches(self, roster: Roster, limit: int) -> Iterator[Problem]:
        """The game's own rules, given known units of one faction in sane numbers."""

    @abstractmethod
    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        """The slots and shares that a builder shows beside the points."""

    @abstractmethod
    def card(self, row: RosterUnit) -> UnitCard:
        """Stats, weapons and skills. It never raises, however wrong the row is."""

    def built_for(self, roster: Roster) -> str:
        """The id of the scenario that `roster` is built for, in a game whose lists name one."""
        return ""

    def blank(self, scenario: str) -> Roster:
        """An empty list which, once filled, can play `scenario`."""
        return Roster(self.catalogue.system)

    def scenario_problems(self, roster: Roster) -> Mapping[str, list[Problem]]:
        """Where scenarios restrict forces: by each one's name, what it has against `roster`."""
        return {}

    def odds(self, row: RosterUnit, target: str, situation: str) -> list[Chance]:
        return []

    def usual_target(self, faction: str) -> str:
        return next(iter(self.targets), "")

    def points(self, roster: Roster) -> int:
        """The one calculation behind every page, reply and export."""
        return sum(self.catalogue.cost(row) for row in roster.units)

    def faction(self, roster: Roster) -> str | None:
        """None for a list that is empty or mixes factions."""
        factions = factions_in(self.catalogue, roster)
        return factions[0] if len(factions) == 1 else None

    def problems(self, roster: Roster, limit: int) -> list[Problem]:
        """Why `roster` cannot be fielded at `limit`: empty if it can. It never raises."""
        if faults := list(malformed(self.catalogue, roster)):
            return faults
        if not roster.units:
            return [Problem("Empty list", "The force has no units.", "Add some.")]
        return [*self._overspent(roster, limit), *self.breaches(roster, limit)]

    def _overspent(self, roster: Roster, limit: int) -> Iterator[Problem]:
        points = self.points(roster)
        if limit and points > limit:
            fault = f"The force costs {points} points, over the limit of {limit}."
            mend = f"Remove units or options worth {counted(points - limit, 'point')}."
            yield Problem("Points limit", fault, mend)

    def natural_limit(self, roster: Roster) -> int:
        """For a list that states no limit: 0 if that suits it, else the usual one or its cost."""
        usual, points = self.catalogue.usual_limit, min(self.points(roster), MOST_POINTS)
        return max(usual, points) if self.problems(roster, 0) else 0

    def fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        """`roster` with additions that make it legal and spend what can be spent."""
        if faction not in self.catalogue.factions:
            known = ", ".join(self.catalogue.factions)
            raise BadSetup(f"There is no faction {faction!r}. The factions are: {known}.")
        name = self.catalogue.factions[faction]
        if faults := list(malformed(self.catalogue, roster)):
            raise BadSetup(f"This list cannot be filled. {faults[0].text}")
        if self.faction(roster) not in (None, faction):
            raise BadSetup(f"This list cannot be filled with {name}: it is of another faction.")
        return self._fill(roster, faction, limit, rng)

    def _fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        return Filler(self, faction, limit, rng).fill(roster)

    def add(self, roster: Roster, addition: Addition) -> Roster:
        rows = list(roster.units)
        if isinstance(addition, AddOption):
            row, id = rows[addition.row], addition.option
            options = {**row.options, id: row.options.get(id, 0) + 1}
            rows[addition.row] = structs.replace(row, options=options)
            return structs.replace(roster, units=tuple(rows))
        entry = self.catalogue.entries[addition.unit]
        alike = [place for place, row in enumerate(rows) if row.unit == entry.id]
        if entry.stacks and alike:
            row = rows[alike[-1]]
            rows[alike[-1]] = structs.replace(row, count=row.count + addition.copies)
        else:
            rank = self.rank_of_recruit(roster, entry.id)
            row = RosterUnit(entry.id, count=addition.copies, level=rank.level, bonus=rank.bonus)
            rows.append(row)
        return structs.replace(roster, units=tuple(rows))

    def rank_of_recruit(self, roster: Roster, unit: str) -> Rank:
        return Rank()

    def with_rank(self, roster: Roster, place: int, rank: Rank) -> Roster:
        """`roster` with one row at `rank`, and any others that must share it."""
        rows = list(roster.units)
        rows[place] = structs.replace(rows[place], level=rank.level, bonus=rank.bonus)
        return structs.replace(roster, units=tuple(rows))

    def with_force_ranks(self, roster: Roster) -> Roster:
        """`roster` with the `ranks` that its rows imply, as after reading a sheet."""
        return roster

    def at_prices(self, prices: Mapping[str, int], version: str) -> Self:
        """These rules with the prices of an earlier catalogue."""
        rules = copy.copy(self)
        rules.catalogue = self.catalogue.with_prices(prices, version)
        return rules
