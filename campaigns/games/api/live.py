"""The chat, and the streams that keep a page level with the game."""

import zlib
from collections.abc import AsyncIterator
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller, standing_visitor
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import caller_key
from campaigns.games.api import requests
from campaigns.games.api.base import GameView
from campaigns.games.api.changes import Follower, tell_changes
from campaigns.games.api.replies import ChatMessage
from campaigns.games.models import Game, Message
from campaigns.games.operations.chat import say
from campaigns.games.queries.positions import name_of
from campaigns.games.queries.stream import WATCHER, pulse_of
from campaigns.games.roles import NO_SEAT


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


class GamePulse(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    seq = serializers.IntegerField()
    status = serializers.ChoiceField(Game.Status.values)
    revision = serializers.IntegerField(
        help_text="Every move, message and change of seats raises it."
    )


class Pulse(GameView):
    @extend_schema(responses=GamePulse)
    def get(self, request: Request, id: int) -> Response:
        """Just enough to tell whether the game has changed."""
        return Response(pulse_of(self.access().game))


class _EventStream(GameView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # A browser asks for text/event-stream, and a refusal is JSON all the same.
        return super().perform_content_negotiation(request, force=True)

    def send(self, events: AsyncIterator[str], compress: bool = False) -> StreamingHttpResponse:
        WATCHER.check_room_for(caller_key(self.request))
        # Django would otherwise hold this request's connection for as long as the stream lasts.
        connection.close_if_unusable_or_obsolete()
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        if compress:
            headers["Content-Encoding"] = "gzip"
        return StreamingHttpResponse(
            _gzipped(events) if compress else events, "text/event-stream", headers=headers
        )


async def _gzipped(events: AsyncIterator[str]) -> AsyncIterator[bytes]:
    """One gzip stream, flushed after each event. These settings keep its memory near 40 KB."""
    packer = zlib.compressobj(level=1, wbits=16 + 13, memLevel=4)
    async for event in events:
        yield packer.compress(event.encode()) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


class Stream(_EventStream):
    @extend_schema(responses={(200, "text/event-stream"): OpenApiTypes.STR})
    def get(self, request: Request, id: int) -> StreamingHttpResponse:
        """Server-sent `change` events, `{"id", "seq", "status", "revision"}`: one at once, and
        one after every move, message or change of seats."""
        return self.send(WATCHER.stream(self.access().game.pk, caller_key(request)))


class Changes(_EventStream):
    @extend_schema(
        parameters=[requests.ViewQuery], responses={(200, "text/event-stream"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: int) -> StreamingHttpResponse:
        """Server-sent `change` events, `{"entries", "views", "game", "chat"}`, for one seat: the
        whole game at once, and then only what has changed."""
        access, query = self.access(), parsed(requests.ViewQuery, request.query_params)
        viewer = access.viewer(query.get("seat"), access.game.waiting_on)
        follower = Follower(standing_visitor(request), name_of(viewer) or NO_SEAT)
        events = WATCHER.stream(id, caller_key(request), tell_changes, follower)
        return self.send(
            events, bool(re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")))
        )
