"""Listing seasons, making one, and its settings."""

from dataclasses import dataclass
from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.seasons.costs import queue_as_costly, queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.operations.mistakes import delete_season, restore_season
from campaigns.seasons.operations.people import add_organiser, remove_organiser
from campaigns.seasons.operations.settings import change_settings, create_season, set_closed
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.seasons import other_seasons_open_to, restorable_by, seasons_of
from campaigns.seasons.settings import blank_season
from campaigns.seasons.state import SeasonState, load, load_each
from campaigns.seasons.war import war_of
from engine.systems import SYSTEMS
from engine.war.picture import Scene
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import UsernameForm, cleaned
from frontend.seasons.page import Page, actor_of, posted, season_view
from frontend.seasons.settings_form import SettingsForm

SEASONS_A_PAGE = 24


@dataclass(frozen=True)
class Tile:
    """A season in a list. It keeps none of the season's ledger in memory."""

    url: str
    name: str
    kind: str
    game: str
    entrants: int
    status: str
    over: bool
    scene: Scene | None = None

    @classmethod
    def of(cls, state: SeasonState) -> "Tile":
        season = state.season
        about = season.get_absolute_url(), season.name, season.kind, season.rules.name
        progress, war = (schedule.status_of(state), schedule.is_over(state)), war_of(state)
        return cls(*about, len(state.active), *progress, war.scene() if war else None)


def season_list(request: HttpRequest, kind: str) -> HttpResponse:
    actor, context = actor_of(request), {}
    for name, seasons in ("own", seasons_of(actor)), ("public", other_seasons_open_to(actor)):
        pages = Paginator(seasons.filter(kind=kind), SEASONS_A_PAGE)
        page = pages.get_page(request.GET.get("page"))
        queue_if_large(request, Season.objects.filter(pk__in=[season.pk for season in page]))
        tiles = [Tile.of(state) for state in load_each(page)]
        context[name] = {"page": page, "tiles": tiles}
    deleted = restorable_by(actor).filter(kind=kind).only("name", "kind", "deleted_at")
    return render(
        request, f"seasons/{kind}s.html", {**context, "deleted": deleted[:SEASONS_A_PAGE]}
    )


def chosen_system(request: HttpRequest) -> str:
    system = request.GET.get("system") or next(iter(SYSTEMS))
    if system not in SYSTEMS:
        raise Http404("There is no such game.")
    return system


@login_required
def new_season(request: HttpRequest, kind: str) -> HttpResponse:
    system, user = chosen_system(request), caller(request)
    form = SettingsForm(blank_season(kind, system), user, posted(request))
    form.initial["map"] = request.GET.get("map", "")
    if form.is_valid():
        queue_as_costly(request)
        with refusals_shown_in(form):
            season = create_season(kind, system, user, form.settings(), form.key)
            return redirect(f"{season.get_absolute_url()}people/")
    context = {"form": form, "kind": kind, "systems": SYSTEMS, "system": SYSTEMS[system]}
    return render(request, "seasons/new.html", context)


@season_view
def settings(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = SettingsForm(
        page.season, caller(page.request), posted(page.request), schedule.fixed_missions(page.state)
    )
    if form.is_valid():
        queue_as_costly(page.request)
        with refusals_shown_in(form):
            change_settings(page.season, page.actor, form.settings())
            messages.success(page.request, "The settings are saved.")
            return page.go("settings/")
    return page.render("seasons/settings.html", "settings/", form=form)


@require_POST
@season_view
def change_organisers(page: Page, add: bool) -> HttpResponse:
    page.actor.must_organise(page.state)
    replacing = not add and "keep_links" not in page.request.POST
    change = add_organiser if add else partial(remove_organiser, keep_links=not replacing)
    links = " The invitation and the guests' links are new, so hand them out again."
    with page.telling("The organisers have changed." + links * replacing):
        change(page.season, page.actor, **cleaned(UsernameForm(page.request.POST)))
    if page.actor.organises(load(page.season)):
        return page.go("settings/")
    return redirect(f"{page.season.kind}s:list")


@require_POST
@season_view
def end_or_reopen(page: Page, closed: bool) -> HttpResponse:
    with page.telling():
        set_closed(page.season, page.actor, closed)
    return page.go()


@require_POST
@season_view
def delete(page: Page) -> HttpResponse:
    delete_season(page.season, page.actor)
    messages.success(page.request, f"{page.season} is deleted. You can bring it back below.")
    return redirect(f"{page.season.kind}s:list")


@login_required
@require_POST
def restore(request: HttpRequest, kind: str, id: int) -> HttpResponse:
    queue_if_large(request, Season.with_deleted.filter(pk=id))
    return redirect(restore_season(kind, id, actor_of(request)))
