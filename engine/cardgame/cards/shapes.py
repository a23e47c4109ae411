"""The vocabulary in which cards are written. docs/cardgame-cards.md explains each word."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

Kind = Literal["main", "supporting", "location", "item", "event"]
Timing = Literal["move", "mature", "combat", "search"]
Stat = Literal[
    "hit", "damage", "defence", "resistance", "armour", "speed", "power", "moves", "hand", "income"
]
Condition = Annotated[
    str,
    Meta(
        pattern=r"^(not )?((is|at|foe|foe-at|with|holds|beside):.+"
        r"|close|ranged|hidden|ganged|armoured|hurt|rotated|unopposed|contested)$"
    ),
]
"""A word, or a word and names joined by `|`, of which one must fit. `not ` turns it round."""

# fmt: off
Trait = Literal[
    "acid-proof", "aloof", "ambush", "best-of-two", "breach", "captures", "checkpoint", "claws",
    "dishonoured", "distinct", "doubles-pool", "early", "endless", "falters", "first-strike",
    "formation", "gas-proof", "guard", "hub", "hunted", "jams", "learns", "mask", "military",
    "no-attack", "no-defence", "no-items", "outage", "pierces", "pool-per-four", "pool-per-kill",
    "pool-per-rescue", "ravaged", "rend", "researches", "sealed", "shaft", "shields", "slips",
    "slow", "spares-aliens", "spots", "sprints", "still", "survives", "twice", "twins", "volatile",
    "wet", "worst-of-two", "worth-two",
]
Verb = Literal[
    "boost", "pool", "research", "heal", "harm", "hide", "find", "choose", "sweep", "explore",
    "ready", "step", "expose", "reload", "repair", "hive", "evacuate", "arm", "deploy",
    "detach", "jelly", "refill", "redraw", "recover", "discard", "end", "breed", "capture",
    "wreck", "mend", "goal", "hasten",
]
# fmt: on
Who = Literal["nobody", "own", "attacker", "defender", "foe", "foe-attacker", "captive"]
Target = Literal["", "here", "adjacent", "place", "opponent", "lasting", "discard"]
Scope = Literal["subject", "target", "here", "place", "side", "everyone"]


class Shape(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Modifier(Shape, frozen=True):
    stat: Stat
    amount: int
    when: tuple[Condition, ...] = ()
    per: Literal["", "token", "foe-token", "earlier-attacker", "coverer"] = ""


class Weapon(Shape, frozen=True):
    reach: Literal["close", "short", "long"]
    damage: int
    adds_power: bool = False
    hit: int = 0
    acid: int = 0
    """Added to the splash of an Alien that it kills."""
    traits: tuple[Literal["club", "thrown", "blast", "single-use", "emplaced"], ...] = ()
    needs: str = ""
    """A resource that its user must have."""


class Effect(Shape, frozen=True):
    do: Verb
    on: Scope = "subject"
    amount: int = 0
    what: str = ""
    modifiers: tuple[Modifier, ...] = ()
    traits: tuple[Trait, ...] = ()
    grants: tuple[str, ...] = ()
    turns: int = 1
    """How long a boost lasts, this turn included. 0 is for good."""
    when: tuple[Condition, ...] = ()


class Ability(Shape, frozen=True):
    """One way to play an event, or to use a card in play."""

    timing: tuple[Timing, ...]
    effects: tuple[Effect, ...]
    who: Who = "own"
    """The subject of an event. That of a card in play is its owner, holder or visitor."""
    when: tuple[Condition, ...] = ()
    target: Target = ""
    target_when: tuple[Condition, ...] = ()
    pool: int = 0
    honour: int = 0
    rotates: bool = False
    spends: bool = False
    """Whether the item is discarded."""
    limit: Literal["", "turn", "game"] = ""


class Card(Shape, frozen=True, dict=True):
    name: str
    kind: Kind
    position: Literal["", "marines", "predators", "aliens"] = ""
    speed: int = 0
    power: int = 0
    honour: int = 0
    resources: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """Each must be met, by any of its names joined by `|`."""
    beside: str = ""
    """The resource that every adjacent location must have."""
    travel: int = 0
    """The moves to another location of the same name."""
    unique: bool = False
    permanent: bool = False
    in_decks: bool = True
    weapons: tuple[Weapon, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    traits: tuple[Trait, ...] = ()
    abilities: tuple[Ability, ...] = ()
    instinct: tuple[Ability, ...] = ()
    """What the automatic Aliens do with it instead."""
    manual: str = ""
    """What its player carries out by adjustments. Empty if the engine applies the whole card."""
    pool: int = 0
    """The fixed cost of a manual event."""

    @cached_property
    def tags(self) -> frozenset[str]:
        """All that a restriction can name: its name and resources, and what follows from them."""
        tags = {self.name, *self.resources}
        reaches = {weapon.reach for weapon in self.weapons}
        if self.kind == "item" and reaches - {"close"}:
            tags |= {"Ranged", *(["Short-Ranged"] if "short" in reaches else [])}
        if self.kind in ("main", "supporting"):
            tags.add(self.kind.title())
            if not tags & {"Alien", "Predator", "Synthetic", "Animal"}:
                tags.add("Human")
            if self.name.endswith("Queen"):
                tags.add("Queen")
        return frozenset(tags)
