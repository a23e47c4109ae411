"""Levels on a force list (§9.12): who may have them, and which rows of a hive share one."""

from collections.abc import Iterator

from msgspec import structs

from engine.core.catalogue import Catalogue
from engine.core.problems import Problem
from engine.core.roster import Rank, Roster
from engine.core.wording import listed
from engine.hunt.forces.catalogue import first_model
from engine.hunt.forces.units import units
from engine.hunt.profiles import HIVE_RANK

RULE = "Levels (§9.12)"
UNRANKED = ("sentry-gun-squad", "hellhound-pack", "vocal-mimicry-token", "facehugger")


def hive_key(unit: str) -> str | None:
    """The key in `Roster.ranks` whose level `unit` has. None if it keeps its own, or has none."""
    if unit in UNRANKED or unit not in units():
        return None
    model = first_model(unit)
    return HIVE_RANK[model.base] if model.faction == "aliens" else None


def with_hive_rank(roster: Roster, key: str, rank: Rank) -> Roster:
    rows = tuple(
        structs.replace(row, level=rank.level, bonus=rank.bonus)
        if hive_key(row.unit) == key
        else row
        for row in roster.units
    )
    ranks = {size: each for size, each in {**roster.ranks, key: rank}.items() if each != Rank()}
    return structs.replace(roster, units=rows, ranks=ranks)


def with_ranks_of_rows(roster: Roster) -> Roster:
    """A sheet gives levels by row. The first row of each base size speaks for that size."""
    of_rows = {
        key: Rank(row.level, row.bonus)
        for row in reversed(roster.units)
        if (key := hive_key(row.unit))
    }
    ranks = {key: rank for key, rank in {**roster.ranks, **of_rows}.items() if rank != Rank()}
    return structs.replace(roster, ranks=ranks)


def problems(catalogue: Catalogue, roster: Roster) -> Iterator[Problem]:
    sizes: dict[str, dict[int, Rank]] = {}
    for place, row in enumerate(roster.units):
        if row.unit in UNRANKED and row.level > 1:
            fault = f"{catalogue.title(row)} is at level {row.level}, but never gains levels."
            yield Problem(RULE, fault, "Make it level 1.", (place,))
        elif key := hive_key(row.unit):
            sizes.setdefault(key, {})[place] = Rank(row.level, row.bonus)
    for key, ranks in sizes.items():
        if len(set(ranks.values())) > 1:
            titles = listed(catalogue.title(roster.units[place]) for place in ranks)
            fault = f"A hive's {key} models share one level and bonus, but these differ: {titles}."
            yield Problem(RULE, fault, "Set them alike.", tuple(ranks))
