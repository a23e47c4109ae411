"""Standing orders: what a seat leaves word to do, and what a game offers of them.

They are no part of the state or the log. The answers that they give are ordinary actions.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from msgspec import Struct, structs

from engine.core.agenda import Choice
from engine.core.shapes import Action, S

Cause = Literal["turn", "piece", "health", "enemies", "ground", "effects", "illegal", "undo"]
"""What a queued activation depends on, and so why it can lapse. Seats store these codes."""

CAUSES: Mapping[Cause, str] = {
    "turn": "play has moved on to another turn",
    "health": "it has been hurt, healed or lost",
    "piece": "it has acted or been moved since",
    "enemies": "the enemies around it have changed",
    "ground": "the doors or hazards around it have changed",
    "effects": "the effects on it have changed",
    "illegal": "one of its steps is no longer allowed",
    "undo": "a move was taken back",
}


class Instruction(Struct, frozen=True):
    """A standing order that holds until it is withdrawn."""

    kind: str
    target: str = ""


class PlannedStep(Struct, frozen=True):
    action: dict[str, Any]
    expects: dict[Cause, str]
    """A digest of each thing that the step depends on, as it should stand when the step is due."""


class QueuedActivation(Struct, frozen=True):
    piece: str
    steps: tuple[PlannedStep, ...]
    """The steps still to be taken."""
    begun: bool = False


class Lapse(Struct, frozen=True):
    piece: str
    cause: Cause


class StandingOrders(Struct, frozen=True, omit_defaults=True):
    instructions: tuple[Instruction, ...] = ()
    queue: tuple[QueuedActivation, ...] = ()
    lapse: Lapse | None = None
    """Why the queue was last dropped, until its player has read that."""

    @property
    def in_force(self) -> bool:
        return bool(self.instructions or self.queue)

    def lapsed(self, cause: Cause) -> "StandingOrders":
        """Later activations may count on the first, so the whole queue goes with it."""
        if not self.queue:
            return self
        return structs.replace(self, queue=(), lapse=Lapse(self.queue[0].piece, cause))


class Asked(NamedTuple):
    """A question as its seat's own page has it. An instruction is given nothing else."""

    view: Any
    options: Sequence[Action[Any]]
    usual: Action[Any] | None


@dataclass(frozen=True)
class InstructionKind:
    answer: Callable[[Asked, frozenset[str]], Action[Any] | None]
    """Given the targets that were chosen: the answer, or None to leave it to the player."""
    offered: Callable[[Any], Mapping[str, str]]
    """Given the seat's view: the wording for each target, or for "" if it takes none."""


USUAL_ANSWERS = InstructionKind(
    lambda asked, targets: asked.usual,
    lambda view: {"": "Give the usual answer for me, whenever a question has one"},
)


class Deputy(Generic[S]):
    """What a game offers of standing orders. One that keeps this default offers none."""

    kinds: Mapping[str, InstructionKind] = {}
    """Seats store these ids, so none is renamed or removed."""

    def first_choice(self, view: Any) -> Choice[S] | None:
        """The question by which the viewer would pick a piece, or None if none can be queued."""
        return None

    def piece_asked_about(self, choice: Choice[S]) -> str | None:
        """The piece whose next step `choice` asks for, "" if it picks the piece, and else None."""
        return None

    def piece_of(self, action: Action[S]) -> str:
        """The piece that `action` activates or acts with, or "" if it cannot be queued."""
        return ""

    def piece_name(self, view: Any, piece: str) -> str:
        raise NotImplementedError

    def closing(self, piece: str) -> Action[S]:
        """The action that ends the piece's activation."""
        raise NotImplementedError

    def depends_on(self, view: Any, action: Action[S]) -> Mapping[Cause, object]:
        """What a player would weigh before `action`, as values that JSON can hold."""
        raise NotImplementedError
