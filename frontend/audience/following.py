"""The Follow tab, the calendar's feed, and the passes by which a private season is read."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.links import Link, link_to
from campaigns.notices.calendars import calendar_file, occasions
from campaigns.notices.models import Pass
from campaigns.notices.passes import bearer_of, make_pass, own_pass, revoke_pass
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.queries.seasons import seen_by
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from frontend.seasons.page import Page, actor_of, season_view

MOST_COMING = 6
MOST_OWN_FEEDS = 3


@dataclass(frozen=True)
class Reader:
    """Someone who names a season by its id or by a pass, and who has yet to be let in."""

    request: HttpRequest
    actor: Actor
    season: Season

    def load(self) -> SeasonState:
        queue_if_large(self.request, Season.objects.filter(pk=self.season.pk))
        return seen_by(self.actor, self.season.kind, self.season.pk)


def reader_of(request: HttpRequest, purpose: str, token: str = "", **which: Any) -> Reader:
    """A program cannot sign in, so one that may not read is given a 404 and not a redirect."""
    if token:
        return Reader(request, *bearer_of(token, purpose))
    season = Season.objects.filter(**which).first()
    if season is None:
        raise Http404(f"There is no such {which['kind']}.")
    return Reader(request, actor_of(request), season)


@never_cache
@season_view
def follow(page: Page) -> HttpResponse:
    state, now = page.state, timezone.now()
    feed = _link(page, Pass.Purpose.CALENDAR, "season.ics")
    own = (state.entrants[id] for id in page.actor.held(state)[:MOST_OWN_FEEDS])
    feeds = [("The whole calendar", feed)] if feed else []
    feeds += [(f"Only for {e.name}", Link(f"{feed}?entrant={e.pk}")) for e in own if feed]
    return page.render(
        "audience/follow.html",
        "follow/",
        belongs=page.actor.belongs(state),
        coming=[each for each in occasions(state) if each.moment > now][:MOST_COMING],
        feeds=[
            (label, link, urlsplit(link)._replace(scheme="webcal").geturl())
            for label, link in feeds
        ],
        tv_link=_link(page, Pass.Purpose.TV, "tv/"),
    )


def _link(page: Page, purpose: str, public_path: str) -> Link | None:
    if page.season.public:
        return link_to(page.season.get_absolute_url() + public_path, page.request)
    made = own_pass(page.state, page.actor, purpose)
    return link_to(made.get_absolute_url(), page.request) if made else None


@require_POST
@season_view
def change_pass(page: Page, purpose: str) -> HttpResponse:
    if "revoke" in page.request.POST:
        with page.telling("The link no longer works."):
            revoke_pass(page.state, page.actor, purpose)
    else:
        make_pass(page.state, page.actor, purpose)
    return page.go(f"follow/#{purpose}")


@require_safe
def calendar(request: HttpRequest, **which: Any) -> HttpResponse:
    state = reader_of(request, Pass.Purpose.CALENDAR, **which).load()
    asked = request.GET.get("entrant")
    entrants = {str(id): id for id in state.entrants}
    if asked and asked not in entrants:
        raise Http404(f"This {state.season.kind} has no such entrant.")
    return calendar_file(request, state, entrants.get(asked or ""))
