from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import visitor
from campaigns.base.api.formats import StructRenderer
from campaigns.games.api.replies import GameState
from campaigns.games.queries.games import open_game
from campaigns.games.queries.positions import ShownGame, show_game
from campaigns.games.roles import Access

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location="header",
    description="A repeated key gives the first reply, and adds no entry.",
)


class GameView(APIView):
    """A route under `games/ID/`. Someone who is not signed in may read a public game."""

    permission_classes = [IsAuthenticatedOrReadOnly]
    renderer_classes = [StructRenderer]

    def access(self) -> Access:
        return open_game(self.kwargs["id"], visitor(self.request))


_GAME_STATE = GameState()
"""A serializer takes longer to set up than to run, and this one keeps nothing between games."""


def game_data(shown: ShownGame) -> dict[str, Any]:
    return _GAME_STATE.to_representation(shown)


def game_reply(request: Request, game_id: int, status: int, seat: str | None = None) -> Response:
    """The game as it now stands."""
    shown = show_game(open_game(game_id, visitor(request)), seat)
    return Response(game_data(shown), status)
