"""Damage, stress, and what comes of them."""

from msgspec import UNSET

from engine.core.outcome import Casualty
from engine.core.phrases import Phrases, Worded
from engine.skirmish.base import PublicEvent
from engine.skirmish.names import name
from engine.skirmish.state import State


class Damaged(PublicEvent, frozen=True):
    character: str
    damage: int
    """After armor."""
    stopped: int
    lost: int
    """All the Health that it now lacks."""

    def apply(self, state: State) -> None:
        state.change(self.character, lost=self.lost)

    def narrate(self, state: State) -> str:
        armor = f" (armor stops {self.stopped})" if self.stopped else ""
        return f"{name(state, self.character)} takes {self.damage or 'no'} damage{armor}."


class Healed(PublicEvent, frozen=True):
    character: str
    lost: int

    def apply(self, state: State) -> None:
        state.change(self.character, lost=self.lost, broken=False)

    def narrate(self, state: State) -> str:
        health = state.kit(state.characters[self.character]).health - self.lost
        return f"{name(state, self.character)} is back to Health {health}."


class Broke(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        health = state.kit(state.characters[self.character]).health
        state.change(self.character, lost=health, broken=True, terrified=False, overwatch=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is broken."


class Rallied(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.change(self.character, lost=0, stress=0, broken=False, wounded=True)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is up again, wounded."


class Wounded(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.change(self.character, wounded=True)


class Implanted(PublicEvent, frozen=True):
    character: str
    by: str

    def apply(self, state: State) -> None:
        state.change(self.character, implanted_by=self.by)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is facehugged."


class Shielded(PublicEvent, frozen=True):
    character: str
    gear: str

    def narrate(self, state: State) -> str:
        return f"The {state.gear[self.gear].short_name} protects {name(state, self.character)}."


class Killed(PublicEvent, frozen=True):
    highlight = "kill"
    character: str
    casualty: Casualty
    points: int

    def apply(self, state: State) -> None:
        state.remove(self.character)
        state.casualties += (self.casualty,)
        scorer = state.opponent(self.casualty.seat)
        state.change_side(scorer, score=state.sides[scorer].score + self.points)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is killed."


class StressSet(Worded, PublicEvent, frozen=True):
    character: str
    stress: int
    cause: str
    phrases: Phrases = UNSET

    worded = ("cause",)

    def apply(self, state: State) -> None:
        state.change(self.character, stress=self.stress)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} is at stress {self.stress} ({self.cause})."


class TerrorSet(PublicEvent, frozen=True):
    character: str
    terrified: bool

    def apply(self, state: State) -> None:
        state.change(self.character, terrified=self.terrified)

    def narrate(self, state: State) -> str:
        what = "is terrified" if self.terrified else "stands frozen, and then the terror passes"
        return f"{name(state, self.character)} {what}."
