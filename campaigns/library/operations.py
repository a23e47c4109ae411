"""Checking and keeping files. Nothing is stored that a new game would refuse."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.core.files.base import File
from django.db.models import F
from django.http import Http404
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.library.models import LONGEST_NAME, LibraryFile
from campaigns.library.queries import files_of
from campaigns.library.shelves import library_of
from campaigns.rosters.files.decoding import decoded
from campaigns.rosters.files.drafts import Unreadable
from engine.core.datafiles import MOST_CHARACTERS
from engine.core.errors import BadData
from engine.core.library import FileContents

MOST_FILES = 200
MOST_SHARED_BY_ONE, MOST_SHARED = 40, 200
"""Every shared file is in every member's lists, so the site as a whole has a limit too."""
_NOT_TEXT = "The file is not text in UTF-8. Save it as UTF-8 TOML."
_LONGEST_DRAFT = 50_000
"""A draft is read a second time, so a longer file with a fault shows only the fault."""
_MOST_BYTES = 4 * MOST_CHARACTERS


def read_file(system: str, key: str, text: str) -> FileContents:
    """Raises BadData for a fault in the text, and another refusal for an unknown kind of file."""
    library = library_of(system)
    if key not in library.kinds:
        known = ", ".join(library.kinds) or "none"
        raise Refused(f"{system} takes no file {key!r}. It takes: {known}.", "key")
    title = library.kinds[key].title
    reading = library.read(key, title, text)
    # TOML can spell a null character, and PostgreSQL cannot store one.
    if "\0" in reading.name:
        raise BadData(f"{title}: name: it has a null character")
    return reading


def check_file(system: str, key: str, text: str) -> tuple[str, FileContents]:
    """Give the first fault or "", and as much of the file as an editor can show."""
    try:
        return "", read_file(system, key, text)
    except BadData as fault:
        library = library_of(system)
        if len(text) <= _LONGEST_DRAFT:
            with suppress(BadData):
                return str(fault), library.read_draft(key, library.kinds[key].title, text)
        return str(fault), FileContents("", "")


def add_file(owner: User, system: str, key: str, text: str) -> LibraryFile:
    if files_of(owner).count() >= MOST_FILES:
        raise Refused(f"You have {MOST_FILES} files, which is the most. Delete one first.")
    return rewrite_file(LibraryFile(owner=owner, system=system, key=key), text)


def upload_file(owner: User, system: str, key: str, upload: "File[bytes]") -> LibraryFile:
    content = upload.read(_MOST_BYTES + 1)
    if len(content) > _MOST_BYTES:
        raise Refused(f"The file is longer than {MOST_CHARACTERS:,} characters.", "file")
    try:
        read = decoded(content)
    except Unreadable as fault:
        raise Refused(_NOT_TEXT, "file") from fault
    if read.notes:
        # The encoding is a guess, which could garble a card's name unseen.
        raise Refused(_NOT_TEXT, "file")
    try:
        return add_file(owner, system, key, read.text)
    except BadData as fault:
        raise Refused(str(fault), "file") from fault


def rewrite_file(file: LibraryFile, text: str, revision: int | None = None) -> LibraryFile:
    """With the `revision` that the edit began from, it is a Conflict if another has been saved."""
    reading = read_file(file.system, file.key, text)
    name, summary = reading.name[:LONGEST_NAME], reading.summary
    if file.pk is None:
        file.text, file.name, file.summary = text, name, summary
        file.save()
        return file
    row = LibraryFile.objects.filter(pk=file.pk)
    unchanged = row if revision is None else row.filter(revision=revision)
    unchanged.exclude(text=text).update(
        text=text, name=name, summary=summary, updated_at=timezone.now(), revision=F("revision") + 1
    )
    try:
        file.refresh_from_db()
    except LibraryFile.DoesNotExist as fault:
        raise Http404("There is no such file.") from fault
    if file.text != text:
        raise Conflict(f"“{file.name}” was saved somewhere else after you began.", "revision")
    return file


def share_file(file: LibraryFile, by: User, shared: bool) -> LibraryFile:
    """Only its owner shares a file. A site's owner may also take any file off the shared list."""
    if file.owner_id != by.pk and (shared or not by.is_superuser):
        raise PermissionDenied(f"Only {file.owner} can choose whether this file is shared.")
    others = LibraryFile.objects.filter(shared=True).exclude(pk=file.pk)
    if shared and others.filter(owner=by).count() >= MOST_SHARED_BY_ONE:
        raise Refused(f"You share {MOST_SHARED_BY_ONE} files, which is the most.")
    if shared and others.count() >= MOST_SHARED:
        raise Refused(f"This site's members share {MOST_SHARED} files, which is the most.")
    LibraryFile.objects.filter(pk=file.pk).update(shared=shared)
    file.shared = shared
    return file


def delete_file(file: LibraryFile) -> None:
    """Games, campaigns and leagues that use it keep their copies."""
    file.delete()
