"""The bases of this game's events, actions and steps."""

from collections.abc import Sequence

from msgspec.structs import force_setattr

from engine.core.agenda import Step, Table
from engine.core.asking import Declining, PromptedChoice
from engine.core.shapes import Action, Event, Public
from engine.core.storing import Coded, released_wording
from engine.hunt.state import State

HuntTable = Table[State]
Answer = Action[State]


class HuntEvent(Event[State], frozen=True):
    """An event is secret until its `redact` says who may see what."""


class PublicEvent(Public, HuntEvent, frozen=True):
    pass


class HuntAction(Action[State], frozen=True, omit_defaults=True):
    pass


_DECLINED = {
    "card": "No card",
    "correction": "Done",
    "discard": "Keep my hand",
    "fire": "Hold fire",
    "give-initiative": "I go first",
    "infiltrate": "Keep it to set up later",
    "last-reaction": "Stand down",
    "nest": "Nowhere",
    "place": "Cancel",
    "reaction": "Hold",
    "redraw": "Keep this hand",
    "reroll": "Keep the roll",
    "slip": "Stay",
    "stay-hidden": "Reveal them",
}
_RELEASED = released_wording("engine.hunt", "declines")
_OFFER_BY_MEANING = {meaning: offer for offer, meaning in _RELEASED.items()}
_NO_MEANING = "Pass"


class Decline(Declining, Coded, HuntAction, frozen=True):
    """The answer "no" to any offer: a reaction, a card, a re-roll, a redraw.

    The log stores `offer`. Clients of release 0.1.0 know the action by `meaning`, which is what
    its button said then, so each of the two fields fills in the other.
    """

    meaning: str = _NO_MEANING
    offer: str = ""

    labels = _DECLINED

    def __post_init__(self) -> None:
        if not self.offer:
            force_setattr(self, "offer", _OFFER_BY_MEANING.get(self.meaning, ""))
        elif self.meaning == _NO_MEANING:
            force_setattr(self, "meaning", _RELEASED.get(self.offer, _NO_MEANING))

    def drop_words(self) -> None:
        if self.offer:
            force_setattr(self, "meaning", _NO_MEANING)

    def label(self, state: object) -> str:
        return super().label(state) if self.offer else self.meaning


class HuntStep(Step[State], frozen=True):
    pass


class HuntChoice(PromptedChoice[State], frozen=True):
    def prompts(self, state: State) -> str:
        """The hive of The Last Stand is always asked, so that Hive Instinct alone decides."""
        stand = state.settings.stand
        return "usual" if stand and stand.hive == self.seat else state.sides[self.seat].prompts

    def makes_no_difference(self, state: State) -> bool:
        """Whether every answer comes to the same, so that the first is taken unasked."""
        return False

    def habit(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """Give the usual answer, if this question has one."""
        return None

    def usual(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """A seat that wants every window has none, since its pauses must tell nothing."""
        return None if self.prompts(state) == "every" else self.habit(state, options)

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """A seat that is out of the game is never asked."""
        if state.sides[self.seat].out:
            return self.routine(state, options) or options[0]
        if len(options) > 1 and self.prompts(state) != "every" and self.makes_no_difference(state):
            return options[0]
        return super().automatic(state, options)
