"""The basic game (§9.0), in which only the starter forces are fielded."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec import structs

from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.problems import AddUnit, Problem
from engine.core.roster import Roster
from engine.core.wording import listed
from engine.hunt.forces.starters import STARTERS

Loadout = tuple[str, tuple[tuple[str, int], ...]]


def problems(roster: Roster, faction: str) -> Iterator[Problem]:
    if _contents(roster) not in [_contents(starter) for starter in _starters(faction)]:
        yield Problem(
            "Basic game (§9.0)",
            "With no points limit only the starter forces are fielded, and this is not one.",
            f"Set a points limit, or field {_names(faction)}.",
        )


def fill(rules: ForceRules, roster: Roster, faction: str, rng: Random) -> Roster:
    held = _contents(roster)
    fitting = [starter for starter in _starters(faction) if held <= _contents(starter)]
    if not fitting:
        raise BadSetup(
            "With no points limit only the starter forces are fielded, and this list is part "
            f"of none. Set a points limit, or field {_names(faction)}."
        )
    for (unit, options), copies in (_contents(rng.choice(fitting)) - held).items():
        roster = rules.add(roster, AddUnit(unit, copies))
        if options:
            armed = structs.replace(roster.units[-1], options=dict(options))
            roster = structs.replace(roster, units=(*roster.units[:-1], armed))
    return roster


def _starters(faction: str) -> list[Roster]:
    return [starter.roster for starter in STARTERS if starter.faction == faction]


def _names(faction: str) -> str:
    return listed((f"“{starter.name}”" for starter in _starters(faction)), "or")


def _contents(roster: Roster) -> Counter[Loadout]:
    contents: Counter[Loadout] = Counter()
    for row in roster.units:
        options = tuple(sorted((id, number) for id, number in row.options.items() if number))
        contents[row.unit, options] += row.count
    return contents
