"""Damage: armor, being broken, synthetics, death and acid splash."""

from msgspec import Struct

from engine.core.outcome import Casualty
from engine.skirmish.base import SkirmishStep, SkirmishTable
from engine.skirmish.events.figures import Loosed, PreyReleased, RespawnsSet
from engine.skirmish.events.harm import Broke, Damaged, Killed
from engine.skirmish.events.things import Dropped
from engine.skirmish.events.turn import OverwatchEnded
from engine.skirmish.phrases import say
from engine.skirmish.pools import Pool
from engine.skirmish.rules.pings import reveal
from engine.skirmish.rules.rolling import bane_shows, throw
from engine.skirmish.rules.space import neighbours
from engine.skirmish.state import Character, Item, State


class Blow(Struct, frozen=True, omit_defaults=True):
    damage: int
    by: str
    piercing: bool = False
    weak_spot: bool = False
    fire: bool = False
    acid: bool = False


def armor_against(state: State, target: Character, blow: Blow) -> int:
    """Of several suits, the best counts."""
    kit = state.kit(target)
    worn = (max(gear.armor, gear.acid_armor * blow.acid) for gear in state.carried(target))
    level = max([kit.fire_armor if blow.fire else kit.armor, *worn])
    return max(0, level - blow.piercing - blow.weak_spot)


def end_overwatch(table: SkirmishTable, id: str) -> None:
    if table.state.characters[id].overwatch:
        table.emit(OverwatchEnded(id))


def drop(table: SkirmishTable, character: Character, gear: tuple[str, ...]) -> None:
    item = Item(f"item-{table.state.items_made + 1}", character.zone, gear)
    table.emit(Dropped(character.id, item))


def _let_go(table: SkirmishTable, character: Character) -> None:
    if captive := table.state.captive(character):
        table.emit(Loosed(captive.id))


def kill(table: SkirmishTable, id: str, by: str = "") -> None:
    state = table.state
    dead, kit = state.characters[id], state.kit(state.characters[id])
    _let_go(table, dead)
    for hunter in [each for each in state.characters.values() if each.prey == id]:
        table.emit(PreyReleased(hunter.id, quietly=True))
    if dead.gear:
        drop(table, dead, dead.gear)
    killer = state.anyone(by) if by else None
    by_ref = state.kit(killer).ref if killer and killer.seat != dead.seat else None
    casualty = Casualty(dead.seat, kit.ref, kit.model, 1, state.opponent(dead.seat), by_ref)
    table.emit(Killed(id, casualty, kit.cost or 0))
    if kit.xenomorph and state.settings.respawn:
        table.emit(RespawnsSet(dead.seat, (*state.sides[dead.seat].respawns, kit.model)))


def break_down(table: SkirmishTable, id: str, by: str) -> None:
    """A human or a synthetic drops to zero Health."""
    character = table.state.characters[id]
    if character.wounded:
        kill(table, id, by)
        return
    table.emit(Broke(id))
    _let_go(table, character)
    fates = (say("result.destroyed-beyond-repair"), say("result.can-be-repaired"))
    synthetic = table.state.kit(character).kind == "synthetic"
    if synthetic and bane_shows(table, id, say("table.broken-synthetic"), fates):
        kill(table, id, by)


class Hurt(SkirmishStep, frozen=True):
    target: str
    blow: Blow

    def run(self, table: SkirmishTable) -> None:
        state, blow = table.state, self.blow
        if self.target in state.characters:
            reveal(table, self.target)
        target = state.characters.get(self.target)
        # A Xenomorph at zero Health is already waiting for its fate.
        if target is None or (state.kit(target).xenomorph and not state.health(target)):
            return
        kit = state.kit(target)
        damage = max(0, blow.damage - armor_against(state, target, blow))
        lost = min(kit.health, target.lost + damage)
        table.emit(Damaged(target.id, damage, blow.damage - damage, lost))
        if not damage:
            return
        end_overwatch(table, target.id)
        if kit.xenomorph:
            self._bleed(table, state.characters[target.id], min(damage, kit.health))
        elif not target.broken:
            if lost == kit.health:
                break_down(table, target.id, blow.by)
        elif kit.kind == "human" and bane_shows(
            table,
            target.id,
            say("table.hurt-while-broken"),
            (say("result.dies"), say("result.clings-on")),
        ):
            kill(table, target.id, blow.by)

    def _bleed(self, table: SkirmishTable, xenomorph: Character, damage: int) -> None:
        # A broken Xenomorph may attack, and attacks hurt, so one of the two must import late.
        from engine.skirmish.rules.broken_xenomorphs import XenomorphFalls

        state = table.state
        if not state.health(xenomorph):
            table.then(XenomorphFalls(xenomorph.id, self.blow.by))
        if not self.blow.fire:
            table.then(*(Splash(xenomorph.id, e.id, damage) for e in neighbours(state, xenomorph)))


class Splash(SkirmishStep, frozen=True):
    xenomorph: str
    target: str
    damage_taken: int

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if self.target not in state.characters:
            return
        rating = state.kit(state.anyone(self.xenomorph)).acid
        pool = Pool(
            ((say("dice.acid-splash"), rating), (say("dice.damage-taken"), self.damage_taken))
        )
        if hits := throw(table, self.xenomorph, say("roll.acid"), pool, self.target):
            table.then(Hurt(self.target, Blow(hits, self.xenomorph, piercing=True, acid=True)))
