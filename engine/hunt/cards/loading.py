"""Deck files: read, checked, and refused with the file, the card and the fault."""

from functools import cache
from typing import Generic, TypeVar

from engine.core.datafiles import Shape, read_toml
from engine.core.errors import BadData
from engine.core.tomltext import on_line
from engine.hunt.cards.shapes import Card, Effect, EffectKind, MissionCard, Target, Task
from engine.hunt.missions.shapes import Name
from engine.hunt.profiles import FACTIONS, data_text

C = TypeVar("C", Card, MissionCard)

ENVIRONMENT = "environment"
MISSION = "mission"
DECKS = (*FACTIONS, ENVIRONMENT, MISSION)
FEWEST_CARDS, MOST_CARDS = 10, 200

_ONE_MODEL: set[Target] = {"own-model", "active-model", "enemy-model", "this-model", "that-enemy"}
_SIDES: set[Target] = {"everyone", "own-side", "enemy-sides"}
_MODELS: set[Target] = _ONE_MODEL | _SIDES | {"enemy-tile", "tile-in-sight"}
_FITS: dict[EffectKind, set[Target]] = {
    "sight": {"everyone"},
    "ignore-wound": {"this-model"},
    "exhaust": _MODELS - {"everyone"},
    "step": {"own-model", "active-model", "this-model"},
    "action-points": {"active-model", "this-model", "that-enemy"},
    "spawn": {"infested-tile"},
    "infest": {"clean-tile"},
    "open-door": {"door", "everyone"},
    "draw": {"own-side"},
    "discard": {"enemy-sides", "everyone"},
}
"""The targets that an effect works on. Any other effect works on models."""
_POSITIVE = ("sight", "hit", "draw", "discard")


class Deck(Shape, Generic[C], frozen=True):
    name: Name
    card: tuple[C, ...]
    size: int = 0
    """If given, how many cards there must be: a file cut between two cards is still TOML."""

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.card)


@cache
def house_deck(deck: str) -> Deck[Card]:
    return read_deck(f"{deck}.toml", data_text(f"decks/{deck}.toml"), deck)


@cache
def house_mission_deck() -> Deck[MissionCard]:
    return read_mission_deck("mission.toml", data_text("decks/mission.toml"))


def read_deck(name: str, text: str, deck: str) -> Deck[Card]:
    """A faction's Strategy deck, or the Environmental deck."""
    found = read_toml(name, text, Deck[Card])
    _check(name, text, found, [card_fault(card, deck) for card in found.card])
    return Deck(found.name, found.card)


def read_mission_deck(name: str, text: str) -> Deck[MissionCard]:
    found = read_toml(name, text, Deck[MissionCard])
    _check(name, text, found, [mission_card_fault(card) for card in found.card])
    return found


def _check(name: str, text: str, deck: Deck[C], faults: list[str]) -> None:
    cards = deck.card
    ids = [card.id for card in cards]
    for place, (card, fault) in enumerate(zip(cards, faults, strict=True)):
        if card.id in ids[:place]:
            fault = f"the id {card.id!r} is used twice"
        if fault:
            line = on_line(text, ("card", place))
            raise BadData(f"{name}: card {place + 1} ({card.name}): {fault}{line}")
    size = deck.count
    if deck.size and deck.size != size:
        raise BadData(
            f"{name}: it has {size} cards, and its size says {deck.size}. "
            f"It was cut short, or changed without its size{on_line(text, ['size'])}"
        )
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        raise BadData(f"{name}: a deck has {FEWEST_CARDS} to {MOST_CARDS} cards, not {size}")


def card_fault(card: Card, deck: str) -> str:
    """Say what is wrong with one card of `deck`, or give ""."""
    if deck == ENVIRONMENT:
        if (card.when, card.target) != ("active", "everyone"):
            return "an Environmental card has no trigger, and its target is everyone"
    elif not (card.effects or card.words.strip()):
        return "it has no effect, and no words"
    elif not card.effects and card.target != "everyone":
        return "a card of words alone has no target: its player chooses on the board"
    if card.when == "active" and card.target in ("this-model", "that-enemy"):
        return f"the target {card.target} needs a trigger"
    return next(filter(None, (_effect_fault(card, e, deck) for e in card.effects)), "")


def _effect_fault(card: Card, effect: Effect, deck: str) -> str:
    kind = effect.effect
    faults = (
        (card.target not in _FITS.get(kind, _MODELS), f"does not work on {card.target}"),
        (kind == "modify" and not (effect.stat and effect.amount), "needs a stat and an amount"),
        (kind == "re-roll" and effect.stat not in ("cc", "rs"), "needs the stat cc or rs"),
        (kind == "forbid" and not effect.what, "must say what it forbids"),
        (kind == "spawn" and not effect.model, "needs a model"),
        (kind == "spawn" and deck != "aliens", "is for the Aliens' deck only"),
        (kind == "ignore-wound" and card.when != "wounded", "needs the trigger wounded"),
        (kind == "action-points" and not effect.amount, "needs an amount"),
        (kind in _POSITIVE and effect.amount < 1, "needs an amount of at least 1"),
    )
    return next((f"the effect {kind} {fault}" for broken, fault in faults if broken), "")


def mission_card_fault(card: MissionCard) -> str:
    return next(filter(None, (task_fault(card.task(f), f) for f in FACTIONS)), "")


def task_fault(task: Task, faction: str) -> str:
    condition = task.condition
    faults = (
        ((condition in ("frags", "trophies")) == bool(task.target), "has the wrong target"),
        (condition == "remove" and faction != "marines", "is for Marines only"),
        (condition == "remove" and task.target in ("room", "rooms"), "targets vents, not rooms"),
        (condition == "evacuate" and task.target in ("rooms", "tiles"), "has one target"),
    )
    return next((f"{faction}: {condition} {fault}" for broken, fault in faults if broken), "")
