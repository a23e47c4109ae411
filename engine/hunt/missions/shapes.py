"""Objectives (§9, §10.2), over a few condition types, and the missions that hold them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct

from engine.core.datafiles import Shape
from engine.core.phrases import Phrases, Worded
from engine.hunt.board import Board
from engine.hunt.profiles import Faction

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Sentence = Annotated[str, Meta(max_length=400)]
Count = Annotated[int, Meta(ge=1, le=99)]

ObjectiveKind = Literal[
    "interact",  # Interact `times` times on each of `need` of the `tiles`.
    "damage",  # Put two damage tokens on each of `need` of the `tiles` (§9.11).
    "barricade",  # Pass one damage roll on each of `need` of the `tiles` (§10.3.6).
    "weld",  # Weld `need` of the vents in `tiles`.
    "seal",  # Seal a bulkhead on an edge of `need` of the `tiles`.
    "carry",  # Bring `need` tokens from `sources` to any of the `tiles`.
    "deliver",  # A Troop model starts with a token for each of the `tiles`, and brings it there.
    "kills",  # Score `need` frags, by base size alone.
    "trophies",  # Collect `need` trophies.
    "capture",  # Collect `need` trophies, carry them to vents and put them in.
    "reach",  # Have `need` models on one of the `tiles` at the end of a turn.
    "evacuate",  # Have half the force on one of the `tiles`, or fill it, with no enemy there.
    "launch",  # Interact on one of the `tiles` to launch the pod.
]


class Objective(Worded, Shape, frozen=True):
    faction: Faction
    kind: ObjectiveKind
    text: Sentence
    tiles: tuple[str, ...] = ()
    need: Annotated[int, Meta(ge=0, le=999)] = 0
    """In a file, 0 stands for all of the tiles, or all of the sources."""
    times: Count = 1
    infested: bool = False
    """For `interact`: any infested tile will do."""
    sources: tuple[str, ...] = ()
    token: Name = "objective token"
    install: bool = False
    """For `carry`: putting the token in place takes an Interact action."""
    scaled: bool = False
    """For `kills`: in an advanced game the points limit sets `need` (§9.11)."""
    percent: Annotated[int, Meta(ge=0, le=100)] = 0
    """For `reach`: in an advanced game this share of the force replaces `need`."""
    after_previous: bool = False
    optional: bool = False
    phrases: Phrases = UNSET
    returning: bool = False
    """For `reach`: only a model that has been elsewhere counts."""

    worded = ("text",)


Deployment = dict[Faction, tuple[str, ...]]


class Mission(Struct, frozen=True):
    name: str
    summary: str
    board: Board
    deployment: Deployment
    breaches: tuple[str, ...]
    objectives: tuple[Objective, ...]
    """Empty for a bare map, which is played with Mission cards."""
    collapsing: bool
    deployments_for_two: tuple[Deployment, ...] = ()
    """Each replaces `deployment` when its two factions are alone at the table."""

    def deployment_for(self, factions: Sequence[str]) -> Deployment:
        """`factions` has an entry for each seat."""
        own = (each for each in self.deployments_for_two if sorted(each) == sorted(factions))
        return next(own, self.deployment)
