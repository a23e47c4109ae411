"""The bases of this game's events, actions and steps."""

from collections.abc import Sequence

from engine.cardgame.state import State
from engine.core.agenda import Step, Table
from engine.core.asking import Declining, PromptedChoice
from engine.core.shapes import Action, Event, Public

CardTable = Table[State]
Answer = Action[State]


class CardEvent(Event[State], frozen=True):
    """An event is secret until its `redact` says who may see what."""


class PublicEvent(Public, CardEvent, frozen=True):
    pass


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
    "pass": "Play nothing",
    "no-more": "That is all",
}


class Done(Declining, CardAction, frozen=True):
    """An answer that closes a question, and names no piece."""

    answer: str

    labels = _ANSWERS
    code_field = "answer"


class CardStep(Step[State], frozen=True):
    pass


class CardChoice(PromptedChoice[State], frozen=True):
    def offers(self, state: State) -> Sequence[CardAction]:
        raise NotImplementedError

    def prompts(self, state: State) -> str:
        return state.settings.prompts

    def options(self, state: State) -> Sequence[Answer]:
        return () if state.sides[self.seat].out else self.offers(state)

    def resolve(self, table: CardTable, action: Answer) -> None:
        assert isinstance(action, CardAction)
        self.answered(table, action)

    def answered(self, table: CardTable, action: CardAction) -> None:
        action.perform(table, self.seat)
