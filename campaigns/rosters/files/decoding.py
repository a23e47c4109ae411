"""From bytes to text, and from a zip to its parts, within stated bounds."""

import codecs
import io
import re
import zipfile
import zlib

from campaigns.rosters.files.drafts import Unreadable

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 5_000_000
MOST_PARTS = 200
NO_ENTITIES = "It declares a document type or XML entities, which a roster never needs."

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What ż, ł, ą and their capitals look like beside a letter when they are read as Western European.
_POLISH = re.compile(rb"[\xaf\xbf\xb3\xa3\xb9\xa5][a-z\xf3]|[a-z\xf3][\xbf\xb3\xb9]")


def decode(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and content.count(0) > len(content) / 4:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding or "utf-8"), []
    except UnicodeDecodeError as fault:
        if encoding or 0 in content:
            raise Unreadable("It is neither a spreadsheet nor text, or it is damaged.") from fault
    page = 1250 if _POLISH.search(content) else 1252
    note = f"It was read as Windows-{page}. If a name looks wrong, save the file as UTF-8."
    return content.decode(f"cp{page}", "replace"), [note]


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
