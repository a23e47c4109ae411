"""The briefing of a pairing."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.seasons.api.base import SeasonView, Shape
from campaigns.seasons.api.entrant_shapes import CampaignUnitSerializer, units_data
from campaigns.seasons.queries.briefings import BriefedSide, match_brief, next_brief


class MapShapeSerializer(Shape):
    kind = s.CharField()
    box = s.ListField(child=s.FloatField(), help_text="Left, top, width and height.")
    text = s.CharField(source="label")
    marks = s.ListField(child=s.CharField())
    starts = s.ListField(child=s.CharField(), help_text="The factions that deploy here.")


class MapPlanSerializer(Shape):
    title = s.CharField()
    shapes = MapShapeSerializer(many=True)


class MapPieceSerializer(Shape):
    name = s.CharField()
    count = s.IntegerField()


class BriefedSideSerializer(Shape):
    entrant = s.IntegerField(source="entrant.pk")
    faction = s.CharField()
    boons = s.SerializerMethodField(help_text="The sectors from which its team has a boon.")
    deployment = s.CharField(source="orders.deployment")
    objectives = s.ListField(child=s.CharField(), source="orders.objectives")
    units = s.SerializerMethodField(help_text="As much of the force as an opponent may know.")

    def get_boons(self, side: BriefedSide) -> list[str]:
        return [sector.id for sector in side.boons]

    @extend_schema_field(CampaignUnitSerializer(many=True))
    def get_units(self, side: BriefedSide) -> list[dict[str, Any]]:
        return units_data(side.force.catalogue, side.force.roster) if side.force else []


class BriefingSerializer(Shape):
    mission = s.CharField()
    limit = s.IntegerField()
    sector = s.CharField(source="sector.id", allow_null=True)
    summary = s.CharField(source="briefing.summary")
    map_note = s.CharField(source="briefing.map_note")
    plans = MapPlanSerializer(many=True, source="briefing.plans")
    key = s.DictField(child=s.CharField(), source="briefing.key", help_text="By kind of shape.")
    pieces = MapPieceSerializer(many=True, source="briefing.pieces")
    rules = s.ListField(child=s.CharField(), source="briefing.rules")
    sides = BriefedSideSerializer(many=True)
    warnings = s.ListField(child=s.CharField())


class BriefingView(SeasonView):
    costly_methods = ["GET"]

    @extend_schema(responses=BriefingSerializer)
    def get(self, request: Request, id: int, match: int | None = None) -> Response:
        """How to set a match up on a real table, or the next mission of a campaign at one."""
        brief = next_brief(self.state) if match is None else match_brief(self.state, match)
        return Response(BriefingSerializer(brief).data)
