"""What a review finds. These shapes are stored, so they hold codes and values."""

from typing import Any, Literal

from msgspec import UNSET, Struct, field, to_builtins

from engine.core.phrases import Phrases, Worded
from engine.core.shapes import Action
from engine.core.storing import for_storage

StoredAction = dict[str, Any]
"""An action as the log holds it. The system's codec reads it."""


def stored(action: Action[Any]) -> StoredAction:
    data: StoredAction = to_builtins(for_storage(action))
    return data


class Chances(Struct, frozen=True):
    """Each seat's chance to win after one entry."""

    seq: int
    seats: dict[str, float]


class TurningPoint(Struct, frozen=True):
    """A move that, with all that it set off, shifted the chances a long way."""

    seq: int
    last_seq: int
    """The entry by which its rolls and reactions were over."""
    seat: str
    played: StoredAction
    gainer: str
    """The seat whose chance rose most."""
    swing: float
    luck: float
    """How much of that rise was over what the move gives on average."""

    @property
    def cause(self) -> Literal["dice", "decision"]:
        return "dice" if self.luck > self.swing / 2 else "decision"


class Moment(Worded, Struct, frozen=True):
    """A choice that cost its seat more than noise can explain."""

    seq: int
    seat: str
    played: StoredAction
    better: StoredAction
    cost: float
    margin: float
    """How far noise could have moved `cost`."""
    why: str = ""
    phrases: Phrases = UNSET

    worded = ("why",)


class Findings(Struct):
    chances: list[Chances] = field(default_factory=list)
    turning_points: list[TurningPoint] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    """They are grouped by seat, with the costliest first."""
    judged_from: int = 1
    """In a very long game, the entries before this one have only a sample of the chances."""
    too_large: bool = False
    """Whether some choices went unjudged, because their positions are too large to play ahead."""
