"""The stored form of a log entry, and the chain that links entries."""

import hmac
from functools import cache
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct

from engine.core import notes  # noqa: F401 (reading an entry needs their wording)
from engine.core.awaiting import Rollers
from engine.core.codec import Codec
from engine.core.errors import BrokenLog
from engine.core.phrases import Phrases, Worded
from engine.core.storing import for_storage

FORMAT = 1
"""The version of entries and snapshots, and of the states, events and agendas inside them."""

E = TypeVar("E")

Kind = Literal["begin", "act", "aside", "restore", "roll", "correction"]


class Entry(Worded, Struct, Generic[E], frozen=True, omit_defaults=True):
    """One action and all that it caused. Replay decodes neither the action nor the agenda."""

    format: int
    seq: int
    rules: int
    kind: Kind
    agenda: Raw
    seat: str | None = None
    actor: str = ""
    """The name of the account that acted, or `bot:` and the name of the bot."""
    action: Raw = Raw()
    state: Raw = Raw()
    """A game's beginning, an undo and a fork hold a whole state, which replaces the one before."""
    restores: int = 0
    """An undo or a fork names here the `seq` whose position it takes up."""
    events: tuple[E, ...] = ()
    rolls: int = 0
    note: str = ""
    """A public remark, such as what an undo took back. `engine.core.notes` has the coded ones."""
    phrases: Phrases = UNSET
    rollers: Rollers | None = None
    """This and the fields below are set only in a game with typed dice."""
    faces: tuple[int, ...] = ()
    """The faces that a person typed. A roll that was left to Theseus has none."""
    awaits_dice: bool = False

    worded = ("note",)

    def text(self) -> str:
        return msgspec.json.encode(for_storage(self)).decode()


class _Header(Struct):
    format: int


@cache
def _decoder(codec: Codec[Any]) -> msgspec.json.Decoder[Entry[Any]]:
    return msgspec.json.Decoder(Entry[codec.any_event])  # type: ignore[name-defined]


def read_entry(codec: Codec[Any], text: str, seq: int) -> Entry[Any]:
    """Decode the entry that should stand at `seq`."""
    try:
        entry = _decoder(codec).decode(text)
    except msgspec.DecodeError as fault:
        # A newer format may not fit today's shapes at all, and that is the cause to name.
        raise BrokenLog(seq, _unknown_format(text) or f"it cannot be read: {fault}") from fault
    if entry.format != FORMAT:
        raise BrokenLog(seq, _unknown_format(text))
    if entry.seq != seq:
        raise BrokenLog(seq, f"entry {entry.seq} stands in its place")
    return entry


def _unknown_format(text: str) -> str:
    try:
        found = msgspec.json.decode(text, type=_Header).format
    except msgspec.DecodeError:
        return ""
    return "" if found == FORMAT else f"it has format {found}, and this Theseus reads {FORMAT}"


def link(secret: bytes, previous: str, text: str) -> str:
    """Compute an entry's link in the chain. `previous` is "" for the first entry.

    The link is keyed, because a plain hash would let an opponent test guesses at a hidden card.
    """
    return hmac.digest(secret, f"link:{previous}:{text}".encode(), "sha256").hex()
