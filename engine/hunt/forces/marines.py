"""The Marine force list (§10.1.1)."""

from collections.abc import Iterator

from engine.core.problems import Meter, Problem
from engine.hunt.forces.catalogue import HQ, SUPPORT, TROOPS
from engine.hunt.forces.muster import Muster

SECTION = "10.1.1"
MOST_EXTRA_COMMANDOS = 3


def meters(force: Muster) -> list[Meter]:
    shared = min(force.count("dutch"), force.count("lynn"), 1)
    return [
        Meter("HQ slots", force.count(*force.category(HQ)) - shared, 1, 2),
        Meter("Troop slots", force.count(*force.category(TROOPS)), 1, 5),
        Meter("Support slots", force.count(*force.category(SUPPORT)), 0, 3),
    ]


def problems(force: Muster) -> Iterator[Problem]:
    for meter, category in zip(meters(force), (HQ, TROOPS, SUPPORT), strict=True):
        yield from force.slots(SECTION, meter, force.category(category))
    yield from force.capped(
        f"Sentry Guns (§{SECTION})",
        "sentry-gun-squad",
        force.count("colonial-marines-squad"),
        "Each Colonial Marines Squad allows one Sentry Gun Squad",
        "colonial-marines-squad",
    )
    for place in force.places("commando-squad"):
        row = force.rows[place]
        extras = row.options.get("extra-commando", 0) + row.options.get("extra-smartgun", 0)
        if extras > MOST_EXTRA_COMMANDOS:
            yield Problem(
                f"Squad size (§{SECTION})",
                f"{force.catalogue.title(row)} has {extras} extra models, "
                f"and may have {MOST_EXTRA_COMMANDOS} in all.",
                f"Remove {extras - MOST_EXTRA_COMMANDOS}.",
                (place,),
            )
