"""The layout of an exported game, and the checks that a file must pass."""

import codecs
import io
import json
import logging
from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from campaigns.base.errors import Refused
from campaigns.games.models import MOST_ENTRIES
from campaigns.games.proof import CheckedLog, check_log
from engine.core.entries import link, read_entry
from engine.core.errors import BrokenLog
from engine.core.outcome import Outcome
from engine.core.shapes import ALL_SEEING
from engine.systems import system_named

logger = logging.getLogger(__name__)

KIND = "theseus-game"
FORMAT = 1
MOST_BYTES = 64_000_000
MOST_FILE_ENTRIES = MOST_ENTRIES + 100
"""Both leave room for the entries that end a game whose log is full."""
LONGEST_ENTRY = 4_000_000
"""This is several times the largest position that forces, maps and decks allow."""

_PIECE = 1_000_000
_ONE_LINE = r"^[^\x00-\x1f]*\Z"
Word = Annotated[str, Meta(max_length=40, pattern=_ONE_LINE)]


class _Header(Struct):
    kind: str
    format: int


class FileSeat(Struct):
    seat: Word
    player: Annotated[str, Meta(max_length=150, pattern=_ONE_LINE)]
    bot: Word


class About(Struct):
    system: Word
    scenario: Annotated[str, Meta(max_length=60, pattern=_ONE_LINE)]
    name: Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*\Z")]
    seats: list[FileSeat]


class LinkedText(Struct):
    text: str
    link: str


_ENTRY = msgspec.json.Decoder(LinkedText)


class GameFile(_Header):
    """Iterating over it gives each entry's text and link."""

    game: About
    secret: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    entries: Annotated[list[Raw], Meta(min_length=1)]
    """Each is a `LinkedText`. It stays as the file's own bytes, which take far less memory."""
    seal: str
    """The seal is one more link, over `game`. It shows a changed name, or entries cut off."""

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return ((entry.text, entry.link) for entry in map(_ENTRY.decode, self.entries))


def file_entry(text: str, link: str) -> Raw:
    """An entry as an exported file holds it."""
    return Raw(msgspec.json.encode(LinkedText(text, link)))


def seal_of(secret: bytes, last_link: str, about: About) -> str:
    return link(secret, last_link, msgspec.json.encode(about).decode())


def check_size(size: int, count: int = 0, longest: int = 0, field: str | None = None) -> None:
    """Check a file's bytes, its count of entries, and the bytes of the longest.

    Export and import both pass through this, so that whatever exports also imports.
    """
    if size > MOST_BYTES:
        raise Refused(f"The game's file is larger than {MOST_BYTES // 10**6} MB.", field)
    if count > MOST_FILE_ENTRIES:
        raise Refused(f"The game has more than {MOST_FILE_ENTRIES:,} entries.", field)
    if longest > LONGEST_ENTRY:
        raise Refused(f"An entry of the game is larger than {LONGEST_ENTRY // 10**6} MB.", field)


def write_file(about: About, secret: str, rows: Iterable[tuple[str, str]]) -> bytes:
    """A `GameFile` of each (text, link). It is written as they come, and so is held only once."""
    file, last_link = io.BytesIO(), ""
    head = {"kind": KIND, "format": FORMAT, "game": about, "secret": secret}
    file.write(msgspec.json.encode(head).removesuffix(b"}") + b',"entries":[')
    for count, (text, last_link) in enumerate(rows, 1):
        entry = file_entry(text, last_link)
        file.writelines((b"," if count > 1 else b"", memoryview(entry)))
        # Only a game from before logs had a limit can be too large, and it may be of any size.
        check_size(file.tell(), count, len(entry))
    file.write(b'],"seal":"%s"}' % seal_of(bytes.fromhex(secret), last_link, about).encode())
    check_size(file.tell())
    return file.getvalue()


def read_file(content: bytes) -> GameFile:
    check_size(len(content), field="file")
    try:
        # Windows tools may have saved it again as UTF-16, or with a byte-order mark.
        if (encoding := json.detect_encoding(content)) != "utf-8":
            content = _as_utf8(content, encoding)
        header = msgspec.json.decode(content, type=_Header)
    except msgspec.ValidationError as fault:
        raise Refused("The file is not a game exported by Theseus.", "file") from fault
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise Refused(f"The file is cut short, or is not JSON: {fault}.", "file") from fault
    if header.kind != KIND:
        raise Refused("The file is not a game exported by Theseus.", "file")
    if header.format != FORMAT:
        raise Refused(
            f"The file has format {header.format}, and this Theseus reads {FORMAT}. "
            "A newer Theseus may open it.",
            "file",
        )
    try:
        file = msgspec.json.decode(content, type=GameFile)
        check_size(0, len(file.entries), max(map(len, file.entries)), "file")
        for entry in file.entries:
            _ENTRY.decode(entry)
    except (msgspec.DecodeError, UnicodeError) as fault:
        raise Refused(f"The file was altered: {fault}.", "file") from fault
    return file


def _as_utf8(content: bytes, encoding: str) -> bytes:
    """It converts a piece at a time, because the whole as one string can take 256 MB."""
    pieces = (content[at : at + _PIECE] for at in range(0, len(content), _PIECE))
    converted = io.BytesIO()
    converted.writelines(text.encode() for text in codecs.iterdecode(pieces, encoding))
    return converted.getvalue()


def check_file(file: GameFile) -> tuple[CheckedLog, Outcome]:
    system, secret = system_named(file.game.system), bytes.fromhex(file.secret)
    try:
        last = read_entry(system.codec, _ENTRY.decode(file.entries[-1]).text, len(file.entries))
    except BrokenLog:
        last = None
    if last is not None and last.rules > system.rules_version:
        raise Refused("The game was played under newer rules than this Theseus has.", "file")
    try:
        checked = check_log(system, secret, file, keep_snapshots=False)
        state = checked.book.state
        outcome, seats = system.outcome(state), list(system.seats(state))
        system.view(state, ALL_SEEING)
    except BrokenLog as fault:
        raise Refused(f"The game does not check out, at {fault}.", "file") from fault
    except Exception as fault:
        # A first entry can hold any state at all, and the rules trust the states they are given.
        logger.info("An imported game broke the rules engine", exc_info=True)
        raise Refused("The game holds a position that the rules cannot play.", "file") from fault
    if not all(1 <= version <= system.rules_version for version in checked.rules_versions):
        raise Refused("The file was altered: it names rules that never existed.", "file")
    if outcome is None:
        raise Refused("The file is cut short: its entries stop before the game's end.", "file")
    named = [seat.seat for seat in file.game.seats]
    seal = seal_of(secret, _ENTRY.decode(file.entries[-1]).link, file.game)
    if file.seal != seal or named != seats:
        raise Refused("The file was altered: its names or seats do not match its seal.", "file")
    return checked, outcome
