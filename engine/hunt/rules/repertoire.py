"""Which actions a model has (§4), and why one is not open to it now."""

from collections.abc import Iterable
from functools import lru_cache

from engine.hunt.rules.acting import ENGAGED, ModelAction, Stance, Uses
from engine.hunt.rules.attacks import BASIC_ATTACKS, EXTENDED_ATTACKS
from engine.hunt.rules.doors import ForceDoor, OpenDoor, SealBulkhead, WeldVent
from engine.hunt.rules.guns import LiftGun, SetUpGun
from engine.hunt.rules.interacting import INTERACTIONS
from engine.hunt.rules.movement import Disengage, Move, Run, TacticalMove
from engine.hunt.rules.postures import (
    Aim,
    Hide,
    Pass,
    Rage,
    Reveal,
    Sentry,
    SkulkingAdvance,
    TreatWound,
)
from engine.hunt.state import Kit

Kinds = tuple[type[ModelAction], ...]

_ALL: Kinds = (
    *INTERACTIONS,
    Rage,
    Aim,
    *BASIC_ATTACKS,
    *EXTENDED_ATTACKS,
    Move,
    Run,
    TacticalMove,
    Disengage,
    SkulkingAdvance,
    OpenDoor,
    ForceDoor,
    SealBulkhead,
    WeldVent,
    SetUpGun,
    LiftGun,
    Hide,
    TreatWound,
    Sentry,
    Reveal,
    Pass,
)
_DECOY: Kinds = (Move, Run, Reveal, Pass)
_REACTIONS: Kinds = (*BASIC_ATTACKS, Move, Disengage, ForceDoor)
"""§4.2: Move, Shooting, Close Combat, and the basic actions that count as one of them."""

_ONCE = {"move": "moved", "shoot": "shot", "fight": "used its Close Combat action"}


@lru_cache(maxsize=1024)
def repertoire(kit: Kit, reacting: bool = False) -> Kinds:
    kinds = _DECOY if "vocal-mimicry" in kit.skills else _ALL
    return tuple(kind for kind in kinds if kind.fits(kit) and (not reacting or kind in _REACTIONS))


def _points(stance: Stance) -> int | None:
    """The action points left, or None where actions are free, as in a reaction."""
    active = stance.state.active
    return active.points if active and not stance.reacting else None


def _bar(kind: type[ModelAction], points: int | None, used: Uses, engaged: bool) -> str:
    """Why the rules that all actions share bar this kind, or ""."""
    if points is not None:
        if kind.cost > points:
            return f"It takes {kind.cost} action points, and the model has {points}."
        for use in kind.uses:
            if use in used:
                return f"It has already {_ONCE.get(use, 'taken this action')} this turn."
    return ENGAGED if kind.unengaged and engaged else ""


@lru_cache(maxsize=4096)
def _worth_listing(
    kit: Kit, reacting: bool, points: int | None, used: Uses, engaged: bool, tokens: bool
) -> Kinds:
    return tuple(
        kind
        for kind in repertoire(kit, reacting)
        if not _bar(kind, points, used, engaged) and (tokens or not kind.needs_tokens)
    )


def obstacle(stance: Stance, kind: type[ModelAction]) -> str:
    """Why no action of this kind can be taken, targets apart, or ""."""
    return _bar(kind, _points(stance), stance.figure.used, stance.engaged) or kind.obstacle(stance)


def actions_of(stance: Stance, kinds: Iterable[type[ModelAction]] = ()) -> list[ModelAction]:
    limits = _points(stance), stance.figure.used, stance.engaged
    if kinds:
        kinds = [kind for kind in kinds if not _bar(kind, *limits)]
    else:
        kinds = _worth_listing(stance.kit, stance.reacting, *limits, bool(stance.state.tokens))
    found: list[ModelAction] = []
    for kind in kinds:
        if not kind.obstacle(stance):
            found += kind.choices(stance)
    return found


def why_not(stance: Stance, kind: type[ModelAction]) -> str:
    """Why there is no action of this kind, or "" if there is one."""
    if kind not in repertoire(stance.kit, stance.reacting):
        return f"A {stance.kit.name} cannot do that{' as a reaction' * stance.reacting}."
    if reason := obstacle(stance, kind):
        return reason
    return "" if list(kind.choices(stance)) else kind.nothing or "There is nothing to do that to."
