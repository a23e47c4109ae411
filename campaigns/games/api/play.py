"""Seeing a game, and changing it."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import admit
from campaigns.games.api import requests
from campaigns.games.api.base import IDEMPOTENCY_KEY, GameView, game_data, game_reply
from campaigns.games.api.replies import GameHint, GameState
from campaigns.games.costs import HINTS
from campaigns.games.operations import moves, seats
from campaigns.games.operations.undo import answer_undo, ask_to_undo
from campaigns.games.operations.visibility import set_public
from campaigns.games.operations.voids import agree_to_void, void_game
from campaigns.games.queries.hints import hint_for
from campaigns.games.queries.positions import show_after_action, show_game

PREFER = OpenApiParameter(
    "Prefer",
    location="header",
    description="With `return=minimal` the reply is a 204, for a caller that follows `changes/`.",
)


class Position(GameView):
    @extend_schema(parameters=[requests.PositionQuery], responses=GameState)
    def get(self, request: Request, id: int) -> Response:
        """The game as one seat sees it."""
        access, query = self.access(), parsed(requests.PositionQuery, request.query_params)
        return Response(game_data(show_game(access, query.get("seat"), query.get("at"))))

    @extend_schema(request=requests.Sharing, responses=GameState)
    def patch(self, request: Request, id: int) -> Response:
        """Make the game public or private."""
        game = self.access().game
        set_public(game, caller(request), parsed(requests.Sharing, request.data)["public"])
        return game_reply(request, id, 200)


class Actions(GameView):
    @extend_schema(
        request=requests.Move,
        parameters=[IDEMPOTENCY_KEY, PREFER],
        responses={201: GameState, 204: None},
    )
    def post(self, request: Request, id: int) -> Response:
        """Answer the open question, or make an aside."""
        access, body = self.access(), parsed(requests.Move, request.data)
        seat = body.get("seat") or request.query_params.get("seat")
        key = request.headers.get(IDEMPOTENCY_KEY.name, "")
        seq, book = moves.make_move(
            access.game, caller(request), body["seq"], body["action"], seat, key, is_fresh=True
        )
        if request.headers.get(PREFER.name) == "return=minimal":
            return Response(status=204)
        return Response(game_data(show_after_action(access, seat, seq, book)), 201)


class Hint(GameView):
    @extend_schema(request=requests.ForSeat, responses=GameHint)
    def post(self, request: Request, id: int) -> Response:
        """What the strongest bot would do now, in an unrated game. Nothing is played."""
        access, body = self.access(), parsed(requests.ForSeat, request.data)
        admit(request, HINTS)
        return Response(GameHint(hint_for(access, body.get("seat"))).data)


class Concede(GameView):
    @extend_schema(request=requests.ForSeat, responses={201: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Leave the game, in or out of turn."""
        game, seat = self.access().game, parsed(requests.ForSeat, request.data).get("seat")
        moves.concede(game, caller(request), seat)
        return game_reply(request, id, 201, seat)


class Undo(GameView):
    @extend_schema(request=requests.UndoWish, responses={201: GameState, 202: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Take moves back: 201 if that is done, 202 if it waits for the opponents' consent."""
        game, body = self.access().game, parsed(requests.UndoWish, request.data)
        ask_to_undo(game, caller(request), **body)
        return game_reply(request, id, 201 if game.seq > body["seq"] else 202, body.get("seat"))


class AnswerUndo(GameView):
    @extend_schema(request=requests.UndoAnswer, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Agree to an undo or refuse it. Whoever asked withdraws it by refusing."""
        access, body = self.access(), parsed(requests.UndoAnswer, request.data)
        seat = body.get("seat") and access.acting_seat(body["seat"])
        answer_undo(access.game, caller(request), body["agree"], body.get("to"))
        return game_reply(request, id, 200, seat)


class Handover(GameView):
    @extend_schema(request=requests.Handover, responses=GameState)
    def post(self, request: Request, id: int, seat: str) -> Response:
        """Hand a seat to a bot, or take one's own back."""
        game, bot = self.access().game, parsed(requests.Handover, request.data)["bot"]
        if bot:
            seats.hand_to_bot(game, seat, bot, caller(request))
        else:
            seats.take_seat_back(game, seat, caller(request))
        return game_reply(request, id, 200)


class Void(GameView):
    @extend_schema(request=requests.Voiding, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Close the game with no result. For organisers."""
        game = self.access().game
        void_game(game, caller(request), parsed(requests.Voiding, request.data)["reason"])
        return game_reply(request, id, 200)


class AgreeToVoid(GameView):
    @extend_schema(request=requests.Voiding, responses={200: GameState, 202: GameState})
    def post(self, request: Request, id: int) -> Response:
        """An organiser who plays asks for a void, or an opponent agrees: 202 until all have."""
        game = self.access().game
        agree_to_void(game, caller(request), parsed(requests.Voiding, request.data)["reason"])
        return game_reply(request, id, 200 if game.status == game.Status.VOID else 202)
