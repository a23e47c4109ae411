"""The bases of this game's events, actions and steps."""

from typing import Literal, Self

from engine.core.agenda import Choice, Step, Table
from engine.core.shapes import Action, Event, Viewer
from engine.skirmish.state import State

SkirmishTable = Table[State]
Answer = Action[State]

Offer = Literal[
    "ambush",
    "bonus-move",
    "burst",
    "close-in",
    "haul",
    "leave-overwatch",
    "overwatch",
    "push",
    "respawn",
    "stealth",
]
_DECLINED: dict[Offer, str] = {
    "ambush": "Stay hidden",
    "bonus-move": "Stay where it is",
    "burst": "Cease fire",
    "close-in": "Stay back",
    "haul": "Stay here",
    "leave-overwatch": "Stay in overwatch",
    "overwatch": "Hold fire",
    "push": "Accept the failure",
    "respawn": "Do without",
    "stealth": "End the team's turn",
}


class SkirmishEvent(Event[State], frozen=True):
    """Secret, until its `redact` says who may see what."""


class PublicEvent(SkirmishEvent, frozen=True):
    def redact(self, viewer: Viewer) -> Self:
        return self


class SkirmishAction(Action[State], frozen=True, omit_defaults=True):
    pass


class Decline(SkirmishAction, frozen=True):
    """The answer "no" to any offer. It stores the offer's id, so that its words can change."""

    offer: Offer

    def label(self, state: State) -> str:
        return _DECLINED[self.offer]


class SkirmishStep(Step[State], frozen=True):
    pass


class SkirmishChoice(Choice[State], frozen=True):
    pass
