"""A campaign's map: its sectors, teams, stakes and boons."""

from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.base.api.parsing import parsed
from campaigns.seasons.api.base import OptionalText, SeasonView, SectorField, Shape, ids_field
from campaigns.seasons.operations.war import set_boon, stake_sector
from campaigns.seasons.queries import stakes
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import War, war_of
from engine.war.maps import LONGEST_RULE, MOST_LIMIT, MOST_POINTS, Boon, Sector


class BoonSerializer(Shape):
    limit = s.IntegerField(default=0, min_value=0, max_value=MOST_LIMIT)
    points = s.IntegerField(default=0, min_value=0, max_value=MOST_POINTS)
    rule = OptionalText(max_length=LONGEST_RULE)


class SectorSerializer(Shape):
    id = s.CharField()
    name = s.CharField()
    about = s.CharField()
    neighbours = s.ListField(child=s.CharField())
    holder = s.CharField(allow_null=True, help_text="A team's id.")
    home = s.BooleanField(help_text="Whether it is its holder's home, which cannot fall.")
    scenario = s.CharField(allow_null=True, help_text="The mission that it suggests.")
    boon = BoonSerializer()


class TeamSerializer(Shape):
    id = s.CharField(source="team.id")
    name = s.CharField(source="team.name")
    forces = ids_field(source="team.forces")
    rank = s.IntegerField()
    sectors = s.IntegerField()
    wins = s.IntegerField()
    points = s.IntegerField()


class FightSerializer(Shape):
    report = s.IntegerField(source="played.report")
    sector = s.CharField(source="sector.id")
    before = s.CharField(allow_null=True, help_text="The team that held the sector.")
    after = s.CharField(allow_null=True)


class WarMapSerializer(Shape):
    name = s.CharField()
    sectors = SectorSerializer(many=True)
    teams = TeamSerializer(many=True, help_text="Best first.")
    fights = FightSerializer(many=True, help_text="In the order of play.")


class TableSerializer(Shape):
    forces = s.RegexField(
        r"\A[0-9]{1,10}(, ?[0-9]{1,10}){0,15}\Z",
        error_messages={"invalid": "Give the forces' ids, with commas between them."},
    )


class StakesSerializer(Shape):
    sectors = s.ListField(child=s.CharField(), help_text="Empty if the forces are of one team.")
    proposed = SectorField()


class StakeSerializer(Shape):
    sector = s.CharField(max_length=40)
    its_mission = s.BooleanField(
        default=False, help_text="Play the sector's mission in place of the round's."
    )


class StakedSerializer(Shape):
    match = s.IntegerField(source="pk")
    sector = s.CharField()
    scenario = s.CharField(source="mission.scenario")


def _war(state: SeasonState) -> War:
    war = war_of(state)
    if war is None:
        raise Http404("This campaign has no map.")
    return war


def _sector(state: SeasonState, war: War, sector: Sector) -> dict[str, Any]:
    mission = stakes.suggested_mission(state.season, sector)
    return {
        **{name: getattr(sector, name) for name in ("id", "name", "about", "neighbours", "boon")},
        "holder": war.holders.get(sector.id),
        "home": sector.id in war.control.homes,
        "scenario": mission and mission.scenario,
    }


class MapView(SeasonView):
    @extend_schema(responses=WarMapSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Who holds each sector, the teams' standings, and every fight so far."""
        war = _war(self.state)
        whole = {
            "name": war.map.name,
            "sectors": [_sector(self.state, war, sector) for sector in war.map.sectors],
            "teams": team_standings(self.state),
            "fights": war.fights,
        }
        return Response(WarMapSerializer(whole).data)


class StakesView(SeasonView):
    @extend_schema(parameters=[TableSerializer], responses=StakesSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The sectors that these forces may fight over."""
        _war(self.state)
        ids = [*map(int, parsed(TableSerializer, request.query_params)["forces"].split(","))]
        for force in (force for force in ids if force not in self.state.entrants):
            raise s.ValidationError({"forces": [f"Force {force} is not in this campaign."]})
        whole = {
            "sectors": [sector.id for sector in stakes.stakes_for(self.state, ids)],
            "proposed": stakes.proposals(self.state, [ids], "")[0],
        }
        return Response(StakesSerializer(whole).data)


class BoonView(SeasonView):
    @extend_schema(request=BoonSerializer, responses=SectorSerializer)
    def put(self, request: Request, id: int, sector: str) -> Response:
        """Replace a sector's boon."""
        set_boon(self.season, self.actor, sector, Boon(**self.body(BoonSerializer)))
        war = _war(state := self.reloaded())
        return Response(SectorSerializer(_sector(state, war, war.map.by_id[sector])).data)


class StakeView(SeasonView):
    @extend_schema(request=StakeSerializer, responses=StakedSerializer)
    def put(self, request: Request, id: int, match: int | None = None) -> Response:
        """Pick the sector of a match, or of the next mission of a campaign at one table."""
        asked = self.body(StakeSerializer)
        staked = stake_sector(self.season, self.actor, match, asked["sector"], asked["its_mission"])
        return Response(StakedSerializer(staked).data)
