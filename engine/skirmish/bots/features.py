"""The figures that describe a position to the chance to win. None names a scenario or a zone."""

from math import exp, log, tanh

from engine.skirmish.bots.errands import has_pole
from engine.skirmish.profiles import KEY_CARD, Weapon
from engine.skirmish.rules.victory import cards_out
from engine.skirmish.state import Character, State

Features = dict[str, float]
MIRROR = "mirror"
LONGEST_TRIP = 20
"""The moves that count for a key card which nobody can fetch."""
ROUNDS_IN_SIGHT = 5
"""About this many rounds before the limit, the points begin to count for more than the goal."""


def contest(state: State) -> str:
    """Name the set of weights that judges this game: its goal, or `MIRROR` between like teams."""
    first, second = state.sides.values()
    return MIRROR if first.faction == second.faction else state.settings.goal


def first_seat(state: State) -> str:
    """Give the seat for which the features speak. It is the humans', if only one team is human."""
    return min(state.sides)


def features(state: State) -> Features:
    seat, kind = first_seat(state), contest(state)
    rival = state.opponent(seat)
    own, other = _team(state, seat), _team(state, rival)
    if kind == MIRROR:
        found = {name: own[name] - other[name] for name in own}
    else:
        found = {"constant": 1.0, "combat": float(state.mode == "combat")}
        found |= {f"humans_{name}": value for name, value in own.items()}
        found |= {f"hive_{name}": other[name] for name in ("offence", "toughness", "poised")}
        found |= _GOALS[kind](state, [each for each in state.of(seat) if not each.broken])
    if not (limit := state.settings.round_limit):
        return found
    late = exp(min(0, state.round - limit) / ROUNDS_IN_SIGHT)
    lead = tanh((state.sides[seat].score - state.sides[rival].score) / 4)
    found = {name: value * (1 - late) for name, value in found.items()}
    return found | {"late_lead": late * lead, "last_lead": late**4 * lead}


def offence(state: State, me: Character) -> float:
    """Guess the harm that a character does in a round, in units of a Drone's."""
    kit = state.true_kit(me)
    if kit.xenomorph:
        harm = 1.0 if kit.attacks else 0.4 * bool(kit.grows_into)
        return harm * (0.5 if me.wounded else 1.0)
    gear = state.carried(me)
    close, ranged = (
        kit.skills[skill] + sum(each.bonus.get(skill, 0) for each in gear)
        for skill in ("close_combat", "ranged_combat")
    )
    least = max([1, *(each.close_damage for each in gear)])

    def harm_with(weapon: Weapon) -> float:
        damage = weapon.damage + (weapon.piercing or weapon.fire) + weapon.full_auto - 0.7
        if weapon.ranged:
            return (ranged + 1 + weapon.modifier) * damage
        return (close + weapon.modifier) * max(damage, least - 0.7)

    weapons = (each.weapon for each in gear if each.weapon and not each.weapon.single_use)
    return max([close * (least - 0.7), *map(harm_with, weapons)]) / 25


def _toughness(state: State, me: Character) -> float:
    kit = state.true_kit(me)
    if kit.xenomorph:
        body = kit.health - me.lost + 2 * kit.armor + 2 * bool(kit.grows_into)
        return body * bool(kit.attacks or kit.grows_into) * (0.5 if me.wounded else 1.0)
    armor = max([0, *(each.armor for each in state.carried(me))])
    return 2 + kit.health - me.lost + 2 * armor - me.wounded


def _fitness(me: Character) -> float:
    """The share of its worth that a character keeps in its present plight."""
    if me.implanted_by:
        return 0.1 if me.broken else 0.4
    return 0.3 if me.broken else 0.5 if me.caught_by else 1.0


