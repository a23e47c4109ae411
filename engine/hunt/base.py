"""The bases of this game's events, actions and steps."""

from collections.abc import Sequence
from typing import ClassVar, Self

from engine.core.agenda import Choice, Step, Table
from engine.core.shapes import Action, Event, Viewer
from engine.hunt.state import State

HuntTable = Table[State]
Answer = Action[State]


class HuntEvent(Event[State], frozen=True):
    """Secret, until its `redact` says who may see what."""


class PublicEvent(HuntEvent, frozen=True):
    def redact(self, viewer: Viewer) -> Self:
        return self


class HuntAction(Action[State], frozen=True, omit_defaults=True):
    pass


class Decline(HuntAction, frozen=True):
    """The answer "no" to any offer: a reaction, a card, a re-roll, a redraw."""

    meaning: str = "Pass"

    def label(self, state: State) -> str:
        return self.meaning


class HuntStep(Step[State], frozen=True):
    pass


class HuntChoice(Choice[State], frozen=True):
    """A choice that is asked, or not, as the seat's `prompts` setting has it."""

    private: ClassVar[bool] = False
    """Whether the number of options depends on a secret. If so, a seat that wants every window
    is asked even with one option, so that opponents learn nothing from the pause."""

    def routine(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """The answer for a seat that leaves routine choices to the game, if this is one."""
        return None

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        side = state.sides[self.seat]
        if side.out:
            return self.routine(state, options) or options[0]
        if len(options) == 1:
            return None if self.private and side.prompts == "every" else options[0]
        return self.routine(state, options) if side.prompts == "routine" else None
