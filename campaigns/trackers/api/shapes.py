"""What the routes of trackers accept and reply."""

from rest_framework import serializers as s

from campaigns.seasons.api.base import OptionalText, Shape, id_field, ids_field, sector_field
from campaigns.trackers.models import Tracker
from engine.tracking.marks import LONGEST_KEY


class NewTrackerSerializer(Shape):
    match = id_field(default=None, allow_null=True)
    scenario = OptionalText(max_length=60, help_text="By default, the mission that is due.")
    forces = ids_field(default=list)
    entrants = ids_field(default=list, help_text="A league's word for `forces`.")


class TrackerSeatSerializer(Shape):
    seat = s.CharField(max_length=40)
    name = OptionalText(max_length=100)
    roster = id_field(default=None, allow_null=True)
    starter = OptionalText(max_length=60)


class LoneTrackerSerializer(Shape):
    system = s.CharField(max_length=40)
    scenario = s.CharField(max_length=60)
    seats = s.ListField(child=TrackerSeatSerializer(), max_length=16)


class NewMarkSerializer(Shape):
    key = s.CharField(
        max_length=LONGEST_KEY,
        trim_whitespace=False,
        help_text="Made up by the client. A repeated one adds nothing.",
    )
    mark = s.DictField(help_text="A kill, wound, acted, spawn, count, turn or undo.")
    clock = s.IntegerField(
        default=None,
        allow_null=True,
        min_value=0,
        help_text="When a client that was offline made it, in milliseconds since 1970.",
    )


class TrackerMarkSerializer(Shape):
    key = s.CharField()
    mark = s.JSONField(source="marked.mark")
    clock = s.IntegerField()
    author = s.CharField()


class VerdictSerializer(Shape):
    winners = s.ListField(
        child=s.JSONField(), max_length=16, help_text="Entrants' ids, or seats. Empty for a draw."
    )
    by_objective = s.BooleanField(default=False)
    sector = sector_field()


class TrackerPlayerSerializer(Shape):
    seat = s.CharField()
    name = s.CharField()
    entrant = s.IntegerField(allow_null=True)


class TrackedCasualtySerializer(Shape):
    by = s.CharField(allow_null=True)
    of = s.CharField()
    count = s.IntegerField()


class ListedTrackerSerializer(Shape):
    id = s.IntegerField()
    name = s.CharField()
    system = s.CharField()
    scenario = s.CharField()
    status = s.CharField(help_text=f"One of: {', '.join(Tracker.Status.values)}.")
    season = s.IntegerField(source="season_id", allow_null=True)
    match = s.IntegerField(source="match_id", allow_null=True)
    players = TrackerPlayerSerializer(many=True)
    winners = s.ListField(child=s.CharField(), help_text="Seats, as the game was last finished.")
    by_objective = s.BooleanField()
    report = s.IntegerField(source="report_id", allow_null=True)


class TrackerSerializer(ListedTrackerSerializer):
    token = s.CharField(allow_null=True, help_text="For `Tracker-Token`. Null for a spectator.")
    sheet = s.JSONField(help_text="All that can be marked.")
    tally = s.JSONField()
    casualties = TrackedCasualtySerializer(many=True)
    unreported_kills = s.BooleanField(help_text="Late marks have changed the casualties.")


class TrackerTimelineSerializer(Shape):
    start = s.JSONField(help_text="Each seat's figures before the first turn.")
    turns = s.JSONField(help_text="Each turn's kills, spawns and objectives, and its figures.")
