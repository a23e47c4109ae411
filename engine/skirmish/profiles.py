"""Characters, specialties and gear, as the data files have them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from engine.core.datafiles import Shape, built_in_text, read_toml
from engine.core.errors import BadData

HUMANS, XENOMORPHS = "humans", "xenomorphs"
FACTIONS = {HUMANS: "Humans", XENOMORPHS: "Xenomorphs"}
PING, FALSE_PING = "ping", "false-ping"
UNARMED, KEY_CARD, CATCH_POLE = "unarmed", "key-card", "catch-pole"

Skill = Literal["observation", "close_combat", "ranged_combat", "heavy_machinery", "medical_aid"]
SKILLS: dict[Skill, str] = {skill: skill.replace("_", " ").title() for skill in get_args(Skill)}
Range = Literal["adjacent", "short", "medium", "long", "extreme"]
BANDS: tuple[Range, ...] = get_args(Range)
Effect = Literal["dread", "toy", "drag", "pin", "wound", "kill", "terrify", "implant"]
Amount = Annotated[int, Meta(ge=0, le=99)]


class FullShape(Shape, frozen=True, omit_defaults=False):
    """Written with every field, since views carry these to the page as they are."""


class Weapon(FullShape, frozen=True, omit_defaults=True):
    damage: Amount
    modifier: int = 0
    nearest: Range = "adjacent"
    farthest: Range = "adjacent"
    piercing: bool = False
    full_auto: bool = False
    explosive: bool = False
    single_use: bool = False
    fire: bool = False

    @property
    def ranged(self) -> bool:
        return self.farthest != "adjacent"


class Gear(FullShape, frozen=True, omit_defaults=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    cost: Amount | None = None
    weapon: Weapon | None = None
    includes: tuple[str, ...] = ()
    """Gear that is built into it, and goes wherever it goes."""
    bonus: dict[Skill, int] = field(default_factory=dict)
    light: Amount = 0
    """Dice for Observation at Short range."""
    armor: Amount = 0
    acid_armor: Amount = 0
    close_damage: Amount = 0
    stops_facehugging: bool = False
    catches: bool = False

    @property
    def short_name(self) -> str:
        return self.aliases[0] if self.aliases else self.name


class Signature(FullShape, frozen=True, omit_defaults=True):
    """One row of a Xenomorph's table of attacks."""

    id: str
    name: str
    faces: tuple[int, ...]
    effect: Effect
    dice: Amount = 0
    damage: Amount = 0
    piercing: bool = False
    at_short: bool = False
    leads_to: str = ""


class Kit(FullShape, frozen=True):
    """What never changes about a character: a type from the book, or a team sheet's row."""

    model: str
    name: str
    kind: Literal["human", "synthetic", "xenomorph"]
    health: Annotated[int, Meta(ge=1, le=99)]
    skills: dict[Skill, Amount]
    cost: Amount | None = None
    """With its specialty and without extra gear: what it is worth when time runs out."""
    gear: tuple[str, ...] = ()
    speed: Amount = 0
    armor: Amount = 0
    fire_armor: Amount = 0
    acid: Amount = 0
    small: bool = False
    attacks: tuple[Signature, ...] = ()
    breaches_with: str = ""
    breeds: str = ""
    grows_into: str = ""
    specialty: str = ""
    ref: str = ""

    @property
    def xenomorph(self) -> bool:
        return self.kind == "xenomorph"

    def attack(self, id: str) -> Signature:
        return next(attack for attack in self.attacks if attack.id == id)


class Specialty(FullShape, frozen=True):
    id: str
    name: str
    cost: Amount
    bonus: dict[Skill, int]
    health: Amount = 0
    synthetic: bool = False


class _GearFile(FullShape, frozen=True):
    gear: tuple[Gear, ...]


class _CharacterFile(FullShape, frozen=True):
    character: tuple[Kit, ...]
    specialty: tuple[Specialty, ...] = ()


class Profiles(Struct, frozen=True):
    gear: dict[str, Gear]
    characters: dict[str, Kit]
    specialties: dict[str, Specialty]


def data_text(name: str) -> str:
    return built_in_text("engine.skirmish", name)


def repeated(ids: Iterable[str]) -> list[str]:
    listed = list(ids)
    return [id for id in dict.fromkeys(listed) if listed.count(id) > 1]


def read_profiles(gear_text: str, character_text: str) -> Profiles:
    gear = read_toml("gear.toml", gear_text, _GearFile).gear
    people = read_toml("characters.toml", character_text, _CharacterFile)
    read = Profiles(
        {each.id: each for each in gear},
        {kit.model: kit for kit in people.character},
        {each.id: each for each in people.specialty},
    )
    for fault in _gear_faults(gear, read):
        raise BadData(f"gear.toml: {fault}")
    for id in repeated([*(k.model for k in people.character), *(s.id for s in people.specialty)]):
        raise BadData(f"characters.toml: the id {id!r} is used twice")
    for kit in people.character:
        for fault in _kit_faults(kit, read):
            raise BadData(f"characters.toml: {kit.name}: {fault}")
    return read


def _gear_faults(gear: tuple[Gear, ...], read: Profiles) -> Iterator[str]:
    yield from (f"the id {id!r} is used twice" for id in repeated(each.id for each in gear))
    for each in gear:
        yield from (f"{each.name}: unknown gear {i!r}" for i in each.includes if i not in read.gear)
        if each.weapon and BANDS.index(each.weapon.nearest) > BANDS.index(each.weapon.farthest):
            yield f"{each.name}: its minimum range is beyond its maximum"


def _kit_faults(kit: Kit, read: Profiles) -> Iterator[str]:
    yield from (f"unknown gear {id!r}" for id in kit.gear if id not in read.gear)
    if not kit.xenomorph:
        yield from (f"it has no {skill}" for skill in SKILLS if skill not in kit.skills)
    for model in (kit.breeds, kit.grows_into):
        if model and model not in read.characters:
            yield f"unknown character {model!r}"
    if kit.attacks and sorted(f for a in kit.attacks for f in a.faces) != [1, 2, 3, 4, 5, 6]:
        yield "its attacks must cover each face of a D6 once"
    for id in (kit.breaches_with, *(attack.leads_to for attack in kit.attacks)):
        if id and all(attack.id != id for attack in kit.attacks):
            yield f"unknown attack {id!r}"


@cache
def profiles() -> Profiles:
    return read_profiles(data_text("gear.toml"), data_text("characters.toml"))
