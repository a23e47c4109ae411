"""Doors, gear and colonists."""

from engine.skirmish.base import PublicEvent
from engine.skirmish.names import gear_names, name, zone_name
from engine.skirmish.state import Door, Item, State


def _without(held: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    left = list(held)
    for id in taken:
        left.remove(id)
    return tuple(left)


def _take(state: State, character: str, gear: tuple[str, ...]) -> None:
    state.change(character, gear=_without(state.characters[character].gear, gear))


def _hand(state: State, character: str, gear: tuple[str, ...]) -> None:
    state.change(character, gear=state.characters[character].gear + gear)


class DoorChanged(PublicEvent, frozen=True):
    border: str
    door: Door

    def apply(self, state: State) -> None:
        state.doors[self.border] = self.door

    def narrate(self, state: State) -> str:
        border, door = state.board.borders[self.border], self.door
        dented = door.status == "sealed" and door.damage
        what = f"has taken {door.damage} damage" if dented else f"is {door.status}"
        one, other = (zone_name(state, zone) for zone in border.zones)
        return f"The {border.kind} between {one} and {other} {what}."


class Dropped(PublicEvent, frozen=True):
    character: str
    item: Item

    def apply(self, state: State) -> None:
        _take(state, self.character, self.item.gear)
        state.items[self.item.id] = self.item
        state.items_made += 1

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} drops: {gear_names(state, self.item.gear)}."


class PickedUp(PublicEvent, frozen=True):
    character: str
    item: str

    def apply(self, state: State) -> None:
        _hand(state, self.character, state.items.pop(self.item).gear)

    def narrate(self, state: State) -> str:
        gear = gear_names(state, state.items[self.item].gear)
        return f"{name(state, self.character)} picks up: {gear}."


class Given(PublicEvent, frozen=True):
    character: str
    target: str
    gear: tuple[str, ...]

    def apply(self, state: State) -> None:
        _take(state, self.character, self.gear)
        _hand(state, self.target, self.gear)

    def narrate(self, state: State) -> str:
        giver, taker = name(state, self.character), name(state, self.target)
        return f"{giver} gives {taker}: {gear_names(state, self.gear)}."


class UsedUp(PublicEvent, frozen=True):
    character: str
    gear: str

    def apply(self, state: State) -> None:
        _take(state, self.character, (self.gear,))


class ColonistCaptured(PublicEvent, frozen=True):
    highlight = "objective"
    character: str
    zone: str

    def apply(self, state: State) -> None:
        state.colonists = _without(state.colonists, (self.zone,))

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} takes the colonist in {zone_name(state, self.zone)}."
