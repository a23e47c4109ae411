"""The vocabulary of cards (§2.5): when one is played, on what, and to what effect."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from engine.core.datafiles import Shape
from engine.core.storing import Coded
from engine.hunt.cards.wording import card_text
from engine.hunt.missions.shapes import Count, Name, Sentence

Id = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]
Copies = Annotated[int, Meta(ge=1, le=20)]

Trigger = Literal[
    "active", "shooting", "fighting", "shot-at", "attacked", "wounded", "kill", "enemy-moved"
]
"""Any but "active" makes a Conditional card."""

Target = Literal[
    "everyone",
    "own-side",
    "enemy-sides",
    "own-model",
    "active-model",
    "enemy-model",
    "enemy-tile",
    "tile-in-sight",
    "infested-tile",
    "clean-tile",
    "door",
    "this-model",
    "that-enemy",
]
"""The last two are the models that met a Conditional card's trigger."""

Stat = Literal[
    "cc",
    "rs",
    "cc-strength",
    "rs-strength",
    "cc-rate",
    "rs-rate",
    "armour",
    "move",
    "dodge",
    "heal",
    "cover",
    "guard",
    "force",
]
Ban = Literal["run", "doors", "vents", "objectives", "sentry", "shooting", "hide"]
Spawn = Literal["facehugger", "stalker", "infant-warrior", "alien-warrior", "predalien"]

EffectKind = Literal[
    "modify",
    "re-roll",
    "forbid",
    "sight",
    "hit",
    "heal",
    "ignore-wound",
    "step",
    "action-points",
    "exhaust",
    "con-test",
    "sentry",
    "hide",
    "reveal",
    "spawn",
    "infest",
    "open-door",
    "draw",
    "discard",
]


class Effect(Shape, frozen=True):
    effect: EffectKind
    amount: Annotated[int, Meta(ge=-20, le=20)] = 0
    stat: Stat | None = None
    what: Ban | None = None
    model: Spawn | None = None


class Card(Coded, Shape, frozen=True):
    """A Strategy or an Environmental card."""

    id: Id
    name: Name
    effects: Annotated[tuple[Effect, ...], Meta(max_length=4)] = ()
    when: Trigger = "active"
    target: Target = "everyone"
    range: Annotated[int, Meta(ge=0, le=8)] = 3
    copies: Copies = 1
    flavour: Sentence = ""
    text: str = ""
    """It is written from the other fields, so that the two never disagree, and is not stored."""
    words: Annotated[str, Meta(max_length=600)] = ""
    """What the effects cannot express. Its player carries it out by correcting the board."""

    def __post_init__(self) -> None:
        force_setattr(self, "text", card_text(self))

    def drop_words(self) -> None:
        force_setattr(self, "text", "")


Condition = Literal[
    "carry-back", "deliver", "damage", "evacuate", "frags", "trophies", "interact", "remove"
]
Aim = Literal["room", "rooms", "tile", "tiles"]


class Task(Shape, frozen=True):
    """One faction's victory condition on a Mission card (§10.2)."""

    condition: Condition
    target: Aim | None = None
    need: Count = 1


class MissionCard(Shape, frozen=True):
    id: Id
    name: Name
    marines: Task
    aliens: Task
    predators: Task
    copies: Copies = 1

    def task(self, faction: str) -> Task:
        return {"marines": self.marines, "aliens": self.aliens}.get(faction, self.predators)
