"""Pick Up Item, giving gear away, and capturing colonists."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishTable
from engine.skirmish.events.things import ColonistCaptured, Given, PickedUp
from engine.skirmish.names import gear_names, name
from engine.skirmish.phrases import say
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.state import Character, State


def bundles(state: State, character: Character) -> list[tuple[str, ...]]:
    """Its gear as things that can change hands: a rifle goes with its launcher."""
    left, found = list(character.gear), []
    while left:
        id = next((id for id in left if state.gear[id].includes), left[0])
        found.append((id, *(part for part in state.gear[id].includes if part in left)))
        for each in found[-1]:
            left.remove(each)
    return found


class PickUp(Deed, frozen=True):
    item: str

    title = "Pick up"
    needs = "There is no such item in this zone."

    def intent(self, state: State) -> str:
        return say("deed.pick-up", gear_names(state, state.items[self.item].gear))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["PickUp"]:
        return [cls(me.id, item.id) for item in state.items.values() if item.zone == me.zone]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.emit(PickedUp(me.id, self.item))


class Give(Deed, frozen=True):
    target: str
    gear: str

    title = "Give"
    needs = "Giving needs gear, and a friend in the same zone."

    def intent(self, state: State) -> str:
        return say("deed.give", name(state, self.target), state.gear[self.gear].short_name)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Give"]:
        friends = [c for c in state.within(me.zone) if c.seat == me.seat and c.id != me.id]
        held = dict.fromkeys(bundle[0] for bundle in bundles(state, me)) if friends else {}
        return [cls(me.id, friend.id, gear) for friend in friends for gear in held]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        bundle = next(each for each in bundles(table.state, me) if each[0] == self.gear)
        table.emit(Given(me.id, self.target, bundle))


class Capture(Deed, frozen=True):
    title = "Capture a colonist"
    needs = "That needs a colonist in this zone. A revealed Chestburster can only move."

    def intent(self, state: State) -> str:
        return say("deed.capture")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Capture"]:
        able = me.ping or state.kit(me).attacks
        return [cls(me.id)] if able and me.zone in state.colonists else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.emit(ColonistCaptured(me.id, me.zone))
