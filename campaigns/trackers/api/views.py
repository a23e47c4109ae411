from collections.abc import Sequence
from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import caller, visitor
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import admit
from campaigns.games.costs import TIMELINES
from campaigns.rosters.choices import picked_roster
from campaigns.seasons.api.base import GUEST_HEADER, REPEATABLE, SeasonView
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.roles import Actor
from campaigns.trackers.api import shapes
from campaigns.trackers.costs import NEW_TRACKERS
from campaigns.trackers.models import Player, Tracker
from campaigns.trackers.operations import finishing, opening
from campaigns.trackers.operations.marking import SentMark, add_mark
from campaigns.trackers.queries.drafts import TrackerRequest
from campaigns.trackers.queries.marks import has_unreported_kills, marks_of, tally_of
from campaigns.trackers.queries.reports import verdict_of
from campaigns.trackers.queries.trackers import seen_by, trackers_of
from campaigns.trackers.roles import Visitor
from engine.systems import system_named
from engine.tracking.timeline import timeline

TRACKER_HEADER = "Tracker-Token"


def _reply(tracker: Tracker, visitor: Visitor, status: int = 200) -> Response:
    tally = tally_of(tracker)
    more = {
        "players": tracker.players,
        "token": tracker.token if visitor.is_at(tracker) else None,
        "sheet": tracker.sheet,
        "tally": tally,
        "casualties": [
            {"by": by, "of": of, "count": count} for (by, of), count in tally.casualties().items()
        ],
        "unreported_kills": has_unreported_kills(tracker),
    }
    return Response(shapes.TrackerSerializer(vars(tracker) | more).data, status)


def _listed(trackers: Sequence[Any]) -> Any:
    return shapes.ListedTrackerSerializer(trackers, many=True).data


class SeasonTrackersView(SeasonView):
    @extend_schema(responses=shapes.ListedTrackerSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        return self.page(Tracker.objects.filter(season=self.season).defer("sheet_text"), _listed)

    @extend_schema(
        request=shapes.NewTrackerSerializer,
        responses={201: shapes.TrackerSerializer},
        parameters=[REPEATABLE],
    )
    def post(self, request: Request, id: int) -> Response:
        """Begin the tracker of a game, or join the one that it has."""
        body = self.body(shapes.NewTrackerSerializer)
        admit(request, NEW_TRACKERS)
        entrants = tuple(body["forces"] or body["entrants"])
        asked = TrackerRequest(body["scenario"], entrants, body["match"])
        tracker = opening.open_tracker(self.state, self.actor, asked, self.key)
        return _reply(tracker, Visitor(self.actor), 201)


class HoldsALinkOrReads(BasePermission):
    """Lets through to the tracker's own rules: accounts, holders of a token, and readers."""

    def has_permission(self, request: Request, view: APIView) -> bool:
        token = request.headers.get(GUEST_HEADER) or request.headers.get(TRACKER_HEADER)
        return bool(visitor(request) or token or request.method in SAFE_METHODS)


class _View(GenericAPIView[Any]):
    permission_classes: Sequence[type[BasePermission]] = [HoldsALinkOrReads]
    filter_backends = []

    @cached_property
    def visitor(self) -> Visitor:
        guest, link = (
            frozenset(filter(None, [self.request.headers.get(name)]))
            for name in (GUEST_HEADER, TRACKER_HEADER)
        )
        return Visitor(Actor(visitor(self.request), guest), link)

    def with_season(self, id: int) -> Tracker:
        """The tracker, for a request that goes on to load its season."""
        tracker = seen_by(self.visitor, id)
        queue_if_large(self.request, Season.objects.filter(pk=tracker.season_id or 0))
        return tracker


class TrackersView(_View):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=shapes.ListedTrackerSerializer(many=True))
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(trackers_of(self.visitor))
        return self.get_paginated_response(_listed(page or []))

    @extend_schema(
        request=shapes.LoneTrackerSerializer,
        responses={201: shapes.TrackerSerializer},
        parameters=[REPEATABLE],
    )
    def post(self, request: Request) -> Response:
        """Begin the tracker of a game that belongs to no season."""
        body, user = parsed(shapes.LoneTrackerSerializer, request.data), caller(request)
        admit(request, NEW_TRACKERS)
        system, key = system_named(body["system"]).id, request.headers.get(REPEATABLE.name, "")
        players = [
            Player(
                seat["seat"],
                seat["name"],
                picked_roster(user, system, None, seat["roster"], seat["starter"]),
            )
            for seat in body["seats"]
        ]
        tracker = opening.open_lone_tracker(user, system, body["scenario"], players, key)
        return _reply(tracker, self.visitor, 201)


class TrackerView(_View):
    @extend_schema(responses=shapes.TrackerSerializer)
    def get(self, request: Request, id: int) -> Response:
        return _reply(seen_by(self.visitor, id), self.visitor)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Discard it. `reopen/` brings it back."""
        finishing.discard(self.with_season(id), self.visitor)
        return Response(status=204)


class MarksView(_View):
    @extend_schema(responses=shapes.TrackerMarkSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The marks, in the order of their arrival."""
        page = self.paginate_queryset(seen_by(self.visitor, id).marks.all())
        return self.get_paginated_response(shapes.TrackerMarkSerializer(page, many=True).data)

    @extend_schema(request=shapes.NewMarkSerializer, responses={201: shapes.TrackerSerializer})
    def post(self, request: Request, id: int) -> Response:
        tracker = seen_by(self.visitor, id)
        self.visitor.must_be_at(tracker)
        add_mark(tracker, self.visitor, SentMark(**parsed(shapes.NewMarkSerializer, request.data)))
        return _reply(tracker, self.visitor, 201)


class FinishView(_View):
    @extend_schema(request=shapes.VerdictSerializer, responses={201: shapes.TrackerSerializer})
    def post(self, request: Request, id: int) -> Response:
        """End the game. A season's game is reported, and `report` is that report's id."""
        tracker = self.with_season(id)
        self.visitor.must_finish(tracker)
        body = parsed(shapes.VerdictSerializer, request.data)
        verdict = verdict_of(tracker, list(map(str, body.pop("winners"))), **body)
        return _reply(finishing.finish(tracker, self.visitor, verdict), self.visitor, 201)


class ReopenView(_View):
    @extend_schema(request=None, responses=shapes.TrackerSerializer)
    def post(self, request: Request, id: int) -> Response:
        return _reply(finishing.reopen(self.with_season(id), self.visitor), self.visitor)


class LinkView(_View):
    @extend_schema(request=None, responses=shapes.TrackerSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Replace the token."""
        return _reply(opening.replace_link(seen_by(self.visitor, id), self.visitor), self.visitor)


class TimelineView(_View):
    @extend_schema(responses=shapes.TrackerTimelineSerializer)
    def get(self, request: Request, id: int) -> Response:
        tracker = seen_by(self.visitor, id)
        admit(request, TIMELINES)
        told = timeline(tracker.sheet, marks_of(tracker))
        return Response(shapes.TrackerTimelineSerializer(told).data)
