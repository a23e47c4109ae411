"""Locations enter play, join up, change and leave."""

from copy import copy

from engine.cardgame.base import PublicEvent
from engine.cardgame.names import name
from engine.cardgame.state import EVERY_HIVE, Place, State


class LocationPlayed(PublicEvent, frozen=True):
    place: Place
    fresh: bool = False

    def apply(self, state: State) -> None:
        state.numbered += 1
        state.places[self.place.id] = copy(self.place)
        state.fresh += (self.place.id,) * self.fresh

    def narrate(self, state: State) -> str:
        card, module = name(state, self.place.card), self.place.module
        return f"{card} enters play for {name(state, module)}." if module else ""


class Strung(PublicEvent, frozen=True):
    """A place joins a string at one end."""

    place: str
    string: str
    left: bool

    def apply(self, state: State) -> None:
        line = state.strings[self.string]
        state.strings[self.string] = (self.place, *line) if self.left else (*line, self.place)

    def narrate(self, state: State) -> str:
        if state.places[self.place].module == self.string:
            return ""
        who, place = name(state, self.string), name(state, self.place)
        return f"{who} play {place} too. The two are one place, which joins their strings."


class ChamberOpened(PublicEvent, frozen=True):
    highlight = "objective"
    place: str
    beside: str

    def apply(self, state: State) -> None:
        place = state.places[self.place]
        place.module, place.branch_of = state.places[self.beside].module, self.beside
        state.fresh += (self.place,)

    def narrate(self, state: State) -> str:
        return f"The Breeding Chamber lies beside {name(state, self.beside)}. The Queen is in play."


class Linked(PublicEvent, frozen=True):
    one: str
    other: str
    on: bool = True

    def apply(self, state: State) -> None:
        for here, there in ((self.one, self.other), (self.other, self.one)):
            place = state.places[here]
            place.exits = tuple(id for id in place.exits if id != there) + (there,) * self.on

    def narrate(self, state: State) -> str:
        if self.on:
            return ""
        return f"The way from {name(state, self.one)} to {name(state, self.other)} is welded shut."


class PlacesSwapped(PublicEvent, frozen=True):
    """Two locations take each other's neighbours, and keep all that is in them."""

    one: str
    other: str

    def apply(self, state: State) -> None:
        swap = {self.one: self.other, self.other: self.one}

        def swapped(ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(swap.get(id, id) for id in ids)

        one, other = state.places[self.one], state.places[self.other]
        one.exits, other.exits = other.exits, one.exits
        one.branch_of, other.branch_of = other.branch_of, one.branch_of
        for place in state.places.values():
            place.exits = swapped(place.exits)
            place.branch_of = swap.get(place.branch_of, place.branch_of)
        state.strings = {key: swapped(line) for key, line in state.strings.items()}

    def narrate(self, state: State) -> str:
        return f"{name(state, self.one)} and {name(state, self.other)} change places."


class Hived(PublicEvent, frozen=True):
    place: str
    seat: str

    def apply(self, state: State) -> None:
        state.places[self.place].hives += (self.seat,)

    def narrate(self, state: State) -> str:
        whose = "every hive" if self.seat == EVERY_HIVE else f"the hive of {name(state, self.seat)}"
        return f"{name(state, self.place)} becomes a part of {whose}."


class SpawningSettled(PublicEvent, frozen=True):
    def apply(self, state: State) -> None:
        state.fresh = ()


class LocationDamaged(PublicEvent, frozen=True):
    place: str
    on: bool = True

    def apply(self, state: State) -> None:
        state.places[self.place].damaged = self.on

    def narrate(self, state: State) -> str:
        return f"{name(state, self.place)} is {'damaged' if self.on else 'repaired'}."


class LocationDestroyed(PublicEvent, frozen=True):
    place: str

    def apply(self, state: State) -> None:
        def without(ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(id for id in ids if id != self.place)

        for id in state.places.pop(self.place).exits:
            state.places[id].exits = without(state.places[id].exits)
        state.strings = {key: without(line) for key, line in state.strings.items()}
        state.fresh = without(state.fresh)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.place)} is destroyed."
