"""Importing a roster: upload or paste, look at the preview, then save."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from msgspec.structs import replace

from campaigns.accounts.callers import caller
from campaigns.base.errors import REFUSALS
from campaigns.base.turns.costs import admit
from campaigns.rosters import costs, operations
from campaigns.rosters.files.decoding import MOST_BYTES
from campaigns.rosters.files.reading import Reading, read_roster
from campaigns.rosters.files.writing import write_roster
from frontend.forms import refusals_shown_in
from frontend.rosters.forms import ConfirmImportForm, ImportForm


@login_required
def import_roster(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        admit(request, costs.IMPORTS)
    if "previewed" in request.POST:
        return _confirm(request)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid() and (reading := _read(form)):
        force = reading.force
        initial = {
            "system": force.roster.system,
            "previewed": write_roster(force, "json").decode(),
            "name": force.roster.name or force.faction_name,
            "limit": force.limit,
        }
        return _preview(request, ConfirmImportForm(initial=initial), reading)
    return render(request, "rosters/import.html", {"form": form})


def _read(form: ImportForm) -> Reading | None:
    fields, file = form.cleaned_data, form.cleaned_data["file"]
    content = file.read(MOST_BYTES + 1) if file else fields["text"].encode()
    try:
        name, encoding = (file.name, "") if file else ("", "utf-8")
        return read_roster(content, fields["system"], fields["limit"], name, encoding)
    except REFUSALS as refusal:
        for fault in str(refusal).splitlines():
            form.add_error("file" if file else "text", fault)
        return None


def _confirm(request: HttpRequest) -> HttpResponse:
    form = ConfirmImportForm(request.POST)
    valid, fields = form.is_valid(), form.cleaned_data
    try:
        reading = read_roster(fields.get("previewed", "").encode(), fields.get("system", ""))
    except REFUSALS as refusal:
        messages.error(request, f"The preview could not be saved. {refusal}")
        return redirect("rosters:import")
    if valid:
        with refusals_shown_in(form):
            roster = replace(reading.force.roster, name=fields["name"])
            return redirect(operations.create_roster(caller(request), roster, fields["limit"]))
    return _preview(request, form, reading)


def _preview(request: HttpRequest, form: ConfirmImportForm, reading: Reading) -> HttpResponse:
    context = {"form": form, "force": reading.force, "notes": reading.notes}
    return render(request, "rosters/preview.html", context)
