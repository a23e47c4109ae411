"""What the routes of reports accept and reply."""

from rest_framework import serializers as s

from campaigns.seasons.api.base import (
    OptionalText,
    ReasonSerializer,
    SectorField,
    Shape,
    id_field,
    ids_field,
    sector_field,
)
from campaigns.seasons.api.entrant_shapes import AwardSerializer
from campaigns.seasons.models import Report

MOST_LINES = 500


class LossSerializer(Shape):
    by = s.CharField(default=None, allow_null=True, max_length=40)
    of = s.CharField(max_length=40)
    count = s.IntegerField(default=1, min_value=1, max_value=1000)
    spawned = s.BooleanField(default=False, help_text="Spawned in play, and of the unit's kind.")


class SpawnedLossSerializer(Shape):
    """Name the `model`, and its `force` if several spawn; or, with `of`, a unit of its kind."""

    by = s.CharField(default=None, allow_null=True, max_length=40)
    force = id_field(default=None)
    model = OptionalText(max_length=60)
    of = OptionalText(max_length=40)
    count = s.IntegerField(default=1, min_value=1, max_value=1000)


class MatchResultSerializer(Shape):
    winners = ids_field(help_text="Empty for a draw.")
    absent = ids_field(default=list, help_text="Who forfeited. Everyone calls the match off.")
    by_objective = s.BooleanField(default=False)
    casualties = s.ListField(child=LossSerializer(), default=list, max_length=MOST_LINES)
    spawned = s.ListField(child=SpawnedLossSerializer(), default=list, max_length=MOST_LINES)
    played_at = s.DateTimeField(default=None, allow_null=True)
    replaces = id_field(
        default=None, allow_null=True, help_text="The result that this corrects, or an open report."
    )
    sector = sector_field()
    reprice = s.BooleanField(
        default=False, help_text="In a correction: price the kills again, at that day's levels."
    )
    reason = OptionalText(max_length=250)


class NewReportSerializer(MatchResultSerializer):
    scenario = OptionalText(max_length=60, help_text="By default, the mission that is due.")
    forces = ids_field()


class LeagueReportSerializer(MatchResultSerializer):
    scenario = OptionalText(max_length=60, help_text="By default, the mission that is due.")
    entrants = ids_field(source="forces")


class SettlementSerializer(ReasonSerializer):
    uphold = s.BooleanField()


class CasualtySerializer(Shape):
    force = s.CharField(source="seat")
    of = s.CharField(source="ref", help_text="Empty for a spawned model.")
    model = s.CharField()
    level = s.IntegerField()
    by_force = s.CharField(source="by_seat", allow_null=True)
    by = s.CharField(source="by_ref", allow_null=True)


class RulingSerializer(Shape):
    by = s.CharField()
    reason = s.CharField()
    overruled = s.BooleanField(help_text="Whether an organiser reported the game otherwise.")
    instead = s.IntegerField(allow_null=True, help_text="The report that now tells of the game.")


class ReversalRequestSerializer(Shape):
    by = s.CharField()
    reason = s.CharField()
    rivals = ids_field(help_text="Any one of them may agree or refuse.")


class ConcessionSerializer(Shape):
    game = s.IntegerField(help_text="The online game, which goes on and will report itself.")
    conceded = ids_field()


class ReportSerializer(Shape):
    id = s.IntegerField()
    status = s.CharField(help_text=f"One of: {', '.join(Report.Status.values)}.")
    match = s.IntegerField(source="match_id", allow_null=True)
    game = s.IntegerField(source="battle.game", allow_null=True)
    typed_dice = s.BooleanField(source="battle.typed_dice")
    scenario = s.CharField(source="battle.scenario")
    sector = SectorField(source="battle.sector")
    played_at = s.DateTimeField(source="battle.played_at")
    forces = ids_field(source="battle.entrants")
    winners = ids_field(source="battle.winners")
    absent = ids_field(source="battle.absent")
    by_objective = s.BooleanField(source="battle.by_objective")
    casualties = CasualtySerializer(source="battle.casualties", many=True)
    author = s.CharField()
    confirmers = ids_field(help_text="Any one of them is enough.")
    due_at = s.DateTimeField(allow_null=True)
    replaces = s.IntegerField(source="replaces_id", allow_null=True)
    reason = s.CharField()
    objection = s.CharField()


class FullReportSerializer(ReportSerializer):
    ruling = RulingSerializer(allow_null=True, help_text="Why it was set aside or taken back.")
    reversal_request = ReversalRequestSerializer(allow_null=True)


class GainsSerializer(Shape):
    entrant = s.IntegerField()
    awards = AwardSerializer(many=True)


class FigureChangeSerializer(Shape):
    entrant = s.IntegerField()
    what = s.CharField()
    before = s.IntegerField()
    after = s.IntegerField()


class StaleRoundSerializer(Shape):
    round = s.IntegerField()
    seated = s.ListField(child=id_field(), help_text="In the round, and no longer qualified.")
    missing = s.ListField(child=id_field(), help_text="Qualified, and not in the round.")
    may_pair_again = s.BooleanField(help_text="With `POST rounds/N/again/`.")
    text = s.CharField()


class ResultPreviewSerializer(Shape):
    headline = s.CharField()
    gains = GainsSerializer(many=True)
    changes = FigureChangeSerializer(many=True)
    map_changes = s.ListField(child=s.CharField())
    warnings = s.ListField(child=s.CharField(), default=list)
    knockout = StaleRoundSerializer(allow_null=True)
