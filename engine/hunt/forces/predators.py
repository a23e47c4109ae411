"""The Predator force list (§10.1.3)."""

from collections.abc import Iterator

from engine.core.problems import AddOption, AddUnit, Meter, Problem
from engine.hunt.forces.catalogue import ELDERS, PACKS
from engine.hunt.forces.muster import Muster

SECTION = "10.1.3"
EXTRA_YOUNGBLOODS = ("extra-blade-youngblood", "extra-stick-youngblood")


def meters(force: Muster) -> list[Meter]:
    """A Berserker of either kind takes two slots."""
    return [
        Meter("Elder slots", force.count(*force.category(ELDERS), "berserker-elder"), 1, 2),
        Meter("Hunt Pack slots", force.count(*force.category(PACKS), "predator-berserker"), 2, 6),
    ]


def problems(force: Muster) -> Iterator[Problem]:
    for meter, category in zip(meters(force), (ELDERS, PACKS), strict=True):
        yield from force.slots(SECTION, meter, force.category(category))
    for rule, unit, reason, *grantors in (
        ("Hunters", "hunter-elder", "A Hunter Elder needs a Warrior Elder", "warrior-elder"),
        (
            "Hunters",
            "predator-hunter",
            "Each Predator Warrior allows one Predator Hunter",
            "predator-warrior",
        ),
        (
            "Hellhounds",
            "hellhound-pack",
            "Each Hunter or Hunter Elder allows one Hellhound Pack",
            "predator-hunter",
            "hunter-elder",
        ),
    ):
        most = force.count(*grantors)
        yield from force.capped(f"{rule} (§{SECTION})", unit, most, reason, *grantors)
    yield from _too_many_decoys(force)


def _too_many_decoys(force: Muster) -> Iterator[Problem]:
    mimics = [*force.category(ELDERS), *force.category(PACKS)]
    mimics.remove("hellhound-pack")
    packs = {place: force.rows[place] for place in force.places("youngblood-pack")}
    most = force.count(*mimics) + sum(
        row.count * row.options.get(extra, 0)
        for row in packs.values()
        for extra in EXTRA_YOUNGBLOODS
    )
    if (held := force.count("vocal-mimicry-token")) > most:
        yield Problem(
            f"Vocal Mimicry (§{SECTION})",
            f"Each Predator, Hellhounds apart, allows one Vocal Mimicry Token, "
            f"so this force may have {most}, not {held}.",
            f"Remove {held - most}, or add Predators.",
            force.places("vocal-mimicry-token"),
            (
                *(AddUnit(unit) for unit in mimics),
                *(AddOption(place, extra) for place in packs for extra in EXTRA_YOUNGBLOODS),
            ),
        )
