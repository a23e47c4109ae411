"""A match that is being played online takes no report but a forfeit."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from campaigns.seasons.models import Match
from campaigns.seasons.operations.concessions import concede_if_online
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.state import SeasonState
from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page, posted


class ForfeitForm(forms.Form):
    def __init__(self, state: SeasonState, match: Match, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.fields["absent"] = forms.TypedMultipleChoiceField(
            label="Who forfeited?",
            choices=[(id, state.entrants[id].name) for id in match.entrants],
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick who forfeited. The game will report its own result."},
        )


def forfeit_page(page: Page, match: Match) -> HttpResponse:
    state = page.state
    form = ForfeitForm(state, match, posted(page.request))
    if form.is_valid():
        asked = ReportRequest(match=match.pk, absent=tuple(form.cleaned_data["absent"]))
        with refusals_shown_in(form):
            if concede_if_online(state, page.actor, asked):
                told = f"{state.names(asked.absent)} conceded, and the others play on."
            else:
                told = headline(state, report_result(page.season, page.actor, asked).battle)
            messages.success(page.request, f"Recorded. {told}")
            return page.go()
    return page.render("seasons/forfeit_online.html", "rounds/", form=form, match=match)
