"""A game's state. Its one secret is `State.under`, and `view` lists what a seat may know."""

from typing import Any, Literal

from msgspec import UNSET, Struct, structs

from engine.core.outcome import Casualty, Ending
from engine.core.phrases import Phrases, Worded
from engine.skirmish.board import Board
from engine.skirmish.pools import BANE, SUCCESS, Part
from engine.skirmish.profiles import Gear, Kit
from engine.skirmish.scenarios import Goal

Mode = Literal["stealth", "combat"]


class Character(Struct, frozen=True):
    id: str
    seat: str
    kit: str
    """ "ping" for a token that has never been turned over."""
    zone: str
    door: str = ""
    """The doorway at which it stands."""
    touching: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    lost: int = 0
    stress: int = 0
    ping: bool = False
    activated: bool = False
    overwatch: bool = False
    broken: bool = False
    wounded: bool = False
    terrified: bool = False
    implanted_by: str = ""
    caught_by: str = ""
    prey: str = ""
    """The victim of the attack that a Xenomorph must make next."""
    next_attack: str = ""
    gripping: bool = False
    """Whether its prey is immobilized meanwhile."""


class Place(Struct, frozen=True, omit_defaults=True):
    zone: str
    door: str = ""
    touching: tuple[str, ...] = ()
    index: int = 0
    """In a narrow zone, how many others stand before it in the line."""


class Item(Struct, frozen=True):
    id: str
    zone: str
    gear: tuple[str, ...]


class Door(Struct, frozen=True):
    status: Literal["working", "sealed", "breached"] = "working"
    damage: int = 0


class Roll(Worded, Struct, frozen=True):
    character: str
    purpose: str
    parts: tuple[Part, ...]
    base: tuple[int, ...]
    stress: tuple[int, ...] = ()
    pushed: bool = False
    messed_up: bool = False
    target: str = ""
    """The character at whom it is aimed, if it is an attack."""
    phrases: Phrases = UNSET

    worded = ("purpose",)

    @property
    def successes(self) -> int:
        return 0 if self.messed_up else (self.base + self.stress).count(SUCCESS)

    @property
    def stressful(self) -> bool:
        return BANE in self.stress

    def said_parts(self) -> tuple[Part, ...]:
        """Give the parts with their phrases, for the pool of a pushed roll."""
        return tuple((self.said(f"parts.{n}"), dice) for n, (_, dice) in enumerate(self.parts))

    # The name of each part is worded too, as the field `parts.N`.

    def _worded_fields(self) -> tuple[str, ...]:
        return (*self.worded, *(f"parts.{n}" for n in range(len(self.parts))))

    def _read(self, field: str) -> str:
        _, _, n = field.partition(".")
        return self.parts[int(n)][0] if n else super()._read(field)

    def _write(self, field: str, words: str) -> None:
        if field in self.worded:
            super()._write(field, words)
            return
        parts, n = list(self.parts), int(field.removeprefix("parts."))
        parts[n] = words, parts[n][1]
        structs.force_setattr(self, "parts", tuple(parts))


class Activation(Struct, frozen=True):
    character: str
    moves: int = 0
    actions: int = 0
    """For a Xenomorph in combat, points of Speed."""
    begun: bool = False
    aimed: bool = False
    ambush: bool = False
    """Its first attack is still to come, and its enemies are unaware."""
    roamed: bool = False
    """It has changed zone, and its movement has not yet ended."""
    observed: bool = False


class Side(Struct, frozen=True):
    seat: str
    faction: str
    name: str
    deployment: tuple[str, ...]
    score: int = 0
    """The points of the enemy characters that have been eliminated."""
    calls_time: bool = False
    respawns: tuple[str, ...] = ()


class Settings(Struct, frozen=True):
    name: str
    goal: Goal
    points: int
    round_limit: int = 0
    exit: str = ""
    respawn: str = ""
    cards_needed: int = 0
    colonists: int = 0


