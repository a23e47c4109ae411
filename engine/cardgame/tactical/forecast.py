"""What the declared attacks can be expected to do, by the rules' own sums."""

from collections import defaultdict
from collections.abc import Container, Iterable

from msgspec import structs

from engine.cardgame.rules.basics import DIE
from engine.cardgame.rules.blows import Blow, blows
from engine.cardgame.rules.ropes import POWER_TO_DRAG
from engine.cardgame.rules.stats import has, life, power
from engine.cardgame.state import Attack, Figure, State
from engine.cardgame.tactical.worth import Worth

LIKELY_HIT = 5
"""The face that stands in for a die that is not cast, where the damage depends on the margin."""
GRIP = 12.0
"""The worth of all the Power that dragging the Queen takes."""
Odds = tuple[float, int]
"""The chance that an attack hits, and its damage if it does."""


def chance(needed: int) -> float:
    return min(DIE, max(0, DIE + 1 - needed)) / DIE


def _chance_of(state: State, blow: Blow) -> float:
    if state.attacks[blow.number].roll:
        return float(blow.hits)
    once = chance(blow.defence - blow.bonus)
    traits = {trait for boost in state.boosts.values() for trait in boost.traits}
    if "best-of-two" in traits and has(state, blow.attacker, "best-of-two"):
        once = 1 - (1 - once) ** 2
    return (
        once**2 if "worst-of-two" in traits and has(state, blow.attacker, "worst-of-two") else once
    )


def coming(state: State, attacks: Iterable[Attack]) -> list[tuple[Blow, float]]:
    """The blows of those of the state's attacks that are in `attacks`, each with its chance."""
    wanted = set(attacks)
    rolled = tuple(
        structs.replace(a, roll=(a.roll or LIKELY_HIT) * (a in wanted)) for a in state.attacks
    )
    found = blows(structs.replace(state, attacks=rolled))
    return [(blow, _chance_of(state, blow)) for blow in found]


def change(state: State, worth: Worth, victim: Figure, odds: Iterable[Odds]) -> float:
    """The expected change in the worth of `victim`."""
    most = life(state, victim) - any(
        "survives" in boost.traits and boost.figure == victim.id for boost in state.boosts.values()
    )
    spread = {0: 1.0}
    for hit, damage in odds:
        after: dict[int, float] = defaultdict(float)
        for total, share in spread.items():
            after[total] += share * (1 - hit)
            after[min(most, total + damage)] += share * hit
        spread = after
    expected = sum(share * worth.after(state, victim, total) for total, share in spread.items())
    return expected - worth.after(state, victim)


def forecast(state: State, worth: Worth, victims: Container[str] | None = None) -> dict[str, float]:
    """The expected gain from the attacks on each of `victims`, or on everyone."""
    odds: dict[str, list[Odds]] = defaultdict(list)
    gains: dict[str, float] = defaultdict(float)
    aimed = [a for a in state.attacks if not a.result and (victims is None or a.target in victims)]
    for blow, hit in coming(state, aimed) if aimed else ():
        if blow.attack.mode == "lasso":
            gains[blow.victim.id] += hit * GRIP * power(state, blow.attacker) / POWER_TO_DRAG
        else:
            odds[blow.victim.id].append((hit, max(0, blow.excess)))
    for id, each in odds.items():
        gains[id] += change(state, worth, state.figures[id], each)
    return gains
