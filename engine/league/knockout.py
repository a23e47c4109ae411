"""A knockout finish. Each round is seeded afresh from the regular season's order."""

from collections.abc import Sequence

from engine.league.history import Table
from engine.league.results import Result
from engine.league.triples import table_sizes


def knockout_round(seeds: Sequence[int], table_size: int) -> list[Table]:
    """Keep the best of `seeds` apart. At tables of two, the best get any byes."""
    if table_size == 3:
        tables: list[list[int]] = [[] for _ in table_sizes(len(seeds))]
        snake = [*tables, *reversed(tables), *reversed(tables)]
        for table, seed in zip(snake, seeds, strict=False):
            table.append(seed)
        return [tuple(table) for table in tables]
    byes = (1 << (len(seeds) - 1).bit_length()) - len(seeds)
    playing = seeds[byes:]
    pairs: list[Table] = [(playing[n], playing[-1 - n]) for n in range(len(playing) // 2)]
    return pairs + [(seed,) for seed in seeds[:byes]]


def goes_through(result: Result, seeds: Sequence[int]) -> int:
    """The winner. A draw, a shared win or a match called off goes to the higher seed."""
    return min(result.winners or result.present or result.entrants, key=seeds.index)


def advances(result: Result, seeds: Sequence[int]) -> int | None:
    """As `goes_through`, except that nobody advances from a match to which nobody came."""
    return goes_through(result, seeds) if result.present else None
