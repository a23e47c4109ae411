"""The routes of a game at a real table."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.games.api import requests
from campaigns.games.api.base import IDEMPOTENCY_KEY, GameView, game_data, game_reply
from campaigns.games.api.replies import GameCorrections, GameState
from campaigns.games.operations import real_table
from campaigns.games.queries.positions import show_after_action
from campaigns.games.queries.real_table import offered_corrections
from engine.core.referee import Correct


class Rolls(GameView):
    @extend_schema(request=requests.Faces, parameters=[IDEMPOTENCY_KEY], responses={201: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Give the faces of the dice for which the game waits, or have Theseus roll them."""
        access, body = self.access(), parsed(requests.Faces, request.data)
        seat, key = body.get("seat"), request.headers.get(IDEMPOTENCY_KEY.name, "")
        faces = body.get("faces")
        seq = real_table.type_roll(access.game, caller(request), body["seq"], faces, seat, key)
        return Response(game_data(show_after_action(access, seat, seq)), 201)


class Corrections(GameView):
    @extend_schema(parameters=[requests.ForSeat], responses=GameCorrections)
    def get(self, request: Request, id: int) -> Response:
        """The corrections that a player can make now."""
        access, query = self.access(), parsed(requests.ForSeat, request.query_params)
        return Response(GameCorrections(offered_corrections(access, query.get("seat"))).data)

    @extend_schema(
        request=requests.BoardCorrection, parameters=[IDEMPOTENCY_KEY], responses={201: GameState}
    )
    def post(self, request: Request, id: int) -> Response:
        """Correct the board, so that it matches the real table."""
        access, body = self.access(), parsed(requests.BoardCorrection, request.data)
        seat, key = body.get("seat"), request.headers.get(IDEMPOTENCY_KEY.name, "")
        wish = Correct(body["kind"], body["target"], body["to"])
        seq = real_table.correct_board(access.game, caller(request), body["seq"], wish, seat, key)
        return Response(game_data(show_after_action(access, seat, seq)), 201)


class Contest(GameView):
    @extend_schema(request=requests.Contesting, responses={201: GameState, 202: GameState})
    def post(self, request: Request, id: int) -> Response:
        """Contest a correction: 201 if it is taken back, 202 if that waits for consent."""
        game, body = self.access().game, parsed(requests.Contesting, request.data)
        real_table.contest(game, caller(request), body["seq"], body["entry"], body.get("seat"))
        return game_reply(request, id, 201 if game.seq > body["seq"] else 202, body.get("seat"))


class OrderDone(GameView):
    @extend_schema(request=requests.DoneOrder, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Say that the open order has been carried out. A repeat changes nothing."""
        game, body = self.access().game, parsed(requests.DoneOrder, request.data)
        real_table.order_done(game, caller(request), body["entry"], body["number"], body["until"])
        return game_reply(request, id, 200, body.get("seat"))


class BotDice(GameView):
    @extend_schema(request=requests.WhoRollsForBots, responses=GameState)
    def post(self, request: Request, id: int) -> Response:
        """Say who rolls the bots' dice from now on."""
        game, body = self.access().game, parsed(requests.WhoRollsForBots, request.data)
        real_table.set_bot_dice(game, caller(request), body["bot_dice"])
        return game_reply(request, id, 200)
