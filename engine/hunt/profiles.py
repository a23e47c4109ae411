"""Stat lines, weapons and skills (§2.3, §2.4, §8)."""

from functools import cache
from typing import Literal, TypeVar

from engine.core.datafiles import Shape, built_in_text, read_toml
from engine.core.errors import BadData

T = TypeVar("T")

Faction = Literal["marines", "aliens", "predators"]
Base = Literal["small", "medium", "large", "none"]
Role = Literal["hq", "troop", "support", "pack", "token"]

FACTIONS: dict[str, str] = {"marines": "Marines", "aliens": "Aliens", "predators": "Predators"}
OCCUPATION: dict[Base, int] = {"small": 1, "medium": 2, "large": 3, "none": 6}
FRAGS: dict[Base, int] = {"small": 1, "medium": 2, "large": 5, "none": 5}
HIVE_RANK: dict[Base, str] = {
    "small": "small",
    "medium": "medium",
    "large": "large",
    "none": "large",
}
"""The key in `Roster.ranks` under which a hive keeps each base size's level (§9.12)."""


class Skill(Shape, frozen=True):
    id: str
    name: str
    section: str
    text: str


class Weapon(Shape, frozen=True):
    id: str
    name: str
    strength: int
    rate: int
    avv: int
    close: bool = False
    adds: bool = False
    """Whether `strength` is added to the wielder's St."""
    skills: tuple[str, ...] = ()
    inferred: str = ""


class Stats(Shape, frozen=True):
    move: int
    cc: int
    rs: int
    st: int
    con: int
    wounds: int
    armour: int
    impenetrable: int = 0


class Profile(Shape, frozen=True):
    """A kind of model, with the ids of its weapons and skills."""

    id: str
    name: str
    faction: Faction
    role: Role
    base: Base
    stats: Stats
    skills: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    inferred: str = ""


class _File(Shape, frozen=True):
    skill: tuple[Skill, ...] = ()
    weapon: tuple[Weapon, ...] = ()
    model: tuple[Profile, ...] = ()


def data_text(name: str) -> str:
    return built_in_text("engine.hunt", name)


def read_data(name: str, shape: type[T]) -> T:
    return read_toml(name, data_text(name), shape)


def _check(file: str, entry: str, named: tuple[str, ...], known: dict[str, T]) -> None:
    for name in named:
        if name not in known:
            raise BadData(f"{file}: {entry}: unknown weapon or skill {name!r}")


@cache
def skills() -> dict[str, Skill]:
    return {skill.id: skill for skill in read_data("skills.toml", _File).skill}


@cache
def weapons() -> dict[str, Weapon]:
    found = read_data("weapons.toml", _File).weapon
    for weapon in found:
        _check("weapons.toml", weapon.name, weapon.skills, skills())
    return {weapon.id: weapon for weapon in found}


@cache
def profiles() -> dict[str, Profile]:
    found = read_data("models.toml", _File).model
    for profile in found:
        _check("models.toml", profile.name, profile.skills, skills())
        _check("models.toml", profile.name, profile.weapons, weapons())
    return {profile.id: profile for profile in found}
