"""A seat's standing orders. Every route here is for that seat's own player alone."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.api.parsing import parsed
from campaigns.games.api.base import GameView
from campaigns.games.api.requests import ForSeat
from campaigns.games.operations import standing_orders
from campaigns.games.queries.standing_orders import desk_of, show_rehearsal, show_standing_orders
from engine.core.standing import Instruction

MOST_STEPS = 12


class InstructionWish(ForSeat):
    kind = s.CharField(max_length=40)
    target = s.CharField(max_length=200, allow_blank=True, default="")
    on = s.BooleanField(default=True, help_text="False withdraws it.")


class RehearsalWish(ForSeat):
    actions = s.ListField(
        child=s.JSONField(), max_length=MOST_STEPS, default=list, help_text="The steps so far."
    )


class ActivationWish(ForSeat):
    seq = s.IntegerField(help_text="The seq at which it was rehearsed.")
    actions = s.ListField(child=s.JSONField(), min_length=1, max_length=MOST_STEPS)


class Cancelling(ForSeat):
    piece = s.CharField(
        max_length=200,
        allow_blank=True,
        default="",
        help_text="With none, `lapse` is cleared.",
    )


class OfferedInstruction(s.Serializer[Any]):
    kind = s.CharField()
    target = s.CharField()
    text = s.CharField()
    on = s.BooleanField()


class ActivationInQueue(s.Serializer[Any]):
    piece = s.CharField()
    name = s.CharField()
    steps = s.ListField(child=s.CharField(), help_text="Empty once it is under way.")
    doubt = s.CharField(help_text="Why it would lapse if it were due now.")


class SeatStandingOrders(s.Serializer[Any]):
    seat = s.CharField()
    seq = s.IntegerField()
    instructions = OfferedInstruction(many=True)
    queue = ActivationInQueue(many=True)
    may_queue = s.BooleanField()
    lapse = s.CharField(help_text="Why the queue was last dropped.")


class OfferedStep(s.Serializer[Any]):
    label = s.CharField()  # type: ignore[assignment]
    action = s.JSONField()


class GameRehearsal(s.Serializer[Any]):
    seq = s.IntegerField()
    steps = s.ListField(child=s.CharField())
    offers = OfferedStep(many=True, help_text="What could follow. It is empty at the end.")


class StandingOrders(GameView):
    @extend_schema(parameters=[ForSeat], responses=SeatStandingOrders)
    def get(self, request: Request, id: int) -> Response:
        """The instructions that the seat can give or has given, and its queued activations."""
        access, query = self.access(), parsed(ForSeat, request.query_params)
        return Response(show_standing_orders(desk_of(access, query.get("seat"))))

    @extend_schema(request=InstructionWish, responses=SeatStandingOrders)
    def post(self, request: Request, id: int) -> Response:
        """Give an instruction, or withdraw it."""
        access, body = self.access(), parsed(InstructionWish, request.data)
        desk = desk_of(access, body.get("seat"))
        standing_orders.set_instruction(desk, Instruction(body["kind"], body["target"]), body["on"])
        return Response(show_standing_orders(desk))


class Rehearse(GameView):
    @extend_schema(request=RehearsalWish, responses=GameRehearsal)
    def post(self, request: Request, id: int) -> Response:
        """Try the first steps of an activation, and list what could follow. Nothing is stored."""
        access, body = self.access(), parsed(RehearsalWish, request.data)
        return Response(show_rehearsal(desk_of(access, body.get("seat")), body["actions"]))


class Queue(GameView):
    @extend_schema(request=ActivationWish, responses=SeatStandingOrders)
    def post(self, request: Request, id: int) -> Response:
        """Queue an activation that has been rehearsed."""
        access, body = self.access(), parsed(ActivationWish, request.data)
        desk = desk_of(access, body.get("seat"))
        standing_orders.queue_activation(desk, body["seq"], body["actions"])
        return Response(show_standing_orders(desk))


class Cancel(GameView):
    @extend_schema(request=Cancelling, responses=SeatStandingOrders)
    def post(self, request: Request, id: int) -> Response:
        """Take an activation out of the queue."""
        access, body = self.access(), parsed(Cancelling, request.data)
        desk = desk_of(access, body.get("seat"))
        standing_orders.cancel_activation(desk, body["piece"])
        return Response(show_standing_orders(desk))
