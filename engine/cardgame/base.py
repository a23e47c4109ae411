"""The bases of this game's events, actions and steps."""

from collections.abc import Sequence
from typing import Self

from engine.cardgame.state import State
from engine.core.agenda import Choice, Step, Table
from engine.core.shapes import Action, Event, Viewer

CardTable = Table[State]
Answer = Action[State]


class CardEvent(Event[State], frozen=True):
    """Secret, until its `redact` says who may see what."""


class PublicEvent(CardEvent, frozen=True):
    def redact(self, viewer: Viewer) -> Self:
        return self


class CardAction(Action[State], frozen=True, omit_defaults=True):
    def perform(self, table: CardTable, seat: str) -> None:
        """Carry it out. It was among the legal actions, so nothing is checked again."""


_ANSWERS = {
    "hold-on": "Hold on",
    "stay": "Stay",
    "no-locations": "No locations",
    "end-movement": "End movement",
    "mature": "Mature",
    "draw": "Refill my hand",
    "end-attacks": "No more attacks",
    "roll": "Ready for the dice",
    "let-stand": "Let the dice stand",
    "end-turn": "End my turn",
    "no-queen": "Stay as it is",
    "share-out": "Share it all out for me",
    "submit": "Submit these adjustments",
    "withdraw": "Take the card back",
    "back": "Back",
    "accept": "Accept",
    "contest": "Contest",
    "refuse": "Refuse",
}


class Done(CardAction, frozen=True):
    """An answer that closes a question, and names no piece."""

    answer: str

    def label(self, state: State) -> str:
        return _ANSWERS[self.answer]


class CardStep(Step[State], frozen=True):
    pass


class CardChoice(Choice[State], frozen=True):
    def offers(self, state: State) -> Sequence[CardAction]:
        raise NotImplementedError

    def is_private(self, state: State) -> bool:
        """Whether the number of options depends on a secret. If so, a game that asks at every
        window asks even with one option, so that opponents learn nothing from the pause."""
        return False

    def options(self, state: State) -> Sequence[Answer]:
        return () if state.sides[self.seat].out else self.offers(state)

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        if state.settings.prompts == "every" and self.is_private(state):
            return None
        return super().automatic(state, options)

    def resolve(self, table: CardTable, action: Answer) -> None:
        assert isinstance(action, CardAction)
        self.answered(table, action)

    def answered(self, table: CardTable, action: CardAction) -> None:
        action.perform(table, self.seat)
