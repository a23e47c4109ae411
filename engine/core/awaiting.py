"""The step at which a game waits for real dice, and who is asked for them."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Struct

from engine.core.agenda import Choice
from engine.core.phrases import Phrases, Worded
from engine.core.shapes import Action
from engine.core.wording import counted

Result = tuple[int, int]
"""The number of sides of one roll or draw, and what came up."""


class Rollers(Struct, frozen=True):
    """The people at a real table. Each entry of a game with typed dice records them."""

    people: tuple[str, ...]
    """The seats that no bot plays."""
    for_bots: bool = True
    """Whether they roll the bots' dice too."""

    def of(self, seat: str) -> str:
        """Give the seat that is asked for the dice of `seat`, or "" if Theseus rolls them."""
        if seat in self.people:
            return seat
        return self.people[0] if self.people and (self.for_bots or not seat) else ""


class AwaitDice(Worded, Choice[Any], frozen=True):
    """A wait for the faces of real dice. The step that wants them lies just beneath it.

    That step has changed nothing yet. It runs again from its start once the faces have come.
    """

    whose: str
    """The seat whose dice they are. `seat` is the one that is asked to roll them."""
    label: str
    sides: int
    count: int
    index: int = 0
    """How many rolls and draws the action had made before that step."""
    made: tuple[Result, ...] = ()
    """Those that the step has made so far. They include draws, and so are secret."""
    answer: dict[str, Any] | None = None
    """If the step is a choice that a seat has answered, this is the action."""
    phrases: Phrases = UNSET

    worded = ("label",)

    def options(self, state: Any) -> Sequence[Action[Any]]:
        return ()

    def prompt(self, state: Any) -> str:
        return self.label

    def refusal(self, state: Any, action: Action[Any]) -> str:
        return f"The game waits for dice: {self.label}."

    def objection(self, faces: Sequence[int]) -> str:
        """Say why `faces` cannot be this roll, or give ""."""
        if len(faces) != self.count:
            wanted = counted(self.count, "face")
            return f"This roll takes {wanted}, one for each die, and not {len(faces)}."
        for face in faces:
            if not 1 <= face <= self.sides:
                return f"A D{self.sides} has no face {face}. Its faces are 1 to {self.sides}."
        return ""
