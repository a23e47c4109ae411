"""First Aid, repairing synthetics, Recovery and Relieving Stress."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishStep, SkirmishTable
from engine.skirmish.events.harm import Healed, Rallied, StressSet
from engine.skirmish.names import name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Forecast
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.rolling import foresee, pool_for, skill_roll, successes
from engine.skirmish.rules.space import neighbours
from engine.skirmish.state import Character, State


def _patients(state: State, me: Character, kind: str) -> list[Character]:
    return [
        each
        for each in neighbours(state, me)
        if each.seat == me.seat
        and state.kit(each).kind == kind
        and all(other.seat == me.seat for other in neighbours(state, each))
    ]


class FirstAid(Deed, frozen=True):
    target: str

    title = "First aid"
    needs = "First aid needs a broken human friend Adjacent to you, and to no enemy."

    def intent(self, state: State) -> str:
        return say("deed.first-aid", name(state, self.target))

    def detail(self, state: State) -> Forecast:
        return foresee(state, self.character, "medical_aid")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["FirstAid"]:
        return [cls(me.id, each.id) for each in _patients(state, me, "human") if each.broken]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.then(CareTakes(self.target))
        skill_roll(table, me.id, say("roll.first-aid"), pool_for(table.state, me, "medical_aid"))


class Repair(Deed, frozen=True):
    target: str

    title = "Repair"
    needs = "A repair needs a damaged synthetic friend Adjacent to you, and to no enemy."

    def intent(self, state: State) -> str:
        return say("deed.repair", name(state, self.target))

    def detail(self, state: State) -> Forecast:
        return foresee(state, self.character, "heavy_machinery")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Repair"]:
        return [cls(me.id, each.id) for each in _patients(state, me, "synthetic") if each.lost]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.then(CareTakes(self.target))
        skill_roll(table, me.id, say("roll.repair"), pool_for(table.state, me, "heavy_machinery"))


class CareTakes(SkirmishStep, frozen=True):
    patient: str

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if successes(state):
            human = state.kit(state.characters[self.patient]).kind == "human"
            table.emit(Rallied(self.patient) if human else Healed(self.patient, 0))


class Recover(Deed, frozen=True):
    title = "Rest to heal"
    cost = "round"
    needs = "Only a hurt human or Xenomorph recovers Health, and only in stealth mode."

    def intent(self, state: State) -> str:
        return say("deed.recover")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Recover"]:
        heals = me.lost and state.kit(me).kind != "synthetic"
        return [cls(me.id)] if heals and state.mode == "stealth" else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.emit(Healed(me.id, me.lost - 1))


class CalmDown(Deed, frozen=True):
    title = "Rest to relieve stress"
    cost = "round"
    needs = "Relieving stress needs some stress, and a zone with no enemy in it."
    provokes = False

    def label(self, state: State) -> str:
        return "Rest to relieve all stress"

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["CalmDown"]:
        alone = all(each.seat == me.seat for each in state.within(me.zone))
        return [cls(me.id)] if me.stress and alone else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.emit(StressSet(me.id, 0, say("stress.rest")))
