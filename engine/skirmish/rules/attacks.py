"""Close Combat and Ranged Combat: modifiers, friendly fire, full auto and explosives."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

from engine.skirmish.base import (
    Answer,
    Decline,
    SkirmishAction,
    SkirmishChoice,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.events.things import UsedUp
from engine.skirmish.names import name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Forecast, Part, Pool, forecast
from engine.skirmish.profiles import BANDS, UNARMED, Gear, Weapon
from engine.skirmish.rules.damage import Blow, Hurt, armor_against
from engine.skirmish.rules.deeds import Deed, ambushing, note
from engine.skirmish.rules.rolling import add_stress, has_nerves, pool_for, skill_roll, throw
from engine.skirmish.rules.space import adjacent, at_door_to, neighbours, range_to, sees
from engine.skirmish.state import Character, State

LONGEST_BURST = 3
FRIENDLY_FIRE = Pool(((say("dice.stray-shot"), 2),))


class Shot(Struct, frozen=True, omit_defaults=True):
    """One attack roll with a weapon, at any range."""

    character: str
    target: str
    weapon: str
    weak_spot: bool = False


def weapons_of(state: State, character: Character) -> list[tuple[Gear, Weapon]]:
    held = [*state.carried(character), state.gear[UNARMED]]
    return [(gear, gear.weapon) for gear in held if gear.weapon]


def _weapon(state: State, shot: Shot) -> Weapon:
    weapon = state.gear[shot.weapon].weapon
    assert weapon is not None
    return weapon


def _reaches(state: State, me: Character, target: Character, weapon: Weapon) -> bool:
    band = range_to(state, me, target)
    if band == "adjacent":
        return not weapon.explosive
    if weapon.farthest == "short" and at_door_to(state, me, target.zone):
        return True
    return BANDS.index(band) <= BANDS.index(weapon.farthest)


def shots(state: State, me: Character, ranged_only: bool = False) -> Iterator[Shot]:
    for target in state.enemies(me.seat):
        if target.ping or not sees(state, me, target):
            continue
        if ranged_only and adjacent(state, me, target):
            continue
        for gear, weapon in weapons_of(state, me):
            if _reaches(state, me, target, weapon):
                yield Shot(me.id, target.id, gear.id)
                if armor_against(state, target, Blow(0, me.id, weapon.piercing, fire=weapon.fire)):
                    yield Shot(me.id, target.id, gear.id, weak_spot=True)


def base_damage(state: State, me: Character, weapon: Weapon, close: bool) -> int:
    return max([weapon.damage, *(gear.close_damage for gear in state.carried(me) if close)])


def surprise(state: State, character: str) -> Part:
    return say("dice.ambush"), 2 * ambushing(state, character)


def attack_pool(state: State, shot: Shot) -> Pool:
    me, target = state.characters[shot.character], state.characters[shot.target]
    weapon, band, active = _weapon(state, shot), range_to(state, me, target), state.active
    too_near = max(0, BANDS.index(weapon.nearest) - BANDS.index(band))
    parts = [
        (state.gear[shot.weapon].short_name, weapon.modifier),
        surprise(state, me.id),
        (say("dice.below-minimum-range"), 0 if ambushing(state, me.id) else -2 * too_near),
        (say("dice.weak-spot"), -2 * shot.weak_spot),
    ]
    if band == "adjacent":
        return pool_for(state, me, "close_combat", *parts)
    parts += [
        (say("dice.careful-aim"), 2 * bool(active and active.character == me.id and active.aimed)),
        (say("dice.cover"), -2 * at_door_to(state, target, me.zone)),
        (say("dice.small-target"), -2 * state.kit(target).small),
    ]
    return pool_for(state, me, "ranged_combat", *parts)


def _blow(state: State, shot: Shot) -> Blow:
    """What one success does."""
    me, weapon = state.characters[shot.character], _weapon(state, shot)
    damage = base_damage(state, me, weapon, adjacent(state, me, state.characters[shot.target]))
    return Blow(damage, me.id, weapon.piercing, shot.weak_spot, weapon.fire)


def shot_forecast(state: State, shot: Shot) -> Forecast:
    me, target = state.characters[shot.character], state.characters[shot.target]
    blow = _blow(state, shot)
    armor = armor_against(state, target, blow)
    return forecast(attack_pool(state, shot), has_nerves(state, me), blow.damage, armor)


def shot_label(state: State, shot: Shot) -> str:
    return str(_shot_intent(state, shot))


def _shot_intent(state: State, shot: Shot) -> str:
    me, target = state.characters[shot.character], state.characters[shot.target]
    close = adjacent(state, me, target)
    how = state.gear[shot.weapon].short_name
    if shot.weak_spot:
        how = say("with.weak-spot", how)
    friends = sum(each.seat == me.seat for each in state.within(target.zone))
    if friends and _weapon(state, shot).explosive:
        how = say("with.blast", how, friends)
    return say("deed.attack" if close else "deed.shoot", name(state, shot.target), how)


def strike(table: SkirmishTable, shot: Shot, number: int = 1) -> None:
    """Make the attack roll that is `number` in its burst."""
    state = table.state
    if number > 1:
        add_stress(table, shot.character, say("stress.full-auto"))
    pool = attack_pool(state, shot)
    note(table, shot.character, aimed=False, ambush=False)
    if _weapon(state, shot).single_use:
        table.emit(UsedUp(shot.character, shot.weapon))
    table.then(AttackLands(shot, number))
    skill_roll(table, shot.character, state.gear[shot.weapon].short_name, pool, shot.target)


class AttackLands(SkirmishStep, frozen=True):
    shot: Shot
    number: int = 1

    def run(self, table: SkirmishTable) -> None:
        state, shot = table.state, self.shot
        me, target = state.characters[shot.character], state.characters[shot.target]
        roll, weapon, blow = state.rolls[-1], _weapon(state, shot), _blow(state, shot)
        ranged = not adjacent(state, me, target)
        if not roll.successes:
            if ranged and not weapon.explosive:
                _stray(table, target, structs.replace(blow, weak_spot=False))
            return
        if ranged and weapon.full_auto and not roll.pushed and self.number < LONGEST_BURST:
            table.then(ChooseBurst(me.seat, me.id, shot.weapon, self.number + 1))
        blow = structs.replace(blow, damage=blow.damage + roll.successes - 1)
        blast = structs.replace(blow, weak_spot=False)
        others = [c for c in state.within(target.zone) if weapon.explosive and c.id != target.id]
        table.then(Hurt(target.id, blow), *(Hurt(other.id, blast) for other in others))


def _stray(table: SkirmishTable, target: Character, blow: Blow) -> None:
    """Friendly Fire."""
    if not (near := neighbours(table.state, target)):
        return
    if hits := throw(table, blow.by, say("roll.friendly-fire"), FRIENDLY_FIRE):
        victim = near[0] if len(near) == 1 else table.dice.pick(near)
        table.then(Hurt(victim.id, structs.replace(blow, damage=blow.damage + hits - 1)))


class Attack(Deed, frozen=True):
    target: str
    weapon: str
    weak_spot: bool = False

    title = "Attack"
    needs = "An attack needs an enemy in line of sight and in the weapon's range."
    combat_only = True

    @property
    def shot(self) -> Shot:
        return Shot(self.character, self.target, self.weapon, self.weak_spot)

    def intent(self, state: State) -> str:
        return _shot_intent(state, self.shot)

    def detail(self, state: State) -> Forecast:
        return shot_forecast(state, self.shot)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Attack"]:
        aimed = bool(state.active and state.active.aimed)
        return [cls(*structs.astuple(shot)) for shot in shots(state, me, ranged_only=aimed)]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        strike(table, self.shot)


class Aim(Deed, frozen=True):
    title = "Aim"
    cost = "nothing"
    needs = "Aiming takes the place of all movement, and needs a target to shoot at."
    combat_only = True
    provokes = False

    def label(self, state: State) -> str:
        return "Aim instead of moving (+2 dice)"

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Aim"]:
        fresh = state.active and not state.active.begun
        return [cls(me.id)] if fresh and any(shots(state, me, ranged_only=True)) else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        note(table, me.id, aimed=True, moves=0, begun=True)


class Fire(SkirmishAction, frozen=True):
    """A ranged attack that costs no action: from overwatch, or a burst's next roll."""

    character: str
    target: str
    weapon: str
    weak_spot: bool = False
    burst: bool = False

    @property
    def shot(self) -> Shot:
        return Shot(self.character, self.target, self.weapon, self.weak_spot)

    def label(self, state: State) -> str:
        who = "Keep firing (stress +1)" if self.burst else name(state, self.character)
        return f"{who}. {shot_label(state, self.shot)}"

    def detail(self, state: State) -> Forecast:
        me, plain = state.characters[self.character], shot_forecast(state, self.shot)
        if not (self.burst and has_nerves(state, me)):
            return plain
        return forecast(Pool(plain.parts, plain.stress + 1), True, plain.damage, plain.armor)


class ChooseBurst(SkirmishChoice, frozen=True):
    character: str
    weapon: str
    number: int

    def prompt(self, state: State) -> str:
        return f"Full auto: {name(state, self.character)} may make attack roll {self.number} of 3."

    def options(self, state: State) -> Sequence[Answer]:
        me = state.characters.get(self.character)
        if me is None or me.broken or me.terrified or state.gripper(me):
            return []
        more = [shot for shot in shots(state, me, ranged_only=True) if shot.weapon == self.weapon]
        fire = [Fire(me.id, s.target, s.weapon, s.weak_spot, burst=True) for s in more]
        return [*fire, Decline("burst")]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, Fire):
            strike(table, action.shot, self.number)
