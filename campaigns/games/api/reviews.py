"""The review of a game that is over."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.turns.costs import admit, count
from campaigns.games import costs
from campaigns.games.api.base import GameView
from campaigns.games.models import Game, Review
from campaigns.games.operations.reviews import ask_for_review
from campaigns.games.queries.reviews import review_of, show_review


class ReviewChances(s.Serializer[Any]):
    seq = s.IntegerField()
    seats = s.DictField(child=s.FloatField(), help_text="Each seat's chance after that entry.")


class _Move(s.Serializer[Any]):
    seq = s.IntegerField(help_text="The entry of the move.")
    seat = s.CharField()
    played = s.JSONField()
    played_label = s.CharField()


class ReviewTurningPoint(_Move):
    last_seq = s.IntegerField(help_text="The entry by which its rolls and reactions were over.")
    gainer = s.CharField(help_text="The seat whose chance rose most.")
    swing = s.FloatField(help_text="How far it rose.")
    luck = s.FloatField(help_text="How much of that was over what the move gives on average.")
    cause = s.ChoiceField(["dice", "decision"])


class ReviewMoment(_Move):
    better = s.JSONField()
    better_label = s.CharField()
    why = s.CharField(help_text="What speaks for the better action. It may be empty.")
    cost = s.FloatField(help_text="The chance to win that the move lost.")
    margin = s.FloatField(help_text="How far noise could have moved the cost.")


class GameReview(s.Serializer[Any]):
    status = s.ChoiceField(["running", "done"])
    progress = s.FloatField(help_text="From 0 to 1. The lists are empty until it is done.")
    fault = s.CharField(help_text="Why it stopped early: too-slow, failed, or empty.")
    notice = s.CharField(help_text="What it left out, in words.")
    chances = ReviewChances(many=True)
    turning_points = ReviewTurningPoint(many=True)
    moments = ReviewMoment(many=True, help_text="Up to five for each seat, the costliest first.")


class Reviewing(GameView):
    @extend_schema(responses=GameReview)
    def get(self, request: Request, id: int) -> Response:
        """The chances, the turning points, and each seat's costliest choices."""
        game = self.access().game
        return _reply(request, game, review_of(game), 200)

    @extend_schema(request=None, responses={202: GameReview})
    def post(self, request: Request, id: int) -> Response:
        """Have a game that is over reviewed in the background. A repeat begins nothing new."""
        access = self.access()
        count(request, costs.REVIEWS)
        return _reply(request, access.game, ask_for_review(access), 202)


def _reply(request: Request, game: Game, review: Review, status: int) -> Response:
    if not review.running:
        admit(request, costs.REVIEWS_READ)
    return Response(GameReview(show_review(game, review)).data, status)
