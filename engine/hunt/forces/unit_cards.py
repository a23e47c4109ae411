"""A unit's stat lines, weapons and skills (§8), with what its level adds (§9.12)."""

from collections import Counter

from msgspec import structs

from engine.core.catalogue import ModelLine, UnitCard, WeaponLine
from engine.core.roster import RosterUnit
from engine.hunt.forces.ranks import UNRANKED
from engine.hunt.forces.units import models_of, units
from engine.hunt.profiles import Base, Profile, Weapon, skills, weapons

_HEAL: dict[Base, int] = {"small": 4, "medium": 5, "large": 6, "none": 6}


def fielded(row: RosterUnit) -> Counter[Profile]:
    """The kinds of model in one copy of `row`, with the level 2 bonus, as far as it is legal."""
    if row.unit not in units():
        return Counter()
    options = {
        option.id: max(0, min(row.options.get(option.id, 0), option.most))
        for option in units()[row.unit].options
    }
    return Counter(_veteran(each, row) for each in models_of(structs.replace(row, options=options)))


def _veteran(model: Profile, row: RosterUnit) -> Profile:
    stat = row.bonus.lower()
    if row.level < 2 or row.unit in UNRANKED or stat not in ("cc", "rs"):
        return model
    value = getattr(model.stats, stat)
    return structs.replace(model, stats=structs.replace(model.stats, **{stat: value and value + 1}))


def card_of(row: RosterUnit) -> UnitCard:
    models = fielded(row)
    if not models:
        return UnitCard()
    arms = [weapons()[id] for id in dict.fromkeys(id for model in models for id in model.weapons)]
    holders: list[Profile | Weapon] = [*models, *arms]
    known = (skills()[id] for holder in holders for id in holder.skills)
    ranked = row.unit not in UNRANKED
    return UnitCard(
        models=tuple(model_line(model, count) for model, count in models.items()),
        weapons=tuple(weapon_line(weapon) for weapon in arms),
        skills={skill.name: skill.text for skill in known}
        | (_level_perks(row, next(iter(models))) if ranked else {}),
        gains_levels=ranked,
    )


def model_line(model: Profile, count: int) -> ModelLine:
    stats = model.stats
    plain = (stats.move, stats.cc, stats.rs, stats.st, stats.con, stats.wounds)
    armour = f"{stats.armour}({stats.impenetrable})" if stats.impenetrable else stats.armour
    return ModelLine(
        name=model.name,
        count=count,
        stats=tuple(str(value or "–") for value in (*plain, armour, model.base)),
        wounds=stats.wounds,
        weapons=tuple(weapons()[id].name for id in model.weapons),
        skills=tuple(skills()[id].name for id in model.skills),
    )


def weapon_line(weapon: Weapon) -> WeaponLine:
    strength = f"+{weapon.strength}" if weapon.adds else str(weapon.strength)
    stats = ("CC" if weapon.close else "RS", strength, str(weapon.rate), str(weapon.avv))
    return WeaponLine(weapon.name, stats, tuple(skills()[id].name for id in weapon.skills))


def _level_perks(row: RosterUnit, model: Profile) -> dict[str, str]:
    bonus = f"+1 {row.bonus.upper()}, counted above." if row.bonus else "+1 CC or RS, to be chosen."
    sharers = "all Aliens of its base size" if model.faction == "aliens" else "the unit"
    perks = {
        2: bonus,
        3: f"One re-roll a turn for {sharers}.",
        4: f"Ignores a wound on 1–{_HEAL[model.base]}, unless it came from a Power Shot.",
    }
    return {f"Level {level}": text for level, text in perks.items() if level <= row.level}
