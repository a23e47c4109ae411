"""One page for a whole night's results."""

from django.contrib import messages
from django.http import HttpResponse

from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import NIGHTS
from campaigns.seasons.operations.nights import Night, report_night
from engine.core.wording import counted
from frontend.forms import refusals_shown_in
from frontend.seasons.night_form import NightForm
from frontend.seasons.page import Page, posted, season_view


@season_view
def night(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = NightForm(page.state, posted(page.request))
    if form.is_valid():
        admit(page.request, NIGHTS)
        with refusals_shown_in(form):
            done = report_night(page.state, page.actor, form.lines, form.cleaned_data["nonce"])
            if done.reports:
                messages.success(page.request, _summary(done))
            if not done.refusals:
                return page.go()
            for field, refusal in done.refusals.items():
                form.add_error(field, refusal)
    return page.render("seasons/night.html", "rounds/", form=form, entrants=page.state.active)


def _summary(night: Night) -> str:
    waiting = sum(report.is_open for report in night.reports.values())
    recorded = f"Recorded {counted(len(night.reports), 'result')}."
    return f"{recorded} Your own games count once an opponent confirms." if waiting else recorded