def _team(state: State, seat: str) -> Features:
    team, apart = state.of(seat), state.board.apart
    upright = [each for each in team if not each.broken]
    foes = {each.zone for each in state.enemies(seat) if not each.broken}
    harm = {each.id: offence(state, each) * _fitness(each) for each in team}
    ready = (c for c in upright if not (c.activated or c.terrified or c.caught_by))
    poised = sum(harm[c.id] for c in ready if any(apart[c.zone][zone] <= 1 for zone in foes))
    seized = {each.prey for each in state.enemies(seat)}
    count = max(1, len(upright))
    return {
        "offence": log(0.2 + sum(harm.values())),
        "toughness": log(2 + sum(_toughness(state, each) * _fitness(each) for each in team)),
        "poised": poised / (0.5 + sum(harm.values())),
        "upright": log(0.3 + len(upright)),
        "stress": sum(min(6, each.stress) for each in upright) / 3 / count,
        "helpless": sum(each.terrified + (each.id in seized) for each in upright) / count,
        "hosts": sum(bool(each.implanted_by) for each in team) / max(1, len(team)),
    }


def _hunters(state: State) -> list[Character]:
    return [c for c in state.characters.values() if state.true_kit(c).attacks and not c.caught_by]


def _peril(state: State, zone: str) -> float:
    """Add up the Xenomorphs that can attack, each counting for less the further it is."""
    away = state.board.apart[zone]
    return sum(0.7 ** away[each.zone] for each in _hunters(state))


def _elimination(state: State, humans: list[Character]) -> Features:
    apart, count = state.board.apart, max(1, len(humans))
    gaps = (min(3, apart[one.zone][other.zone]) for one in humans for other in humans)
    return {"scatter": sum(gaps) / count**2}


def _key_cards(state: State, humans: list[Character]) -> Features:
    """Each card that is still needed has a trip: the moves that would bring it out."""
    apart = state.board.apart
    home, needed = apart[state.settings.exit], state.settings.cards_needed - cards_out(state)
    held = [each for each in humans for _ in range(each.gear.count(KEY_CARD))]
    trips = [(home[each.zone] + 1 + 2 * each.terrified, each) for each in held]
    for item in state.items.values() if humans else ():
        for _ in range(item.gear.count(KEY_CARD)):
            away = apart[item.zone]
            runner = min(humans, key=lambda each: away[each.zone])
            trips.append((away[runner.zone] + home[item.zone] + 3, runner))
    trips.sort(key=lambda trip: trip[0])
    moves = [min(LONGEST_TRIP, length) for length, _ in trips] + [LONGEST_TRIP] * max(1, needed)
    risks = [min(6, length) * _peril(state, runner.zone) for length, runner in trips[:needed]]
    return {
        "cards_needed": needed,
        "longest_trip": log(moves[max(0, needed - 1)]),
        "runners_peril": log(1 + sum(risks)),
        "exit_peril": _peril(state, state.settings.exit),
        "cards_nearly_out": sum(0.7**length for length in moves[:needed]) - needed,
        "runners": log(
            1 + sum(not (c.terrified or c.implanted_by) for c in humans) / max(1, needed)
        ),
        "too_few_runners": max(0, needed + 1 - len(humans)),
    }


def _specimen(state: State, humans: list[Character]) -> Features:
    apart = state.board.apart
    home, hunters = apart[state.settings.exit], _hunters(state)
    catchers = [each for each in humans if has_pole(state, each)]
    captors = [c for c in humans if (held := state.captive(c)) and state.kit(held).attacks]
    quarry = {each.zone for each in (*hunters, *captors)}
    chances = (0.7 ** (home[c.zone] + apart[c.zone][zone]) for c in catchers for zone in quarry)
    escapes = [0.7 ** home[c.zone] / (1 + _peril(state, c.zone) / 2) for c in captors]
    blocked = any(each.door and each.zone in state.colonists for each in humans)
    guarded = {zone for zone in state.colonists if any(apart[zone][c.zone] <= 1 for c in humans)}
    return {
        "colonists": log(0.5 + len(state.colonists)),
        "colonist_guarded": float(bool(guarded)),
        "colonist_behind_a_guard": float(blocked),
        "captives": log(1 + len(captors)),
        "captive_near_exit": sum(escapes),
        "catch_near_exit": max(chances, default=0),
        "catchers_near_exit": log(0.5 + sum(0.6 ** home[each.zone] for each in catchers)),
    }


_GOALS = {"eliminate": _elimination, "key-cards": _key_cards, "specimen": _specimen}
