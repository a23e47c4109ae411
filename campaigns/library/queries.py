"""Finding files."""

from django.db.models import QuerySet
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.library.models import LibraryFile
from engine.core.library import Template
from engine.systems import SYSTEMS


def files_of(user: User, system: str | None = None) -> QuerySet[LibraryFile]:
    files = LibraryFile.objects.filter(owner=user)
    return files if system is None else files.filter(system=system)


def own_file(user: User, id: int) -> LibraryFile:
    file = files_of(user).filter(pk=id).first()
    if file is None:
        raise Http404("There is no such file.")
    return file


def built_in_file(system: str, id: str) -> Template:
    for template in SYSTEMS[system].library.templates() if system in SYSTEMS else ():
        if template.id == id:
            return template
    raise Http404("There is no such built-in file.")
