"""What the games share about questions: when a seat is asked, and how it says no."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from engine.core.agenda import Choice
from engine.core.shapes import Action, S

Prompts = Literal["usual", "every", "routine"]
"""How much a seat is asked: when it matters, at every window, or only for the main choices."""

PROMPTS = {
    "usual": "Ask me when it matters",
    "every": "Ask me at every window",
    "routine": "Decide routine choices for me",
}


class PromptedChoice(Choice[S], frozen=True):
    """A choice that is asked or skipped according to the seat's `prompts` setting."""

    private: ClassVar[bool] = False
    """Whether the number of options depends on a secret. If so, a seat that wants every window
    is asked even with one option, so that opponents learn nothing from the pause."""

    def prompts(self, state: S) -> str:
        """Give the setting that applies to this choice's seat, which is one of `Prompts`."""
        raise NotImplementedError

    def is_private(self, state: S) -> bool:
        """A choice that is private only in some positions overrides this."""
        return self.private

    def routine(self, state: S, options: Sequence[Action[S]]) -> Action[S] | None:
        """Give the answer for a seat that leaves routine choices to the game, if this is one."""
        return None

    def automatic(self, state: S, options: Sequence[Action[S]]) -> Action[S] | None:
        prompts = self.prompts(state)
        if len(options) == 1:
            return None if prompts == "every" and self.is_private(state) else options[0]
        return self.routine(state, options) if prompts == "routine" else None


class Declining:
    """A mixin for the action that turns an offer down or closes a question, and names no piece.

    A code identifies the action, and its button's text is looked up on display.
    """

    __slots__ = ()

    labels: ClassVar[Mapping[str, str]]
    """The button's text for each code."""
    code_field: ClassVar[str] = "offer"
    """The name of the field that holds the code."""

    def label(self, state: object) -> str:
        return self.labels[getattr(self, self.code_field)]
