"""Checking and keeping files. Nothing is stored that a new game would refuse."""

from django.core.files.base import File
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.library.models import LONGEST_NAME, LibraryFile
from campaigns.library.queries import files_of
from engine.core.datafiles import MOST_CHARACTERS
from engine.core.errors import BadData
from engine.core.library import FileContents
from engine.systems import system_named

MOST_FILES = 200
_MOST_BYTES = 4 * MOST_CHARACTERS


def read_file(system: str, key: str, text: str) -> FileContents:
    """Raises BadData for a fault in the text, and another refusal for an unknown kind of file."""
    library = system_named(system).library
    if key not in library.kinds:
        known = ", ".join(library.kinds) or "none"
        raise Refused(f"{system} takes no file {key!r}. It takes: {known}.", "key")
    title = library.kinds[key].title
    reading = library.read(key, title, text)
    # TOML can spell a null character, and PostgreSQL cannot store one.
    if "\0" in reading.name:
        raise BadData(f"{title}: name: it has a null character")
    return reading


def add_file(owner: User, system: str, key: str, text: str) -> LibraryFile:
    if files_of(owner).count() >= MOST_FILES:
        raise Refused(f"You have {MOST_FILES} files, which is the most. Delete one first.")
    return rewrite_file(LibraryFile(owner=owner, system=system, key=key), text)


def upload_file(owner: User, system: str, key: str, upload: "File[bytes]") -> LibraryFile:
    content = upload.read(_MOST_BYTES + 1)
    if len(content) > _MOST_BYTES:
        raise Refused(f"The file is longer than {MOST_CHARACTERS:,} characters.", "file")
    # Notepad's "Unicode" is UTF-16, with a mark at the start.
    encoding = "utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    try:
        return add_file(owner, system, key, content.decode(encoding))
    except UnicodeDecodeError as fault:
        raise Refused("The file is not text in UTF-8. Save it as UTF-8 TOML.", "file") from fault
    except BadData as fault:
        raise Refused(str(fault), "file") from fault


def rewrite_file(file: LibraryFile, text: str) -> LibraryFile:
    reading = read_file(file.system, file.key, text)
    file.text, file.name, file.summary = text, reading.name[:LONGEST_NAME], reading.summary
    file.updated_at = timezone.now()
    file.save()
    return file


def delete_file(file: LibraryFile) -> None:
    """Games, campaigns and leagues that use it keep their copies."""
    file.delete()
