"""Importing a club's sheet: the upload, its preview, and the way back."""

import base64
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.base.errors import Refused
from campaigns.base.turns.costs import admit
from campaigns.rosters.files.decoding import ENCODINGS, MOST_BYTES
from campaigns.seasons.costs import IMPORTS, queue_as_costly
from campaigns.seasons.operations.imports import import_sheet, preview_import, take_back_import
from campaigns.seasons.queries.imports import ImportPlan, SheetFaults
from campaigns.seasons.queries.past_imports import past_imports
from campaigns.seasons.sheets.dates import ORDERS, AmbiguousDates
from campaigns.seasons.sheets.reading import read_club_sheet
from engine.core.wording import counted
from frontend.seasons.forms import cleaned
from frontend.seasons.page import Page, posted, season_view

SHOWN_IMPORTS = 10


class SheetForm(forms.Form):
    """The file comes first as an upload. The preview then carries it, so nothing is stored."""

    file = forms.FileField(
        label="A CSV or XLSX file",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx", "required": True}),
    )
    encoding = forms.ChoiceField(
        choices=[("", "Work it out"), *ENCODINGS.items()],
        required=False,
        help_text="Choose one if the names of a CSV file look wrong.",
    )
    carried = forms.CharField(required=False)
    dates = forms.ChoiceField(choices=[(order, order) for order in ORDERS], required=False)

    def content(self) -> bytes:
        if file := self.cleaned_data["file"]:
            return bytes(file.read(MOST_BYTES + 1))
        if not self.cleaned_data["carried"]:
            raise Refused("Choose a file.")
        try:
            return base64.urlsafe_b64decode(self.cleaned_data["carried"])
        except ValueError as fault:
            raise Refused("The file did not arrive whole. Choose it again.") from fault


class ImportChoiceForm(forms.Form):
    id = forms.IntegerField()


def _amounts(entrants: int, results: int) -> str:
    parts = [counted(n, what) for n, what in ((entrants, "player"), (results, "result")) if n]
    return " and ".join(parts) or "nothing"


@season_view
def upload(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = SheetForm(posted(page.request), page.request.FILES or None)
    faults: list[str] = []
    if form.is_bound:
        admit(page.request, IMPORTS)
        try:
            return _answer(page, form)
        except Refused as refusal:
            faults = refusal.faults if isinstance(refusal, SheetFaults) else [str(refusal)]
    earlier = [
        (each, _amounts(len(each.entrants), len(each.results) + len(each.unconfirmed)))
        for each in past_imports(page.state, page.actor)
        if each.entrants or each.results or each.unconfirmed
    ]
    context = {"form": form, "faults": faults, "earlier": earlier[:SHOWN_IMPORTS]}
    return page.render("seasons/import.html", "people/", **context)


def _answer(page: Page, form: SheetForm) -> HttpResponse:
    asked, content = cleaned(form), form.content()
    sheet = read_club_sheet(content, asked["encoding"])
    shown: dict[str, Any] = {"form": form, "carried": base64.urlsafe_b64encode(content).decode()}
    try:
        if "confirm" in page.request.POST:
            plan = import_sheet(page.season, page.actor, sheet, asked["dates"]).plan
            added = _amounts(len(plan.entrants), len(plan.results))
            messages.success(page.request, f"Imported {added}.")
            return page.go("standings/" if sheet.results else "people/")
        shown |= _preview(page, preview_import(page.state, page.actor, sheet, asked["dates"]))
    except AmbiguousDates as doubt:
        shown["doubt"] = doubt
    return page.render("seasons/import_preview.html", "people/", **shown)


def _preview(page: Page, plan: ImportPlan) -> dict[str, Any]:
    names = {id: entrant.name for id, entrant in (page.state.entrants | plan.entrants).items()}
    factions = page.season.rules.factions
    return {
        "plan": plan,
        "adds": _amounts(len(plan.entrants), len(plan.results)),
        "has": _amounts(len(plan.names_in), plan.results_in),
        "players": [(each, factions.get(each.faction)) for each in plan.entrants.values()],
        "games": [
            (each, [names[id] for id in battle.entrants], [names[id] for id in battle.winners])
            for each in plan.results
            for battle in [each.battle]
        ],
    }


@require_POST
@season_view
def take_back(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    queue_as_costly(page.request)
    with page.telling():
        asked = cleaned(ImportChoiceForm(page.request.POST))
        taken = take_back_import(page.season, page.actor, **asked)
        amounts = _amounts(len(taken.entrants), len(taken.results) + len(taken.unconfirmed))
        messages.success(page.request, f"Took back {amounts}.")
    return page.go("import/")
