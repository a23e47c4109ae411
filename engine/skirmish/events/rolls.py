"""Dice on the table."""

from msgspec import UNSET, structs

from engine.core.phrases import Phrases, Worded
from engine.skirmish.base import PublicEvent
from engine.skirmish.names import name, object_of
from engine.skirmish.state import Roll, State

ROLLS_KEPT = 3


class Rolled(PublicEvent, frozen=True):
    roll: Roll

    def apply(self, state: State) -> None:
        state.rolls = (*state.rolls, self.roll)[-ROLLS_KEPT:]

    def narrate(self, state: State) -> str:
        roll = self.roll
        faces = " ".join(map(str, roll.base))
        if roll.stress:
            faces += f", stress {' '.join(map(str, roll.stress))}"
        result = {0: "no success", 1: "1 success"}.get(
            roll.successes, f"{roll.successes} successes"
        )
        verb = "pushes" if roll.pushed else "rolls"
        count = len(roll.base + roll.stress)
        dice = "1 die" if count == 1 else f"{count} dice"
        who, what = name(state, roll.character), object_of(state, roll)
        return f"{who} {verb} {dice} for {what} ({faces}): {result}."


class StressResponded(PublicEvent, frozen=True):
    character: str
    die: int
    stress: int
    messed_up: bool

    def apply(self, state: State) -> None:
        state.rolls = (
            *state.rolls[:-1],
            structs.replace(state.rolls[-1], messed_up=self.messed_up),
        )

    def narrate(self, state: State) -> str:
        result = "messes up, and the action fails" if self.messed_up else "holds steady"
        return (
            f"Stress response, {self.die} + {self.stress}: {name(state, self.character)} {result}."
        )


class TableRolled(Worded, PublicEvent, frozen=True):
    """Dice that are read by their numbers, and what they came to."""

    character: str
    table: str
    dice: tuple[int, ...]
    result: str
    plus: int = 0
    phrases: Phrases = UNSET

    worded = ("table", "result")

    def narrate(self, state: State) -> str:
        dice = ", ".join(map(str, self.dice)) + (f" + {self.plus}" if self.plus else "")
        return f"{name(state, self.character)}, {self.table} ({dice}): {self.result}."
