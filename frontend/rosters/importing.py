"""Importing a roster: upload or paste, settle what is in doubt in the preview, then save."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field, replace

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from campaigns.accounts.callers import caller
from campaigns.base.errors import REFUSALS, Refused
from campaigns.base.turns.costs import admit
from campaigns.rosters import costs, operations
from campaigns.rosters.files.decoding import ENCODINGS, MOST_BYTES
from campaigns.rosters.files.drafts import LEAVE_OUT, RETYPE, Pick
from campaigns.rosters.files.reading import Reading, preview_roster
from campaigns.rosters.files.resolving import LONGEST_CELL
from campaigns.rosters.names import one_line
from engine.core.problems import MOST_POINTS
from frontend.forms import refusals_shown_in
from frontend.rosters.forms import ConfirmImportForm, ImportForm


@dataclass(frozen=True)
class _Source:
    """A file, with all that the player has said about how to read it."""

    content: bytes
    system: str
    limit: int | None
    filename: str
    encoding: str
    picks: dict[int, Pick] = field(default_factory=dict)

    def read(self) -> Reading:
        return preview_roster(**vars(self))


@login_required
def import_roster(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        admit(request, costs.IMPORTS)
    if "previewed" in request.POST:
        try:
            return _confirm(request)
        except REFUSALS as refusal:
            messages.error(request, f"The preview could not be saved. {refusal}")
            return redirect("rosters:import")
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        fields, file = form.cleaned_data, form.cleaned_data["file"]
        content = file.read(MOST_BYTES + 1) if file else fields["text"].encode()
        filename, encoding = (file.name, fields["encoding"]) if file else ("", "utf-8")
        source = _Source(content, fields["system"], fields["limit"], filename, encoding)
        try:
            reading = source.read()
        except REFUSALS as refusal:
            for fault in str(refusal).splitlines():
                form.add_error("file" if file else "text", fault)
        else:
            initial = _proposal(source, reading)
            if source.limit is not None:
                initial["proposed_limit"] = ""
            return _preview(request, ConfirmImportForm(initial=initial), source, reading)
    return render(request, "rosters/import.html", {"form": form})


def _confirm(request: HttpRequest) -> HttpResponse:
    """Read the file again with the player's picks. Save it if they ask and nothing is unread."""
    posted, fault = request.POST, ""
    source = _posted_source(posted)
    try:
        reading = source.read()
    except Refused as refusal:
        # The file was readable a moment ago, so the player has chosen a wrong encoding or text.
        fault, picks = str(refusal), source.picks if refusal.field == "encoding" else {}
        source = replace(source, encoding="" if source.filename else "utf-8", picks=picks)
        reading = source.read()
    values = _proposal(source, reading)
    for key in "name", "limit":
        if posted.get(key) != posted.get(f"proposed_{key}"):
            values[key], values[f"proposed_{key}"] = posted.get(key, ""), "-"
    form = ConfirmImportForm(values)
    if form.is_valid() and not (fault or reading.unread or "again" in posted):
        force, fields = reading.force, form.cleaned_data
        roster = msgspec.structs.replace(force.roster, name=fields["name"])
        with refusals_shown_in(form):
            saved = operations.create_roster(
                caller(request), roster, fields["limit"], force.faction, once=True
            )
            return redirect(saved)
    if fault:
        form.add_error(None, fault)
    return _preview(request, form, source, reading)


def _posted_source(posted: QueryDict) -> _Source:
    previewed, limit = posted.get("previewed", ""), posted.get("limit", "")
    try:
        # The first release's form carried the roster as JSON.
        content = previewed.encode() if previewed.startswith("{") else urlsafe_b64decode(previewed)
    except ValueError as fault:
        raise Refused("It was damaged on the way.") from fault
    is_own = limit != posted.get("proposed_limit") and re.fullmatch(r"[0-9]{1,6}", limit)
    return _Source(
        content,
        posted.get("system", ""),
        min(int(limit), MOST_POINTS) if is_own else None,
        posted.get("filename", ""),
        posted.get("encoding", ""),
        _picks(posted),
    )


def _picks(posted: QueryDict) -> dict[int, Pick]:
    picks = {}
    for key in posted:
        if found := re.fullmatch(r"(?:pick|text)-([0-9]{1,7})", key):
            choice, text = (posted.get(f"{part}-{found[1]}", "") for part in ("pick", "text"))
            if choice.startswith(RETYPE):
                choice, text = "", choice.removeprefix(RETYPE)
            picks[int(found[1])] = Pick(one_line(text)[:LONGEST_CELL], choice)
    return {number: pick for number, pick in picks.items() if pick != Pick()}


def _proposal(source: _Source, reading: Reading) -> dict[str, str | int]:
    force = reading.force
    name = force.roster.name or force.faction_name or "Imported list"
    return {
        "system": force.roster.system,
        "previewed": urlsafe_b64encode(source.content).decode(),
        "filename": source.filename,
        "encoding": reading.encoding,
        "name": name,
        "limit": force.limit,
        "proposed_name": name,
        "proposed_limit": force.limit,
    }


def _preview(
    request: HttpRequest, form: ConfirmImportForm, source: _Source, reading: Reading
) -> HttpResponse:
    form.fields["limit"].label = reading.force.catalogue.limit_name
    if source.filename and reading.encoding:
        form.fields["encoding"].widget = forms.Select(choices=_encodings(source.content))
        form.fields["encoding"].help_text = "If a name looks wrong, choose another."
    context = {
        "form": form,
        "force": reading.force,
        "notes": reading.notes,
        "lines": [(line, source.picks.get(line.number)) for line in reading.lines],
        "unread": reading.unread,
        "leave_out": LEAVE_OUT,
    }
    return render(request, "rosters/preview.html", context)


def _encodings(content: bytes) -> list[tuple[str, str]]:
    """Label each encoding with how it would spell the file's first word that is not ASCII."""
    word = re.search(rb"[A-Za-z]{0,12}[\x80-\xff][A-Za-z\x80-\xff]{0,16}", content)
    if word is None or 0 in content:
        return list(ENCODINGS.items())
    samples = {name: one_line(word[0].decode(name, "replace")) for name in ENCODINGS}
    return [(name, f"{label}: {samples[name]}") for name, label in ENCODINGS.items()]
