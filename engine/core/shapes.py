"""The bases of a game's events and actions, and the viewer for whom they are filtered."""

import re
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, convert

S = TypeVar("S")
"""A game's state."""

T = TypeVar("T")


def kebab_case(class_name: str) -> str:
    """`WoundLost` is stored as `wound-lost`, so renaming a class changes the stored format."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name.rpartition(".")[2]).lower()


def copy_as(shape: type[T], source: object) -> T:
    """Copy from `source` the fields that `shape` lists, at every depth, and no others."""
    return convert(source, shape, from_attributes=True)


class Viewer(Struct, frozen=True):
    """A viewer is one seat, a spectator, or anyone at all once nothing is secret."""

    seat: str | None = None
    sees_all: bool = False

    def knows(self, seat: str) -> bool:
        """Whether this viewer may see the secrets of `seat`."""
        return self.sees_all or self.seat == seat


SPECTATOR = Viewer()
ALL_SEEING = Viewer(sees_all=True)


class Event(Struct, Generic[S], frozen=True, tag=kebab_case, omit_defaults=True):
    """An event is a fact. Only events change the state, and they hold results, never inputs."""

    reveals: ClassVar[bool] = False
    """Whether the event discloses a secret. Undoing such an event needs consent."""

    highlight: ClassVar[str] = ""
    """The event's mark on a replay's timeline: "turn", "kill", "objective", or "" for none."""

    def apply(self, state: S) -> None:
        """Change the state. This checks no rule, because a stored event must load for ever."""

    def redact(self, viewer: Viewer) -> Self | None:
        """Give the event as `viewer` may see it, or None. By default an event is secret."""
        return self if viewer.sees_all else None

    def narrate(self, state: S) -> str:
        """Word the event, or give "". The log calls this after `redact` and before `apply`."""
        return ""


class Public:
    """A mixin for an event that every viewer sees whole."""

    __slots__ = ()

    def redact(self, viewer: Viewer) -> Self:
        return self


class Action(Struct, Generic[S], frozen=True, tag=kebab_case, forbid_unknown_fields=True):
    """A seat's answer to a choice. Only the seat that gives it ever sees it."""

    def label(self, state: S) -> str:
        raise NotImplementedError

    def detail(self, state: S) -> Any:
        """Give what a page may show before the player commits, such as the odds."""
        return None


class Concede(Action[Any], frozen=True):
    """The action of leaving the game. Every game has it, and it is never among the options."""

    def label(self, state: Any) -> str:
        return "Concede"
