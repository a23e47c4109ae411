"""One entrant's page: in a campaign, a force and how it earned each level."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.accounts.links import link_to
from campaigns.base.errors import Refused
from campaigns.rosters.costs import admit_export
from campaigns.seasons.operations import withdrawals
from campaigns.seasons.operations.entrants import amend_entrant
from campaigns.seasons.operations.forces import (
    adjust_level,
    approve_levels,
    choose_upgrades,
    refit,
    save_as_roster,
    set_extra_points,
)
from campaigns.seasons.operations.people import renew_guest_link
from campaigns.seasons.operations.refits import discard_refit, keep_force
from campaigns.seasons.queries.eligibility import objection_to_force, open_factions
from campaigns.seasons.queries.exports import download_force
from campaigns.seasons.queries.forces import force_list, forces_of
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.limits import limit_for, misfit, points_to_spend
from campaigns.seasons.queries.ratings import entrants_ratings
from campaigns.seasons.queries.schedule import is_over
from campaigns.seasons.queries.standings import extra_points, standings_of
from campaigns.seasons.queries.upgrades import changeable_upgrades
from campaigns.seasons.roles import may_change_faction, may_refit
from engine.core.roster import Roster
from frontend.forms import refusals_shown_in
from frontend.rosters.choices import (
    roster_for,
)
from frontend.seasons import forms
from frontend.seasons.page import Page, season_view


@season_view
def entrant_page(page: Page, entrant_id: int) -> HttpResponse:
    state, season, request = page.state, page.season, page.request
    entrant, force = state.entrant(entrant_id), forces_of(state).get(entrant_id)
    tracks = force.tracks if force else []
    sent = {request.POST.get("form"): request.POST}
    chooses_faction = may_change_faction(state, page.actor, entrant)
    faction = entrant.faction if season.is_campaign and not chooses_faction else ""
    refits = bool(season.rules.forces) and may_refit(state, page.actor, entrant)
    user = page.actor.user
    rosters = forms.season_force_groups(user, state, entrant_id, faction) if refits else []
    extra = {"points": extra_points(state)[entrant_id]}
    adjusting = {request.POST.get("key"): sent.get("adjust")}
    shown: dict[str, BaseForm] = {
        "amend": forms.AmendForm(entrant, chooses_faction, sent.get("amend"), open_factions(state)),
        "refit": forms.RefitForm(rosters, sent.get("refit")),
        "points": forms.PointsForm(sent.get("points"), initial=extra, auto_id="points_%s"),
        **{f"adjust {t.key}": forms.AdjustForm([t], adjusting.get(t.key)) for t in tracks},
    }
    if request.method == "POST":
        page.actor.must_speak_for(state, entrant_id)
    for name, form in shown.items():
        if form.is_valid():
            with refusals_shown_in(form):
                _change(page, entrant_id, name.split()[0], form.cleaned_data)
                messages.success(request, "It is in the ledger.")
                return page.go(_path(page, entrant_id))
    games = [played for played in state.played if entrant_id in played.battle.entrants]
    steps = force.steps if force else []
    return page.render(
        "seasons/entrant.html",
        "people/",
        entrant=entrant,
        force=force,
        force_list=force_list(state, entrant_id),
        tracks=[
            (t, [step for step in steps if step.award.key == t.key], shown[f"adjust {t.key}"])
            for t in tracks
        ],
        changeable=changeable_upgrades(state, page.actor, entrant_id),
        misfit=force and _misfit(page, entrant_id, force.roster),
        to_spend=force and points_to_spend(state, entrant_id, force.roster),
        is_over=is_over(state),
        levels=range(1, season.experience.top_level + 1),
        games=[(played, headline(state, played.battle)) for played in reversed(games)],
        standing=next(row for row in standings_of(state) if row.entrant == entrant_id),
        rating=entrants_ratings(state).get(entrant_id),
        speaks=page.actor.speaks_for(state, entrant),
        may_refit=refits,
        has_rosters=bool(rosters),
        forms=shown,
        guest_link=link_to(f"/guest/{entrant.guest_token}/", request),
    )


def _misfit(page: Page, entrant_id: int, roster: Roster) -> str:
    state = page.state
    return misfit(state, entrant_id, roster) or objection_to_force(state, roster, entrant_id)


def _change(page: Page, entrant_id: int, form: str, data: dict[str, Any]) -> None:
    season, actor = page.season, page.actor
    if form == "amend":
        amend_entrant(season, actor, entrant_id, **data)
    elif form == "adjust":
        adjust_level(season, actor, entrant_id, **data)
    elif form == "points":
        set_extra_points(season, actor, entrant_id, **data)
    elif roster := roster_for(
        data["roster"], actor.user, season.system, limit_for(page.state, entrant_id)
    ):
        refit(season, actor, entrant_id, roster, data["reason"])


def _path(page: Page, entrant_id: int) -> str:
    whole = page.state.entrant(entrant_id).get_absolute_url()
    return whole.removeprefix(page.season.get_absolute_url())


BUTTONS: dict[str, tuple[Callable[..., object], str]] = {
    "approve": (approve_levels, "The levels now count."),
    "keep": (keep_force, "The force stays as it is."),
    "refit/discard": (discard_refit, "The changes are discarded."),
    "withdraw": (withdrawals.withdraw, "Withdrawn. Played results stand."),
    "reinstate": (withdrawals.reinstate, "Back in, from the next round."),
    "guest-link": (renew_guest_link, "The old link no longer works."),
}


@require_POST
@season_view
def press(page: Page, entrant_id: int, button: str) -> HttpResponse:
    operation, success = BUTTONS[button]
    with page.telling(success):
        operation(page.season, page.actor, entrant_id)
    return page.go(_path(page, entrant_id))


@require_POST
@season_view
def upgrade(page: Page, entrant_id: int) -> HttpResponse:
    sent = page.request.POST
    bonuses = {
        name.removeprefix("track-"): str(sent[name]) for name in sent if name.startswith("track-")
    }
    page.actor.must_speak_for(page.state, entrant_id)
    with page.telling("The upgrades are chosen. Each can be changed until its unit next plays."):
        if not bonuses:
            raise Refused("First tick an upgrade.")
        choose_upgrades(page.season, page.actor, entrant_id, bonuses)
    return page.go(_path(page, entrant_id) if "change" in sent else "")


@require_POST
@season_view
def copy(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    with page.telling("This is your own copy. Changing it leaves the force as it is."):
        return redirect(save_as_roster(page.state, entrant_id, caller(page.request)))
    return page.go(_path(page, entrant_id))


@season_view
def export(page: Page, entrant_id: int, file_kind: str) -> HttpResponse:
    admit_export(page.request, file_kind)
    return download_force(page.state, entrant_id, file_kind, page.request.GET.get("paper"))
