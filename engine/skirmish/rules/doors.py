"""Doors: sealing and breaching them, hatches and access points included."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishStep, SkirmishTable
from engine.skirmish.events.things import DoorChanged
from engine.skirmish.names import door_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Forecast, Pool, forecast
from engine.skirmish.profiles import Signature
from engine.skirmish.rules.attacks import base_damage, weapons_of
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.movement import release_the_parted, startle
from engine.skirmish.rules.rolling import foresee, has_nerves, pool_for, skill_roll, successes
from engine.skirmish.state import Character, Door, State

DOOR_HEALTH = 10
STILL_TARGET = (say("dice.door"), 2)


class DoorWork(Deed, frozen=True):
    door: str

    def named(self, state: State) -> str:
        return door_name(state, self.door, state.characters[self.character].zone)


class Seal(DoorWork, frozen=True):
    title = "Seal"
    needs = "Sealing needs you at a door or hatch that is neither sealed nor breached."

    def intent(self, state: State) -> str:
        return say("deed.seal", self.named(state))

    def detail(self, state: State) -> Forecast:
        return foresee(state, self.character, "heavy_machinery")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Seal"]:
        return [cls(me.id, me.door)] if me.door and me.door not in state.doors else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.then(SealHolds(self.door))
        skill_roll(table, me.id, say("roll.sealing"), pool_for(table.state, me, "heavy_machinery"))


class SealHolds(SkirmishStep, frozen=True):
    door: str

    def run(self, table: SkirmishTable) -> None:
        if successes(table.state):
            table.emit(DoorChanged(self.door, Door("sealed")))
            release_the_parted(table)


class Breach(DoorWork, frozen=True):
    title = "Breach"
    needs = "Breaching needs you at a sealed door or hatch."

    def intent(self, state: State) -> str:
        return say("deed.breach", self.named(state))

    def detail(self, state: State) -> Forecast:
        return foresee(state, self.character, "heavy_machinery")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Breach"]:
        return [cls(me.id, me.door)] if state.sealed(me.door) else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.then(DoorGives(me.id, self.door, DOOR_HEALTH))
        skill_roll(
            table, me.id, say("roll.breaching"), pool_for(table.state, me, "heavy_machinery")
        )


class Batter(DoorWork, frozen=True):
    weapon: str

    title = "Attack a door"
    needs = Breach.needs

    def _blow(self, state: State) -> tuple[Pool, int]:
        me, gear = state.characters[self.character], state.gear[self.weapon]
        assert gear.weapon is not None
        too_near = (say("dice.below-minimum-range"), -2 * (gear.weapon.nearest != "adjacent"))
        parts = (gear.short_name, gear.weapon.modifier), too_near, STILL_TARGET
        return pool_for(state, me, "close_combat", *parts), base_damage(
            state, me, gear.weapon, True
        )

    def intent(self, state: State) -> str:
        return say("deed.batter", self.named(state), state.gear[self.weapon].short_name)

    def detail(self, state: State) -> Forecast:
        pool, damage = self._blow(state)
        return forecast(pool, has_nerves(state, state.characters[self.character]), damage)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Batter"]:
        weapons = weapons_of(state, me) if state.sealed(me.door) else []
        return [cls(me.id, me.door, gear.id) for gear, weapon in weapons if not weapon.explosive]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        pool, damage = self._blow(table.state)
        table.then(DoorGives(me.id, self.door, damage))
        skill_roll(table, me.id, say("roll.breaching"), pool)


class Bite(DoorWork, frozen=True):
    """In stealth mode a Drone does this from under its token."""

    title = "Bite through a door"
    needs = "That needs a Drone at a sealed door or hatch, and in combat a revealed one."

    def _attack(self, state: State) -> tuple[Signature, Pool]:
        kit = state.true_kit(state.characters[self.character])
        attack = kit.attack(kit.breaches_with)
        return attack, Pool(((attack.name, attack.dice), STILL_TARGET))

    def intent(self, state: State) -> str:
        return say("deed.bite", self.named(state))

    def detail(self, state: State) -> Forecast:
        attack, pool = self._attack(state)
        return forecast(pool, False, attack.damage)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Bite"]:
        able = state.true_kit(me).breaches_with and not (me.ping and state.mode == "combat")
        return [cls(me.id, me.door)] if able and state.sealed(me.door) else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        attack, pool = self._attack(table.state)
        table.then(DoorGives(me.id, self.door, attack.damage))
        skill_roll(table, me.id, say("roll.breaching"), pool)


class DoorGives(SkirmishStep, frozen=True):
    character: str
    door: str
    damage: int

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if not (hits := successes(state)):
            return
        damage = min(DOOR_HEALTH, state.doors[self.door].damage + self.damage + hits - 1)
        door = Door("breached" if damage == DOOR_HEALTH else "sealed", damage)
        table.emit(DoorChanged(self.door, door))
        if door.status == "breached":
            startle(table, state.characters[self.character])
