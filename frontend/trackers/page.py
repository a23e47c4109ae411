"""What every page of a tracker starts from."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from msgspec import Struct

from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.trackers.models import Tracker
from campaigns.trackers.queries.trackers import seen_by
from campaigns.trackers.roles import Visitor
from engine.core.score_sheet import ScoreSheet
from engine.core.setup import faction_of
from frontend.seasons.page import actor_of

TRACKER_TOKENS = "tracker_tokens"


class TrackerSetup(Struct):
    """What the scripts of the sheet and of the replay are both told."""

    sheet: ScoreSheet
    names: dict[str, str]
    """What each seat is called."""
    factions: dict[str, str]

    @staticmethod
    def of(tracker: Tracker) -> "TrackerSetup":
        return TrackerSetup(tracker.sheet, seat_titles(tracker), dict(tracker.rules.factions))


def seat_titles(tracker: Tracker) -> dict[str, str]:
    """A seat goes by its player's name, or else by its faction's."""
    named = {player.seat: player.name for player in tracker.players}
    titles = {}
    for seat in (side.seat for side in tracker.sheet.sides):
        faction = faction_of(seat)
        number = seat.removeprefix(faction).replace("-", " ")
        titles[seat] = named.get(seat) or tracker.rules.factions[faction] + number
    return titles


def visitor_of(request: HttpRequest) -> Visitor:
    return Visitor(actor_of(request), frozenset(request.session.get(TRACKER_TOKENS, ())))


def queue_for_season(request: HttpRequest, tracker: Tracker) -> None:
    """Call this before any work that loads the tracker's season."""
    queue_if_large(request, Season.objects.filter(pk=tracker.season_id or 0))


def tracker_view(
    view: Callable[[HttpRequest, Tracker, Visitor], HttpResponse],
) -> Callable[[HttpRequest, int], HttpResponse]:
    """Someone who is signed out may only need to sign in, so is asked to."""

    @wraps(view)
    def opened(request: HttpRequest, id: int) -> HttpResponse:
        visitor = visitor_of(request)
        try:
            tracker = seen_by(visitor, id)
        except Http404:
            if visitor.actor.user is None:
                return redirect_to_login(request.get_full_path())
            raise
        return view(request, tracker, visitor)

    return opened
