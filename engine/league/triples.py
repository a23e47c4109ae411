"""Tables of three. No matching algorithm covers them, so they are searched for."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

EXACT_UP_TO = 15
"""The largest field for which every seating is considered."""
SWAPS_TO_TRY = 120_000
"""The work after which a larger field's search starts nothing new."""

Seating = list[list[int]]


def table_sizes(count: int) -> list[int]:
    """As many threes as leave nobody alone: seven sit as 3+2+2."""
    if count < 2:
        return [1] * count
    twos = -count % 3
    return [3] * ((count - 2 * twos) // 3) + [2] * twos


def seat_in_threes(costs: Sequence[Sequence[int]], small_costs: Sequence[int]) -> Seating:
    """Cheap tables, given the cost of each two sitting together and of each at a table of two."""
    search = _Search(costs, small_costs)
    count = len(costs)
    if count < 2:
        return []
    if count <= EXACT_UP_TO:
        return search.cheapest(tuple(range(count)), table_sizes(count).count(2))[1]
    return search.improved()


class _Search:
    def __init__(self, costs: Sequence[Sequence[int]], small_costs: Sequence[int]) -> None:
        self.costs = costs
        self.small_costs = small_costs
        self.known: dict[tuple[tuple[int, ...], int], tuple[int, Seating]] = {}
        self.tried = 0

    def cost(self, table: Sequence[int]) -> int:
        if len(table) == 2:
            one, other = table
            return self.costs[one][other] + self.small_costs[one] + self.small_costs[other]
        one, other, third = table
        return self.costs[one][other] + self.costs[one][third] + self.costs[other][third]

    def cheapest(self, left: tuple[int, ...], twos: int) -> tuple[int, Seating]:
        """The best seating of `left` that has `twos` small tables."""
        if not left:
            return 0, []
        if (left, twos) not in self.known:
            sizes = [3] * (len(left) > 2 * twos) + [2] * (twos > 0)
            seatings = []
            for size in sizes:
                for others in combinations(left[1:], size - 1):
                    table = [left[0], *others]
                    rest = tuple(place for place in left if place not in table)
                    cost, tables = self.cheapest(rest, twos - (size == 2))
                    seatings.append((cost + self.cost(table), [table, *tables]))
            self.known[left, twos] = min(seatings)
        return self.known[left, twos]

    def improved(self) -> Seating:
        """Swap entrants while that helps; then shake the dearest table, and keep what is better."""
        places = iter(range(len(self.costs)))
        best = [[next(places) for _ in range(size)] for size in table_sizes(len(self.costs))]
        self._descend(best, set(range(len(best))))
        rng = Random(0)
        while self.tried < SWAPS_TO_TRY:
            trial = [list(table) for table in best]
            dearest = max(range(len(trial)), key=lambda table: self.cost(trial[table]))
            shaken = sorted({dearest, *rng.sample(range(len(trial)), 2)})
            pool = [place for table in shaken for place in trial[table]]
            rng.shuffle(pool)
            for table in shaken:
                trial[table] = [pool.pop() for _ in trial[table]]
            self._descend(trial, set(shaken))
            if sum(map(self.cost, trial)) <= sum(map(self.cost, best)):
                best = trial
        return best

    def _descend(self, tables: Seating, unsettled: set[int]) -> None:
        while unsettled:
            first = unsettled.pop()
            for second in range(len(tables)):
                if second != first and self._swap(tables[first], tables[second]):
                    unsettled |= {first, second}

    def _swap(self, first: list[int], second: list[int]) -> bool:
        """Make the first exchange between two tables that lowers their cost."""
        before = self.cost(first) + self.cost(second)
        self.tried += len(first) * len(second)
        for one in range(len(first)):
            for other in range(len(second)):
                first[one], second[other] = second[other], first[one]
                if self.cost(first) + self.cost(second) < before:
                    return True
                first[one], second[other] = second[other], first[one]
        return False
