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
    """The words for a limit of 0 in this game."""
    targets: Mapping[str, str] = MappingProxyType({})
    """The names of the targets of `odds`, by id. A game without odds has none."""
    situations: Mapping[str, str] = MappingProxyType({})
    """The places where such a target may stand. The usual one is first."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    @abstractmethod
    def breaches(self, roster: Roster, limit: int) -> Iterator[Problem]:
        """Check the game's own rules. The roster has already passed `malformed`."""

    @abstractmethod
    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        """List the slots and shares that a builder shows beside the points."""

    @abstractmethod
    def card(self, row: RosterUnit) -> UnitCard:
        """Give the row's stats, weapons and skills. This never raises, however wrong the row is."""

    def built_for(self, roster: Roster) -> str:
        """Give the id of the scenario that `roster` is built for, or "" if it names none."""
        return ""

    def blank(self, scenario: str) -> Roster:
        """Make an empty roster which, once filled, can play `scenario`."""
        return Roster(self.catalogue.system)

    def scenario_problems(self, roster: Roster) -> Mapping[str, list[Problem]]:
        """Give the problems of `roster` in each scenario that restricts forces, by its name."""
        return {}

    def odds(self, row: RosterUnit, target: str, situation: str) -> list[Chance]:
        return []

    def usual_target(self, faction: str) -> str:
        return next(iter(self.targets), "")

    def points(self, roster: Roster) -> int:
        """Add up the cost. Every page, reply and export uses this one calculation."""
        return sum(self.catalogue.cost(row) for row in roster.units)

    def faction(self, roster: Roster) -> str | None:
        """Give the roster's faction, or None if it is empty or mixes factions."""
        factions = factions_in(self.catalogue, roster)
        return factions[0] if len(factions) == 1 else None

    def problems(self, roster: Roster, limit: int) -> list[Problem]:
        """List the reasons why `roster` cannot be fielded at `limit`. This never raises."""
        if faults := list(malformed(self.catalogue, roster)):
            return faults
        if not roster.units:
            return [Problem("Empty list", "The force has no units.", "Add some.")]
        return [*self._overspent(roster, limit), *self.breaches(roster, limit)]

    def problems_in(self, scenario: str, roster: Roster, limit: int) -> list[Problem]:
        """List the `problems` that bar `roster` from `scenario`, which may waive some rules."""
        return self.problems(roster, limit)

    def _overspent(self, roster: Roster, limit: int) -> Iterator[Problem]:
        points = self.points(roster)
        if limit and points > limit and self.catalogue.of_cards:
            fault = f"The deck has {points} cards, over the limit of {limit}."
            yield Problem("Most cards", fault, f"Remove {counted(points - limit, 'card')}.")
        elif limit and points > limit:
            fault = f"The force costs {points} points, over the limit of {limit}."
            mend = f"Remove units or options worth {counted(points - limit, 'point')}."
            yield Problem("Points limit", fault, mend)

    def natural_limit(self, roster: Roster) -> int:
        """Choose a limit for a roster that states none.

        The limit is 0 if the roster is legal with that, and else the greater of its cost and the
        usual limit.
        """
        usual, points = self.catalogue.usual_limit, min(self.points(roster), MOST_POINTS)
        return max(usual, points) if self.problems(roster, 0) else 0

    def fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        """Add to `roster` until it is legal and as little of `limit` as possible is left."""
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
        """Put one row of `roster` at `rank`, along with any rows that must share its rank."""
        rows = list(roster.units)
        rows[place] = structs.replace(rows[place], level=rank.level, bonus=rank.bonus)
        return structs.replace(roster, units=tuple(rows))

    def with_force_ranks(self, roster: Roster) -> Roster:
        """Fill in the `ranks` that the rows imply. A roster read from a sheet lacks them."""
        return roster

    def at_prices(self, prices: Mapping[str, int], version: str) -> Self:
        """Copy these rules with the prices of an earlier catalogue."""
        rules = copy.copy(self)
        rules.catalogue = self.catalogue.with_prices(prices, version)
        return rules
