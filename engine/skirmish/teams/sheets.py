"""A team sheet's row as a character: its skills, its gear, and its card."""

from collections.abc import Iterator

from msgspec import structs

from engine.core.catalogue import ModelLine, UnitCard, WeaponLine
from engine.core.problems import MOST_COPIES
from engine.core.roster import RosterUnit
from engine.skirmish.profiles import SKILLS, UNARMED, Gear, Kit, Weapon, profiles

STAT_HEADINGS = ("OBS", "CC", "RC", "HM", "MED", "Health", "Armor", "Speed")
WEAPON_HEADINGS = ("Mod.", "Damage", "Range")
STRESS_BOXES = 10


def kit_of(row: RosterUnit) -> Kit:
    """Whatever is wrong with the row's options, for a known character."""
    known = profiles()
    kit = known.characters[row.unit]
    taken = {} if kit.xenomorph else {id: n for id, n in row.options.items() if n > 0}
    bought = [id for id, n in taken.items() if id in known.gear for _ in range(min(n, MOST_COPIES))]
    gear = tuple(part for id in (*kit.gear, *bought) for part in (id, *known.gear[id].includes))
    kit = structs.replace(kit, gear=gear)
    specialty = next((known.specialties[id] for id in taken if id in known.specialties), None)
    if specialty is None:
        return kit
    return structs.replace(
        kit,
        kind="synthetic" if specialty.synthetic else kit.kind,
        skills={skill: n + specialty.bonus.get(skill, 0) for skill, n in kit.skills.items()},
        health=kit.health + specialty.health,
        cost=(kit.cost or 0) + specialty.cost,
        specialty=specialty.name,
    )


def weapon_line(gear: Gear, weapon: Weapon, number: int) -> WeaponLine:
    traits = {
        "Armor piercing": weapon.piercing,
        "Full auto": weapon.full_auto,
        "Explosive": weapon.explosive,
        "Single use": weapon.single_use,
        "Fire damage": weapon.fire,
    }
    stats = (
        f"{weapon.modifier:+}" if weapon.modifier else "–",
        f"{weapon.damage}{'E' * weapon.explosive}",
        f"{weapon.nearest[0]}/{weapon.farthest[0]}".upper(),
    )
    name = f"{number} × {gear.name}" if number > 1 else gear.name
    return WeaponLine(name, stats, tuple(trait for trait, has in traits.items() if has))


def _effects(gear: Gear) -> Iterator[str]:
    yield from (f"{SKILLS[skill]} +{dice}." for skill, dice in gear.bonus.items())
    told = {
        f"Observation +{gear.light} at Short range.": gear.light,
        f"Armor {gear.armor}.": gear.armor,
        f"Armor {gear.acid_armor} against acid.": gear.acid_armor,
        f"Base damage {gear.close_damage} in close combat.": gear.close_damage,
        "Its wearer cannot be facehugged.": gear.stops_facehugging,
        "A Close Combat hit holds an Adjacent Xenomorph, and does no damage.": gear.catches,
    }
    yield from (text for text, has in told.items() if has)


def gear_note(gear: Gear) -> str:
    """All that it does, for someone who is about to buy it."""
    if gear.weapon is None:
        return " ".join(_effects(gear))
    line = weapon_line(gear, gear.weapon, 1)
    stats = (f"{name} {stat}" for name, stat in zip(WEAPON_HEADINGS, line.stats, strict=True))
    return " ".join([", ".join([*stats, *map(str.lower, line.skills)]) + ".", *_effects(gear)])


def _xenomorph_notes(kit: Kit) -> dict[str, str]:
    notes = {"Acid Splash": f"{kit.acid} dice, and one for each point of damage taken."}
    if kit.armor != kit.fire_armor:
        notes["Fire"] = f"Armor {kit.fire_armor} against fire."
    if kit.small:
        notes["Small"] = "Ranged attacks on it lose 2 dice. It is destroyed at zero Health."
    for attack in kit.attacks:
        figures = (
            f"{attack.dice} dice" * bool(attack.dice),
            f"damage {attack.damage}" * bool(attack.damage),
            "armor piercing" * attack.piercing,
            _EFFECTS[attack.effect],
        )
        faces = "–".join(map(str, attack.faces))
        notes[f"{faces}: {attack.name}"] = ", ".join(filter(None, figures)) + "."
    return notes


_EFFECTS = {
    "dread": "stress +1, then a panic roll",
    "toy": "the victim drops an item, then a panic roll",
    "drag": "may drag the victim one zone",
    "pin": "immobilizes; friends roll for panic; a Headbite follows",
    "wound": "",
    "kill": "any damage kills a human; friends roll for panic",
    "terrify": "terrifies; the Final Embrace follows",
    "implant": "the victim is facehugged and broken",
}


def card_of(row: RosterUnit) -> UnitCard:
    known = profiles()
    if row.unit not in known.characters:
        return UnitCard()
    kit = kit_of(row)
    carried = [known.gear[id] for id in dict.fromkeys(kit.gear)]
    armor = max([kit.armor, *(gear.armor for gear in carried)])
    stats = (*(kit.skills.get(skill) for skill in SKILLS), kit.health, armor, kit.speed)
    if kit.xenomorph:
        notes = _xenomorph_notes(kit)
    else:
        notes = {gear.name: text for gear in carried if (text := " ".join(_effects(gear)))}
        carried.append(known.gear[UNARMED])
    if kit.kind == "synthetic":
        notes[kit.specialty] = "No stress and no pushing. It is repaired with Heavy Machinery."
    line = ModelLine(
        kit.name,
        1,
        tuple(str(stat or "–") for stat in stats),
        kit.health,
        skills=(kit.specialty,) if kit.specialty else (),
    )
    weapons = (weapon_line(g, g.weapon, kit.gear.count(g.id)) for g in carried if g.weapon)
    tracks = {"Stress": STRESS_BOXES} if kit.kind == "human" else {}
    return UnitCard((line,), tuple(weapons), notes, tracks=tracks)
