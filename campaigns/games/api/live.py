"""The chat, and the stream that tells a page to look again."""

from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import caller_key
from campaigns.games.api import requests
from campaigns.games.api.base import GameView
from campaigns.games.api.replies import ChatMessage
from campaigns.games.models import Message
from campaigns.games.operations.chat import say
from campaigns.games.queries.stream import WATCHER


@extend_schema_view(get=extend_schema(parameters=[requests.AfterQuery]))
class Chat(GameView, generics.ListAPIView[Message]):
    """Chat and notices, oldest first. `after` is the last id seen."""

    queryset = Message.objects.none()
    serializer_class = ChatMessage

    def get_queryset(self) -> QuerySet[Message]:
        game, query = self.access().game, parsed(requests.AfterQuery, self.request.query_params)
        return game.messages.filter(pk__gt=query["after"]).select_related("author")

    @extend_schema(request=requests.ChatLine, responses={201: ChatMessage})
    def post(self, request: Request, id: int) -> Response:
        """Write in the chat. For players and organisers."""
        game, body = self.access().game, parsed(requests.ChatLine, request.data)
        return Response(ChatMessage(say(game, caller(request), body["text"])).data, 201)


class Stream(GameView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # A browser asks for text/event-stream, and a refusal is JSON all the same.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(responses={(200, "text/event-stream"): OpenApiTypes.STR})
    def get(self, request: Request, id: int) -> StreamingHttpResponse:
        """Server-sent `change` events, `{"id", "seq", "status", "revision"}`: one at once, and
        one after every move, message or change of seats."""
        game = self.access().game
        WATCHER.check_room_for(caller_key(request))
        # Django would otherwise hold this request's connection for as long as the stream lasts.
        connection.close()
        return StreamingHttpResponse(
            WATCHER.stream(game.pk, caller_key(request)),
            content_type="text/event-stream",
            headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        )
