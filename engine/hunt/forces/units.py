"""The entries of the force lists (§10.1): what each costs, and the models that it brings."""

from functools import cache

from msgspec import structs

from engine.core.datafiles import Shape
from engine.core.roster import RosterUnit
from engine.hunt.profiles import Profile, profiles, read_data


class UnitOption(Shape, frozen=True):
    id: str
    name: str
    points: int
    most: int = 1
    model: str = ""
    weapons: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


class Unit(Shape, frozen=True):
    id: str
    name: str
    points: int
    models: dict[str, int]
    options: tuple[UnitOption, ...] = ()
    unique: bool = False
    weight: int = 1
    aliases: tuple[str, ...] = ()
    note: str = ""
    inferred: str = ""


class OptionFacts(Shape, frozen=True):
    """What holds for an option whichever unit takes it."""

    unique: bool = False
    aliases: tuple[str, ...] = ()


class ForceLists(Shape, frozen=True):
    edition: str
    unit: tuple[Unit, ...]
    option: dict[str, OptionFacts]


@cache
def force_lists() -> ForceLists:
    return read_data("units.toml", ForceLists)


@cache
def units() -> dict[str, Unit]:
    return {unit.id: unit for unit in force_lists().unit}


def models_of(row: RosterUnit) -> list[Profile]:
    """Every model in one copy of `row`, armed with its options."""
    unit = units()[row.unit]
    models = [profiles()[model] for model, count in unit.models.items() for _ in range(count)]
    for option in unit.options:
        count = row.options.get(option.id, 0)
        if option.model:
            models += [profiles()[option.model]] * count
        elif count:
            first = models[0]
            models[0] = structs.replace(
                first, weapons=first.weapons + option.weapons, skills=first.skills + option.skills
            )
    return models
