"""What every page of a season starts from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from campaigns.accounts.callers import visitor
from campaigns.base.errors import REFUSALS
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.limits import current_limit
from campaigns.seasons.queries.places import unaccepted_by
from campaigns.seasons.queries.seasons import seen_by
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState

GUEST_TOKENS = "guest_tokens"


def actor_of(request: HttpRequest) -> Actor:
    return Actor(visitor(request), frozenset(request.session.get(GUEST_TOKENS, ())))


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@dataclass(frozen=True)
class Page:
    request: HttpRequest
    actor: Actor
    state: SeasonState

    @property
    def season(self) -> Season:
        return self.state.season

    def render(self, template: str, tab: str = "", **context: Any) -> HttpResponse:
        state, organises = self.state, self.actor.organises(self.state)
        tabs = {
            "": "Overview",
            **({"map/": "Map"} if self.season.map_text else {}),
            "rounds/": _rounds_tab(state),
            "standings/": "Standings",
            "chronicle/": "Story",
            "people/": "Forces" if self.season.is_campaign else "Entrants",
            "statistics/": "Statistics",
            "ledger/": "Ledger",
            "follow/": "Follow",
            **({"settings/": "Settings"} if organises else {}),
        }
        shared = {
            "season": self.season,
            "base": self.season.get_absolute_url(),
            "status": schedule.status_of(state),
            "over": schedule.is_over(state),
            "limit": current_limit(state),
            "state": state,
            "actor": self.actor,
            "organises": organises,
            "held": self.actor.held(state),
            "unaccepted": unaccepted_by(state, self.actor),
            "tabs": tabs,
            "tab": tab,
        }
        return render(self.request, template, shared | context)

    def go(self, path: str = "") -> HttpResponse:
        return redirect(self.season.get_absolute_url() + path)

    @contextmanager
    def telling(self, success: str = "") -> Iterator[None]:
        """Round an operation that a button starts: the next page says how it went."""
        try:
            yield
        except REFUSALS as refusal:
            messages.error(self.request, str(refusal))
        else:
            if success:
                messages.success(self.request, success)


def _rounds_tab(state: SeasonState) -> str:
    if state.season.is_open_play:
        return "Games"
    return "Missions" if schedule.at_one_table(state) else "Rounds"


def season_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands `view` a Page. Someone who is signed out may only need to sign in, so is asked to."""

    @wraps(view)
    def opened(request: HttpRequest, kind: str, id: int, **more: Any) -> HttpResponse:
        actor = actor_of(request)
        queue_if_large(request, Season.objects.filter(pk=id))
        try:
            state = seen_by(actor, kind, id)
        except Http404:
            if actor.user is None:
                return redirect_to_login(request.get_full_path())
            raise
        return view(Page(request, actor, state), **more)

    return opened
