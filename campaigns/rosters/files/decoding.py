"""From bytes to text, and from a zip to its parts, within stated bounds."""

import codecs
import io
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass

from charset_normalizer import from_bytes

from campaigns.base.errors import Refused
from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.names import quoted
from engine.core.wording import listed

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 5_000_000
MOST_PARTS = 200
NO_ENTITIES = "It declares a document type or XML entities, which a roster never needs."

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
    "iso8859-1": "ISO 8859-1 (Western European)",
    "iso8859-2": "ISO 8859-2 (Central European)",
    "iso8859-15": "ISO 8859-15 (Western European)",
    "mac-roman": "Mac OS Roman",
    "cp850": "DOS 850 (Western European)",
    "cp852": "DOS 852 (Central European)",
    "cp932": "Windows-932 (Japanese)",
    "shift_jis": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "gbk": "GBK (Simplified Chinese)",
    "big5": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
}
"""The encodings that a user may name, by Python's own name for each."""
# On a sheet of a few lines, every further candidate makes the library's guess worse.
_CANDIDATES = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250", "cp1252"]
# At the library's usual 0.2, it prefers garbled text to UTF-8 that holds a joined emoji.
_MOST_MESS = 0.05


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    """A key of `ENCODINGS`."""
    notes: list[str]
    """There is a note if the encoding is a guess that the user should check."""


def decoded(content: bytes, encoding: str = "") -> Decoded:
    """Read `content` in the encoding that the user or its mark names, or else in the likeliest."""
    if encoding or content.startswith(codecs.BOM_UTF8):
        return _decoded_as(content, _known(encoding or "utf-8"))
    matches = from_bytes(
        content, threshold=_MOST_MESS, cp_isolation=_CANDIDATES, preemptive_behaviour=False
    )
    match = matches.best()
    if match is None:
        raise Unreadable(
            "It is neither a spreadsheet nor text, or it is damaged. "
            "If it is text, name its encoding or save it as UTF-8."
        )
    if match.encoding.startswith("utf"):
        return Decoded(str(match), _known(match.encoding), [])
    # The library breaks a tie by the alphabet, whatever the order of the candidates. The order of
    # ENCODINGS puts Windows-1252 first instead, because most clubs' sheets are Western.
    tied = {
        _known(name): each
        for each in matches
        if not match < each
        for name in each.could_be_from_charset
    }
    chosen, *others = (name for name in ENCODINGS if name in tied)
    rivals = listed([ENCODINGS[name] for name in others], "or") if others else ""
    guess = ENCODINGS[chosen] + (f", though {rivals} fits as well" if rivals else "")
    note = f"It was read as {guess}. If a name looks wrong, name another encoding."
    return Decoded(str(tied[chosen]), chosen, [note])


def decode(content: bytes, encoding: str = "") -> tuple[str, list[str]]:
    """Give the text and the notes of `decoded`."""
    result = decoded(content, encoding)
    return result.text, result.notes


def is_read_back(content: bytes) -> bool:
    """Whether UTF-8 that we wrote would be taken for UTF-8. Very odd characters can prevent it."""
    with suppress(Unreadable):
        return content.isascii() or decoded(content).encoding == "utf-8"
    return False


def _decoded_as(content: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(content.decode(encoding).removeprefix("\ufeff"), encoding, [])
    except UnicodeError as fault:
        message = f"The file is not in {ENCODINGS[encoding]}. Name another encoding, or none."
        raise Refused(message, "encoding") from fault


def _known(encoding: str) -> str:
    """Give the key in `ENCODINGS` of any usual name, such as "Windows-1250" or "latin1"."""
    with suppress(LookupError, ValueError):
        if (name := codecs.lookup(encoding).name.removesuffix("-sig")) in ENCODINGS:
            return name
    message = f"The encoding {quoted(encoding)} is not one of these: {', '.join(ENCODINGS)}."
    raise Refused(message, "encoding")


def unzip(content: bytes) -> dict[str, bytes]:
    """Reads no further than the bound, whatever sizes the archive claims."""
    parts: dict[str, bytes] = {}
    room = MOST_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if len(archive.infolist()) > MOST_PARTS:
                raise Unreadable(f"It is an archive of more than {MOST_PARTS} files.")
            for info in archive.infolist():
                if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Unreadable("It is compressed in an unusual way. Save it again.")
                with archive.open(info) as part:
                    parts[info.filename] = part.read(room + 1)
                room -= len(parts[info.filename])
                if room < 0:
                    raise Unreadable(f"It unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB.")
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        OverflowError,
    ) as fault:
        raise Unreadable("It is a damaged or password-protected zip archive.") from fault
    return parts
