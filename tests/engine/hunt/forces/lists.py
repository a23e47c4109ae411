"""Force lists in a line: `force("2 marine-captain: knife, shotgun", "9 stalker")`."""

from engine.core.roster import Roster, RosterUnit
from engine.hunt.forces.rules import HuntForces

RULES = HuntForces()


def _counted(text):
    *number, id = text.split()
    return id, int(*number) if number else 1


def row(text, **fields):
    head, _, options = text.partition(":")
    unit, count = _counted(head)
    chosen = dict(_counted(option) for option in options.split(",") if option)
    return RosterUnit(unit, count=count, options=chosen, **fields)


def force(*rows, **fields):
    units = tuple(row(each) if isinstance(each, str) else each for each in rows)
    return Roster("hunt", units, **fields)


def broken(*rows, limit=2000):
    """The rules that the list breaks, without their section numbers."""
    return [problem.rule.partition(" (")[0] for problem in RULES.problems(force(*rows), limit)]
