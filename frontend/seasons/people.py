"""Who is in a season, and the two links that let people in: the invitation and a guest's."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.accounts.links import link_to
from campaigns.accounts.signup import admit
from campaigns.base.errors import Refused
from campaigns.base.turns import costs
from campaigns.seasons.costs import IMPORTS, queue_as_costly, queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.operations.entrants import enter
from campaigns.seasons.operations.imports import import_sheet, preview_import
from campaigns.seasons.operations.people import claim_guest, renew_invitation
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.duties import duties
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.names import EntrantNames, FactionNames
from campaigns.seasons.queries.seasons import guest_with, invited_to
from campaigns.seasons.roles import may_enter
from campaigns.seasons.sheets.pasting import read_pasted
from campaigns.seasons.sheets.reading import ClubSheet
from campaigns.seasons.state import load
from engine.core.wording import counted
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import AddEntrantForm, JoinForm
from frontend.seasons.page import GUEST_TOKENS, Page, actor_of, posted, season_view

TOP = "people/#main"
"""Without a fragment of its own, a redirect would keep the form's and scroll past its message."""


class NamesForm(forms.Form):
    names = forms.CharField(
        label="One player a line",
        max_length=60_000,
        help_text="Each becomes a guest. A faction may follow the name, after a comma.",
        widget=forms.Textarea({"rows": 6}),
    )


@season_view
def people(page: Page) -> HttpResponse:
    season, request = page.season, page.request
    if request.method == "POST":
        page.actor.must_organise(page.state)
    pasted = "names" in request.POST
    names = NamesForm(request.POST if pasted else None)
    form = AddEntrantForm(season, page.actor.user, None if pasted else posted(request), page.state)
    # These are the names that are already in. The organiser is warned of them before any change.
    twice: list[str] = []
    if names.is_valid():
        with refusals_shown_in(names):
            twice = _add_many(page, names.cleaned_data["names"])
            if not twice:
                return page.go(TOP)
    elif form.is_valid():
        with refusals_shown_in(form):
            twice = _add_one(page, form)
            if not twice:
                return page.go(TOP)
    forces = forces_of(page.state)
    return page.render(
        "seasons/people.html",
        "people/",
        form=form,
        names=names,
        twice=twice,
        has_guests=any(entrant.guest for entrant in page.state.active),
        entrants=[(entrant, forces.get(id)) for id, entrant in page.state.entrants.items()],
        invitation=link_to(f"/join/{season.invitation}/", request),
    )


def _add_many(page: Page, text: str) -> list[str]:
    costs.admit(page.request, IMPORTS)
    sheet = ClubSheet(read_pasted(text, FactionNames(page.season).knows))
    twice = preview_import(page.state, page.actor, sheet).names_in
    if twice and "warned" not in page.request.POST:
        return twice
    plan = import_sheet(page.season, page.actor, sheet).plan
    added = f"Added {counted(len(plan.entrants), 'guest')}."
    messages.success(page.request, " ".join([added, *plan.notes]))
    return []


def _add_one(page: Page, form: AddEntrantForm) -> list[str]:
    queue_as_costly(page.request)
    applicant = form.applicant()
    if "warned" not in page.request.POST and EntrantNames(page.state).called(applicant.guest):
        return [applicant.guest]
    entrant = enter(page.season, page.actor, applicant, key=form.key)
    messages.success(page.request, f"{entrant} is in.")
    return []


@require_POST
@season_view
def replace_invitation(page: Page) -> HttpResponse:
    with page.telling("The old link no longer works."):
        renew_invitation(page.season, page.actor)
    return page.go("people/")


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    season, actor = invited_to(token), actor_of(request)
    queue_if_large(request, Season.objects.filter(pk=season.pk))
    state = load(season)
    if schedule.is_over(state) and not actor.belongs(state):
        return render(request, "seasons/join_over.html", {"season": season})
    if schedule.is_over(state):
        messages.info(request, f"This {season.kind} is over, so no one can join it.")
        return redirect(season)
    if actor.user is None:
        admit(request)
    elif not may_enter(state, actor):
        return redirect(season)
    form = JoinForm(season, actor.user, posted(request) if actor.user else None, state)
    if form.is_valid():
        queue_as_costly(request)
        with refusals_shown_in(form):
            enter(season, actor, form.applicant(), token, form.key)
            messages.success(request, f"You are in {season}.")
            return redirect(season)
    return render(request, "seasons/join.html", {"season": season, "state": state, "form": form})


@never_cache
def guest(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link makes this browser the guest, until the place is claimed.

    An organiser who tries a link before sending it stays an organiser who did not play.
    """
    entrant = guest_with(token)
    queue_if_large(request, Season.objects.filter(pk=entrant.season_id))
    state = load(entrant.season)
    if not actor_of(request).organises(state):
        request.session[GUEST_TOKENS] = sorted({*request.session.get(GUEST_TOKENS, ()), token})
        admit(request)
    mine = [duty for duty in duties(state) if duty.entrant == entrant.pk]
    return render(
        request, "seasons/guest.html", {"entrant": entrant, "state": state, "duties": mine}
    )


@login_required
@require_POST
def claim(request: HttpRequest, token: str) -> HttpResponse:
    try:
        entrant = claim_guest(token, caller(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("seasons:guest", token)
    messages.success(request, "The place and its history are yours.")
    return redirect(entrant.season)
