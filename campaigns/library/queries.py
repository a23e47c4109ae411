"""Finding files."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.library.models import LibraryFile
from campaigns.library.shelves import library_of, shelves
from engine.core.library import Template


def files_of(user: User, system: str | None = None) -> QuerySet[LibraryFile]:
    files = LibraryFile.objects.filter(owner=user)
    return files if system is None else files.filter(system=system)


def files_open_to(user: User, system: str | None = None) -> QuerySet[LibraryFile]:
    """The user's own files, and those that other members share."""
    files = LibraryFile.objects.filter(Q(owner=user) | Q(shared=True)).select_related("owner")
    return files if system is None else files.filter(system=system)


def files_shared_with(user: User) -> QuerySet[LibraryFile]:
    return files_open_to(user).exclude(owner=user)


def open_file(user: User, id: int) -> LibraryFile:
    file = files_open_to(user).filter(pk=id).first()
    if file is None:
        raise Http404("There is no such file.")
    return file


def own_file(user: User, id: int) -> LibraryFile:
    file = open_file(user, id)
    if file.owner_id != user.pk:
        raise PermissionDenied(f"Only {file.owner} can change this file. You can edit a copy.")
    return file


def built_in_file(system: str, id: str) -> Template:
    for template in library_of(system).templates() if system in shelves() else ():
        if template.id == id:
            return template
    raise Http404("There is no such built-in file.")
