"""The routes of what Theseus tells from the ledger."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.api.paging import Paging
from campaigns.base.turns.costs import admit
from campaigns.rosters.api.downloads import DownloadView
from campaigns.rosters.files.pdf_file import PAPERS
from campaigns.seasons.api.base import SeasonView
from campaigns.story.api import shapes
from campaigns.story.costs import YEARBOOKS
from campaigns.story.operations.awards import give_award, take_back_award
from campaigns.story.queries.awards import awards_of
from campaigns.story.queries.chronicle import tales_of
from campaigns.story.queries.episodes import Episode, episodes_of
from campaigns.story.queries.units import service_record
from campaigns.story.yearbook.book import download_yearbook


class ShortPaging(Paging):
    """A battle comes with its write-ups, which may be long."""

    default_limit = max_limit = 50


class ChronicleView(SeasonView):
    pagination_class = ShortPaging

    @extend_schema(responses=shapes.TaleSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Each result that stands, told from its facts, oldest first."""
        return self.page(episodes_of(self.state), self._told)

    def _told(self, episodes: Sequence[Episode]) -> list[Any]:
        return [shapes.tale_data(tale) for tale in tales_of(self.state, episodes)]


class ServiceRecordView(SeasonView):
    @extend_schema(responses=shapes.ServiceRecordSerializer)
    def get(self, request: Request, id: int, entrant: int, unit: str) -> Response:
        """A unit's battles, kills and losses."""
        record = service_record(self.state, entrant, unit)
        return Response(shapes.ServiceRecordSerializer(record).data)


class AwardsView(SeasonView):
    @extend_schema(responses=shapes.SeasonAwardSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Until the season is over there is no champion, and computed awards may change hands."""
        awards = awards_of(self.state)
        return self.page(awards, lambda rows: shapes.SeasonAwardSerializer(rows, many=True).data)

    @extend_schema(request=shapes.NewAwardSerializer, responses={201: shapes.SeasonAwardSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Give an award of your own. The very same award again returns the first."""
        award = give_award(self.season, self.actor, **self.body(shapes.NewAwardSerializer))
        return Response(shapes.SeasonAwardSerializer(award).data, 201)


class AwardView(SeasonView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, award: int) -> Response:
        take_back_award(self.season, self.actor, award)
        return Response(status=204)


class YearbookView(DownloadView, SeasonView):
    @extend_schema(
        parameters=[
            OpenApiParameter("paper", str, enum=list(PAPERS), description="A4 by default.")
        ],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: int) -> HttpResponse:
        """The season as a book."""
        admit(request, YEARBOOKS)
        return download_yearbook(self.state, request.query_params.get("paper"))
