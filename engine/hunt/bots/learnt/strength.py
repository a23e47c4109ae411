"""How dangerous and how hard to kill a model is, as far as a given team can tell."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from engine.hunt.profiles import Weapon
from engine.hunt.state import Kit, State

USUAL_ARMOUR, USUAL_STRENGTH = 13, 11


class Strength(NamedTuple):
    melee: float
    """The wounds that it can expect to deal in one activation, in close combat."""
    ranged: float
    hardiness: float
    """What it takes to cost it one wound, where a Marine has about 1."""
    wounds: float


def _harm(kit: Kit, weapon: Weapon) -> float:
    hit = (kit.stats.cc if weapon.close else kit.stats.rs) / 20
    if "guided-fire" in weapon.skills:
        hit *= 2 - hit
    if "burning-inferno" in weapon.skills:
        hit = 2.0
    save = (USUAL_ARMOUR + 10 - weapon.strength - kit.stats.st * weapon.adds) / 20
    return weapon.rate * hit * (1 - max(0.05, save) ** (1 + ("hot-plasma" in weapon.skills)))


@lru_cache(maxsize=1024)
def strength_of(kit: Kit) -> Strength:
    melee, ranged = (
        max((_harm(kit, weapon) for weapon in kit.weapons if weapon.close == close), default=0.0)
        for close in (True, False)
    )
    stats = kit.stats
    save = min(19, max(stats.impenetrable, stats.armour + 10 - USUAL_STRENGTH)) / 20
    dodge = 0.5 if "improved-dodge" in kit.skills else 0.25 * ("dodge" in kit.skills)
    hardiness = 0.4 / (1 - save) / (1 - dodge) if kit.role != "token" else 0.0
    return Strength(melee, ranged, hardiness, stats.wounds)


@lru_cache(maxsize=1024)
def _mean(kits: tuple[Kit, ...]) -> Strength:
    return Strength(*map(fmean, zip(*map(strength_of, kits), strict=True)))


def strengths(state: State, team: str) -> dict[str, Strength]:
    """Give each figure's strength. An enemy's Ping! token has the mean of those that look alike."""
    kits, found = state.kits, {}
    alike: dict[tuple[str, int], list[str]] = {}
    for id, figure in state.figures.items():
        if figure.revealed or figure.team == team:
            found[id] = strength_of(kits[figure.kit])
        else:
            alike.setdefault((figure.seat, figure.size), []).append(id)
    for ids in alike.values():
        names = sorted([state.figures[id].kit for id in ids])
        found.update(dict.fromkeys(ids, _mean(tuple([kits[name] for name in names]))))
    return found
