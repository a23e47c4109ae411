"""Who has sat with whom, and what is amiss with a proposed round."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

Table = tuple[int, ...]
"""The entrants who sit together. A table of one is a bye."""


class Contender(Struct, frozen=True):
    id: int
    points: int = 0
    faction: str = ""
    rank: int = 0
    """The place in the standings, which orders those on the same points."""


class Compromise(Struct, frozen=True):
    kind: Literal["rematch", "repeated bye", "same faction"]
    entrants: tuple[int, ...]


class History:
    def __init__(self, tables: Iterable[Table] = ()) -> None:
        self._meetings: Counter[tuple[int, int]] = Counter()
        self.byes: Counter[int] = Counter()
        self.tables_of_two: Counter[int] = Counter()
        for table in tables:
            self._meetings.update(combinations(sorted(table), 2))
            if len(table) == 1:
                self.byes.update(table)
            elif len(table) == 2:
                self.tables_of_two.update(table)

    def meetings(self, one: int, other: int) -> int:
        return self._meetings.get((one, other) if one < other else (other, one), 0)

    def unmet(self, entrants: Sequence[int]) -> Iterator[tuple[int, int]]:
        return (pair for pair in combinations(entrants, 2) if not self.meetings(*pair))


def compromises(
    tables: Sequence[Table], field: Sequence[Contender], history: History
) -> list[Compromise]:
    """What pairing tries to avoid and `tables` has all the same, however they were drawn up."""
    factions = {contender.id: contender.faction for contender in field}
    pairs = [pair for table in tables for pair in combinations(table, 2)]
    return [
        *(Compromise("rematch", pair) for pair in pairs if history.meetings(*pair)),
        *(Compromise("repeated bye", t) for t in tables if len(t) == 1 and history.byes[t[0]]),
        *(
            Compromise("same faction", (one, other))
            for one, other in pairs
            if factions.get(one) and factions.get(one) == factions.get(other)
        ),
    ]
