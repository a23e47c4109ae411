"""Finding, starting and joining games."""

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import count
from campaigns.games.api import requests
from campaigns.games.api.base import IDEMPOTENCY_KEY, GameView, game_reply
from campaigns.games.api.replies import GameState, GameSummary
from campaigns.games.clocks import Clock
from campaigns.games.costs import NEW_GAMES
from campaigns.games.models import Game
from campaigns.games.operations.new_games import create_game, fork_game, offer_rematch
from campaigns.games.operations.seats import accept_invitation
from campaigns.games.operations.visibility import set_hidden
from campaigns.games.queries.games import games_of
from campaigns.games.queries.lobby import challenges_to, on_list_of
from campaigns.games.queries.repeats import Once

_ONE_GAME = OpenApiParameter(
    IDEMPOTENCY_KEY.name,
    location="header",
    description="A repeated key gives the game that it first made.",
)


def _once(request: Request) -> Once | None:
    key = request.headers.get(IDEMPOTENCY_KEY.name)
    return Once.keyed(caller(request), request.path, key) if key else None


@extend_schema_view(get=extend_schema(parameters=[requests.OwnGamesQuery]))
class Games(generics.ListAPIView[Game]):
    """The games that the caller plays in."""

    queryset = Game.objects.none()
    serializer_class = GameSummary
    filterset_fields = ["status", "system"]

    def get_queryset(self) -> QuerySet[Game]:
        user = caller(self.request)
        query = parsed(requests.OwnGamesQuery, self.request.query_params)
        games = challenges_to(user) if query["challenged"] else games_of(user)
        return on_list_of(user, games, query["hidden"]).order_by("-id")

    @extend_schema(request=requests.NewGame, parameters=[_ONE_GAME], responses={201: GameState})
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
            listed=body["listed"],
            clock=body["clock"] and Clock(**body["clock"]),
            once=_once(request),
        )
        return game_reply(request, game.pk, 201)


class Join(APIView):
    @extend_schema(request=requests.Joining, responses=GameState)
    def post(self, request: Request) -> Response:
        """Take an open seat, with the token at the end of its link."""
        game = accept_invitation(parsed(requests.Joining, request.data)["token"], caller(request))
        return game_reply(request, game.pk, 200)


class Fork(GameView):
    @extend_schema(request=requests.Fork, parameters=[_ONE_GAME], responses={201: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Play on from any moment of a game that is over, as a new unrated game with fresh dice."""
        access, body = self.access(), parsed(requests.Fork, request.data)
        count(request, NEW_GAMES)
        controllers = requests.controllers_in(body["seats"]) if "seats" in body else None
        game = fork_game(access, body["at"], controllers, _once(request))
        return game_reply(request, game.pk, 201)


class Rematch(GameView):
    @extend_schema(request=requests.RematchTerms, responses={201: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Challenge the players of a finished game to it again, or get the rematch that it has."""
        access, body = self.access(), parsed(requests.RematchTerms, request.data)
        count(request, NEW_GAMES)
        return game_reply(request, offer_rematch(access, body["swap"]).pk, 201)


class Hide(GameView):
    @extend_schema(request=requests.Hiding, responses=requests.Hiding)
    def post(self, request: Request, id: int) -> Response:
        """Take the game off the caller's own list, or put it back."""
        game, body = self.access().game, parsed(requests.Hiding, request.data)
        set_hidden(game, caller(request), body["hidden"])
        return Response(body)
