"""The vocabulary in which cards are written. docs/cardgame-cards.md explains each word."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from engine.core.datafiles import Shape

Kind = Literal["main", "supporting", "location", "item", "event"]
Timing = Literal[
    "move", "mature", "combat", "dice", "search",
    "before-moves", "after-moves", "combat-start", "shooting", "found", "exposure",
]  # fmt: skip
Stat = Literal[
    "hit", "damage", "wounds", "defence", "resistance", "armour", "speed", "power", "moves",
    "hand", "income", "research", "life", "dash", "luck", "rotation-cost", "stealth-cost",
]  # fmt: skip
Condition = Annotated[
    str,
    Meta(
        pattern=r"^(not )?((is|at|foe|foe-at|with|holds|beside|near):.+"
        r"|close|ranged|hidden|ganged|armoured|hurt|rotated|unopposed|mutual|contested"
        r"|attacking|face-to-face|distant|alone|connected)$"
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
    "barren", "berserk", "capped", "dear", "desecrated", "emboldens", "entangled", "flushes",
    "hardy", "hides-items", "hides-people", "keeps-die", "lashes-out", "leaving", "masterless",
    "neutralised", "open-only", "plain", "point-blank", "rival", "shares-die", "shut", "tunnels",
    "unseen", "watches", "worthless",
]
Verb = Literal[
    "boost", "pool", "research", "heal", "harm", "hide", "find", "choose", "sweep", "explore",
    "ready", "step", "expose", "reload", "repair", "hive", "evacuate", "arm", "deploy",
    "detach", "jelly", "refill", "redraw", "recover", "discard", "end", "breed", "capture",
    "wreck", "mend", "goal", "hasten", "gamble", "tire", "break", "scrap", "free", "peek", "dig",
    "reroll", "attack", "repeat", "counter", "retarget", "cancel", "count",
    "aim", "avenge", "dash", "demand", "gather", "ghost", "master", "purge", "seek", "shift",
    "spring", "store", "swap",
]
Target = Literal[
    "", "here", "adjacent", "place", "opponent", "discard", "item", "victim", "own-victim",
    "lasting", "ongoing", "roll-event", "defence-event",
    "character", "friend", "foe-item", "resource", "marker", "paid-event",
]
Requirement = Literal[
    "acid-coming", "bay", "bereft", "cloaked-predator", "crossfire", "fellow-tactician", "heavy",
    "latest", "leaderless", "old-foe", "outmatched", "own-kind", "posted", "predators-vessel",
    "riddled", "same-side", "senior", "supports", "threatened", "travelled", "trespassing",
    "unmoved",
]
WeaponTrait = Literal[
    "club", "thrown", "returns", "keen", "blast", "single-use", "emplaced",
    "slow", "dud", "bursts", "seizes",
]
# fmt: on
Who = Literal["nobody", "own", "attacker", "defender", "foe", "foe-attacker", "captive", "party"]
Trigger = Literal["", "miss", "hit", "clean-hit", "wound", "kill"]
Scope = Literal[
    "subject", "target", "foe", "here", "place", "side", "opponents", "everyone", "there"
]
Price = Literal["", "each", "wound", "blow", "target", "occupant", "die"]
Again = Literal["", "along", "here", "anywhere", "repeat"]
Ending = Literal["", "blows", "healed", "stirs"]
Awaited = Literal["", "turn", "research", "hive"]


class Modifier(Shape, frozen=True):
    stat: Stat
    amount: int
    when: tuple[Condition, ...] = ()
    per: Literal["", "token", "foe-token", "earlier-attacker", "coverer"] = ""
    becomes: bool = False
    """Whether `amount` takes the place of the printed Power."""


class Aura(Shape, frozen=True):
    """What an item adds to the rolls to hit of its holder's side at its location."""

    hit: int
    when: tuple[Condition, ...] = ()
    dropped: bool = False
    """Whether it works while nobody carries the item instead, and then on everyone."""


class Weapon(Shape, frozen=True):
    reach: Literal["close", "short", "long", "far"]
    damage: int
    adds_power: bool = False
    hit: int = 0
    acid: int = 0
    """Added to the splash of an Alien that it kills."""
    traits: tuple[WeaponTrait, ...] = ()
    needs: str = ""
    """A resource that its user must have."""
    faces: tuple[int, ...] = ()
    """If a die decides among the card's weapons, the faces for this one. The first is declared."""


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
    removes: tuple[str, ...] = ()
    ends: Ending = ""
    """What ends a boost early."""
    after: Awaited = ""
    """What a boost waits for, `amount` times over, before it works."""
    against: bool = False
    """Whether a boost counts only against the subject's present target."""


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
    """Whether the item is discarded, or the event leaves the game."""
    limit: Literal["", "turn", "game"] = ""
    only: tuple[Requirement, ...] = ()
    price: Price = ""
    """How its cost follows from `pool`, if it is not fixed."""
    again: Again = ""
    """To whom its player may extend the play, one character at a time."""
    pair: bool = False
    """Whether it takes two targets."""
    hiding: Literal["", "too", "only"] = ""
    """Whether the subject may be hidden, or must be."""
    lasting: bool = False
    """Whether it is used from the card in play, by the character that `watches` with it."""
    roll: int = 0
    """The least that a die must show for it to work."""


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
    auras: tuple[Aura, ...] = ()
    on_hit: tuple[Effect, ...] = ()
    """What the attack that it grants or aims does in place of damage."""
    copies: str = ""
    """What the weapons need, of which its finder names one for it to work as."""
    feeds: tuple[str, ...] = ()
    """The weapons that are discarded with it when one of them is damaged."""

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
