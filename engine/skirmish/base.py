"""The bases of this game's events, actions and steps."""

from typing import Self

from engine.core.agenda import Choice, Step, Table
from engine.core.shapes import Action, Event, Viewer
from engine.skirmish.state import State

SkirmishTable = Table[State]
Answer = Action[State]


class SkirmishEvent(Event[State], frozen=True):
    """Secret, until its `redact` says who may see what."""


class PublicEvent(SkirmishEvent, frozen=True):
    def redact(self, viewer: Viewer) -> Self:
        return self


class SkirmishAction(Action[State], frozen=True, omit_defaults=True):
    pass


class Decline(SkirmishAction, frozen=True):
    """The answer "no" to any offer."""

    meaning: str

    def label(self, state: State) -> str:
        return self.meaning


class SkirmishStep(Step[State], frozen=True):
    pass


class SkirmishChoice(Choice[State], frozen=True):
    pass
