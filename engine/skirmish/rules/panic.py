"""Panic Response."""

from collections.abc import Sequence

from engine.skirmish.base import Answer, SkirmishAction, SkirmishChoice, SkirmishStep, SkirmishTable
from engine.skirmish.events.harm import TerrorSet
from engine.skirmish.events.rolls import TableRolled
from engine.skirmish.names import name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.rules.damage import end_overwatch
from engine.skirmish.rules.deeds import note
from engine.skirmish.rules.movement import relocate
from engine.skirmish.rules.places import entering, open_ways
from engine.skirmish.rules.reasons import one_die
from engine.skirmish.rules.rolling import add_stress, has_nerves
from engine.skirmish.state import State

RESPONSES = ((10, "flee"), (8, "terrified"), (6, "spooked"), (0, "keeping-cool"))


def terrify(table: SkirmishTable, id: str) -> None:
    """One who is terrified in the middle of its own activation loses the rest of that too."""
    end_overwatch(table, id)
    note(table, id, moves=0, actions=0, begun=True)
    table.emit(TerrorSet(id, True))


class PanicRoll(SkirmishStep, frozen=True):
    character: str
    source: str

    def run(self, table: SkirmishTable) -> None:
        me = table.state.characters.get(self.character)
        if me is None or not has_nerves(table.state, me):
            return
        die = one_die(table, me.id, "why.panic", me.stress)
        response = next(name for least, name in RESPONSES if die + me.stress >= least)
        table.emit(
            TableRolled(me.id, say("table.panic"), (die,), say(f"result.{response}"), me.stress)
        )
        if response == "spooked":
            add_stress(table, me.id, say("stress.spooked"))
            end_overwatch(table, me.id)
        elif response != "keeping-cool":
            terrify(table, me.id)
        if response == "flee":
            table.then(ChooseFlight(me.seat, me.id, self.source))


class Flee(SkirmishAction, frozen=True):
    character: str
    zone: str

    def label(self, state: State) -> str:
        return f"Flee to {zone_name(state, self.zone)}"


class ChooseFlight(SkirmishChoice, frozen=True):
    character: str
    source: str

    def prompt(self, state: State) -> str:
        return f"{name(state, self.character)} flees in panic. Where to?"

    def options(self, state: State) -> Sequence[Answer]:
        me, feared = state.characters[self.character], state.anyone(self.source).zone
        ways = [] if state.gripper(me) else open_ways(state, me)
        return [Flee(me.id, zone) for zone in ways if zone != feared]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, Flee)
        me = table.state.characters[self.character]
        relocate(table, me.id, entering(table.state, me, action.zone), "flee")
