"""Open play: challenges, and whom to challenge."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.seasons.api.base import OptionalText, SeasonView, Shape, ids_field
from campaigns.seasons.operations.challenges import answer_challenge, challenge
from campaigns.seasons.queries.opponents import opponents_for


class NewChallengeSerializer(Shape):
    entrants = ids_field(help_text="The challenger, and then the opponents.")
    scenario = OptionalText(max_length=60, help_text="By default, the sector's or the phase's.")
    sector = OptionalText(max_length=40, help_text="On a map. By default, the proposed one.")
    when = s.DateTimeField(default=None, allow_null=True)


class ChallengeSerializer(NewChallengeSerializer):
    id = s.IntegerField()
    status = s.CharField(help_text="One of: open, agreed, declined, withdrawn.")
    waiting_on = ids_field()
    match = s.IntegerField(source="match_id", allow_null=True, help_text="Set once it is agreed.")


class OpponentSerializer(Shape):
    entrant = s.IntegerField()
    met = s.IntegerField(help_text="How many games the two have played.")


class ChallengesView(SeasonView):
    @extend_schema(responses=ChallengeSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The challenges that wait for an answer."""
        return self.page(self.state.challenges, lambda p: ChallengeSerializer(p, many=True).data)

    @extend_schema(request=NewChallengeSerializer, responses={201: ChallengeSerializer})
    def post(self, request: Request, id: int) -> Response:
        made = challenge(self.season, self.actor, **self.body(NewChallengeSerializer))
        return Response(ChallengeSerializer(made).data, 201)


class AcceptChallengeView(SeasonView):
    accepts = True

    @extend_schema(request=None, responses=ChallengeSerializer)
    def post(self, request: Request, id: int, challenge: int) -> Response:
        answered = answer_challenge(self.season, self.actor, challenge, self.accepts)
        return Response(ChallengeSerializer(answered).data)


class DeclineChallengeView(AcceptChallengeView):
    """Decline a challenge, or withdraw one's own."""

    accepts = False


class OpponentsView(SeasonView):
    @extend_schema(responses=OpponentSerializer(many=True))
    def get(self, request: Request, id: int, entrant: int) -> Response:
        """Whom the entrant could challenge, with the best suggestion first."""
        rows = [{"entrant": e.pk, "met": met} for e, met in opponents_for(self.state, entrant)]
        return self.page(rows, lambda page: OpponentSerializer(page, many=True).data)
