"""Fill to the limit, for any game: follow each problem's remedies, then spend what is left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from engine.core.errors import BadSetup
from engine.core.problems import Addition, AddOption, AddUnit
from engine.core.roster import Roster

if TYPE_CHECKING:
    from engine.core.forces import ForceRules

ATTEMPTS = 4
"""How many forces are drawn. The dearest is kept."""
# How many lists each kind of search looks at before it gives up.
LISTS_BY_CHANCE = 200
LISTS_BY_PRICE = 5_000
LISTS_TO_GROW = 30
OPTION_WEIGHT = 2

Order = Callable[[Roster, list[Addition]], list[Addition]]


class Filler:
    def __init__(self, rules: ForceRules, faction: str, limit: int, rng: Random) -> None:
        self.rules = rules
        self.catalogue = rules.catalogue
        self.faction = faction
        self.limit = limit
        self.rng = rng

    def fill(self, roster: Roster) -> Roster:
        forces = []
        cheapest = None
        for _ in range(ATTEMPTS):
            legal = self._mend(roster, LISTS_BY_CHANCE, self._favourite_last)
            if legal is None:
                # Points are tight, and a search by chance can spend long among dear units.
                legal = cheapest = cheapest or self._mend(
                    roster, LISTS_BY_PRICE, self._cheapest_last, units_first=True
                )
            if legal is None:
                raise BadSetup(self._cause(roster))
            forces.append(self._grow(legal))
        force = max(forces, key=self.rules.points)
        order = list(self.catalogue.entries)
        kept, added = force.units[: len(roster.units)], force.units[len(roster.units) :]
        added = tuple(sorted(added, key=lambda row: order.index(row.unit)))
        return structs.replace(force, units=kept + added)

    def _mend(
        self, roster: Roster, patience: int, order: Order, units_first: bool = False
    ) -> Roster | None:
        """A legal list that holds `roster`, by a depth-first search of the remedies.

        With `units_first`, a dead end among the units is not met again for each choice of weapons.
        """
        stack = [roster]
        seen: set[object] = set()
        while stack and len(seen) < patience:
            draft = stack.pop()
            if (contents := _contents(draft)) in seen:
                continue
            seen.add(contents)
            remedies = self._remedies(draft, units_first)
            if remedies is None:
                return draft
            stack += [self.rules.add(draft, each) for each in order(draft, remedies)]
        return None

    def _remedies(self, draft: Roster, units_first: bool) -> list[Addition] | None:
        """The next steps toward a legal list: None if it is legal, and empty at a dead end."""
        if not draft.units:
            return self._recruits()
        problems = self.rules.problems(draft, self.limit)
        if not problems:
            return None
        if units_first:
            problems.sort(key=lambda p: all(isinstance(each, AddOption) for each in p.remedies))
        return list(problems[0].remedies) if all(each.remedies for each in problems) else []

    def _grow(self, roster: Roster) -> Roster:
        refused: set[Addition] = set()
        while offers := [each for each in self._offers(roster) if each not in refused]:
            offer = self._favourite_last(roster, offers)[-1]
            if grown := self._mend(
                self.rules.add(roster, offer), LISTS_TO_GROW, self._favourite_last
            ):
                roster = grown
            else:
                refused.add(offer)
        return roster

    def _recruits(self) -> list[Addition]:
        return [AddUnit(entry.id) for entry in self.catalogue.offered_to(self.faction)]

    def _offers(self, roster: Roster) -> list[Addition]:
        return self._recruits() + [
            AddOption(place, option.id)
            for place, row in enumerate(roster.units)
            for option in self.catalogue.entries[row.unit].options
            if not option.fills and row.options.get(option.id, 0) < option.most
        ]

    def _favourite_last(self, roster: Roster, additions: list[Addition]) -> list[Addition]:
        """A weighted shuffle."""

        def draw(addition: Addition) -> float:
            weight = OPTION_WEIGHT
            if isinstance(addition, AddUnit):
                weight = self.catalogue.entries[addition.unit].weight
            return float(self.rng.random() ** (1 / weight))

        return sorted(additions, key=draw)

    def _cheapest_last(self, roster: Roster, additions: list[Addition]) -> list[Addition]:
        return sorted(additions, key=lambda each: -self.rules.points(self.rules.add(roster, each)))

    def _cause(self, roster: Roster) -> str:
        name = self.catalogue.factions[self.faction]
        if not roster.units:
            return f"No legal force of {name} fits in {self.limit} points. Raise the limit."
        problems = self.rules.problems(roster, self.limit)
        if stuck := [problem for problem in problems if not problem.remedies]:
            return f"Adding units cannot make this list legal. {stuck[0].text}"
        needs = " ".join(problem.text for problem in problems)
        return f"No way was found to complete this list within {self.limit} points. {needs}"


def _contents(roster: Roster) -> frozenset[object]:
    """What makes two drafts the same list, whatever the order of their additions."""
    rows = ((row.unit, row.count, *sorted(row.options.items())) for row in roster.units)
    return frozenset(Counter(rows).items())
