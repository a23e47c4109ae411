"""The bases of this game's events, actions and steps."""

from typing import Literal

from engine.core.agenda import Choice, Step, Table
from engine.core.asking import Declining
from engine.core.shapes import Action, Event, Public
from engine.skirmish.state import State

SkirmishTable = Table[State]
Answer = Action[State]

OfferCode = Literal[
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
_DECLINED: dict[str, str] = {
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
    """An event is secret until its `redact` says who may see what."""


class PublicEvent(Public, SkirmishEvent, frozen=True):
    pass


class SkirmishAction(Action[State], frozen=True, omit_defaults=True):
    pass


class Decline(Declining, SkirmishAction, frozen=True):
    """The answer "no" to any offer."""

    offer: OfferCode

    labels = _DECLINED


class SkirmishStep(Step[State], frozen=True):
    pass


class SkirmishChoice(Choice[State], frozen=True):
    pass
