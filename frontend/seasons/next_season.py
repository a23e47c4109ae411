"""Making the next season from this one."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import COPIES
from campaigns.seasons.operations.copies import copy_season
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import OnceForm
from frontend.seasons.page import Page, posted, season_view


class NextSeasonForm(OnceForm):
    name = forms.CharField(max_length=100, label="Name of the next season")
    veterans = forms.BooleanField(
        required=False,
        label="Keep the veteran forces",
        help_text="They keep their levels and frags. Otherwise every unit starts again at level 1.",
    )


@season_view
def next_season(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = NextSeasonForm(posted(page.request))
    if not page.season.is_campaign:
        del form.fields["veterans"]
    if form.is_valid():
        admit(page.request, COPIES)
        with refusals_shown_in(form):
            name, veterans = form.cleaned_data["name"], form.cleaned_data.get("veterans", False)
            season = copy_season(page.state, page.actor, name, veterans, form.key)
            messages.success(page.request, f"{season} is ready. Its guests have new links.")
            return redirect(f"{season.get_absolute_url()}people/")
    return page.render("seasons/next_season.html", "settings/", form=form)
