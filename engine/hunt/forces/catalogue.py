"""The force lists' data, in the shapes that the builder and the exports know."""

from engine.core.catalogue import Catalogue, CatalogueEntry, Option
from engine.hunt.forces.units import OptionFacts, Unit, UnitOption, force_lists, units
from engine.hunt.profiles import FACTIONS, HIVE_RANK, Profile, profiles, weapons

HQ, TROOPS, SUPPORT = "HQ", "Troops", "Support"
ELDERS, PACKS, TOKENS = "Elders", "Hunt Packs", "Tokens"
_CATEGORIES = {"hq": HQ, "troop": TROOPS, "support": SUPPORT, "pack": PACKS, "token": TOKENS}


def build_catalogue() -> Catalogue:
    return Catalogue(
        system="hunt",
        game="The Hunt Begins",
        edition=force_lists().edition,
        factions=FACTIONS,
        entries={unit.id: _entry(unit) for unit in units().values()},
        stat_headings=("M", "CC", "RS", "St", "Con", "W", "A", "Base"),
        weapon_headings=("Type", "St", "RoA", "AVV"),
        usual_limit=250,
        top_level=4,
        bonuses=("CC", "RS"),
        rank_keys=tuple(dict.fromkeys(HIVE_RANK.values())),
    )


def first_model(unit: str) -> Profile:
    return profiles()[next(iter(units()[unit].models))]


def _entry(unit: Unit) -> CatalogueEntry:
    model = first_model(unit.id)
    elder = (model.faction, model.role) == ("predators", "hq")
    return CatalogueEntry(
        id=unit.id,
        name=unit.name,
        faction=model.faction,
        category=ELDERS if elder else _CATEGORIES[model.role],
        points=unit.points,
        options=tuple(_option(option) for option in unit.options),
        most=1 if unit.unique else None,
        stacks=model.role == "token" or (model.faction == "aliens" and model.role != "hq"),
        weight=unit.weight,
        aliases=unit.aliases,
        note=unit.note,
    )


def _option(option: UnitOption) -> Option:
    facts = force_lists().option.get(option.id, OptionFacts())
    kinds = {
        "close combat weapon" if weapons()[id].close else "ranged weapon" for id in option.weapons
    }
    return Option(
        id=option.id,
        name=option.name,
        points=option.points,
        most=option.most,
        fills=tuple(sorted(kinds)),
        unique=facts.unique,
        aliases=facts.aliases,
    )
