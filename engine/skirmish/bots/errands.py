"""Where a character should be heading, and how far each zone is from there."""

from heapq import heappop, heappush

from engine.skirmish.profiles import KEY_CARD, Gear
from engine.skirmish.rules.victory import cards_out
from engine.skirmish.state import Character, Item, State

SEAL_DETOUR = 3
FAR = 99


def _punch(gear: Gear) -> int:
    weapon = gear.weapon
    if weapon and not weapon.single_use:
        return weapon.damage + weapon.piercing + weapon.ranged
    return gear.close_damage + gear.armor


def has_pole(state: State, me: Character) -> bool:
    return any(gear.catches for gear in state.carried(me))


def _cards_enough(state: State, me: Character) -> bool:
    held = sum(each.gear.count(KEY_CARD) for each in state.of(me.seat))
    return held + cards_out(state) >= state.settings.cards_needed


def wants(state: State, me: Character, item: Item) -> bool:
    found, goal = [state.gear[id] for id in item.gear], state.settings.goal
    if goal == "key-cards" and KEY_CARD in item.gear:
        return True
    if goal == "specimen" and any(gear.catches for gear in found) and not has_pole(state, me):
        return True
    return max(map(_punch, found)) > max([2, *map(_punch, state.carried(me))])


def should_leave(state: State, me: Character) -> bool:
    if state.settings.goal == "key-cards":
        return KEY_CARD in me.gear and _cards_enough(state, me)
    captive = state.captive(me)
    return bool(state.settings.exit and captive and state.kit(captive).attacks)


def _human_errands(state: State, me: Character) -> list[str]:
    settings, items = state.settings, state.items.values()
    if should_leave(state, me):
        return [settings.exit]
    if bearers := [each.zone for each in state.of(me.seat) if should_leave(state, each)]:
        return bearers
    if settings.goal == "key-cards":
        return [item.zone for item in items if KEY_CARD in item.gear]
    if settings.goal == "specimen" and not has_pole(state, me):
        return [i.zone for i in items if any(state.gear[id].catches for id in i.gear)]
    if settings.goal == "eliminate" and state.mode == "stealth":
        return [item.zone for item in items if wants(state, me, item)]
    return []


def _xenomorph_errands(state: State, me: Character) -> list[str]:
    captors = [each.zone for each in state.enemies(me.seat) if state.captive(each)]
    if captors and state.true_kit(me).attacks:
        return captors
    taken = {each.zone for each in state.of(me.seat) if each.id != me.id and not each.caught_by}
    return [z for z in state.colonists if z == me.zone or z not in taken] or list(state.colonists)


def destinations(state: State, me: Character) -> list[str]:
    errands = _xenomorph_errands if state.kit(me).xenomorph else _human_errands
    enemies = [each for each in state.enemies(me.seat) if not each.caught_by]
    upright = [each for each in enemies if not each.broken]
    return errands(state, me) or [each.zone for each in upright or enemies]


def route(state: State, me: Character) -> dict[str, int]:
    """The effort of getting from each zone to a destination. A seal takes time, or stops it."""
    kit = state.true_kit(me)
    detour = FAR if kit.xenomorph and not kit.breaches_with else SEAL_DETOUR
    effort: dict[str, int] = {}
    queue = sorted((0, zone) for zone in destinations(state, me) or [me.zone])
    while queue:
        so_far, zone = heappop(queue)
        if zone not in effort:
            effort[zone] = so_far
            for neighbour, border in state.board.ways[zone].items():
                heappush(queue, (so_far + 1 + detour * state.sealed(border.id), neighbour))
    return effort
