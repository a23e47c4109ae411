"""What follows from results: standings, the ledger, duties, win rates and ratings."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.turns.costs import admit
from campaigns.rosters.api.downloads import DownloadView
from campaigns.rosters.files.writing import KINDS
from campaigns.seasons.api.base import SeasonView, Shape
from campaigns.seasons.costs import SHEETS, queue_if_large
from campaigns.seasons.queries import duties, exports, win_rates
from campaigns.seasons.queries.history import ledger_lines
from campaigns.seasons.queries.phases import uncounted_games
from campaigns.seasons.queries.ratings import ladder
from campaigns.seasons.queries.seasons import running_seasons_of
from campaigns.seasons.queries.standings import extra_points, standings_of, tie_breaks
from campaigns.seasons.state import load_each
from campaigns.seasons.war import boon_points
from engine.systems import system_named


class StandingSerializer(Shape):
    entrant = s.IntegerField()
    name = s.CharField()
    withdrawn = s.BooleanField()
    rank = s.IntegerField()
    points = s.IntegerField()
    extra_points = s.IntegerField(help_text="The catch-up or penalty that `points` includes.")
    boon_points = s.IntegerField(help_text="What `points` includes from the team's sectors.")
    played = s.IntegerField()
    uncounted = s.IntegerField(help_text="Games of open play that are past a cap.")
    results = s.DictField(child=s.IntegerField(), help_text="Wins, draws, byes and so on.")
    tie_breaks = s.DictField(child=s.IntegerField(), help_text="In the order in which they count.")
    decided_by = s.CharField()


class StandingsSerializer(Shape):
    results = StandingSerializer(many=True)
    next = s.CharField(allow_null=True, help_text="Always null: standings come whole.")


class LedgerLineSerializer(Shape):
    seq = s.IntegerField()
    at = s.DateTimeField()
    text = s.CharField()
    author = s.CharField()
    reason = s.CharField()
    report = s.IntegerField(allow_null=True)
    stands = s.BooleanField()


class DutySerializer(Shape):
    kind = s.CharField()
    text = s.CharField()
    entrant = s.IntegerField(allow_null=True, help_text="Null for the organisers.")
    path = s.CharField(help_text="The page on which to do it.")
    due = s.DateTimeField(allow_null=True)


class WinRateSerializer(Shape):
    faction = s.CharField()
    games = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()


class WinRatesSerializer(Shape):
    factions = WinRateSerializer(many=True)
    missions = s.DictField(child=WinRateSerializer(many=True))


class RatingSerializer(Shape):
    player = s.CharField()
    rating = s.IntegerField(source="rating.value")
    margin = s.IntegerField(source="rating.margin")
    games = s.IntegerField(source="rating.games")
    wins = s.IntegerField(source="rating.wins")


def _many(shape: type[Shape]) -> Any:
    return lambda page: shape(page, many=True).data


class StandingsView(SeasonView):
    @extend_schema(responses=StandingsSerializer)
    def get(self, request: Request, id: int) -> Response:
        names = [tie_break.name for tie_break in tie_breaks(self.season)]
        extra, uncounted = extra_points(self.state), uncounted_games(self.state)
        rows = [
            {
                "extra_points": extra[row.entrant],
                "boon_points": boon_points(self.state).get(row.entrant, 0),
                "uncounted": uncounted[row.entrant],
                **{f: getattr(row, f) for f in ("entrant", "rank", "points", "played")},
                "name": self.state.entrants[row.entrant].name,
                "withdrawn": self.state.entrants[row.entrant].withdrawn,
                "results": {verdict: row.verdicts[verdict] for verdict in exports.COUNTED},
                "tie_breaks": dict(zip(names, row.tie_breaks, strict=True)),
                "decided_by": row.decided_by,
            }
            for row in standings_of(self.state)
        ]
        return Response(StandingsSerializer({"results": rows, "next": None}).data)


class LedgerView(SeasonView):
    @extend_schema(responses=LedgerLineSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        return self.page(ledger_lines(self.state), _many(LedgerLineSerializer))


class SeasonDutiesView(SeasonView):
    @extend_schema(responses=DutySerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """What each must do next."""
        return self.page(duties.duties_seen_by(self.state, self.actor), _many(DutySerializer))


class OwnDutiesView(SeasonView):
    @extend_schema(responses=DutySerializer(many=True))
    def get(self, request: Request) -> Response:
        """What waits on the caller, in every campaign and league."""
        running = running_seasons_of(self.actor)
        queue_if_large(request, running)
        states = load_each(running)
        mine = [duty for state in states for duty in duties.duties_of(state, self.actor)]
        return self.page(mine, _many(DutySerializer))


class WinRatesView(SeasonView):
    @extend_schema(responses=WinRatesSerializer)
    def get(self, request: Request, id: int) -> Response:
        battles = [played.battle for played in self.state.played]
        rates = {
            "factions": win_rates.by_faction(battles),
            "missions": win_rates.by_mission(battles),
        }
        return Response(WinRatesSerializer(rates).data)


class RatingsView(SeasonView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=RatingSerializer(many=True))
    def get(self, request: Request, system: str) -> Response:
        """Every rated account, best first."""
        return self.page(ladder(system_named(system).id), _many(RatingSerializer))


class SheetView(SeasonView, DownloadView):
    @extend_schema(
        parameters=[
            OpenApiParameter("sheet", str, OpenApiParameter.PATH, enum=list(exports.SHEETS)),
            OpenApiParameter("kind", str, OpenApiParameter.PATH, enum=exports.FILE_KINDS),
        ],
        responses={
            (200, KINDS[kind].content_type.partition(";")[0]): OpenApiTypes.BINARY
            for kind in exports.FILE_KINDS
        },
    )
    def get(self, request: Request, id: int, sheet: str, kind: str) -> HttpResponse:
        admit(request, SHEETS)
        return exports.download_sheet(self.state, sheet, kind)
