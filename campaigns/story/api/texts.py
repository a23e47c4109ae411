"""The routes of what people write."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.api.paging import page_of_large_items
from campaigns.seasons.api.base import REPEATABLE, SeasonView
from campaigns.story.api import shapes
from campaigns.story.operations import news as newsroom
from campaigns.story.operations import texts
from campaigns.story.queries.additions import additions_to
from campaigns.story.queries.briefings import briefings_seen_by
from campaigns.story.queries.covers import banner_of, cover_of, history_of, portraits_of
from campaigns.story.queries.news import news_item


class CoverView(SeasonView):
    @extend_schema(responses=shapes.CoverSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The season's introduction, colour and banner."""
        cover = vars(cover_of(self.season)) | {"banner": banner_of(self.season)}
        return Response(shapes.CoverSerializer(cover).data)

    @extend_schema(request=shapes.CoverChangeSerializer, responses=shapes.CoverSerializer)
    def patch(self, request: Request, id: int) -> Response:
        texts.set_cover(self.state, self.actor, **self.body(shapes.CoverChangeSerializer))
        return self.get(request, id)


class RoundBriefingsView(SeasonView):
    @extend_schema(responses=shapes.RoundBriefingSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The organiser's words for each round. Only organisers see those of rounds to come."""
        written = briefings_seen_by(self.state, self.actor)
        return self.page(written, lambda rows: shapes.RoundBriefingSerializer(rows, many=True).data)


class RoundBriefingView(SeasonView):
    @extend_schema(request=shapes.TextSerializer, responses=shapes.RoundBriefingSerializer)
    def put(self, request: Request, id: int, number: int) -> Response:
        """An empty text removes the briefing."""
        text = self.body(shapes.TextSerializer)["text"]
        briefing = texts.write_briefing(self.state, self.actor, number, text)
        return Response(shapes.RoundBriefingSerializer(briefing).data)


def _news_data(news: object) -> Any:
    return shapes.NewsSerializer(news).data


class NewsListView(SeasonView):
    @extend_schema(responses=shapes.NewsSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Pinned news comes first, and then the latest."""
        return page_of_large_items(request, self.season.news.all(), _news_data)

    @extend_schema(
        request=shapes.NewNewsSerializer,
        responses={201: shapes.NewsSerializer},
        parameters=[REPEATABLE],
    )
    def post(self, request: Request, id: int) -> Response:
        asked = self.body(shapes.NewNewsSerializer)
        news = newsroom.publish_news(self.state, self.actor, **asked, key=self.key)
        return Response(_news_data(news), 201)


class NewsView(SeasonView):
    @extend_schema(responses=shapes.NewsSerializer)
    def get(self, request: Request, id: int, news: int) -> Response:
        return Response(_news_data(news_item(self.season, news)))

    @extend_schema(request=shapes.NewsChangeSerializer, responses=shapes.NewsSerializer)
    def patch(self, request: Request, id: int, news: int) -> Response:
        asked = self.body(shapes.NewsChangeSerializer)
        return Response(_news_data(newsroom.edit_news(self.state, self.actor, news, **asked)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, news: int) -> Response:
        newsroom.remove_news(self.state, self.actor, news)
        return Response(status=204)


class WriteUpsView(SeasonView):
    @extend_schema(responses=shapes.WriteUpSerializer(many=True))
    def get(self, request: Request, id: int, report: int) -> Response:
        written = additions_to(self.state, [self.state.report(report).pk])[report].write_ups
        return self.page(written, lambda rows: shapes.WriteUpSerializer(rows, many=True).data)

    @extend_schema(request=shapes.NewWriteUpSerializer, responses={201: shapes.WriteUpSerializer})
    def post(self, request: Request, id: int, report: int) -> Response:
        """Each side has one write-up of a battle, so a second takes the place of the first."""
        asked = self.body(shapes.NewWriteUpSerializer)
        written = texts.write_up(self.state, self.actor, report, **asked)
        return Response(shapes.WriteUpSerializer(written).data, 201)


class WriteUpView(SeasonView):
    @extend_schema(request=shapes.TextSerializer, responses=shapes.WriteUpSerializer)
    def patch(self, request: Request, id: int, write_up: int) -> Response:
        text = self.body(shapes.TextSerializer)["text"]
        written = texts.edit_write_up(self.state, self.actor, write_up, text)
        return Response(shapes.WriteUpSerializer(written).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, write_up: int) -> Response:
        texts.remove_write_up(self.state, self.actor, write_up)
        return Response(status=204)


class DossierView(SeasonView):
    @extend_schema(responses=shapes.DossierSerializer)
    def get(self, request: Request, id: int, entrant: int) -> Response:
        """The entrant's history and portrait."""
        history = history_of(self.state.entrant(entrant).pk)
        dossier = {"history": history, "portrait": portraits_of(self.state).get(entrant)}
        return Response(shapes.DossierSerializer(dossier).data)

    @extend_schema(request=shapes.HistorySerializer, responses=shapes.DossierSerializer)
    def patch(self, request: Request, id: int, entrant: int) -> Response:
        texts.write_history(self.state, self.actor, entrant, **self.body(shapes.HistorySerializer))
        return self.get(request, id, entrant)
