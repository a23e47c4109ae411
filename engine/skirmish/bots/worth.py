"""What an attack is worth, from the same pools and odds that the rules use."""

from engine.skirmish.bots.errands import has_pole
from engine.skirmish.pools import spread
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.rules.attacks import Shot, shot_forecast, shots
from engine.skirmish.rules.space import adjacent, neighbours
from engine.skirmish.state import Character, State

CATCH = 8.0
SHATTERED = 6
"""From this stress on, most of a human's rolls are messed up."""


def shot_worth(state: State, shot: Shot) -> float:
    """Expected damage, with more for a kill and less for the risk to friends."""
    me, target = state.characters[shot.character], state.characters[shot.target]
    weapon, odds = state.gear[shot.weapon].weapon, shot_forecast(state, shot)
    assert weapon is not None and odds.damage is not None
    blast = state.within(target.zone) if weapon.explosive else []
    if target.caught_by or any(each.seat == me.seat or each.caught_by for each in blast):
        return 0
    health, worth = state.health(target), 0.0
    for hits, chance in enumerate(spread(odds.base, odds.stress)[1:]):
        damage = max(0, odds.damage + hits - odds.armor)
        worth += chance * (min(damage, health) + 2 * (damage >= health > 0) + 0.1 * bool(damage))
    if weapon.full_auto and not adjacent(state, me, target):
        worth *= 1.5
    splashed = sum(each.seat == me.seat for each in neighbours(state, target))
    return worth * (0.75**splashed if state.kit(target).acid and not weapon.fire else 1.0)


def worth_catching(state: State, me: Character, target: Character) -> bool:
    if state.settings.goal != "specimen" or any(map(state.captive, state.of(me.seat))):
        return False
    return has_pole(state, me) and bool(state.kit(target).attacks)


def best_blow(state: State, me: Character) -> float:
    """The worth of the best action against an enemy from where it stands."""
    if any(worth_catching(state, me, each) for each in neighbours(state, me)):
        return CATCH
    return max((shot_worth(state, shot) for shot in shots(state, me)), default=0)


def nothing_left_to_do(state: State, me: Character, victim: Character) -> bool:
    """A Facehugger can only frighten one in an APESuit, and this one is frightened enough."""
    suited = any(gear.stops_facehugging for gear in state.carried(victim))
    return bool(state.true_kit(me).breeds) and suited and victim.stress >= SHATTERED


def prey_worth(state: State, victim: Character) -> float:
    if victim.broken:
        return 0.5
    vital = bool(state.captive(victim)) or KEY_CARD in victim.gear
    return 5 + 3 * vital + victim.wounded + victim.lost / 2 - victim.terrified
