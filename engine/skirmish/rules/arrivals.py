"""Deployment, and the Xenomorphs that a scenario brings back."""

from collections.abc import Sequence

from engine.skirmish.base import (
    Answer,
    Decline,
    SkirmishAction,
    SkirmishChoice,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.events.figures import Moved, PingsDealt, RespawnsSet, Spawned
from engine.skirmish.events.turn import OrderRolled
from engine.skirmish.names import own_name, zone_name
from engine.skirmish.state import Character, Place, State


class Opening(SkirmishStep, frozen=True):
    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if len({side.faction for side in state.sides.values()}) == 1:
            table.emit(OrderRolled(table.dice.pick((state.order, state.order[::-1]))))
        for seat in state.order:
            if ids := [each.id for each in state.of(seat) if each.ping]:
                kits = [state.under[id] for id in ids]
                under = {id: kits.pop(table.dice.draw(len(kits)) - 1) for id in ids}
                table.emit(PingsDealt(seat, under))
        choosers = [seat for seat in state.order if len(state.sides[seat].deployment) > 1]
        table.then(*(ChooseDeployment(s, each.id) for s in choosers for each in state.of(s)))


class Deploy(SkirmishAction, frozen=True):
    character: str
    zone: str

    def label(self, state: State) -> str:
        return f"Deploy in {zone_name(state, self.zone)}"


class ChooseDeployment(SkirmishChoice, frozen=True):
    character: str

    def prompt(self, state: State) -> str:
        return f"Where does {own_name(state, self.character)} start?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Deploy(self.character, zone) for zone in state.sides[self.seat].deployment]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, Deploy)
        table.emit(Moved(self.character, Place(action.zone), "deploy"))


class Respawn(SkirmishAction, frozen=True):
    kit: str
    zone: str

    def label(self, state: State) -> str:
        return f"Spawn a {state.kits[self.kit].name} in {zone_name(state, self.zone)}"


class ChooseRespawn(SkirmishChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "A Xenomorph was killed in the last round. Does another take its place?"

    def options(self, state: State) -> Sequence[Answer]:
        due = state.sides[self.seat].respawns
        return [Respawn(due[0], state.settings.respawn), Decline("respawn")] if due else []

    def usual(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        state = table.state
        table.emit(RespawnsSet(self.seat, state.sides[self.seat].respawns[1:]))
        if isinstance(action, Respawn):
            new = Character(state.next_id(), self.seat, action.kit, action.zone, ping=True)
            table.emit(Spawned(new, Place(action.zone)))
        table.then(self)
