"""Signature Attacks: the Drone's table and the Facehugger's."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypedDict

from msgspec import Struct

from engine.skirmish.base import (
    Answer,
    Decline,
    SkirmishAction,
    SkirmishChoice,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.events.figures import Loosed, Moved, Poised, PreyReleased
from engine.skirmish.events.harm import Implanted, Shielded
from engine.skirmish.events.rolls import TableRolled
from engine.skirmish.names import name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Pool, success_chance
from engine.skirmish.profiles import Effect, Signature
from engine.skirmish.rules import places
from engine.skirmish.rules.damage import Blow, Hurt, armor_against, break_down, drop, kill
from engine.skirmish.rules.deeds import Deed, ambushing, note
from engine.skirmish.rules.gear import bundles
from engine.skirmish.rules.movement import menace, relocate, startle
from engine.skirmish.rules.overwatch import window
from engine.skirmish.rules.panic import PanicRoll, terrify
from engine.skirmish.rules.pings import reveal_those_seen
from engine.skirmish.rules.reasons import one_die
from engine.skirmish.rules.rolling import add_stress, throw
from engine.skirmish.rules.space import adjacent
from engine.skirmish.state import Character, State


def victims(state: State, me: Character) -> list[Character]:
    if me.ping or me.caught_by or not state.kit(me).attacks:
        return []
    near = [e for e in state.enemies(me.seat) if not e.ping and places.within_reach(state, me, e)]
    return [each for each in near if each.id == me.prey] or near


def _pool(attack: Signature, ambush: bool) -> Pool:
    return Pool(((attack.name, attack.dice), (say("dice.ambush"), 2))[: 1 + ambush])


def _shield(state: State, victim: Character, attack: Signature) -> str:
    """The gear that stops this attack altogether, or ""."""
    suits = (gear.id for gear in state.carried(victim) if gear.stops_facehugging)
    return next(suits, "") if attack.effect == "implant" else ""


class TableRow(Struct, frozen=True):
    faces: tuple[int, ...]
    name: str
    dice: int
    chance: float | None


class SignatureTable(TypedDict):
    table: list[TableRow]


class SignatureAttack(Deed, frozen=True):
    target: str

    title = "Signature attack"
    needs = "That needs a revealed Drone or Facehugger, and an enemy in reach in its zone."
    combat_only = True

    def _due(self, state: State) -> Signature | None:
        me = state.characters[self.character]
        return state.kit(me).attack(me.next_attack) if me.prey == self.target else None

    def intent(self, state: State) -> str:
        due, target = self._due(state), name(state, self.target)
        return say("deed.signature.due", due.name, target) if due else say("deed.signature", target)

    def detail(self, state: State) -> SignatureTable:
        due, victim, rows = self._due(state), state.characters[self.target], []
        for attack in [due] if due else state.kit(state.characters[self.character]).attacks:
            dice = attack.dice and _pool(attack, ambushing(state, self.character)).base
            chance = round(success_chance(dice), 4) if dice else None
            if _shield(state, victim, attack):
                chance = 0
            rows.append(TableRow(() if due else attack.faces, attack.name, dice, chance))
        return {"table": rows}

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["SignatureAttack"]:
        return [cls(me.id, victim.id) for victim in victims(state, me)]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        state = table.state
        attack, ambush = self._due(state), ambushing(state, me.id)
        note(table, me.id, ambush=False)
        if me.prey:
            table.emit(PreyReleased(me.id, quietly=True))
        if attack is None:
            die = one_die(table, me.id, "why.signature", name(state, self.target))
            attack = next(each for each in state.kit(me).attacks if die in each.faces)
            on = say("table.signature-attack", name(state, self.target))
            table.emit(TableRolled(me.id, on, (die,), attack.name))
        table.then(SignatureLands(me.id, self.target, attack.id, ambush))
        if attack.at_short:
            table.then(ChooseClosing(me.seat, me.id, self.target))
        else:
            _close_in(table, me.id, self.target)


def _close_in(table: SkirmishTable, id: str, target: str) -> None:
    state = table.state
    if place := places.alongside(state, state.characters[id], state.characters[target]):
        table.emit(Moved(id, place))
        startle(table, state.characters[id])
        reveal_those_seen(table)


class CloseIn(SkirmishAction, frozen=True):
    target: str

    def label(self, state: State) -> str:
        return f"Move into contact with {name(state, self.target)}"


class ChooseClosing(SkirmishChoice, frozen=True):
    character: str
    target: str

    def prompt(self, state: State) -> str:
        return f"This attack works at Short range. Does {name(state, self.character)} close in?"

    def options(self, state: State) -> Sequence[Answer]:
        me, target = state.characters[self.character], state.characters[self.target]
        apart = places.alongside(state, me, target)
        return [CloseIn(self.target), Decline("close-in")] if apart else []

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, CloseIn):
            _close_in(table, self.character, self.target)


class Hit(Struct, frozen=True):
    xenomorph: Character
    victim: Character
    attack: Signature
    successes: int

    @property
    def blow(self) -> Blow:
        damage = self.attack.damage + self.successes - 1
        return Blow(damage, self.xenomorph.id, self.attack.piercing)


class SignatureLands(SkirmishStep, frozen=True):
    character: str
    target: str
    attack: str
    ambush: bool = False

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        me, victim = state.characters[self.character], state.characters[self.target]
        attack, hits = state.kit(me).attack(self.attack), 1
        if suit := _shield(state, victim, attack):
            table.emit(Shielded(victim.id, suit))
            return
        if attack.dice:
            hits = throw(table, me.id, attack.name, _pool(attack, self.ambush), victim.id)
        if hits:
            _EFFECTS[attack.effect](table, Hit(me, victim, attack, hits))


def _onlookers(state: State, hit: Hit) -> list[PanicRoll]:
    friends = (each for each in state.within(hit.victim.zone) if each.seat == hit.victim.seat)
    return [PanicRoll(each.id, hit.xenomorph.id) for each in friends if each.id != hit.victim.id]


def _dread(table: SkirmishTable, hit: Hit) -> None:
    add_stress(table, hit.victim.id, hit.attack.name)
    table.then(PanicRoll(hit.victim.id, hit.xenomorph.id))


def _toy(table: SkirmishTable, hit: Hit) -> None:
    """Worn armor cannot be dropped. One who drops the catch pole loses what was on it."""
    state = table.state
    if held := [each for each in bundles(state, hit.victim) if not state.gear[each[0]].armor]:
        drop(table, hit.victim, held[0] if len(held) == 1 else table.dice.pick(held))
        captive, left = state.captive(hit.victim), state.carried(state.characters[hit.victim.id])
        if captive and not any(gear.catches for gear in left):
            table.emit(Loosed(captive.id))
    table.then(PanicRoll(hit.victim.id, hit.xenomorph.id))


def _wound(table: SkirmishTable, hit: Hit) -> None:
    table.then(Hurt(hit.victim.id, hit.blow))


def _drag(table: SkirmishTable, hit: Hit) -> None:
    me = hit.xenomorph
    table.then(Hurt(hit.victim.id, hit.blow), ChooseHaul(me.seat, me.id, hit.victim.id))


def _pin(table: SkirmishTable, hit: Hit) -> None:
    gripping = not table.state.kit(hit.victim).xenomorph
    table.emit(Poised(hit.xenomorph.id, hit.victim.id, hit.attack.leads_to, gripping))
    flat = Blow(hit.attack.damage, hit.xenomorph.id)
    table.then(Hurt(hit.victim.id, flat), *_onlookers(table.state, hit))


def _kill(table: SkirmishTable, hit: Hit) -> None:
    state, blow = table.state, hit.blow
    if state.kit(hit.victim).kind == "human" and blow.damage > armor_against(
        state, hit.victim, blow
    ):
        table.then(*_onlookers(state, hit))
        kill(table, hit.victim.id, hit.xenomorph.id)
    else:
        _wound(table, hit)


def _terrify(table: SkirmishTable, hit: Hit) -> None:
    if not (table.state.kit(hit.victim).xenomorph or hit.victim.broken):
        terrify(table, hit.victim.id)
    table.emit(Poised(hit.xenomorph.id, hit.victim.id, hit.attack.leads_to))


def _implant(table: SkirmishTable, hit: Hit) -> None:
    kind = table.state.kit(hit.victim).kind
    if kind == "human":
        table.emit(Implanted(hit.victim.id, hit.xenomorph.id))
    if kind != "xenomorph" and not hit.victim.broken:
        break_down(table, hit.victim.id, hit.xenomorph.id)


_EFFECTS: dict[Effect, Callable[[SkirmishTable, Hit], None]] = {
    "dread": _dread,
    "toy": _toy,
    "wound": _wound,
    "drag": _drag,
    "pin": _pin,
    "kill": _kill,
    "terrify": _terrify,
    "implant": _implant,
}


class Haul(SkirmishAction, frozen=True):
    zone: str

    def label(self, state: State) -> str:
        return f"Drag the victim to {zone_name(state, self.zone)}"


class ChooseHaul(SkirmishChoice, frozen=True):
    """Deadly Grab's free move."""

    character: str
    victim: str

    def prompt(self, state: State) -> str:
        return f"{name(state, self.character)} may drag {name(state, self.victim)} away."

    def options(self, state: State) -> Sequence[Answer]:
        me, victim = state.characters.get(self.character), state.characters.get(self.victim)
        if me is None or victim is None or not adjacent(state, me, victim):
            return []
        if victim.caught_by:
            return []
        held = state.supposing(victim.id, places.in_tow(state, victim, me))
        held.change(victim.id, caught_by=me.id)
        comers = 2 - victim.broken + bool(state.captive(victim))
        ways = places.open_ways(held, held.characters[me.id], comers)
        return [*map(Haul, ways), Decline("haul")]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, Haul):
            state = table.state
            if state.characters[self.victim].zone == action.zone:
                victim, me = state.characters[self.victim], state.characters[self.character]
                table.emit(Moved(victim.id, places.in_tow(state, victim, me), "drag"))
            place = places.entering(state, state.characters[self.character], action.zone)
            relocate(table, self.character, place, towing=self.victim)
            menace(table, state.characters[self.character])


class ChooseVictim(SkirmishChoice, frozen=True):
    """A signature attack that costs nothing."""

    character: str
    dying: bool = False

    def prompt(self, state: State) -> str:
        return f"{name(state, self.character)} lashes out. At whom?"

    def options(self, state: State) -> Sequence[Answer]:
        me = state.characters.get(self.character)
        return list(SignatureAttack.offers(state, me)) if me else []

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, SignatureAttack)
        table.then(LashOut(self.character, action.target))
        if not self.dying:
            me = table.state.characters[self.character]
            table.then(window(table.state, me, say("window.attacking")))


class LashOut(SkirmishStep, frozen=True):
    character: str
    target: str

    def run(self, table: SkirmishTable) -> None:
        me = table.state.characters.get(self.character)
        attack = SignatureAttack(self.character, self.target)
        if me and attack in SignatureAttack.offers(table.state, me):
            attack.perform(table, me)