class State(Struct):
    settings: Settings
    board: Board
    gear: dict[str, Gear]
    kits: dict[str, Kit]
    sides: dict[str, Side]
    order: tuple[str, ...]
    """Who moves first in stealth mode."""
    characters: dict[str, Character] = {}
    under: dict[str, str] = {}
    """The one secret: the kit under each token that has never been turned over."""
    gone: dict[str, Character] = {}
    """The dead and the departed, as they last were."""
    lines: dict[str, tuple[str, ...]] = {}
    """Those in each narrow zone, from its left or top end."""
    doors: dict[str, Door] = {}
    items: dict[str, Item] = {}
    items_made: int = 0
    colonists: tuple[str, ...] = ()
    """The zone of each that is still free."""
    escaped: tuple[str, ...] = ()
    round: int = 0
    mode: Mode = "stealth"
    ambusher: str = ""
    active: Activation | None = None
    rolls: tuple[Roll, ...] = ()
    """The last few, oldest first."""
    casualties: tuple[Casualty, ...] = ()
    ending: Ending | None = None
    format: int = 1

    def of(self, seat: str) -> list[Character]:
        return [each for each in self.characters.values() if each.seat == seat]

    def enemies(self, seat: str) -> list[Character]:
        return [each for each in self.characters.values() if each.seat != seat]

    def within(self, zone: str) -> list[Character]:
        return [each for each in self.characters.values() if each.zone == zone]

    def opponent(self, seat: str) -> str:
        return next(other for other in self.sides if other != seat)

    def anyone(self, id: str) -> Character:
        return self.characters.get(id) or self.gone[id]

    def kit(self, character: Character) -> Kit:
        """As anyone may know it."""
        return self.kits[character.kit]

    def true_kit(self, character: Character) -> Kit:
        """As its owner knows it."""
        return self.kits[self.under.get(character.id, character.kit)]

    def health(self, character: Character) -> int:
        return self.kit(character).health - character.lost

    def carried(self, character: Character) -> list[Gear]:
        """Each kind of gear that it has, once."""
        return [self.gear[id] for id in dict.fromkeys(character.gear)]

    def sealed(self, border: str) -> bool:
        return border in self.doors and self.doors[border].status == "sealed"

    def captive(self, captor: Character) -> Character | None:
        return next((c for c in self.characters.values() if c.caught_by == captor.id), None)

    def gripper(self, victim: Character) -> Character | None:
        return next(
            (c for c in self.characters.values() if c.gripping and c.prey == victim.id), None
        )

    def next_id(self) -> str:
        return str(len(self.characters) + len(self.gone) + 1)

    def change(self, id: str, **fields: Any) -> None:
        self.characters[id] = structs.replace(self.characters[id], **fields)

    def change_side(self, seat: str, **fields: Any) -> None:
        self.sides[seat] = structs.replace(self.sides[seat], **fields)

    def put(self, id: str, place: Place) -> None:
        self._lift(id)
        self.change(id, zone=place.zone, door=place.door, touching=place.touching)
        for other in place.touching:
            self.change(other, touching=(*self.characters[other].touching, id))
        if self.board.zones[place.zone].narrow:
            line = self.lines.get(place.zone, ())
            self.lines[place.zone] = (*line[: place.index], id, *line[place.index :])

    def remove(self, id: str) -> None:
        self._lift(id)
        self.gone[id] = self.characters.pop(id)

    def _lift(self, id: str) -> None:
        character = self.characters[id]
        for other in character.touching:
            kept = tuple(each for each in self.characters[other].touching if each != id)
            self.change(other, touching=kept)
        if character.zone in self.lines:
            self.lines[character.zone] = tuple(c for c in self.lines[character.zone] if c != id)

    def supposing(self, id: str, place: Place) -> "State":
        """A position to look at, in which one character stands elsewhere."""
        other = structs.replace(self, characters=self.characters.copy(), lines=self.lines.copy())
        other.put(id, place)
        return other
