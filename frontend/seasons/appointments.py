"""The page on which a match's players record when they will play."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from campaigns.seasons.operations.appointments import agree_time
from campaigns.seasons.queries.appointments import agreed_times
from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page, posted, season_view


class TimeForm(forms.Form):
    when = forms.DateTimeField(
        label="Date and time",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )


@season_view
def match_time(page: Page, match_id: int) -> HttpResponse:
    state, match = page.state, page.state.match(match_id)
    page.actor.must_speak_for(state, *match.entrants)
    agreed = agreed_times(state).get(match_id)
    form = TimeForm(posted(page.request), initial={"when": agreed})
    if form.is_valid():
        when = None if "clear" in form.data else form.cleaned_data["when"]
        with refusals_shown_in(form):
            agree_time(page.season, page.actor, match_id, when)
            messages.success(page.request, "The time is set." if when else "It has no set time.")
            if when and match.round.deadline and when > match.round.deadline:
                messages.warning(page.request, "That is after the round's deadline.")
            return page.go(f"rounds/{match.round.number}/")
    return page.render(
        "seasons/match_time.html",
        "rounds/",
        form=form,
        match=match,
        agreed=agreed,
        sides=state.names(match.entrants),
    )
