"""The reference of Skirmish. Its characters, specialties and gear come from the data of play."""

from collections.abc import Sequence

from engine.core.reference import Article, AttackOdds, Chapter, Reference, Situation, StatTable
from engine.core.roster import Roster, RosterUnit
from engine.skirmish.profiles import (
    FALSE_PING,
    HUMANS,
    PING,
    SKILLS,
    XENOMORPHS,
    Gear,
    Kit,
    Specialty,
    profiles,
)
from engine.skirmish.reference import matchups
from engine.skirmish.teams.sheets import (
    STAT_HEADINGS,
    WEAPON_HEADINGS,
    card_of,
    gear_note,
    weapon_line,
)


class SkirmishReference(Reference):
    measure = "The chance that one attack hits, before any push"
    switches = matchups.SWITCHES

    def __init__(self) -> None:
        super().__init__("engine.skirmish", "the booklet, version 1.0")

    def listed_chapters(self) -> Sequence[Chapter]:
        known = profiles()
        return (
            Chapter("Characters", tuple(map(_character, _kits()))),
            Chapter("Specialties", tuple(map(_specialty, known.specialties.values()))),
            Chapter(
                "Weapons and gear", tuple(_gear(g) for g in known.gear.values() if gear_note(g))
            ),
        )

    def stat_tables(self, faction: str) -> Sequence[StatTable]:
        kits = (kit for kit in _kits() if _faction(kit) == faction)
        lines = (card_of(RosterUnit(kit.model)).models[0] for kit in kits)
        characters = StatTable(
            ("Character", *STAT_HEADINGS), tuple((line.name, *line.stats) for line in lines)
        )
        if faction != HUMANS:
            return (characters,)
        arms = (weapon_line(g, g.weapon, 1) for g in profiles().gear.values() if g.weapon)
        rows = tuple((line.name, *line.stats, ", ".join(line.skills)) for line in arms)
        return characters, StatTable(("Weapon", *WEAPON_HEADINGS, "Special"), rows)

    def targets(self, force: Roster) -> Sequence[str]:
        return list(matchups.kits_of(force))

    def odds(
        self, attackers: Roster, defenders: Roster, target: int, situation: Situation
    ) -> list[AttackOdds]:
        victim = list(matchups.kits_of(defenders).values())[target]
        return list(matchups.odds(matchups.kits_of(attackers), victim, situation))


def _kits() -> list[Kit]:
    return [kit for id, kit in profiles().characters.items() if id not in (PING, FALSE_PING)]


def _faction(kit: Kit) -> str:
    return XENOMORPHS if kit.xenomorph else HUMANS


def _character(kit: Kit) -> Article:
    card = card_of(RosterUnit(kit.model))
    stats = zip(STAT_HEADINGS, card.models[0].stats, strict=True)
    text = ", ".join(f"{name} {value}" for name, value in stats if value != "–") + "."
    if kit.xenomorph:
        text += "".join(f" {name}: {note}" for name, note in card.skills.items())
    else:
        text += f" It comes with: {', '.join(profiles().gear[id].name for id in kit.gear)}."
    return Article(kit.name, "Building Teams", text, (_faction(kit),), on_sheet=kit.xenomorph)


def _specialty(specialty: Specialty) -> Article:
    gains = [f"{SKILLS[skill]} +{dice}" for skill, dice in specialty.bonus.items()]
    gains += [f"Health +{specialty.health}"] * bool(specialty.health)
    text = f"{', '.join(gains)}. It costs {specialty.cost}."
    return Article(specialty.name, "Specialties", text, (HUMANS,))


def _gear(gear: Gear) -> Article:
    section = "Armor" if gear.armor else "Vision Devices" if gear.light else "Building Teams"
    return Article(
        gear.name,
        "Weapons" if gear.weapon else section,
        gear_note(gear),
        (HUMANS,),
        gear.aliases,
        on_sheet=gear.weapon is None,
    )
