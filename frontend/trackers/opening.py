"""Beginning a tracker, finding one, and joining one by its link."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.base.turns.costs import admit
from campaigns.trackers.costs import NEW_TRACKERS
from campaigns.trackers.models import Tracker
from campaigns.trackers.operations import opening
from campaigns.trackers.queries.drafts import TrackerRequest
from campaigns.trackers.queries.trackers import linked_by, trackers_of
from campaigns.trackers.roles import Visitor
from engine.systems import SYSTEMS
from frontend.forms import refusals_shown_in
from frontend.seasons.battle_form import ExtraGameForm
from frontend.seasons.page import Page, posted, season_view
from frontend.trackers.forms import LoneTrackerForm
from frontend.trackers.page import TRACKER_TOKENS, tracker_view, visitor_of

TRACKERS_A_PAGE = 20
MOST_LINKS_KEPT = 200


def tracker_list(request: HttpRequest) -> HttpResponse:
    pages = Paginator(trackers_of(visitor_of(request)), TRACKERS_A_PAGE)
    return render(request, "trackers/list.html", {"page": pages.get_page(request.GET.get("page"))})


@season_view
def new_in_season(page: Page) -> HttpResponse:
    """A button sends a `match`, or the `mission` that is due. Any other game is asked about."""
    request, state = page.request, page.state
    page.actor.must_belong(state)
    if request.method == "POST":
        admit(request, NEW_TRACKERS)
    if "match" in request.POST or "mission" in request.POST:
        match = request.POST.get("match")
        if match is not None and match not in map(str, state.matches):
            raise Http404("No published round has such a match.")
        asked = TrackerRequest(match=None if match is None else int(match))
        with page.telling():
            return redirect(opening.open_tracker(state, page.actor, asked))
        return page.go()
    form = ExtraGameForm(state, posted(request))
    if form.is_valid():
        asked = TrackerRequest(form.cleaned_data["scenario"], form.cleaned_data["forces"])
        with refusals_shown_in(form):
            return redirect(opening.open_tracker(state, page.actor, asked))
    return page.render("trackers/which_game.html", "rounds/", form=form)


@login_required
def new_alone(request: HttpRequest) -> HttpResponse:
    system = SYSTEMS.get(request.GET.get("system") or next(iter(SYSTEMS)))
    if system is None:
        raise Http404("There is no such game.")
    user = caller(request)
    form = LoneTrackerForm(user, system, posted(request))
    if form.is_valid():
        admit(request, NEW_TRACKERS)
        # A form that is changed and sent again, after the Back button, asks for another game.
        scenario, key = form.cleaned_data["scenario"], repr(form.cleaned_data)
        with refusals_shown_in(form):
            return redirect(
                opening.open_lone_tracker(user, system.id, scenario, form.players(), key)
            )
    return render(request, "trackers/new.html", {"form": form, "systems": SYSTEMS.values()})


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link puts this browser at the table."""
    try:
        tracker = linked_by(token)
    except Http404:
        return render(request, "trackers/dead_link.html", status=404)
    others = [each for each in request.session.get(TRACKER_TOKENS, ()) if each != token]
    request.session[TRACKER_TOKENS] = [*others, token][-MOST_LINKS_KEPT:]
    return redirect(tracker)


@require_POST
@tracker_view
def replace_link(request: HttpRequest, tracker: Tracker, visitor: Visitor) -> HttpResponse:
    opening.replace_link(tracker, visitor)
    messages.success(request, "The old link no longer works.")
    return redirect(tracker)
