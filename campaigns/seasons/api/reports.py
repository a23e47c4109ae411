"""Reports of games on real tables, and what becomes of them."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.seasons.api.base import (
    REPEATABLE,
    OptionalText,
    ReasonSerializer,
    SeasonView,
    Shape,
    id_field,
    ids_field,
)
from campaigns.seasons.api.entrant_shapes import AwardSerializer
from campaigns.seasons.models import Report
from campaigns.seasons.operations import confirmations
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries import previews
from campaigns.seasons.queries.casualties import Loss
from campaigns.seasons.queries.report_checks import ReportRequest, check_report

MOST_LINES = 500


class LossSerializer(Shape):
    by = s.CharField(default=None, allow_null=True, max_length=40)
    of = s.CharField(max_length=40)
    count = s.IntegerField(default=1, min_value=1, max_value=1000)
    spawned = s.BooleanField(default=False, help_text="Spawned in play, and of the unit's kind.")


class SpawnedLossSerializer(Shape):
    """Name the `model`, and its `force` if several spawn; or, with `of`, a unit of its kind."""

    by = s.CharField(default=None, allow_null=True, max_length=40)
    force = id_field(default=None)
    model = OptionalText(max_length=60)
    of = OptionalText(max_length=40)
    count = s.IntegerField(default=1, min_value=1, max_value=1000)


class MatchResultSerializer(Shape):
    winners = ids_field(help_text="Empty for a draw.")
    absent = ids_field(default=list, help_text="Who forfeited. Everyone calls the match off.")
    by_objective = s.BooleanField(default=False)
    casualties = s.ListField(child=LossSerializer(), default=list, max_length=MOST_LINES)
    spawned = s.ListField(child=SpawnedLossSerializer(), default=list, max_length=MOST_LINES)
    played_at = s.DateTimeField(default=None, allow_null=True)
    replaces = id_field(
        default=None, allow_null=True, help_text="The result that this corrects, or an open report."
    )
    reason = OptionalText(max_length=250)


class NewReportSerializer(MatchResultSerializer):
    scenario = OptionalText(max_length=60, help_text="By default, the mission that is due.")
    forces = ids_field()


class LeagueReportSerializer(MatchResultSerializer):
    scenario = OptionalText(max_length=60, help_text="By default, the mission that is due.")
    entrants = ids_field(source="forces")


class SettlementSerializer(ReasonSerializer):
    uphold = s.BooleanField()


class CasualtySerializer(Shape):
    force = s.CharField(source="seat")
    of = s.CharField(source="ref", help_text="Empty for a spawned model.")
    model = s.CharField()
    level = s.IntegerField()
    by_force = s.CharField(source="by_seat", allow_null=True)
    by = s.CharField(source="by_ref", allow_null=True)


class ReportSerializer(Shape):
    id = s.IntegerField()
    status = s.CharField(help_text=f"One of: {', '.join(Report.Status.values)}.")
    match = s.IntegerField(source="match_id", allow_null=True)
    game = s.IntegerField(source="battle.game", allow_null=True)
    scenario = s.CharField(source="battle.scenario")
    played_at = s.DateTimeField(source="battle.played_at")
    forces = ids_field(source="battle.entrants")
    winners = ids_field(source="battle.winners")
    absent = ids_field(source="battle.absent")
    by_objective = s.BooleanField(source="battle.by_objective")
    casualties = CasualtySerializer(source="battle.casualties", many=True)
    author = s.CharField()
    confirmers = ids_field()
    due_at = s.DateTimeField(allow_null=True)
    replaces = s.IntegerField(source="replaces_id", allow_null=True)
    reason = s.CharField()
    objection = s.CharField()


class GainsSerializer(Shape):
    entrant = s.IntegerField()
    awards = AwardSerializer(many=True)


class FigureChangeSerializer(Shape):
    entrant = s.IntegerField()
    what = s.CharField()
    before = s.IntegerField()
    after = s.IntegerField()


class ResultPreviewSerializer(Shape):
    headline = s.CharField()
    gains = GainsSerializer(many=True)
    changes = FigureChangeSerializer(many=True)


def _report_request(asked: Any, match: int | None = None) -> ReportRequest:
    losses = [Loss(**line) for line in asked.pop("casualties")]
    losses += [Loss(**line, spawned=True) for line in asked.pop("spawned")]
    entrants, winners, absent = (tuple(asked.pop(n, ())) for n in ("forces", "winners", "absent"))
    return ReportRequest(
        entrants=entrants,
        winners=winners,
        absent=absent,
        losses=tuple(losses),
        match=match,
        **asked,
    )


def _reply(report: Report, status: int = 200) -> Response:
    return Response(ReportSerializer(report).data, status)


class ReportListView(SeasonView):
    @extend_schema(responses=ReportSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        reports = Report.objects.filter(season=self.season)
        return self.page(reports, lambda page: ReportSerializer(page, many=True).data)


class CampaignReportsView(ReportListView):
    @extend_schema(
        request=NewReportSerializer, responses={201: ReportSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request, id: int) -> Response:
        asked = _report_request(self.body(NewReportSerializer))
        return _reply(report_result(self.season, self.actor, asked, self.key), 201)


class LeagueReportsView(ReportListView):
    @extend_schema(
        request=LeagueReportSerializer, responses={201: ReportSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request, id: int) -> Response:
        """Report a game of open play, or of the open match that these entrants have."""
        asked = _report_request(self.body(LeagueReportSerializer))
        return _reply(report_result(self.season, self.actor, asked, self.key), 201)


class MatchResultView(SeasonView):
    @extend_schema(
        request=MatchResultSerializer, responses={201: ReportSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request, id: int, match: int) -> Response:
        asked = _report_request(self.body(MatchResultSerializer), match)
        return _reply(report_result(self.season, self.actor, asked, self.key), 201)


class ReportPreviewView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(request=NewReportSerializer, responses=ResultPreviewSerializer)
    def post(self, request: Request, id: int) -> Response:
        """What a report or a correction would change. Nothing is stored."""
        checked = check_report(
            self.state, self.actor, _report_request(self.body(NewReportSerializer))
        )
        return Response(ResultPreviewSerializer(previews.preview_report(self.state, checked)).data)


class ReportView(SeasonView):
    @extend_schema(responses=ReportSerializer)
    def get(self, request: Request, id: int, report: int) -> Response:
        return _reply(self.state.report(report))


class ConfirmView(SeasonView):
    @extend_schema(request=None, responses=ReportSerializer)
    def post(self, request: Request, id: int, report: int) -> Response:
        return _reply(confirmations.confirm_result(self.season, self.actor, report))


class DisputeView(SeasonView):
    @extend_schema(request=ReasonSerializer, responses=ReportSerializer)
    def post(self, request: Request, id: int, report: int) -> Response:
        asked = self.body(ReasonSerializer)
        return _reply(confirmations.dispute_result(self.season, self.actor, report, **asked))


class SettleView(SeasonView):
    @extend_schema(request=SettlementSerializer, responses=ReportSerializer)
    def post(self, request: Request, id: int, report: int) -> Response:
        asked = self.body(SettlementSerializer)
        return _reply(confirmations.settle_result(self.season, self.actor, report, **asked))


class ReverseView(SeasonView):
    costly_methods = ["GET"]

    @extend_schema(responses=ResultPreviewSerializer)
    def get(self, request: Request, id: int, report: int) -> Response:
        """What taking the report back would change."""
        self.actor.must_organise(self.state)
        preview = previews.preview_reversal(self.state, self.state.report(report))
        return Response(ResultPreviewSerializer(preview).data)

    @extend_schema(request=ReasonSerializer, responses=ReportSerializer)
    def post(self, request: Request, id: int, report: int) -> Response:
        asked = self.body(ReasonSerializer)
        return _reply(confirmations.reverse_result(self.season, self.actor, report, **asked))
