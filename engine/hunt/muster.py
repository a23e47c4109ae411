"""A roster becomes a side: the kits of its models, at their levels."""

from collections.abc import Iterator
from typing import get_args

from engine.core.roster import Rank, Roster
from engine.hunt.cards.shapes import Spawn
from engine.hunt.forces.units import models_of
from engine.hunt.profiles import HIVE_RANK, Profile, profiles, weapons
from engine.hunt.rules.deaths import spawn_kit
from engine.hunt.state import Kit


def make_kit(
    id: str, seat: str, squad: str, ref: str, model: Profile, rank: Rank, name: str = ""
) -> Kit:
    if model.faction == "aliens":
        squad = f"{seat}/{HIVE_RANK[model.base]}"
    if "tiny" in model.skills:
        rank = Rank()
    return Kit(
        id=id,
        seat=seat,
        squad=squad,
        ref=ref,
        model=model.id,
        name=model.name,
        faction=model.faction,
        role=model.role,
        base=model.base,
        stats=model.stats,
        weapons=tuple(weapons()[weapon] for weapon in model.weapons),
        skills=model.skills,
        squad_name=name,
        level=rank.level,
        bonus=rank.bonus,
    )


def fielded_kits(seat: str, roster: Roster) -> Iterator[Kit]:
    """A kit for each model. Each copy of a row is its own squad, but for Aliens, who have none."""
    for number, row in enumerate(roster.units, start=1):
        for copy in range(1, row.count + 1):
            for model in models_of(row):
                rank = Rank(row.level, row.bonus)
                squad = f"{seat}/{number}"
                if model.faction == "aliens":
                    rank = roster.ranks.get(HIVE_RANK[model.base], rank)
                elif row.count > 1 and model.role != "token":
                    squad += f".{copy}"
                ref = row.ref or str(number)
                yield make_kit(f"{squad}/{model.id}", seat, squad, ref, model, rank, row.name)


def spawn_kits(seat: str, roster: Roster, fielded: list[Kit]) -> Iterator[Kit]:
    """What a hive can hatch in play, at the hive's level for each base size."""
    ranks = {
        HIVE_RANK[kit.base]: Rank(kit.level, kit.bonus)
        for kit in fielded
        if "tiny" not in kit.skills
    } | roster.ranks
    for id in get_args(Spawn):
        model = profiles()[id]
        rank = ranks.get(HIVE_RANK[model.base], Rank())
        yield make_kit(spawn_kit(seat, id), seat, "", "", model, rank)
