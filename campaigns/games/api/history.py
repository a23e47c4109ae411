"""A game's past: its log, its timeline, its proof, and its file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.accounts.callers import caller
from campaigns.base.api.paging import pageful
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import admit, count
from campaigns.games import costs
from campaigns.games.api import replies, requests
from campaigns.games.api.base import GameView, game_reply
from campaigns.games.operations.caches import prove
from campaigns.games.operations.imports import import_game
from campaigns.games.queries.exports import export_game
from campaigns.games.queries.positions import show_log
from campaigns.games.queries.timeline import timeline_of
from campaigns.games.queries.verification import kept_proof


class Log(GameView):
    @extend_schema(parameters=[requests.LogQuery], responses=replies.LogPage)
    def get(self, request: Request, id: int) -> Response:
        """Entries, as the caller may see them. A page may end early, so follow `next`."""
        access, query = self.access(), parsed(requests.LogQuery, request.query_params)
        after, limit = query["after"], query["limit"]
        if min(limit, access.game.seq - after) > costs.SHORT_LOG_PAGE:
            count(request, costs.LONG_LOG_PAGES)
        shown = show_log(access, query.get("seat"), after, limit, query["views"])
        entries = pageful(shown)
        last = after + len(entries)
        # A page that ends at a damaged entry has no next page.
        more = last < access.game.seq and (len(entries) == limit or next(shown, None) is not None)
        following = replace_query_param(request.build_absolute_uri(), "after", last)
        return Response({"results": entries, "next": following if more else None})


class Timeline(GameView):
    @extend_schema(parameters=[requests.ViewQuery], responses=replies.GameTimeline)
    def get(self, request: Request, id: int) -> Response:
        """Turns, kills and objectives; and once the game is over, each side's figures by turn."""
        access, query = self.access(), parsed(requests.ViewQuery, request.query_params)
        admit(request, costs.TIMELINES)
        return Response(replies.GameTimeline(timeline_of(access, query.get("seat"))).data)


class Proof(GameView):
    @extend_schema(responses=replies.GameProof)
    def get(self, request: Request, id: int) -> Response:
        """Check the chain and the dice of a game that is over."""
        game = self.access().game
        if (proof := kept_proof(game)) is None:
            admit(request, costs.PROOFS)
            proof = prove(game)
        return Response(replies.GameProof(proof).data)


class Export(GameView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: int) -> HttpResponse:
        """A finished game as one JSON file."""
        game = self.access().game
        admit(request, costs.EXPORTS)
        filename = f"{slugify(game.name)[:60] or 'game'}-{game.pk}.json"
        disposition = content_disposition_header(as_attachment=True, filename=filename)
        return HttpResponse(
            export_game(game), "application/json", headers={"Content-Disposition": disposition}
        )


class Import(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=requests.GameUpload, responses={201: replies.GameState})
    def post(self, request: Request) -> Response:
        """Store an exported game as an unrated replay."""
        admit(request, costs.IMPORTS)
        game = import_game(parsed(requests.GameUpload, request.data)["file"], caller(request))
        return game_reply(request, game.pk, 201)
