"""The distances and odds that reasons quote. A distance counts zones, whatever is in the way."""

from engine.skirmish.names import name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.state import Character, State


def how_far(state: State, one: str, other: str) -> str:
    zones = state.board.apart[one][other]
    if zones > 1:
        return say("reason.away", zones)
    return say("reason.next-door") if zones else say("reason.here")


def nearest_enemy(state: State, me: Character, zone: str) -> Character | None:
    """Find the enemy on its feet that is nearest to `zone`."""
    away = state.board.apart[zone]
    upright = (each for each in state.enemies(me.seat) if not each.broken)
    return min(upright, key=lambda each: away[each.zone], default=None)


def bearings(state: State, me: Character, zone: str) -> str:
    """Say how far the enemy is from `zone`, which is all there is to say of some places."""
    if enemy := nearest_enemy(state, me, zone):
        far = how_far(state, zone, enemy.zone)
        return say("reason.nearest", zone_name(state, zone), name(state, enemy.id), far)
    return say("reason.unopposed", name(state, me.id))
