"""A card's rules text, written from its data."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from engine.hunt.phrases import say
from engine.hunt.profiles import profiles

if TYPE_CHECKING:
    from engine.hunt.cards.shapes import Ban, Card, Effect, Stat, Target, Task, Trigger

ONE_ATTACK: tuple[Trigger, ...] = ("shooting", "fighting", "shot-at", "attacked")
"""What a card with one of these triggers grants ends with the attack; otherwise with the turn."""

_TRIGGERS: dict[Trigger, str] = {
    "active": "",
    "shooting": "When your model shoots. ",
    "fighting": "When your model attacks in close combat. ",
    "shot-at": "When your model is shot at. ",
    "attacked": "When your model is attacked in close combat. ",
    "wounded": "When your model would lose a wound. ",
    "kill": "When your model kills an enemy. ",
    "enemy-moved": "When an enemy ends a move within {range} of your model. ",
}
_TARGETS: dict[Target, str] = {
    "everyone": "Everyone",
    "own-side": "Your side",
    "enemy-sides": "Every enemy",
    "own-model": "One of your models",
    "active-model": "Your active model",
    "enemy-model": "An enemy within {range} of your model",
    "enemy-tile": "The enemies on a tile within {range} of your model, even through doors",
    "tile-in-sight": "Everyone on a tile within {range} of your model, in its sight or by Ping!",
    "infested-tile": "An unengaged infested tile",
    "clean-tile": "A corridor within {range} of your model",
    "door": "A door within {range} of your model",
    "this-model": "Your model",
    "that-enemy": "That enemy",
}
_STATS: dict[Stat, str] = {
    "cc": "CC",
    "rs": "RS",
    "cc-strength": "St in close combat",
    "rs-strength": "St when shooting",
    "cc-rate": "RoA in close combat",
    "rs-rate": "RoA when shooting",
    "armour": "Armour",
    "move": "Movement",
    "dodge": "to Dodge (from 0 without the skill)",
    "heal": "to Heal (from 0 without the skill)",
    "cover": "to RS tests against them",
    "guard": "to CC tests against them",
    "force": "to force doors",
}
BANS: dict[Ban, str] = {
    "run": "no running",
    "doors": "no working of door controls",
    "vents": "no entering of air vents",
    "objectives": "no Interact actions on objectives",
    "sentry": "no Sentry reactions",
    "shooting": "no shooting",
    "hide": "no going into Hide",
}
_EFFECTS = {
    "sight": "sight ends at {tiles} {until}",
    "hit": "a St {amount} hit",
    "heal": "regains a wound",
    "ignore-wound": "ignores the wound",
    "step": "may move one tile, even out of a fight",
    "action-points": "{signed} to its action points",
    "exhaust": "counts as activated",
    "con-test": "each revealed model tests Con {signed}, and counts as activated if it fails",
    "sentry": "gains a Sentry token",
    "hide": "goes into Hide, if unengaged on an infested tile",
    "reveal": "revealed, and out of Hide",
    "infest": "becomes infested",
    "draw": "draw {amount}, and discard down to five",
    "discard": "discards {amount} at random",
}


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _tiles(count: int) -> str:
    return "1 tile" if count == 1 else f"{count} tiles"


def _effect_text(when: Trigger, target: Target, effect: Effect) -> str:
    until = "for this attack" if when in ONE_ATTACK else "this turn"
    if effect.effect == "modify" and effect.stat:
        return f"{signed(effect.amount)} {_STATS[effect.stat]} {until}"
    if effect.effect == "re-roll" and effect.stat:
        return f"re-rolls failed {_STATS[effect.stat]} tests {until}"
    if effect.effect == "forbid" and effect.what:
        return f"{BANS[effect.what]} {until}"
    if effect.effect == "spawn" and effect.model:
        return f"one {profiles()[effect.model].name} hatches there, activated"
    if effect.effect == "open-door":
        return "it opens" if target == "door" else "one door, picked at random, opens"
    amount = effect.amount
    # An incomplete effect has no text, and loading its deck names the fault.
    return _EFFECTS.get(effect.effect, "").format(
        amount=amount, signed=signed(amount), tiles=_tiles(amount), until=until
    )


def card_text(card: Card) -> str:
    text = _card_text(card.when, card.target, card.range, tuple(card.effects))
    if not card.words:
        return text
    lead = f"{text} " if card.effects else _TRIGGERS[card.when].format(range=_tiles(card.range))
    return f"{lead}By hand: {card.words}"


@lru_cache(maxsize=1024)
def _card_text(when: Trigger, target: Target, reach: int, effects: tuple[Effect, ...]) -> str:
    """Every load of a game words all of its cards, so the texts are cached."""
    if not effects:
        return "No effect."
    lead = (_TRIGGERS[when] + _TARGETS[target]).format(range=_tiles(reach))
    return f"{lead}: {'; '.join(_effect_text(when, target, effect) for effect in effects)}."


def _label(text: str) -> tuple[str, bool]:
    return text.format(range="range").removesuffix(". "), "{range}" in text


def trigger_label(when: Trigger) -> tuple[str, bool]:
    """The trigger as a form offers it, and whether it uses the card's range."""
    return _label(_TRIGGERS[when] or "At any time (an Active card)")


def target_label(target: Target) -> tuple[str, bool]:
    """The target as a form offers it, and whether it uses the card's range."""
    return _label(_TARGETS[target])


def stat_label(stat: Stat) -> str:
    return "Forcing doors" if stat == "force" else _STATS[stat].removeprefix("to ")


def ban_label(ban: Ban) -> str:
    text = BANS[ban].removeprefix("no ")
    return text[0].upper() + text[1:]


def task_text(task: Task, places: str) -> str:
    """Word a Mission card's condition, once its target `places` are known."""
    return str(say(f"task.{task.condition}", places))
