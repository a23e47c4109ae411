"""A position. `Open` is the table, and `State` adds the cards, the piles and the true markers."""

from typing import Literal

from msgspec import Struct

from engine.cardgame.cards.shapes import Ability, Awaited, Card, Ending, Modifier
from engine.cardgame.scenarios import BaseRules, Terms
from engine.core.outcome import Outcome

CENTRAL = "central"
HARD_MEAT, COMBAT, SPENT, SURVIVORS = "hard-meat", "combat", "combat-spent", "survivors"
AUTOMATIC = "aliens"
"""The seat that an advanced scenario adds."""
EVERY_HIVE = "*"
THROWN = -2
"""The `weapon` of a rope that is thrown at short range, and not in close combat."""

Party = Literal["", "solo", "blooded", "unblooded"]
Tally = Literal["pool", "honour", "goal", "leader_goal", "rescued", "research", "hand_size"]
Mode = Literal["close", "ranged", "capture", "lasso"]


class Settings(Struct, frozen=True):
    terms: Terms
    base: BaseRules
    turn_limit: int = 0
    prompts: str = "usual"
    selection: str = "draft"
    young_queen: bool = False
    random_centre: bool = True
    difficulty: str = ""
    """Of the automatic Aliens. It is empty without them, and in games of release 0.1.0."""


class Side(Struct):
    seat: str
    faction: str
    team: str
    name: str
    hand_size: int
    party: Party = ""
    cast: tuple[str, ...] = ()
    """Its starting characters: as listed, then as drafted. A pack's Leader is first."""
    gear: tuple[str, ...] = ()
    start: tuple[str, ...] = ()
    """Its starting locations. The characters stand at the first."""
    pool: int = 0
    honour: int = 0
    goal: int = 0
    """The honour, or the rescues, that it needs."""
    leader_goal: int = 0
    """What an Unblooded pack also needs once its Leader has moved or attacked."""
    rescued: int = 0
    research: int = 0
    deeds: tuple[str, ...] = ()
    """What it has achieved, such as `trophy`, `evacuated` or `chip`."""
    out: bool = False


class Place(Struct, omit_defaults=True):
    id: str
    card: str
    module: str
    """The string in which it was first played. Empty for a Chamber that is not in play yet."""
    home: str = ""
    """The pile that its card goes to on leaving play, as for figures and items."""
    exits: tuple[str, ...] = ()
    branch_of: str = ""
    starting: bool = False
    hives: tuple[str, ...] = ()
    """The seats of whose hive it is a part."""
    damaged: bool = False
    items: tuple[str, ...] = ()


class Figure(Struct, omit_defaults=True):
    """A character in play, or an Alien token that lies loose in a Breeding Chamber."""

    id: str
    card: str
    seat: str
    """Empty for a Supporting Character that nobody controls."""
    place: str
    """Empty while it is hidden."""
    home: str = ""
    role: Literal["", "leader", "student", "token"] = ""
    items: tuple[str, ...] = ()
    tokens: int = 0
    damage: int = 0
    moved: int = 0
    rotated: bool = False
    captor: str = ""
    rival: str = ""
    """The other participant in its challenge."""
    adult: str = ""
    """What a Chest Burster will mature into."""
    marks: tuple[str, ...] = ()


class Item(Struct, omit_defaults=True):
    id: str
    card: str
    at: str
    """A figure or a place."""
    home: str = ""
    marks: tuple[str, ...] = ()
    held_by: str = ""
    """The Predator at the other end of a rope."""
    copies: str = ""
    """The card that it works as."""


class Marker(Struct, omit_defaults=True):
    id: str
    figure: str
    place: str
    moved: int = 0


class Boost(Struct, omit_defaults=True):
    """A lasting effect. It covers the figures that fit all of `figure`, `place` and `seats`."""

    id: str
    card: str
    """Empty for pool that was spent."""
    owner: str
    until: int
    """Its last turn, or 0."""
    figure: str = ""
    place: str = ""
    seats: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    traits: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()
    home: str = ""
    """Set if it is a permanent event, whose card stays in play with it."""
    removes: tuple[str, ...] = ()
    ends: Ending = ""
    other: str = ""
    """The figure whose stirring ends it, the other rival, or the marker that it covers."""
    foe: str = ""
    """The only figure against which it counts."""
    after: Awaited = ""
    wait: int = 0
    """How many more of `after` it needs before it works."""
    notes: tuple[str, ...] = ()
    """The places that it has counted, or the seats that have begun a search under it."""
    amount: int = 0
    """The pool or the die that it remembers."""
    paid: int = 0
    """The pool that its card cost."""


