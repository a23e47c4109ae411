"""Characters arrive, move, show themselves and leave."""

from typing import Literal, Self

from engine.core.shapes import Viewer
from engine.skirmish.base import PublicEvent, SkirmishEvent
from engine.skirmish.names import door_name, name, zone_name
from engine.skirmish.state import Character, Place, State

Manner = Literal["move", "deploy", "flee", "withdraw", "pass", "shove", "drag"]
_VERBS: dict[Manner, str] = {
    "move": "moves",
    "deploy": "deploys",
    "flee": "flees",
    "withdraw": "slips away",
    "pass": "breaks past",
    "shove": "is shoved",
    "drag": "is dragged",
}


class PingsDealt(SkirmishEvent, frozen=True):
    """The tokens are shuffled, so that their numbers tell nothing."""

    seat: str
    under: dict[str, str]

    def apply(self, state: State) -> None:
        state.under.update(self.under)

    def redact(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.seat) else None


class Moved(PublicEvent, frozen=True):
    character: str
    to: Place
    manner: Manner = "move"

    def apply(self, state: State) -> None:
        state.put(self.character, self.to)

    def narrate(self, state: State) -> str:
        to = self.to
        if to.zone != state.characters[self.character].zone or self.manner == "deploy":
            where = f"to {zone_name(state, to.zone)}"
        elif to.door:
            where = f"up to {door_name(state, to.door, to.zone)}"
        elif to.touching:
            where = f"to stand by {name(state, to.touching[0])}"
        else:
            where = "clear"
        return f"{name(state, self.character)} {_VERBS[self.manner]} {where}."


class Revealed(PublicEvent, frozen=True):
    reveals = True
    character: str
    kit: str

    def apply(self, state: State) -> None:
        state.under.pop(self.character, None)
        state.change(self.character, kit=self.kit, ping=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is revealed: {state.kits[self.kit].name}."


class FalsePingRemoved(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.remove(self.character)

    def narrate(self, state: State) -> str:
        return "It was only the cat."


class Concealed(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.change(self.character, ping=True)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is a ping again."


class Spawned(PublicEvent, frozen=True):
    character: Character
    place: Place

    def apply(self, state: State) -> None:
        state.characters[self.character.id] = self.character
        state.put(self.character.id, self.place)

    def narrate(self, state: State) -> str:
        kind, zone = state.kit(self.character).name, zone_name(state, self.place.zone)
        return f"A new {kind}, #{self.character.id}, appears in {zone}."


class RespawnsSet(PublicEvent, frozen=True):
    seat: str
    kits: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.change_side(self.seat, respawns=self.kits)


class Grew(PublicEvent, frozen=True):
    character: str
    kit: str

    def apply(self, state: State) -> None:
        state.change(self.character, kit=self.kit, lost=0)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} grows into a {state.kits[self.kit].name}."


class Escaped(PublicEvent, frozen=True):
    highlight = "objective"
    character: str

    def apply(self, state: State) -> None:
        state.remove(self.character)
        state.escaped += (self.character,)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} leaves the battlefield."


class Caught(PublicEvent, frozen=True):
    highlight = "objective"
    character: str
    captor: str

    def apply(self, state: State) -> None:
        state.change(self.character, caught_by=self.captor, prey="", next_attack="", gripping=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.captor)} has {name(state, self.character)} on the catch pole."


class Loosed(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.change(self.character, caught_by="")

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is off the catch pole."


class Poised(PublicEvent, frozen=True):
    character: str
    prey: str
    attack: str
    gripping: bool = False

    def apply(self, state: State) -> None:
        state.change(
            self.character, prey=self.prey, next_attack=self.attack, gripping=self.gripping
        )

    def narrate(self, state: State) -> str:
        attack = state.kit(state.characters[self.character]).attack(self.attack).name
        held = " is immobilized, and" if self.gripping else ""
        return f"{name(state, self.prey)}{held} faces a {attack} next."


class PreyReleased(PublicEvent, frozen=True):
    character: str
    quietly: bool = False

    def apply(self, state: State) -> None:
        state.change(self.character, prey="", next_attack="", gripping=False)

    def narrate(self, state: State) -> str:
        return "" if self.quietly else f"{name(state, self.character)} loses its prey."
