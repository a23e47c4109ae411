"""What the routes of entrants accept and reply."""

from typing import Any

from rest_framework import serializers as s

from campaigns.seasons.api.base import OptionalText, ReasonSerializer, Shape, id_field
from campaigns.seasons.models import Entrant
from campaigns.seasons.queries import limits
from campaigns.seasons.queries.forces import Force, forces_of
from campaigns.seasons.queries.teams import LONGEST_TEAM
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import chosen_teams
from engine.core.catalogue import Catalogue
from engine.core.roster import Roster


class RosterChoiceSerializer(Shape):
    roster = id_field(default=None, allow_null=True, help_text="One of the caller's own.")
    starter = OptionalText(max_length=60)


class OwnEntrySerializer(RosterChoiceSerializer):
    name = OptionalText(max_length=100)
    faction = OptionalText(max_length=40)
    team = OptionalText(max_length=LONGEST_TEAM, help_text="On a map. By default, the faction.")
    list_to_follow = s.BooleanField(
        default=False, help_text="Do not draw a force up for `faction`."
    )


class NewEntrantSerializer(OwnEntrySerializer):
    """In a league, a name alone enters a guest."""

    player = OptionalText(max_length=150)
    guest = OptionalText(max_length=100)
    bot = OptionalText(max_length=40)


class EntrantChangeSerializer(Shape):
    name = s.CharField(required=False, max_length=100)
    faction = s.CharField(
        required=False, allow_blank=True, max_length=40, help_text="While there is no roster."
    )
    guest = s.CharField(required=False, max_length=100, help_text="The guest's own name.")
    team = s.CharField(
        required=False, allow_blank=True, max_length=LONGEST_TEAM, help_text="Blank is its faction."
    )


class AwaySerializer(Shape):
    rounds = s.ListField(child=s.IntegerField(), max_length=200)


class RefitSerializer(RosterChoiceSerializer):
    reason = OptionalText(max_length=250)


class UpgradeSerializer(Shape):
    track = s.CharField(max_length=40, help_text="The `key` of one of the force's `tracks`.")
    bonus = s.CharField(max_length=40)


class AdjustmentSerializer(ReasonSerializer):
    track = s.CharField(max_length=40)
    level = s.IntegerField()
    frags = s.IntegerField(default=None, help_text="By default, those that it has.")


class ExtraPointsSerializer(ReasonSerializer):
    points = s.IntegerField(min_value=-1000, max_value=1000, help_text="In all, beside results.")


class CampaignUnitSerializer(Shape):
    id = s.CharField()
    name = s.CharField()
    unit = s.CharField()
    unit_id = s.CharField()
    count = s.IntegerField()
    options = s.DictField(child=s.IntegerField())
    level = s.IntegerField()
    frags = s.IntegerField()
    bonus = s.CharField()


class TrackSerializer(Shape):
    key = s.CharField()
    name = s.CharField()
    level = s.IntegerField()
    frags = s.IntegerField()
    bonus = s.CharField()
    choices = s.DictField(child=s.CharField())


class AwardSerializer(Shape):
    key = s.CharField()
    name = s.CharField()
    earned = s.IntegerField()
    level_before = s.IntegerField()
    level_after = s.IntegerField()
    kept = s.IntegerField()
    reasons = s.ListField(child=s.CharField())


class StepSerializer(Shape):
    seq = s.IntegerField(source="entry.seq")
    report = s.IntegerField(source="played.report", allow_null=True)
    award = AwardSerializer()


class EntrantSerializer(Shape):
    id = s.IntegerField()
    season = s.CharField(help_text="The route of its campaign or league.")
    name = s.CharField()
    faction = s.CharField()
    team = s.CharField(help_text="On a map, whom it fights for: a faction's id, or a team's name.")
    player = s.CharField(allow_null=True)
    guest = s.CharField()
    bot = s.CharField()
    withdrawn = s.BooleanField()
    accepted = s.BooleanField(help_text="False until a member who was entered by name accepts.")
    away = s.ListField(child=s.IntegerField(), help_text="The rounds that they miss.")
    limit = s.IntegerField(help_text="The points limit of their next game.")
    points_to_spend = s.IntegerField(help_text="Above 0 if the limit has risen since their refit.")
    must_refit = s.BooleanField(help_text="Whether their force is not legal at `limit`.")
    guest_token = s.CharField(allow_null=True, help_text="Shown to organisers only.")
    list_to_follow = s.BooleanField(help_text="Whether a campaign's entrant has no force yet.")
    awaits_approval = s.BooleanField()
    units = CampaignUnitSerializer(many=True)
    tracks = TrackSerializer(many=True)
    history = StepSerializer(many=True)


def entrants_data(state: SeasonState, actor: Actor, entrants: Any) -> Any:
    forces = forces_of(state)
    rows = [_entrant(state, actor, entrant, forces.get(entrant.pk)) for entrant in entrants]
    return EntrantSerializer(rows, many=True).data


def units_data(catalogue: Catalogue, roster: Roster) -> list[dict[str, Any]]:
    copied = ("count", "options", "level", "frags", "bonus")
    return [
        {
            "id": row.ref,
            "name": row.name or catalogue.unit_name(row.unit),
            "unit": catalogue.unit_name(row.unit),
            "unit_id": row.unit,
            **{field: getattr(row, field) for field in copied},
        }
        for row in roster.units
    ]


def _entrant(
    state: SeasonState, actor: Actor, entrant: Entrant, force: Force | None
) -> dict[str, Any]:
    rules = state.season.rules.forces
    shown = ("id", "name", "faction", "player", "guest", "bot", "withdrawn", "accepted")
    return {
        **{field: getattr(entrant, field) for field in shown},
        "season": state.season.get_absolute_url().removeprefix("/"),
        "team": chosen_teams(state).get(entrant.pk, entrant.faction),
        "guest_token": (entrant.guest_token or None) if actor.organises(state) else None,
        "awaits_approval": bool(force and force.unapproved),
        "away": state.away.get(entrant.pk, ()),
        "limit": limits.limit_for(state, entrant.pk),
        "points_to_spend": limits.points_to_spend(state, entrant.pk, force.roster) if force else 0,
        "must_refit": bool(force and limits.misfit(state, entrant.pk, force.roster)),
        "list_to_follow": bool(rules and state.season.is_campaign and not force),
        "units": units_data(rules.catalogue, force.roster) if rules and force else [],
        "tracks": force.tracks if force else [],
        "history": force.steps if force else [],
    }
