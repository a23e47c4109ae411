"""The choices that the deck editor offers. What goes with what is found by asking the checks."""

from functools import cache
from typing import get_args

from msgspec import Struct, inspect, structs

from engine.hunt.cards import wording
from engine.hunt.cards.loading import MISSION, card_fault, task_fault
from engine.hunt.cards.shapes import (
    Aim,
    Ban,
    Card,
    Condition,
    Effect,
    EffectKind,
    MissionCard,
    Spawn,
    Stat,
    Target,
    Task,
    Trigger,
)
from engine.hunt.profiles import FACTIONS, profiles

_EFFECTS: dict[EffectKind, tuple[str, str]] = {
    "modify": ("Changes a stat", "By"),
    "re-roll": ("Re-rolls failed tests", ""),
    "forbid": ("Forbids something", ""),
    "sight": ("Shortens sight", "To how many tiles"),
    "hit": ("Deals a hit", "Strength"),
    "heal": ("Restores a wound", ""),
    "ignore-wound": ("Cancels the wound", ""),
    "step": ("Allows a move of one tile", ""),
    "action-points": ("Adds or removes action points", "How many"),
    "exhaust": ("Counts a model as activated", ""),
    "con-test": ("Counts a model as activated if it fails a Con test", "Modifier"),
    "sentry": ("Gives a Sentry token", ""),
    "hide": ("Puts a model into Hide", ""),
    "reveal": ("Reveals a model", ""),
    "spawn": ("Hatches an Alien", ""),
    "infest": ("Infests a corridor", ""),
    "open-door": ("Opens a door", ""),
    "draw": ("Draws cards", "How many"),
    "discard": ("Discards cards at random", "How many"),
}
"""Each effect's label, and that of its amount if it has one."""
_USUAL_AMOUNTS: dict[EffectKind, int] = {"modify": 2, "sight": 2, "hit": 10, "con-test": 0}
_CHOSEN: dict[EffectKind, str] = {
    "modify": "stat",
    "re-roll": "stat",
    "forbid": "what",
    "spawn": "model",
}
_CONDITIONS: dict[Condition, str] = {
    "carry-back": "Carry something back",
    "deliver": "Deliver a package",
    "damage": "Wreck a place",
    "evacuate": "Evacuate half the force",
    "frags": "Score frags",
    "trophies": "Take trophies",
    "interact": "Interact",
    "remove": "Weld vents shut",
}
_AIMS: dict[Aim, str] = {
    "room": "One room",
    "rooms": "Several rooms",
    "tile": "One tile",
    "tiles": "Several tiles",
}
_LIKELIEST: tuple[Target, ...] = ("this-model", "that-enemy", "own-model")


class Term(Struct, frozen=True):
    id: str
    label: str


class NumberField(Struct, frozen=True):
    label: str
    least: int
    most: int
    usual: int


class TargetTerm(Term, frozen=True):
    ranged: bool


class TriggerTerm(Term, frozen=True):
    ranged: bool


class ChoiceField(Struct, frozen=True):
    name: str
    label: str
    terms: list[Term]


class EffectTerm(Term, frozen=True):
    targets: dict[str, list[str]]
    """For each trigger that it can have: the targets that it then works on, the likeliest first."""
    choice: ChoiceField | None
    amount: NumberField | None


class ConditionTerm(Term, frozen=True):
    aims: list[Term]
    """It has none if it counts something, and then it takes a `need`."""


class TaskField(Struct, frozen=True):
    faction: str
    label: str
    conditions: list[ConditionTerm]


class Vocabulary(Struct, frozen=True):
    """What the cards of one deck can say. Only the Mission deck has `tasks`, and only those."""

    triggers: list[TriggerTerm]
    targets: list[TargetTerm]
    effects: list[EffectTerm]
    tasks: list[TaskField]
    copies: NumberField
    range: NumberField
    need: NumberField
    longest: dict[str, int]
    """The most characters of each text of a card, and the most effects."""


