"""A roster counted up, and the kinds of restriction that the three force lists share."""

from collections import Counter
from collections.abc import Iterator

from engine.core.catalogue import Catalogue
from engine.core.problems import AddUnit, Meter, Problem
from engine.core.roster import Roster
from engine.core.wording import counted, listed


class Muster:
    def __init__(self, catalogue: Catalogue, roster: Roster, faction: str, limit: int) -> None:
        self.catalogue = catalogue
        self.rows = roster.units
        self.limit = limit
        self._offered = catalogue.offered_to(faction)
        self._copies: Counter[str] = Counter()
        for row in roster.units:
            self._copies[row.unit] += row.count

    def category(self, category: str) -> list[str]:
        return [entry.id for entry in self._offered if entry.category == category]

    def count(self, *units: str) -> int:
        return sum(self._copies[unit] for unit in units)

    def points(self, *units: str) -> int:
        return sum(self.catalogue.cost(row) for row in self.rows if row.unit in units)

    def places(self, *units: str) -> tuple[int, ...]:
        return tuple(place for place, row in enumerate(self.rows) if row.unit in units)

    def titles(self, *units: str) -> str:
        return listed(self.catalogue.title(row) for row in self.rows if row.unit in units)

    def either(self, *units: str) -> str:
        return listed(map(self.catalogue.unit_name, units), "or")

    def slots(self, section: str, meter: Meter, units: list[str]) -> Iterator[Problem]:
        rule = f"{meter.label} (§{section})"
        if meter.used < meter.least:
            fault = f"A force fills at least {meter.least}, and this one fills {meter.used}."
            remedies = tuple(AddUnit(unit) for unit in units)
            yield Problem(rule, fault, f"Add {self.either(*units)}.", (), remedies)
        elif meter.most is not None and meter.used > meter.most:
            fault = f"There are {meter.most}, and this force takes {meter.used}: "
            mend = f"Free {counted(meter.used - meter.most, 'slot')}."
            yield Problem(rule, f"{fault}{self.titles(*units)}.", mend, self.places(*units))

    def capped(
        self, rule: str, unit: str, most: int, reason: str, *grantors: str
    ) -> Iterator[Problem]:
        """`unit` is limited to `most` copies, a number that more of `grantors` would raise."""
        if (held := self.count(unit)) > most:
            allowed = f"This force may have {most or 'none'}"
            titles = self.titles(unit)
            named = "" if titles == self.catalogue.unit_name(unit) else f": {titles}"
            fault = f"{reason}. {allowed}, and has {held}{named}."
            mend = f"Remove {held - most}, or add {self.either(*grantors)}."
            remedies = tuple(AddUnit(grantor) for grantor in grantors)
            yield Problem(rule, fault, mend, self.places(unit), remedies)
