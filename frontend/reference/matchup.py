"""Tonight's forces, the model that is attacked and the switches, as the odds page draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.rosters.force_list import ForceList
from engine.core.reference import AttackOdds, Reference, Switch
from engine.core.wording import listed

MOST_POINTS = 3000
MOST_KINDS = 40
"""A force is mustered, and each kind of model tried with each switch, for every page of odds."""


@dataclass(frozen=True)
class Side:
    name: str
    force: ForceList
    targets: dict[str, str]
    """The name of each kind of model, under its value in the form."""


@dataclass(frozen=True)
class Attacker:
    side: Side
    models: list[tuple[str, list[AttackOdds]]]


@dataclass(frozen=True)
class Matchup:
    sides: list[Side]
    target: str
    switches: list[tuple[Switch, int]]
    attackers: list[Attacker]


def matchup(
    reference: Reference, forces: Sequence[tuple[str, ForceList]], asked: Mapping[str, str]
) -> Matchup:
    """By default the first force attacks. A value that the form lacks counts as not given."""
    sides = [_side(reference, place, *named) for place, named in enumerate(forces)]
    offered = [key for side in sides[1:] + sides[:1] for key in side.targets]
    if not offered:
        return Matchup(sides, "", [], [])
    target = asked["target"] if asked.get("target") in offered else offered[0]
    place, index = map(int, target.split("-"))
    situation = {
        switch.id: next((each for each in switch.values if str(each) == asked.get(switch.id)), 0)
        for switch in reference.switches
    }
    attackers: list[Attacker] = []
    useful: set[str] = set()
    for side in sides[:place] + sides[place + 1 :]:
        question = side.force.roster, sides[place].force.roster, index, situation
        attackers.append(Attacker(side, _by_model(reference.odds(*question))))
        useful.update(switch.id for switch in reference.switches_for(*question))
    switches = [(each, situation[each.id]) for each in reference.switches if each.id in useful]
    return Matchup(sides, target, switches, attackers)


def _side(reference: Reference, place: int, name: str, force: ForceList) -> Side:
    if force.points > MOST_POINTS or len(kinds := reference.targets(force.roster)) > MOST_KINDS:
        raise Refused(
            f"{name} is too large for this page, which takes forces of up to {MOST_POINTS:,} "
            f"points and {MOST_KINDS} kinds of model."
        )
    return Side(name, force, {f"{place}-{index}": kind for index, kind in enumerate(kinds)})


def _by_model(odds: list[AttackOdds]) -> list[tuple[str, list[AttackOdds]]]:
    """Models whose attacks are all alike share one entry."""
    names: dict[tuple[AttackOdds, ...], list[str]] = {}
    for name, attacks in groupby(odds, lambda each: each.attacker):
        alike = tuple(structs.replace(each, attacker="") for each in attacks)
        names.setdefault(alike, []).append(name)
    return [(listed(models), list(attacks)) for attacks, models in names.items()]
