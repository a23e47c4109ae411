"""Members' profiles. Each shows only the games that the caller may see."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import admit
from campaigns.seasons.api.base import SeasonView, Shape
from campaigns.seasons.costs import PROFILES
from campaigns.seasons.queries.past_games import past_games
from campaigns.seasons.queries.profiles import games_against, member_named, profile_of


class RecordSerializer(Shape):
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()


class HeadToHeadSerializer(Shape):
    opponent = s.CharField()
    record = RecordSerializer()


class _Rated(Shape):
    rating = s.IntegerField(source="rating.value")
    margin = s.IntegerField(source="rating.margin")


class RatingPointSerializer(_Rated):
    at = s.DateTimeField()


class RatingGraphSerializer(_Rated):
    system = s.CharField()
    points = RatingPointSerializer(many=True, help_text="After each game that you may see.")


class ProfileSerializer(Shape):
    username = s.CharField(source="member.username")
    record = RecordSerializer()
    ratings = RatingGraphSerializer(many=True)
    head_to_head = HeadToHeadSerializer(many=True)


class PastOpponentSerializer(Shape):
    name = s.CharField()
    is_member = s.BooleanField()


class PastGameSerializer(Shape):
    at = s.DateTimeField()
    system = s.CharField()
    name = s.CharField()
    url = s.CharField()
    season = s.CharField()
    faction = s.CharField()
    verdict = s.CharField(help_text="win, draw or loss.")
    stood_in = s.BooleanField(help_text="Whether a bot played some of it for the member.")
    opponents = PastOpponentSerializer(many=True)


class HistoryQuery(Shape):
    against = s.CharField(required=False, help_text="Only the games against this member.")


class ProfileView(SeasonView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request, username: str) -> Response:
        """A member's record, ratings and head-to-head records."""
        admit(request, PROFILES)
        return Response(ProfileSerializer(profile_of(member_named(username), caller(request))).data)


class HistoryView(SeasonView):
    permission_classes = [IsAuthenticated]

    @extend_schema(parameters=[HistoryQuery], responses=PastGameSerializer(many=True))
    def get(self, request: Request, username: str) -> Response:
        """A member's finished games, the newest first."""
        admit(request, PROFILES)
        history = past_games(member_named(username), caller(request))
        if against := parsed(HistoryQuery, request.query_params).get("against"):
            history = games_against(history, member_named(against).username)
        return self.page(history, lambda page: PastGameSerializer(page, many=True).data)
