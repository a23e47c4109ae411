"""Challenges, and the open list."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.games.api import requests
from campaigns.games.api.base import GameView, game_reply
from campaigns.games.api.replies import GameState, GameSummary
from campaigns.games.models import Game
from campaigns.games.operations import challenges
from campaigns.games.queries.lobby import open_list


class ListedGame(GameSummary):
    created_by = serializers.CharField(source="created_by.username")
    tokens = serializers.SerializerMethodField(help_text="By open seat, for `games/join/`.")

    class Meta(GameSummary.Meta):
        fields = [*GameSummary.Meta.fields, "created_by", "tokens"]

    def get_tokens(self, game: Game) -> dict[str, str]:
        return {seat.name: seat.invitation for seat in game.seats.all() if seat.is_open}


class OpenList(generics.ListAPIView[Game]):
    """The games in which any member may take a seat."""

    queryset = Game.objects.none()
    serializer_class = ListedGame
    filterset_fields = ["system", "rated"]

    def get_queryset(self) -> QuerySet[Game]:
        return open_list()


class Accept(GameView):
    @extend_schema(request=None, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Accept a game for which you were named. A first move does so too."""
        challenges.accept_challenge(self.access().game, caller(request))
        return game_reply(request, id, 200)


class Decline(GameView):
    @extend_schema(request=None, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Void a game for which you were named, if you have neither accepted nor moved."""
        challenges.decline_challenge(self.access().game, caller(request))
        return game_reply(request, id, 200)


class Withdraw(GameView):
    @extend_schema(request=None, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Void a game that you set up, while it still lacks a player."""
        challenges.withdraw_challenge(self.access().game, caller(request))
        return game_reply(request, id, 200)


class Listing(GameView):
    @extend_schema(request=requests.Listing, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Put a game that you set up on the open list, or take it off."""
        game, body = self.access().game, parsed(requests.Listing, request.data)
        challenges.set_listed(game, caller(request), body["listed"])
        return game_reply(request, id, 200)