class DeckForm(Struct, frozen=True):
    """A deck as its editor gets it."""

    deck: str
    vocabulary: Vocabulary
    name: str
    cards: tuple[Card, ...] = ()
    mission_cards: tuple[MissionCard, ...] = ()


def _fields(shape: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def _number(label: str, shape: type, name: str) -> NumberField:
    field = _fields(shape)[name]
    assert isinstance(field.type, inspect.IntType)
    return NumberField(label, field.type.ge or 0, field.type.le or 0, field.default)


def _is_sound(deck: str, when: Trigger, target: Target, effect: Effect) -> bool:
    return not card_fault(Card("sample", "Sample", (effect,), when, target), deck)


def _choice(name: str) -> ChoiceField:
    label, terms = {
        "stat": ("Stat", [Term(id, wording.stat_label(id)) for id in get_args(Stat)]),
        "what": ("What", [Term(id, wording.ban_label(id)) for id in get_args(Ban)]),
        "model": ("Model", [Term(id, profiles()[id].name) for id in get_args(Spawn)]),
    }[name]
    return ChoiceField(name, label, terms)


def _effect(deck: str, kind: EffectKind) -> EffectTerm | None:
    """None if no card of this deck can have the effect."""
    label, amount_label = _EFFECTS[kind]
    choice = _choice(_CHOSEN[kind]) if kind in _CHOSEN else None
    sample = Effect(kind, _USUAL_AMOUNTS.get(kind, 1))
    if choice:
        sample = structs.replace(sample, **{choice.name: choice.terms[0].id})
    order = dict.fromkeys((*_LIKELIEST, *get_args(Target)))
    fits = {w: [t for t in order if _is_sound(deck, w, t, sample)] for w in get_args(Trigger)}
    targets = {when: found for when, found in fits.items() if found}
    if not targets:
        return None
    when, (target, *_) = next(iter(targets.items()))

    def allows(**change: object) -> bool:
        return _is_sound(deck, when, target, structs.replace(sample, **change))

    if choice:
        terms = [term for term in choice.terms if allows(**{choice.name: term.id})]
        choice = structs.replace(choice, terms=terms)
    amount = structs.replace(_number(amount_label, Effect, "amount"), usual=sample.amount)
    if not allows(amount=amount.least):
        amount = structs.replace(amount, least=1)
    by_trigger = {when: list(map(str, found)) for when, found in targets.items()}
    return EffectTerm(kind, label, by_trigger, choice, amount if amount_label else None)


def _tasks(faction: str) -> list[ConditionTerm]:
    found = []
    for condition in get_args(Condition):
        aims = [aim for aim in get_args(Aim) if not task_fault(Task(condition, aim), faction)]
        if aims or not task_fault(Task(condition), faction):
            terms = [Term(aim, _AIMS[aim]) for aim in aims]
            found.append(ConditionTerm(condition, _CONDITIONS[condition], terms))
    return found


@cache
def vocabulary(deck: str) -> Vocabulary:
    kinds = () if deck == MISSION else get_args(EffectKind)
    effects = [effect for kind in kinds if (effect := _effect(deck, kind))]
    triggers = [when for when in get_args(Trigger) if any(when in e.targets for e in effects)]
    factions = FACTIONS.items() if deck == MISSION else ()
    lengths = {name: getattr(f.type, "max_length", None) for name, f in _fields(Card).items()}
    return Vocabulary(
        triggers=[TriggerTerm(when, *wording.trigger_label(when)) for when in triggers],
        targets=[TargetTerm(target, *wording.target_label(target)) for target in get_args(Target)],
        effects=effects,
        tasks=[TaskField(faction, name, _tasks(faction)) for faction, name in factions],
        copies=_number("Copies", Card, "copies"),
        range=_number("Range", Card, "range"),
        need=_number("How many", Task, "need"),
        longest={name: length for name, length in lengths.items() if length},
    )
