"""The sheet on a phone, and the one request by which it sends its marks and hears of others'."""

import msgspec
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from msgspec import Struct

from campaigns.accounts.links import link_to
from campaigns.base.errors import REFUSALS
from campaigns.trackers.models import Tracker
from campaigns.trackers.operations import marking
from campaigns.trackers.queries.marks import News, news_after
from campaigns.trackers.queries.trackers import seen_by
from campaigns.trackers.roles import Visitor
from engine.tracking.marks import MOST_SPAWNED, MOST_TURNS
from frontend.qr_codes import qr_code
from frontend.reference.links import cards_url
from frontend.trackers.page import TrackerSetup, seat_titles, tracker_view, visitor_of


class SheetSetup(Struct):
    uid: str
    """The tracker's name in the phone's storage. An id alone may be given out again."""
    url: str
    status: str
    news: News
    may_mark: bool
    most_at_once: int = marking.MOST_AT_ONCE
    most_spawned: int = MOST_SPAWNED
    most_turns: int = MOST_TURNS


class SyncRequest(Struct):
    after: str
    """The key of the last mark that the phone has had from the server."""
    marks: list[marking.SentMark]


class SyncReply(Struct):
    news: News
    refused: list[marking.RefusedMark]
    status: str
    now: int
    """The server's clock, by which a phone corrects its own."""


@never_cache
@tracker_view
def sheet(request: HttpRequest, tracker: Tracker, visitor: Visitor) -> HttpResponse:
    uid = f"{tracker.pk}@{tracker.created_at.timestamp()}"
    at_table = visitor.is_at(tracker)
    own = SheetSetup(uid, tracker.get_absolute_url(), tracker.status, news_after(tracker), at_table)
    link = link_to(tracker.link_path, request) if at_table else None
    context = {
        "tracker": tracker,
        "setup": msgspec.to_builtins(TrackerSetup.of(tracker)),
        "sheet_setup": msgspec.to_builtins(own),
        "link": link,
        "code": link and qr_code(link),
        "hosts": visitor.hosts(tracker),
        "cards": _cards(tracker, visitor),
        "may_finish": visitor.may_finish(tracker),
    }
    return render(request, "trackers/sheet.html", context)


def _cards(tracker: Tracker, visitor: Visitor) -> str:
    """The page of these forces' stat cards and odds, in which the visitor's own attacks first."""
    reference, titles = tracker.rules.reference, seat_titles(tracker)
    own = visitor.seats_at(tracker)
    sides = sorted(tracker.sheet.sides, key=lambda side: side.seat not in own)
    forces = [(titles[side.seat], side.force) for side in sides if side.force]
    return cards_url(tracker.system, forces) if forces and reference and reference.measure else ""


@require_POST
def sync(request: HttpRequest, id: int) -> HttpResponse:
    visitor = visitor_of(request)
    try:
        tracker = seen_by(visitor, id)
        sent = msgspec.json.decode(request.body, type=SyncRequest)
        refused = marking.add_marks(tracker, visitor, sent.marks) if sent.marks else []
    except Http404:
        detail = "This sheet is no longer open to you. Sign in, or ask a player for its link."
        return JsonResponse({"detail": detail}, status=404)
    except PermissionDenied as refusal:
        return JsonResponse({"detail": str(refusal)}, status=403)
    except (*REFUSALS, msgspec.DecodeError, UnicodeError, RecursionError) as refusal:
        return JsonResponse({"detail": str(refusal)}, status=400)
    news = news_after(tracker, sent.after)
    reply = SyncReply(news, refused, tracker.status, marking.now_in_milliseconds())
    return HttpResponse(msgspec.json.encode(reply), "application/json")
