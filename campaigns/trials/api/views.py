from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.paging import page_of_large_items
from campaigns.base.api.parsing import parsed
from campaigns.base.turns.costs import admit
from campaigns.rosters.queries import own_roster
from campaigns.trials.costs import STARTS
from campaigns.trials.figures import figures_of
from campaigns.trials.models import Trial
from campaigns.trials.operations import MOST_GAMES, start_trial, stop_trial


class NewTrial(s.Serializer[Any]):
    roster = s.IntegerField()
    scenarios = s.ListField(child=s.CharField(), max_length=50)
    factions = s.ListField(
        child=s.CharField(), max_length=10, default=list, help_text="A fresh list in each game."
    )
    rivals = s.ListField(
        child=s.IntegerField(), max_length=10, default=list, help_text="The caller's own rosters."
    )
    games_each = s.IntegerField(min_value=1, max_value=MOST_GAMES, default=20)


class TrialRate(s.Serializer[Any]):
    scenario = s.CharField()
    opponent = s.CharField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    rate = s.FloatField()
    interval = s.ListField(child=s.FloatField(), help_text="Wilson's 95% interval.")


class TrialFigures(s.Serializer[Any]):
    overall = TrialRate()
    by_opponent = TrialRate(many=True)
    by_matchup = TrialRate(many=True)


class TrialReport(s.ModelSerializer[Trial]):
    games = s.IntegerField(source="plan.games")
    figures = s.SerializerMethodField()

    class Meta:
        model = Trial
        fields = ["id", "roster", "running", "played", "games", "fault", "figures", "created_at"]

    @extend_schema_field(TrialFigures)
    def get_figures(self, trial: Trial) -> Any:
        return TrialFigures(figures_of(trial)).data


class _OwnTrials(generics.GenericAPIView[Trial]):
    queryset = Trial.objects.none()
    serializer_class = TrialReport

    def get_queryset(self) -> QuerySet[Trial]:
        return caller(self.request).trials.all()


class Trials(_OwnTrials, generics.ListAPIView[Trial]):
    """The caller's tests of their rosters."""

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return page_of_large_items(request, self.get_queryset(), lambda t: TrialReport(t).data)

    @extend_schema(request=NewTrial, responses={201: TrialReport})
    def post(self, request: Request) -> Response:
        """Have bots play a roster against chosen forces and scenarios."""
        body, user = parsed(NewTrial, request.data), caller(request)
        saved, *rivals = (own_roster(user, id) for id in (body["roster"], *body["rivals"]))
        admit(request, STARTS)
        trial = start_trial(saved, body["scenarios"], body["factions"], rivals, body["games_each"])
        return Response(TrialReport(trial).data, 201)


class OneTrial(_OwnTrials, generics.RetrieveAPIView[Trial]):
    """A test's progress, and its figures so far."""


class Stop(_OwnTrials):
    @extend_schema(request=None)
    def post(self, request: Request, pk: int) -> Response:
        """Play no more games."""
        trial = self.get_object()
        stop_trial(trial)
        return Response(TrialReport(trial).data)
