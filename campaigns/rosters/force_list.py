"""A roster with the limit and the prices that judge it: what every page and export shows."""

from dataclasses import dataclass
from functools import cached_property

from engine.core.catalogue import Catalogue
from engine.core.forces import ForceRules
from engine.core.problems import Problem, factions_in
from engine.core.roster import Roster, RosterUnit


@dataclass(frozen=True)
class ForceList:
    rules: ForceRules
    roster: Roster
    limit: int
    chosen_faction: str = ""
    """The faction that counts while no unit has one."""

    @property
    def catalogue(self) -> Catalogue:
        return self.rules.catalogue

    @cached_property
    def points(self) -> int:
        return self.rules.points(self.roster)

    @cached_property
    def problems(self) -> list[Problem]:
        return self.rules.problems(self.roster, self.limit)

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def faction(self) -> str:
        """This is "" if the units mix factions."""
        found = factions_in(self.catalogue, self.roster) or [self.chosen_faction]
        return found[0] if len(found) == 1 else ""

    @property
    def faction_name(self) -> str:
        return self.catalogue.factions.get(self.faction, "")

    @property
    def measure(self) -> str:
        """The word after `score`, as in "1 card" and "1 / 60 cards"."""
        is_one = self.points == 1 and not self.limit
        return self.catalogue.measure.removesuffix("s" if is_one else "")

    @property
    def score(self) -> str:
        return f"{self.points} / {self.limit}" if self.limit else str(self.points)

    def options_of(self, row: RosterUnit) -> str:
        """As the roster sheet has them: "2 Extra Rifleman + Sergeant"."""
        named = ((self.catalogue.option_name(id), n) for id, n in row.options.items() if n)
        return " + ".join(name if n == 1 else f"{n} {name}" for name, n in named)