class Timer(Struct, omit_defaults=True):
    id: str
    kind: str
    due: int
    place: str
    figure: str = ""
    other: str = ""
    amount: int = 0

    @property
    def is_early(self) -> bool:
        """Whether it goes off as combat starts, and not as the turn ends."""
        return self.kind == "charge" or (self.kind, self.other) == ("vacuum", "move")


class Attack(Struct, frozen=True, omit_defaults=True):
    attacker: str
    target: str
    """A figure or a marker."""
    mode: Mode
    item: str = ""
    weapon: int = -1
    """Which weapon of the item, or of the attacker's own card. -1 is none: a club, or bare."""
    hit: int = 0
    """What the card that grants a free attack adds to its roll."""
    roll: int = 0
    """Its die, once that is cast."""
    result: Literal["", "hit", "miss", "cancelled"] = ""
    card: str = ""
    """The card whose weapon it uses, if the attacker does not hold that."""
    further: int = 0
    """How many locations it reaches beyond its weapon's range."""
    rider: str = ""
    """The card that says what a hit does in place of damage."""
    aim: str = ""
    """The item at which it is aimed."""

    @property
    def at_range(self) -> bool:
        return self.mode == "ranged" or self.weapon == THROWN


class Open(Struct, kw_only=True):
    settings: Settings
    sides: dict[str, Side]
    order: tuple[str, ...] = ()
    turn: int = 0
    round: str = "setup"
    numbered: int = 0
    strings: dict[str, tuple[str, ...]] = {}
    places: dict[str, Place] = {}
    figures: dict[str, Figure] = {}
    items: dict[str, Item] = {}
    markers: dict[str, Marker] = {}
    boosts: dict[str, Boost] = {}
    timers: dict[str, Timer] = {}
    attacks: tuple[Attack, ...] = ()
    fresh: tuple[str, ...] = ()
    """Hive locations for which the automatic Aliens have not rolled yet."""
    facts: tuple[str, ...] = ()
    """What has happened once and for all, such as `power`."""
    used: tuple[str, ...] = ()
    """What may be done once a turn, and has been."""
    outcome: Outcome | None = None

    @property
    def terms(self) -> Terms:
        return self.settings.terms

    @property
    def base(self) -> BaseRules:
        return self.settings.base

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{self.numbered + 1}"

    def of(self, seat: str) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.seat == seat]

    def at(self, place: str) -> list[Figure]:
        """The unhidden figures at `place`."""
        return [figure for figure in self.figures.values() if place and figure.place == place]

    def markers_at(self, place: str) -> list[Marker]:
        return [marker for marker in self.markers.values() if marker.place == place]

    def markers_of(self, figure: str) -> list[Marker]:
        return [marker for marker in self.markers.values() if marker.figure == figure]

    def seats_of(self, faction: str) -> list[str]:
        return [seat for seat, side in self.sides.items() if side.faction == faction]

    def faction(self, seat: str) -> str:
        return self.sides[seat].faction if seat else ""

    def is_automatic(self, seat: str) -> bool:
        return self.terms.automatic and seat == AUTOMATIC

    def players(self) -> list[str]:
        """The seats that are still in the game and choose for themselves, in turn order."""
        return [s for s in self.order if not self.sides[s].out and not self.is_automatic(s)]

    def allied(self, one: str, other: str) -> bool:
        return bool(one and other) and self.sides[one].team == self.sides[other].team


class State(Open, kw_only=True):
    cards: dict[str, Card]
    piles: dict[str, list[str]]
    """Every hand, deck and discard pile. Each is kept sorted, and drawn from at random."""
    real: dict[str, str] = {}
    """The true marker of each hidden figure."""

    def card(self, thing: Figure | Place | Item) -> Card:
        return self.cards[thing.card]

    def acts_as(self, item: Item) -> Card:
        return self.cards[item.copies or item.card]

    def abilities(self, seat: str, id: str) -> tuple[Ability, ...]:
        card = self.cards[id]
        return card.instinct if card.instinct and self.is_automatic(seat) else card.abilities


def hand(seat: str) -> str:
    return f"{seat}:hand"


def deck(seat: str) -> str:
    return f"{seat}:deck"


def discards(seat: str) -> str:
    return f"{seat}:discards"


def under(seat: str, figure: str) -> str:
    """The events that are stored face down under a character."""
    return f"{seat}:under-{figure}"


def module_deck(module: str) -> str:
    return f"{module}:module"
