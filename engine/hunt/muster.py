"""A roster becomes a side: the kits of its models, at their levels."""

from collections.abc import Iterator
from typing import get_args

from engine.core.roster import Rank, Roster, RosterUnit
from engine.hunt.cards.shapes import Spawn
from engine.hunt.forces.ranks import UNRANKED
from engine.hunt.forces.units import models_of
from engine.hunt.profiles import FACTIONS, HIVE_RANK, Profile, profiles, weapons
from engine.hunt.rules.deaths import spawn_kit
from engine.hunt.state import Kit, Side, State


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


def _squads(seat: str, roster: Roster) -> Iterator[tuple[str, str, RosterUnit]]:
    """Each copy of each row, with its squad's id and its `ref`. Aliens and decoys are alike."""
    for number, row in enumerate(roster.units, start=1):
        model = models_of(row)[0]
        apart = row.count > 1 and model.faction != "aliens" and model.role != "token"
        for copy in range(1, row.count + 1):
            yield f"{seat}/{number}" + f".{copy}" * apart, row.ref or str(number), row


def _fielded_kits(seat: str, roster: Roster) -> Iterator[Kit]:
    for squad, ref, row in _squads(seat, roster):
        for model in models_of(row):
            rank = Rank(row.level, row.bonus)
            if model.faction == "aliens":
                rank = roster.ranks.get(HIVE_RANK[model.base], rank)
            yield make_kit(f"{squad}/{model.id}", seat, squad, ref, model, rank, row.name)


def _spawn_kits(seat: str, roster: Roster, fielded: list[Kit]) -> Iterator[Kit]:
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


def muster(state: State, seat: str, team: str, roster: Roster) -> None:
    """Add a side to a state that is being set up."""
    models = list(_fielded_kits(seat, roster))
    faction = models[0].faction
    spawns = list(_spawn_kits(seat, roster, models)) if faction == "aliens" else []
    state.kits.update((kit.id, kit) for kit in models + spawns)
    state.sides[seat] = Side(
        seat=seat,
        faction=faction,
        team=team,
        name=FACTIONS[faction] + seat.removeprefix(faction).replace("-", " "),
        force=tuple(kit.id for kit in models),
        reserve=[kit.id for kit in models if "infiltration" not in kit.skills],
        guns=[kit.id for kit in models if "infiltration" in kit.skills],
    )


def starting_experience(seat: str, roster: Roster) -> dict[str, int]:
    return {squad: row.frags for squad, _, row in _squads(seat, roster) if row.unit not in UNRANKED}
