"""The Alien force list (§10.1.2)."""

from collections.abc import Iterator

from engine.core.problems import AddUnit, Meter, Problem
from engine.core.wording import counted
from engine.hunt.forces.catalogue import HQ, SUPPORT, TROOPS
from engine.hunt.forces.muster import Muster

SECTION = "10.1.2"
FEWEST_INFANTS = 5
LEADERS = ["queen", "predalien", "evolved-warrior"]
WARRIORS = ("infant-warrior", "alien-warrior")


def meters(force: Muster) -> list[Meter]:
    hq, troops, support = (force.points(*force.category(each)) for each in (HQ, TROOPS, SUPPORT))
    spent, limit = hq + troops + support, force.limit
    slots = 2 * force.count("queen") + force.count("predalien")
    return [
        Meter("HQ slots", slots + _half(force.count("evolved-warrior")), 1, 2),
        Meter("HQ points", hq, 0, limit // 2, _share(hq, limit), "max 50% of limit"),
        Meter(
            "Troop points", troops, _half(spent), None, _share(troops, spent), "min 50% of spent"
        ),
        Meter("Support points", support, 0, limit // 4, _share(support, limit), "max 25% of limit"),
    ]


def problems(force: Muster) -> Iterator[Problem]:
    slots, hq, troops, support = meters(force)
    yield from force.slots(SECTION, slots, LEADERS)
    yield from force.capped(
        f"Praetorian (§{SECTION})",
        "praetorian",
        force.count("praetorian") if force.count("queen") else 0,
        "A Praetorian comes only beside a Queen",
        "queen",
    )
    yield from _too_dear(force, hq, HQ, "50%")
    yield from _too_dear(force, support, SUPPORT, "25%")
    yield from _too_few_infants(force)
    for unit, name in ("stalker", "Stalkers"), ("facehugger", "Facehuggers"):
        yield from force.capped(
            f"{name} (§{SECTION})",
            unit,
            _half(force.count(*WARRIORS)),
            f"{name} number at most half the Infant and Alien Warriors, rounded up",
            *WARRIORS,
        )
    if not troops.ok:
        yield _too_few_troops(force, troops.used, hq.used + support.used)


def _half(number: int) -> int:
    return (number + 1) // 2


def _share(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}%".replace(".0%", "%") if whole > 0 else "0%"


def _too_dear(force: Muster, meter: Meter, category: str, share: str) -> Iterator[Problem]:
    if meter.most is not None and meter.used > meter.most:
        units = force.category(category)
        yield Problem(
            f"{meter.label} (§{SECTION})",
            f"{category} may cost {share} of the limit, which is {meter.most} points, "
            f"and this force spends {meter.used} on {force.titles(*units)}.",
            f"Remove {category} worth {counted(meter.used - meter.most, 'point')}.",
            force.places(*units),
        )


def _too_few_infants(force: Muster) -> Iterator[Problem]:
    infants = force.count("infant-warrior")
    if infants < FEWEST_INFANTS:
        yield Problem(
            f"Infant Warriors (§{SECTION})",
            f"A hive has at least {FEWEST_INFANTS}, and this one has {infants}.",
            f"Add {counted(FEWEST_INFANTS - infants, 'Infant Warrior')}.",
            force.places("infant-warrior"),
            (AddUnit("infant-warrior", FEWEST_INFANTS - infants),),
        )


def _too_few_troops(force: Muster, troops: int, others: int) -> Problem:
    gap = counted(others - troops, "point")
    room = 2 * others <= force.limit
    leaders = force.category(HQ) + force.category(SUPPORT)
    return Problem(
        f"Troop points (§{SECTION})",
        f"Troops must be at least 50% of the points spent, and they cost {troops} "
        f"against {others} for {force.titles(*leaders)}.",
        f"Add Troops worth {gap}." if room else f"Remove HQ or Support worth {gap}.",
        force.places(*leaders),
        tuple(AddUnit(unit) for unit in force.category(TROOPS) if room),
    )
