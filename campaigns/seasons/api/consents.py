"""Accepting or declining a place, and the site's owner's say over a season's ratings."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.seasons.api.base import SeasonView, Shape
from campaigns.seasons.api.entrant_shapes import EntrantSerializer, entrants_data
from campaigns.seasons.api.seasons import SeasonAction, SeasonSerializer
from campaigns.seasons.operations.acceptance import accept_place
from campaigns.seasons.operations.people import decline_place, set_rated


class RatedSerializer(Shape):
    rated = s.BooleanField()


class PlaceAnswer(SeasonView):
    def reply(self, entrant: int) -> Response:
        state = self.reloaded()
        return Response(entrants_data(state, self.actor, [state.entrant(entrant)])[0])


class AcceptView(PlaceAnswer):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Accept a place that an organiser entered you in. Its results are then rated."""
        accept_place(self.season, self.actor, entrant)
        return self.reply(entrant)


class DeclineView(PlaceAnswer):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Decline such a place, and leave the season unrated."""
        decline_place(self.season, self.actor, entrant)
        return self.reply(entrant)


class RatedView(SeasonAction):
    @extend_schema(request=RatedSerializer, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Take the season out of the ratings, or put it back. For the site's owners."""
        set_rated(self.season, self.actor, **self.body(RatedSerializer))
        return self.reply()
