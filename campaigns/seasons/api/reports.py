"""Reports of games on real tables, and what becomes of them."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.seasons.api.base import (
    REPEATABLE,
    ReasonSerializer,
    SeasonView,
)
from campaigns.seasons.api.report_shapes import (
    ConcessionSerializer,
    FullReportSerializer,
    LeagueReportSerializer,
    MatchResultSerializer,
    NewReportSerializer,
    ReportSerializer,
    ResultPreviewSerializer,
    SettlementSerializer,
)
from campaigns.seasons.models import Report
from campaigns.seasons.operations import confirmations, reversals
from campaigns.seasons.operations.concessions import concede_if_online
from campaigns.seasons.operations.knockouts import pair_again
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries import previews
from campaigns.seasons.queries.casualties import Loss
from campaigns.seasons.queries.dates import date_warning
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.queries.rulings import reversal_requests, ruling_on
from campaigns.seasons.state import SeasonState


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


def _full_reply(state: SeasonState, id: int) -> Response:
    report = state.report(id)
    more = {
        "ruling": ruling_on(state, report),
        "reversal_request": reversal_requests(state).get(id),
    }
    return Response(FullReportSerializer(vars(report) | {"battle": report.battle} | more).data)


REPORTED = {201: ReportSerializer, 202: ConcessionSerializer}


class ReportingView(SeasonView):
    def report(self, asked: ReportRequest) -> Response:
        if match := concede_if_online(self.state, self.actor, asked):
            return Response({"game": match.game_id, "conceded": asked.absent}, 202)
        return _reply(report_result(self.season, self.actor, asked, self.key), 201)


class ReportListView(ReportingView):
    @extend_schema(responses=ReportSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        reports = Report.objects.filter(season=self.season)
        return self.page(reports, lambda page: ReportSerializer(page, many=True).data)


class CampaignReportsView(ReportListView):
    @extend_schema(request=NewReportSerializer, responses=REPORTED, parameters=[REPEATABLE])
    def post(self, request: Request, id: int) -> Response:
        asked = _report_request(self.body(NewReportSerializer))
        return self.report(asked)


class LeagueReportsView(ReportListView):
    @extend_schema(request=LeagueReportSerializer, responses=REPORTED, parameters=[REPEATABLE])
    def post(self, request: Request, id: int) -> Response:
        """Report a game of open play, or of the open match that these entrants have."""
        asked = _report_request(self.body(LeagueReportSerializer))
        return self.report(asked)


class MatchResultView(ReportingView):
    @extend_schema(request=MatchResultSerializer, responses=REPORTED, parameters=[REPEATABLE])
    def post(self, request: Request, id: int, match: int) -> Response:
        asked = _report_request(self.body(MatchResultSerializer), match)
        return self.report(asked)


class ReportPreviewView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(request=NewReportSerializer, responses=ResultPreviewSerializer)
    def post(self, request: Request, id: int) -> Response:
        """What a report or a correction would change. Nothing is stored."""
        checked = check_report(
            self.state, self.actor, _report_request(self.body(NewReportSerializer))
        )
        battle, replaces = checked.battle, checked.replaces.pk if checked.replaces else None
        warning = date_warning(self.state, battle.entrants, battle.played_at, replaces)
        preview = ResultPreviewSerializer(previews.preview_report(self.state, checked)).data
        return Response({**preview, "warnings": [warning] if warning else []})


class ReportView(SeasonView):
    @extend_schema(responses=FullReportSerializer)
    def get(self, request: Request, id: int, report: int) -> Response:
        return _full_reply(self.state, report)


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


class ReversalRequestView(SeasonView):
    @extend_schema(request=ReasonSerializer, responses=FullReportSerializer)
    def post(self, request: Request, id: int, report: int) -> Response:
        """Ask those who beat you to let the result be taken back. One agrees with `reverse/`."""
        reversals.ask_to_reverse(self.season, self.actor, report, **self.body(ReasonSerializer))
        return _full_reply(self.reloaded(), report)

    @extend_schema(responses={200: FullReportSerializer})
    def delete(self, request: Request, id: int, report: int) -> Response:
        """Refuse that request, or withdraw it."""
        reversals.keep_result(self.season, self.actor, report)
        return _full_reply(self.reloaded(), report)


class PairAgainView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int, number: int) -> Response:
        """Pair an unplayed knockout round again, after a correction has changed who qualified."""
        pair_again(self.season, self.actor, number)
        return Response(status=204)
