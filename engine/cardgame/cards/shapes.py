"""The vocabulary in which cards are written. docs/cardgame-cards.md explains each word."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from engine.core.datafiles import Shape

Kind = Literal["main", "supporting", "location", "item", "event"]
Timing = Literal["move", "mature", "combat", "dice", "search"]
Stat = Literal[
    "hit", "damage", "wounds", "defence", "resistance", "armour", "speed", "power", "moves",
    "hand", "income", "research",
]  # fmt: skip
Condition = Annotated[
    str,
    Meta(
        pattern=r"^(not )?((is|at|foe|foe-at|with|holds|beside):.+"
        r"|close|ranged|hidden|ganged|armoured|hurt|rotated|unopposed|mutual|contested"
        r"|attacking)$"
    ),
]
"""A word, or a word and names joined by `|`, of which one must fit. `not ` turns it round."""

# fmt: off
Trait = Literal[
    "acid-proof", "aloof", "ambush", "backs-to-wall", "best-of-two", "breach", "captures",
    "checkpoint", "claws", "cocooned", "cowers", "dishonoured", "distinct", "doubles-pool",
    "drains", "drowsy", "early", "empties", "endless", "falters", "first-strike", "formation",
    "gas-proof", "guard", "guides", "halves", "head-shot", "hindered", "hub", "hunted", "jams",
    "learns", "mask", "military", "no-attack", "no-defence", "no-items", "outage",
    "overconfident", "pierces", "pool-per-four", "pool-per-kill", "pool-per-rescue", "powered",
    "ravaged", "rend", "researches", "scrounges", "sealed", "shaft", "shields", "slips", "slow",
    "spares-aliens", "spatters", "spots", "sprints", "stands-off", "still", "survives", "twice",
    "twins", "volatile", "wet", "worst-of-two", "worth-two",
]
Verb = Literal[
    "boost", "pool", "research", "heal", "harm", "hide", "find", "choose", "sweep", "explore",
    "ready", "step", "expose", "reload", "repair", "hive", "evacuate", "arm", "deploy",
    "detach", "jelly", "refill", "redraw", "recover", "discard", "end", "breed", "capture",
    "wreck", "mend", "goal", "hasten", "gamble", "tire", "break", "scrap", "free", "peek", "dig",
    "reroll", "attack", "repeat", "counter", "retarget", "cancel", "count",
]
Target = Literal[
    "", "here", "adjacent", "place", "opponent", "discard", "item", "victim", "own-victim",
    "lasting", "ongoing", "roll-event", "defence-event",
]
# fmt: on
WeaponTrait = Literal["club", "thrown", "returns", "keen", "blast", "single-use", "emplaced"]
Who = Literal["nobody", "own", "attacker", "defender", "foe", "foe-attacker", "captive"]
Trigger = Literal["", "miss", "hit", "clean-hit", "wound", "kill"]
Scope = Literal["subject", "target", "foe", "here", "place", "side", "opponents", "everyone"]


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
    traits: tuple[WeaponTrait, ...] = ()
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
    upon: Trigger = ""
    """What the die of the subject's attack, or of the attack on it, is about to do."""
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
            if self.name.startswith("Pvt ") or self.name == "Marine Private":
                tags.add("Private")
        return frozenset(tags)
