"""The exact odds of an action before it is taken, from the same checks that play rolls against.

They leave out what a player may yet choose: cards, Team Tactics and the level 3 re-roll.
"""

from collections.abc import Sequence
from math import prod
from typing import Self

from msgspec import Struct

from engine.hunt.checks import Check
from engine.hunt.rules.deaths import Blow
from engine.hunt.rules.modifiers import (
    armour_check,
    con_check,
    dodge_check,
    free_reroll,
    heal_check,
)
from engine.hunt.rules.strikes import Strike
from engine.hunt.state import Figure, State


class CheckOdds(Struct, frozen=True):
    """A single test, such as forcing a door."""

    chance: float
    text: str

    @classmethod
    def of(cls, check: Check | None) -> Self | None:
        return cls(check.chance, f"Succeeds on {check.explain()}") if check else None


class Forecast(Struct, frozen=True, omit_defaults=True):
    """An attack, with every die that can be aimed at one target."""

    target: str
    dice: int
    text: str
    chance: float | None = None
    """That the target loses at least one wound. None for a token: its stats are a secret."""
    to_hit: Check | None = None
    save: Check | None = None


def _fails(check: Check | None) -> float:
    return 1.0 if check is None else 1 - check.chance


def _save(state: State, target: Figure, blow: Blow) -> Check | None:
    return con_check(state, target) if blow.facehug else armour_check(state, target, blow.strength)


def hit_chance(state: State, target: Figure, blow: Blow) -> float:
    """That one hit costs `target` a wound."""
    lands = 1.0 if blow.flames else _fails(dodge_check(state, target))
    if blow.power_shot:
        return lands
    save = _save(state, target, blow)
    saved = 1.0 if save is None else save.chance ** (2 if blow.hot_plasma else 1)
    wounds = 1 if "resilient" in state.kits[target.kit].skills else blow.wounds
    return float(lands * (1 - saved) * (1 - (1 - _fails(heal_check(state, target))) ** wounds))


def die_chances(state: State, strike: Strike, target: Figure) -> list[float]:
    """For each die that can be aimed at `target`, the chance that it costs it a wound."""
    ordinary = hit_chance(state, target, strike.blow(state))
    if strike.mode == "flames":
        return [ordinary] * strike.dice(state)
    power = hit_chance(state, target, strike.blow(state, power_shot=True))
    rerolls = free_reroll(state, state.figures[strike.figure], strike.stat, strike.arm(state))

    def chance(first: bool) -> float:
        check = strike.check(state, target, first)
        once = (power + (check.faces - 1) * ordinary) / 20
        return once * (2 - check.chance) if rerolls else once

    later = 0 if strike.one_die_each else strike.dice(state) - 1
    return [chance(True)] + ([chance(False)] * later if later else [])


def wound_chance(state: State, strikes: Sequence[Strike], target: Figure) -> float:
    return 1 - prod(1 - die for strike in strikes for die in die_chances(state, strike, target))


def forecast(
    state: State, strikes: Sequence[Strike], target: Figure, dice_left: int | None = None
) -> Forecast:
    """With `dice_left`, the attack is under way, and the odds are those of its next die."""
    lead = strikes[0]
    to_hit = None if lead.mode == "flames" else lead.check(state, target, dice_left is None)
    dice = sum(1 if strike.one_die_each else strike.dice(state) for strike in strikes)
    dice = dice if dice_left is None else 1
    rolls = f"{dice} {'die' if dice == 1 else 'dice'}"
    text = f"{rolls}, hitting on {to_hit.explain()}" if to_hit else "Hits without a roll"
    if not target.revealed:
        return Forecast(target.id, dice, text, to_hit=to_hit)
    save = _save(state, target, lead.blow(state))
    text += f"; saved on {save.explain()}" if save else "; cannot be Facehugged"
    if dice_left is None:
        chance = wound_chance(state, strikes, target)
    else:
        chance = die_chances(state, lead, target)[-1]
    return Forecast(target.id, dice, text, chance, to_hit, save)
