from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST
from msgspec import Struct, to_builtins

from campaigns.accounts.callers import caller
from campaigns.base.errors import Refused
from campaigns.base.turns.costs import count
from campaigns.library import operations
from campaigns.library.costs import CHECKS
from campaigns.library.maps import MAPS
from campaigns.library.models import LibraryFile
from campaigns.library.queries import (
    built_in_file,
    files_of,
    files_shared_with,
    open_file,
    own_file,
)
from campaigns.library.shelves import library_of, shelves
from engine.core.library import FileKind
from frontend.forms import refusals_shown_in
from frontend.table.boards import board_stylesheets
from frontend.workshop.forms import UploadForm

_TEXT_EDITOR = "workshop/text.js"


class EditorSetup(Struct):
    """What an editor's page tells its scripts."""

    id: int | None
    system: str
    key: str
    text: str
    content: Any
    module: str
    play: str
    revision: int = 0
    account: int = 0
    """Drafts are kept under it, so that members who use one browser never see each other's."""


@login_required
def workshop(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        count(request, CHECKS)
        system, _, key = form.cleaned_data["kind"].partition("/")
        with refusals_shown_in(form):
            file = operations.upload_file(user, system, key, form.cleaned_data["file"])
            messages.success(request, f"“{file.name}” is in your library: {file.summary}.")
            if caution := operations.read_file(system, key, file.text).caution:
                messages.warning(request, caution)
            return redirect("editor:list")
    context = {
        "form": form,
        "files": files_of(user).defer("text"),
        "shared": files_shared_with(user).defer("text"),
        "shelves": [(s, found) for s in shelves().values() if (found := s.library.templates())],
        "makeable": _makeable(),
        "maps": MAPS,
    }
    return render(request, "workshop/list.html", context)


def _makeable() -> dict[str, list[tuple[str, str, FileKind]]]:
    """The kinds of file that can be begun from nothing, by what they are, such as a deck."""
    found: dict[str, list[tuple[str, str, FileKind]]] = {}
    for shelf in shelves().values():
        for key, kind in shelf.library.kinds.items():
            if _own_editor(shelf.id, key):
                found.setdefault(_family(key), []).append((shelf.id, key, kind))
    return found


def _family(key: str) -> str:
    """`deck:north` and `deck:south` are both decks, and share an editor."""
    return key.partition(":")[0]


@login_required
def blank(request: HttpRequest, system: str, key: str) -> HttpResponse:
    if system not in shelves() or key not in library_of(system).kinds:
        raise Http404("There is no such kind of file.")
    return _editor(request, LibraryFile(system=system, key=key))


@login_required
def copy(request: HttpRequest, system: str, id: str) -> HttpResponse:
    template = built_in_file(system, id)
    return _editor(request, LibraryFile(system=system, key=template.key, text=template.text))


@login_required
def edit(request: HttpRequest, id: int) -> HttpResponse:
    """A file that someone else shares opens as an unsaved copy."""
    user = caller(request)
    file = open_file(user, id)
    if file.owner_id == user.pk:
        return _editor(request, file)
    return _editor(request, LibraryFile(system=file.system, key=file.key, text=file.text), file)


def _use_url(system: str) -> str:
    """With a file's id after it, this is the page that begins a game or a campaign with it."""
    if system == MAPS:
        return f"{reverse('campaigns:new')}?map="
    return f"{reverse('games:new')}?system={system}&file="


def _own_editor(system: str, key: str) -> str:
    """The script that edits this kind of file otherwise than as text, or "" if there is none."""
    path = f"workshop/{system}/{_family(key)}.js"
    return path if finders.find(path) else ""


def _editor(
    request: HttpRequest, file: LibraryFile, original: LibraryFile | None = None
) -> HttpResponse:
    module = _own_editor(file.system, file.key) or _TEXT_EDITOR
    content = operations.check_file(file.system, file.key, file.text)[1].content
    if content is None and file.text:
        # A file that newer rules refuse can still be mended, as text.
        module = _TEXT_EDITOR
    setup = EditorSetup(
        id=file.pk,
        system=file.system,
        key=file.key,
        text=file.text,
        content=content,
        module=static(module),
        play=_use_url(file.system),
        revision=file.revision,
        account=caller(request).pk,
    )
    # A game's own editor may also offer the file as text.
    own = [script.removesuffix(".js") + ".css" for script in dict.fromkeys((_TEXT_EDITOR, module))]
    stylesheets = [*board_stylesheets(file.system), *own]
    context = {
        "file": file,
        "original": original,
        "is_map": file.system == MAPS,
        "setup": to_builtins(setup),
        "stylesheets": stylesheets,
    }
    return render(request, "workshop/editor.html", context)


def _attachment(name: str, text: str) -> HttpResponse:
    filename = f"{slugify(name)[:60] or 'file'}.toml"
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(
        text, "application/toml; charset=utf-8", headers={"Content-Disposition": disposition}
    )


@login_required
def download(request: HttpRequest, id: int) -> HttpResponse:
    file = open_file(caller(request), id)
    return _attachment(file.name, file.text)


def download_built_in(request: HttpRequest, system: str, id: str) -> HttpResponse:
    return _attachment(id, built_in_file(system, id).text)


@login_required
@require_POST
def share(request: HttpRequest, id: int) -> HttpResponse:
    user, shared = caller(request), request.POST.get("shared") == "true"
    try:
        file = operations.share_file(open_file(user, id), user, shared)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        now = "is shared with this site's members" if shared else "is no longer shared"
        messages.success(request, f"“{file.name}” {now}.")
    return redirect("editor:list")


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    file = own_file(caller(request), id)
    operations.delete_file(file)
    messages.success(request, f"“{file.name}” is deleted.")
    return redirect("editor:list")
