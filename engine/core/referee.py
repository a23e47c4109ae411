"""What a game adds so that it can be played with real pieces: corrections, and orders."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple

from msgspec import Struct

from engine.core.agenda import Choice, Table
from engine.core.awaiting import AwaitDice
from engine.core.errors import IllegalAction
from engine.core.shapes import Event, S

Names = Mapping[str, str]
"""What players call some things, by their ids."""


class Correct(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player's change to the board, so that it matches the real table."""

    kind: str
    target: str
    to: str = ""


@dataclass(frozen=True)
class CorrectionKind(Generic[S]):
    """One way to correct a board. What it offers and refuses depends on public facts alone."""

    title: str
    needs: str
    """The reason that is given for a target which is not among `targets`."""
    targets: Callable[[S], Names]
    make: Callable[[Table[S], str, Correct], None]
    """It is given the seat that corrects. Any die must be rolled in a step that it pushes."""
    places: Callable[[S], Names] | None = None
    """Where the target can go, if the correction puts it somewhere."""
    objection: Callable[[S, Correct], str] = lambda state, correct: ""
    """Why this target cannot go to this place, or ""."""


class Order(NamedTuple):
    """Something to do with the real pieces."""

    seat: str
    """The seat whose piece it is, or "" for a part of the board."""
    text: str


class Referee(Generic[S]):
    """A game that keeps this default takes typed dice, and has no corrections and no orders."""

    kinds: Mapping[str, CorrectionKind[S]] = {}
    """Logs hold these ids, so none is renamed or removed."""

    def is_between_actions(self, state: S, choice: Choice[S]) -> bool:
        """Whether no waiting step counts on the board staying as it is."""
        return False

    def announce(self, table: Table[S], seat: str) -> None:
        """Emit the event which says that the next ones are a correction by `seat`."""

    def has_left(self, state: S, seat: str) -> bool:
        return False

    def order(self, state: S, event: Event[S]) -> Order | None:
        """Word what `event` does to the real pieces. It is a spectator's copy, not yet applied."""
        return None

    def obstacle(self, state: S, choice: Choice[S], seat: str) -> str:
        """Say why `seat` can make no correction just now, or give ""."""
        if self.has_left(state, seat):
            return "That seat is out of the game."
        if isinstance(choice, AwaitDice):
            return "The game waits for dice. Roll them, and then correct the board."
        if not self.is_between_actions(state, choice):
            return "The board can be corrected between actions. Answer the open question first."
        return ""

    def correct(self, table: Table[S], seat: str, correct: Correct) -> None:
        """Make a correction, or raise IllegalAction and change nothing."""
        if table.question is None:
            raise IllegalAction("The game is over.")
        state = table.state
        if why := self.obstacle(state, table.question.choice, seat) or self._fault(state, correct):
            raise IllegalAction(why)
        self.announce(table, seat)
        self.kinds[correct.kind].make(table, seat, correct)
        table.settle()

    def _fault(self, state: S, correct: Correct) -> str:
        kind = self.kinds.get(correct.kind)
        if kind is None:
            return f"There is no correction {correct.kind!r}. There are: {', '.join(self.kinds)}."
        if correct.target not in kind.targets(state):
            return kind.needs
        if kind.places is None:
            return "That correction puts nothing anywhere." if correct.to else ""
        if not correct.to:
            return "Say where it goes."
        if correct.to not in kind.places(state):
            return f"The board has no place {correct.to!r} where it could go."
        return kind.objection(state, correct)
