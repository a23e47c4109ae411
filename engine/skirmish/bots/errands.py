"""Where a character should be heading."""

from engine.skirmish.profiles import KEY_CARD, Gear
from engine.skirmish.rules.victory import cards_out
from engine.skirmish.state import Character, Item, State


def _punch(gear: Gear) -> int:
    weapon = gear.weapon
    if weapon and not weapon.single_use:
        return weapon.damage + weapon.piercing + weapon.ranged
    return gear.close_damage + gear.armor


def has_pole(state: State, me: Character) -> bool:
    return any(gear.catches for gear in state.carried(me))


def _card_runs(state: State, seat: str) -> dict[str, str]:
    """The zone of the key card that each character is to fetch, while more are needed.

    Every card gets its nearest runner before any gets a second. One who has a card takes it to
    the exit, unless it is the first choice for one next door, or nobody else is left to go.
    """
    team = [each for each in state.of(seat) if not each.broken]
    held = sum(each.gear.count(KEY_CARD) for each in team)
    if held + cards_out(state) >= state.settings.cards_needed:
        return {}
    bearers = {each.id for each in team if KEY_CARD in each.gear}
    cards = {item.zone for item in state.items.values() if KEY_CARD in item.gear}
    away = {zone: state.board.apart[zone] for zone in cards}
    trips = sorted((away[z][c.zone], c.id in bearers, c.id, z) for z in cards for c in team)
    runs: dict[str, str] = {}
    for wave in range(len(team)):
        unserved = set(cards)
        for moves, bearer, id, zone in trips:
            spared = bearer and len(bearers) < len(team) and (wave or moves > 1)
            if zone in unserved and id not in runs and not spared:
                runs[id] = zone
                unserved.remove(zone)
    return runs


def post(state: State, me: Character) -> str:
    """The zone that it is to guard, or "". One human keeps the colonist nearest to the exit:
    the hive must come for that one, and a catch made there has the shortest way to go."""
    team = [each for each in state.of(me.seat) if not (each.broken or state.captive(each))]
    if len(team) < 2 or not (state.colonists and state.settings.exit) or state.kit(me).xenomorph:
        return ""
    zone = min(state.colonists, key=state.board.apart[state.settings.exit].__getitem__)
    away = state.board.apart[zone]
    return zone if min(team, key=lambda each: away[each.zone]).id == me.id else ""


def runs_for_cards(state: State, me: Character) -> bool:
    return state.settings.goal == "key-cards" and not state.kit(me).xenomorph


def wants(state: State, me: Character, item: Item) -> bool:
    found, goal = [state.gear[id] for id in item.gear], state.settings.goal
    if goal == "key-cards" and KEY_CARD in item.gear:
        return True
    if goal == "specimen" and any(gear.catches for gear in found) and not has_pole(state, me):
        return True
    return max(map(_punch, found)) > max([2, *map(_punch, state.carried(me))])


def should_leave(state: State, me: Character) -> bool:
    if state.settings.goal == "key-cards":
        return KEY_CARD in me.gear and me.id not in _card_runs(state, me.seat)
    captive = state.captive(me)
    return bool(state.settings.exit and captive and state.kit(captive).attacks)


def _human_errands(state: State, me: Character) -> list[str]:
    settings, items = state.settings, state.items.values()
    if should_leave(state, me):
        return [settings.exit]
    if settings.goal == "key-cards":
        if run := _card_runs(state, me.seat).get(me.id):
            return [run]
        return [each.zone for each in state.of(me.seat) if KEY_CARD in each.gear]
    if guarded := post(state, me):
        return [guarded]
    if captors := [each.zone for each in state.of(me.seat) if should_leave(state, each)]:
        return captors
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
