"""A clock's terms, and the arithmetic of a seat's time.

Time for a move is a bank that holds only one move's time, so both kinds of clock are one rule.
"""

from datetime import timedelta
from typing import Any, Literal, Self

from msgspec import Struct, structs

from campaigns.base.errors import Refused

MINUTE, HOUR, DAY = 60, 3600, 86_400
FEWEST_SECONDS = 10
MOST_SECONDS = 30 * DAY
ENDINGS = {"bot": "A bot takes over", "forfeit": "The seat forfeits"}


class Clock(Struct, frozen=True):
    move_seconds: int
    then: Literal["bot", "forfeit"] = "bot"
    bank_seconds: int = 0
    """With a bank, each move adds `move_seconds` to a seat's time, up to this much."""
    wait_for_all: bool = False
    """Whether it waits until every named member has accepted. A rated game's always does."""

    @property
    def most_seconds(self) -> int:
        return self.bank_seconds or self.move_seconds

    def checked(self) -> dict[str, Any]:
        """The terms as a game's row holds them, or a refusal."""
        if not FEWEST_SECONDS <= self.move_seconds <= MOST_SECONDS:
            raise Refused(f"A move may take from {FEWEST_SECONDS} seconds to 30 days.", "clock")
        if self.bank_seconds and not self.move_seconds <= self.bank_seconds <= MOST_SECONDS:
            raise Refused("A bank holds at least one move's time, and at most 30 days.", "clock")
        return structs.asdict(self)

    def __str__(self) -> str:
        move, then = span(self.move_seconds), ENDINGS[self.then].lower()
        if self.bank_seconds:
            return f"A bank of {span(self.bank_seconds)}, refilled by {move} a move; then {then}"
        return f"{move} a move; then {then}"


class Bank(Struct, frozen=True):
    seconds: float
    taken_back: int = 0
    """Moves that were undone. Each has had its refill, so the move in its place gets none."""

    def after_a_move(self, clock: Clock) -> Self:
        if self.taken_back:
            return structs.replace(self, taken_back=self.taken_back - 1)
        refilled = min(self.seconds + clock.move_seconds, clock.most_seconds)
        return structs.replace(self, seconds=refilled)

    def after_an_undo(self) -> Self:
        return structs.replace(self, taken_back=self.taken_back + 1)

    def handed_the_game(self, clock: Clock) -> Self:
        """A seat to which the game passes always has at least one move's time."""
        return structs.replace(self, seconds=max(self.seconds, clock.move_seconds), taken_back=0)


def warning_before(seconds: float) -> timedelta:
    """How long before the end of so much time its player is reminded."""
    return timedelta(seconds=min(seconds / 4, DAY))


def span(seconds: int) -> str:
    """A length of time, in the largest unit that measures it exactly."""
    units = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second"))
    count, unit = next((seconds // size, name) for size, name in units if seconds % size == 0)
    return f"{count} {unit}{'s' * (count != 1)}"
