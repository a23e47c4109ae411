"""The data files that players may write for a game, such as missions and decks."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct


class FileKind(Struct, frozen=True):
    title: str
    scenario: str = ""
    """The scenario under which such a file is played, or "" if it suits any."""


class Template(Struct, frozen=True):
    """A built-in file, to start from."""

    id: str
    key: str
    name: str
    text: str


class Item(Struct, frozen=True):
    title: str
    text: str


class Reading(Struct, frozen=True):
    """What a sound file holds."""

    name: str
    summary: str
    items: Sequence[Item] = ()
    """Its cards or its objectives, in the words that players will see."""
    content: Any = None
    """For the game's own editor of this kind of file, if it has one."""


class Library:
    """By default, a game takes no files."""

    kinds: Mapping[str, FileKind] = {}
    """By their keys in `GameRequest.files`."""

    def templates(self) -> Sequence[Template]:
        return ()

    def read(self, key: str, name: str, text: str) -> Reading:
        """Check a file as a new game would. Raises BadData, which calls the file `name`."""
        raise NotImplementedError
