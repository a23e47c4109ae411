"""The list of rosters, starting one, and the read-only page behind a shared link."""

from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.callers import caller
from campaigns.base.errors import REFUSALS, Refused
from campaigns.rosters import costs, operations
from campaigns.rosters.files.writing import download
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import own_roster, rosters_of, shared_roster, starter_roster
from campaigns.rosters.systems import all_rules
from engine.core.roster import Roster
from engine.systems import SYSTEMS
from frontend.forms import refusals_shown_in
from frontend.rosters.forms import NewRosterForm

PAGE_SIZE = 24


@login_required
@require_safe
def roster_list(request: HttpRequest) -> HttpResponse:
    archived = "archived" in request.GET
    rosters = rosters_of(caller(request), archived=archived)
    page = Paginator(rosters, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "rosters/list.html", {"page": page, "archived": archived})


@login_required
def new_roster(request: HttpRequest) -> HttpResponse:
    games = all_rules()
    posted = request.POST.get("faction", "").partition("/")[0]
    system = posted if posted in games else request.GET.get("system") or next(iter(games))
    if system not in games:
        raise Http404("There is no such game.")
    rules = games[system]
    form = NewRosterForm(rules.catalogue, request.POST if request.method == "POST" else None)
    if form.is_valid():
        faction = form.cleaned_data["faction"].partition("/")[2]
        empty = Roster(system, name=form.cleaned_data["name"])
        with refusals_shown_in(form):
            limit = form.cleaned_data["limit"]
            saved = operations.create_roster(caller(request), empty, limit, faction, once=True)
            return redirect(saved)
    starters = [(each, ForceList(rules, each.roster, 0)) for each in SYSTEMS[system].starters]
    context = {"form": form, "starters": starters, "games": games, "system": system}
    return render(request, "rosters/new.html", context)


@login_required
@require_POST
def pick_starter(request: HttpRequest, system: str, starter: str) -> HttpResponse:
    try:
        roster = starter_roster(system, starter)
    except REFUSALS as refusal:
        raise Http404 from refusal
    try:
        return redirect(operations.create_roster(caller(request), roster, limit=0, once=True))
    except Refused as refusal:
        return _back_to_the_list(request, refusal)


@login_required
@require_POST
def clone(request: HttpRequest, id: int) -> HttpResponse:
    return _clone(request, own_roster(caller(request), id))


@login_required
def delete(request: HttpRequest, id: int) -> HttpResponse:
    user = caller(request)
    if request.method != "POST":
        return render(request, "rosters/delete.html", {"saved": own_roster(user, id)})
    # A second press finds nothing to delete, and ends where the first did.
    with suppress(Http404):
        saved = own_roster(user, id)
        operations.delete_roster(saved)
        messages.success(request, f"“{saved.name}” was deleted.")
    return redirect("rosters:list")


@login_required
@require_safe
def export(request: HttpRequest, id: int, kind: str) -> HttpResponse:
    return _download(request, own_roster(caller(request), id), kind)


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    saved = shared_roster(token)
    return render(request, "rosters/shared.html", {"saved": saved, "force": saved.force})


@login_required
@require_POST
def clone_shared(request: HttpRequest, token: str) -> HttpResponse:
    return _clone(request, shared_roster(token))


@never_cache
@require_safe
def export_shared(request: HttpRequest, token: str, kind: str) -> HttpResponse:
    return _download(request, shared_roster(token), kind)


def _clone(request: HttpRequest, original: SavedRoster) -> HttpResponse:
    try:
        copy = operations.clone_roster(caller(request), original, once=True)
    except Refused as refusal:
        return _back_to_the_list(request, refusal)
    messages.success(request, f"This is your copy of “{original.name}”.")
    return redirect(copy)


def _back_to_the_list(request: HttpRequest, refusal: Refused) -> HttpResponse:
    messages.error(request, str(refusal))
    return redirect("rosters:list")


def _download(request: HttpRequest, saved: SavedRoster, kind: str) -> HttpResponse:
    costs.admit_export(request, kind)
    try:
        return download(saved.force, kind, request.GET.get("paper"))
    except Refused as refusal:
        raise Http404(str(refusal)) from refusal
