"""The next round of a Swiss or a round robin.

Each fault has a cost that outweighs any amount of the faults after it. The usual order is a
rematch, a repeated bye (or, at tables of three, another turn at a small table), a bye for anyone
but the lowest, one faction twice, and a gap in points.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import rustworkx

from engine.league.history import Contender, History, Table
from engine.league.triples import seat_in_threes

POINTS_GAP = 1 << 20
_FIRST, _SECOND, _THIRD, _FOURTH = 1 << 100, 1 << 83, 1 << 66, 1 << 49
REMATCH, REPEATED_BYE, SAME_FACTION = _FIRST, _SECOND, _FOURTH
WIDEST_GAP = 1000


class _Weights(NamedTuple):
    rematch: int
    repeated_bye: int
    high_bye: int
    same_faction: int


_USUAL = _Weights(REMATCH, REPEATED_BYE, _THIRD, SAME_FACTION)
_MIXED = {
    # A bye scores, so factions never decide who gets it. A small table scores nothing.
    2: _Weights(repeated_bye=_FIRST, high_bye=_SECOND, same_faction=_THIRD, rematch=_FOURTH),
    3: _Weights(same_faction=_FIRST, rematch=_SECOND, repeated_bye=_THIRD, high_bye=0),
}


def swiss(
    field: Sequence[Contender], history: History, table_size: int, mixed_tables: bool = False
) -> list[Table]:
    """Seat `field`, which is in the order of the standings, with the leaders' table first.

    With `mixed_tables`, a rematch is accepted where it keeps a faction from meeting itself.
    """
    weights = _MIXED[table_size] if mixed_tables else _USUAL
    costs = [
        [
            weights.rematch * history.meetings(one.id, other.id)
            + weights.same_faction * _same_faction(one, other)
            + POINTS_GAP * _gap(one, other) ** 2
            + abs(row - column)
            for column, other in enumerate(field)
        ]
        for row, one in enumerate(field)
    ]
    if table_size == 3:
        small_costs = _small_table_costs(field, history, weights)
        return _tables(field, seat_in_threes(costs, small_costs))
    count = len(field)
    edges = [(one, other, costs[one][other]) for one, other in combinations(range(count), 2)]
    if count % 2:
        levels = sorted({(one.points, -one.rank) for one in field})
        for place, one in enumerate(field):
            height = levels.index((one.points, -one.rank))
            cost = weights.repeated_bye * history.byes[one.id] + weights.high_bye * height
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
        return _tables(field, seat_in_threes(costs, _small_table_costs(field, history, _USUAL)))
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


def _small_table_costs(
    field: Sequence[Contender], history: History, weights: _Weights
) -> list[int]:
    return [weights.repeated_bye * history.tables_of_two[one.id] ** 2 for one in field]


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
