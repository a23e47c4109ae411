"""The changes that only a correction at a real table makes."""

from msgspec import structs

from engine.skirmish.base import PublicEvent
from engine.skirmish.names import gear_names, name, zone_name
from engine.skirmish.state import Character, Place, State


class Corrected(PublicEvent, frozen=True):
    """It comes before the events of each correction, and says whose hand made them."""

    seat: str

    def narrate(self, state: State) -> str:
        return f"{state.sides[self.seat].name} correct the board:"


class Returned(PublicEvent, frozen=True):
    """A dead character is back, unhurt, and no longer counts as a casualty."""

    character: str
    place: Place
    casualty: int
    """Its place among the state's casualties."""
    points: int

    def apply(self, state: State) -> None:
        old, dead = state.gone.pop(self.character), list(state.casualties)
        state.characters[old.id] = Character(old.id, old.seat, old.kit, self.place.zone)
        state.put(old.id, self.place)
        scorer = state.opponent(dead.pop(self.casualty).seat)
        state.casualties = tuple(dead)
        state.change_side(scorer, score=state.sides[scorer].score - self.points)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is back, in {zone_name(state, self.place.zone)}."


class GearMoved(PublicEvent, frozen=True):
    item: str
    zone: str

    def apply(self, state: State) -> None:
        state.items[self.item] = structs.replace(state.items[self.item], zone=self.zone)

    def narrate(self, state: State) -> str:
        gear = gear_names(state, state.items[self.item].gear)
        return f"Placed in {zone_name(state, self.zone)}: {gear}."


class ColonistsSet(PublicEvent, frozen=True):
    zones: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.colonists = self.zones

    def narrate(self, state: State) -> str:
        zones = ", ".join(zone_name(state, zone) for zone in self.zones)
        return f"Colonists are free in: {zones}." if zones else "No colonist is free."
