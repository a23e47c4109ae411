"""Finding, starting and joining games."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import count
from campaigns.games.api import requests
from campaigns.games.api.base import GameView, game_reply
from campaigns.games.api.replies import GameState, GameSummary
from campaigns.games.costs import NEW_GAMES
from campaigns.games.models import Game
from campaigns.games.operations.new_games import create_game, fork_game
from campaigns.games.operations.seats import accept_invitation
from campaigns.games.queries.games import games_of


class Games(generics.ListAPIView[Game]):
    """The games that the caller plays in."""

    queryset = Game.objects.none()
    serializer_class = GameSummary
    filterset_fields = ["status", "system"]

    def get_queryset(self) -> QuerySet[Game]:
        return games_of(caller(self.request)).order_by("-id")

    @extend_schema(request=requests.NewGame, responses={201: GameState})
    def post(self, request: Request) -> Response:
        """Begin a game."""
        body, user = parsed(requests.NewGame, request.data), caller(request)
        count(request, NEW_GAMES)
        game = create_game(
            body["system"],
            requests.game_request_in(body, user),
            requests.controllers_in(body["seats"]),
            created_by=user,
            name=body["name"],
            rated=body["rated"],
            public=body["public"],
            dice=body["dice"],
            bot_dice=body["bot_dice"],
        )
        return game_reply(request, game.pk, 201)


class Join(APIView):
    @extend_schema(request=requests.Joining, responses=GameState)
    def post(self, request: Request) -> Response:
        """Take an open seat, with the token at the end of its link."""
        game = accept_invitation(parsed(requests.Joining, request.data)["token"], caller(request))
        return game_reply(request, game.pk, 200)


class Fork(GameView):
    @extend_schema(request=requests.Fork, responses={201: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Play on from any moment of a game that is over, as a new unrated game with fresh dice."""
        access, body = self.access(), parsed(requests.Fork, request.data)
        count(request, NEW_GAMES)
        controllers = requests.controllers_in(body["seats"]) if "seats" in body else None
        return game_reply(request, fork_game(access, body["at"], controllers).pk, 201)
