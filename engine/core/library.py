"""The data files that players may write for a game, such as missions and decks."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct


class FileKind(Struct, frozen=True):
    title: str
    scenario: str = ""
    """The scenario under which such a file is played, or "" if it suits any."""
    replaces: tuple[str, ...] = ()
    """The game options that have no effect once such a file is chosen."""


class Template(Struct, frozen=True):
    """A built-in file that an author can start from."""

    id: str
    key: str
    name: str
    text: str


class FileItem(Struct, frozen=True):
    title: str
    text: str
    fault: str = ""
    """What is wrong with this item. Only a draft has items with faults."""


class FileContents(Struct, frozen=True):
    """The contents of a file that has passed its checks."""

    name: str
    summary: str
    items: Sequence[FileItem] = ()
    """The file's cards or objectives, in the words that players will see."""
    content: Any = None
    """The data for the game's own editor of this kind of file, if it has one."""
    caution: str = ""
    """What keeps some games from being played with the file, though it has no fault."""


class Library:
    """A library checks the files that players write. This base class accepts none."""

    kinds: Mapping[str, FileKind] = {}
    """The kinds of file, by their keys in `GameRequest.files`."""

    def templates(self) -> Sequence[Template]:
        return ()

    def read(self, key: str, name: str, text: str) -> FileContents:
        """Check a file as a new game would. Raises BadData, which calls the file `name`."""
        raise NotImplementedError

    def read_draft(self, key: str, name: str, text: str) -> FileContents:
        """Give what an editor can show of a file that is empty or has a fault.

        Raises BadData if the fault leaves nothing to show.
        """
        return FileContents("", "")
