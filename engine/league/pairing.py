"""The next round of a Swiss or a round robin.

Each fault has a cost that outweighs any amount of the faults after it: a rematch, a repeated bye
(or, at tables of three, another turn at a small table), one faction twice, a gap in points.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

import rustworkx

from engine.league.history import Contender, History, Table
from engine.league.triples import seat_in_threes

POINTS_GAP = 1 << 20
SAME_FACTION = 1 << 52
REPEATED_BYE = 1 << 64
REMATCH = 1 << 84
WIDEST_GAP = 1000


def swiss(field: Sequence[Contender], history: History, table_size: int) -> list[Table]:
    """Seat `field`, which is in the order of the standings, with the leaders' table first."""
    costs = [
        [
            REMATCH * history.meetings(one.id, other.id)
            + SAME_FACTION * _same_faction(one, other)
            + POINTS_GAP * _gap(one, other) ** 2
            + abs(row - column)
            for column, other in enumerate(field)
        ]
        for row, one in enumerate(field)
    ]
    if table_size == 3:
        return _tables(field, seat_in_threes(costs, _small_table_costs(field, history)))
    count = len(field)
    edges = [(one, other, costs[one][other]) for one, other in combinations(range(count), 2)]
    if count % 2:
        lowest = min(field, key=lambda contender: contender.points)
        for place, one in enumerate(field):
            cost = REPEATED_BYE * history.byes[one.id] + POINTS_GAP * _gap(one, lowest) ** 2
            edges.append((place, count, cost + 2 * (count - place)))
    pairs = _cheapest_matching(count + 1, edges)
    return _tables(field, (pair for pair in pairs if count not in pair))


def round_robin(field: Sequence[Contender], history: History, table_size: int) -> list[Table]:
    """A round in which some meet for the first time, or no tables if every pair has met.

    `field` is in the order of entry. At tables of two nobody meets twice, so after a late entry
    several may sit a round out.
    """
    ids = [contender.id for contender in field]
    unmet = list(history.unmet(ids))
    if not unmet:
        return []
    if table_size == 3:
        to_meet = Counter(entrant for pair in unmet for entrant in pair)
        costs = [
            [
                REMATCH + SAME_FACTION * _same_faction(one, other) + meetings
                if (meetings := history.meetings(one.id, other.id))
                # Those with the most still to meet go first, which shortens the season.
                else SAME_FACTION * _same_faction(one, other)
                + POINTS_GAP * (2 * len(ids) - to_meet[one.id] - to_meet[other.id])
                for other in field
            ]
            for one in field
        ]
        return _tables(field, seat_in_threes(costs, _small_table_costs(field, history)))
    place = {entrant: index for index, entrant in enumerate(ids)}
    open_pairs = [(place[one], place[other]) for one, other in unmet]
    turns = Counter(_circle_round(*pair, len(ids)) for pair in open_pairs)
    turn = max(sorted(turns), key=turns.__getitem__)
    waiting = Counter(index for pair in open_pairs for index in pair)
    edges = [
        (
            one,
            other,
            (_circle_round(one, other, len(ids)) != turn)
            - POINTS_GAP * (waiting[one] + waiting[other])
            - REPEATED_BYE * (history.byes[ids[one]] + history.byes[ids[other]]),
        )
        for one, other in open_pairs
    ]
    return _tables(field, _cheapest_matching(len(ids), edges))


def _circle_round(one: int, other: int, count: int) -> int:
    """The round in which the circle method pairs these places, where `one` < `other`.

    Following it keeps an unchanged field out of the dead ends that round-by-round matching has.
    """
    rounds = count if count % 2 else count - 1
    return (2 * one if other == rounds else one + other) % rounds


def _cheapest_matching(count: int, edges: Sequence[tuple[int, int, int]]) -> set[tuple[int, int]]:
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - cost) for one, other, cost in edges])
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def _small_table_costs(field: Sequence[Contender], history: History) -> list[int]:
    return [REPEATED_BYE * history.tables_of_two[contender.id] ** 2 for contender in field]


def _same_faction(one: Contender, other: Contender) -> bool:
    return bool(one.faction) and one.faction == other.faction


def _gap(one: Contender, other: Contender) -> int:
    return min(abs(one.points - other.points), WIDEST_GAP)


def _tables(field: Sequence[Contender], groups: Iterable[Sequence[int]]) -> list[Table]:
    """`groups` of places as tables in a fixed order, then a bye for each who is left over."""
    ordered = sorted(sorted(group) for group in groups)
    seated = {place for group in ordered for place in group}
    ordered += [[place] for place in range(len(field)) if place not in seated]
    return [tuple(field[place].id for place in group) for group in ordered]
