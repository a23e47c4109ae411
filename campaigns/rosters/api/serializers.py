from typing import Any

from rest_framework import serializers

from campaigns.rosters.files import json_file
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.names import LONGEST_NAME
from campaigns.rosters.queries import price_changes
from engine.core.problems import MOST_COPIES, MOST_FRAGS, MOST_POINTS, MOST_ROWS


def limit_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=MOST_POINTS, required=False)


class RosterRowSerializer(serializers.Serializer[Any]):
    unit = serializers.CharField(help_text="An id or a name from the game's catalogue.")
    name = serializers.CharField(max_length=LONGEST_NAME, required=False, allow_blank=True)
    count = serializers.IntegerField(min_value=1, max_value=MOST_COPIES, required=False)
    options = serializers.DictField(
        child=serializers.IntegerField(min_value=0, max_value=MOST_COPIES), required=False
    )
    level = serializers.IntegerField(min_value=1, required=False)
    frags = serializers.IntegerField(min_value=0, max_value=MOST_FRAGS, required=False)
    bonus = serializers.CharField(required=False, allow_blank=True)
    points = serializers.IntegerField(read_only=True)


def rows_field() -> serializers.ListField:
    return serializers.ListField(child=RosterRowSerializer(), max_length=MOST_ROWS, required=False)


class RosterPriceChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    old = serializers.IntegerField()
    new = serializers.IntegerField()


class RosterPreviewSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_blank=True)
    system = serializers.CharField()
    catalogue = serializers.CharField(help_text="The version of the catalogue that priced it.")
    limit = serializers.IntegerField()
    points = serializers.IntegerField()
    legal = serializers.BooleanField()
    problems = serializers.ListField(child=serializers.CharField())
    units = RosterRowSerializer(many=True)
    notes = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="What an import skipped or guessed.",
    )


class SavedRosterSerializer(RosterPreviewSerializer):
    id = serializers.IntegerField()
    faction = serializers.CharField()
    revision = serializers.IntegerField()
    archived = serializers.BooleanField()
    share_path = serializers.CharField(allow_blank=True, help_text="Empty unless it is shared.")
    price_changes = RosterPriceChangeSerializer(many=True, help_text="What repricing would change.")


class NewRosterSerializer(serializers.Serializer[Any]):
    system = serializers.CharField()
    starter = serializers.CharField(
        required=False, help_text="A starter force's id, for its units."
    )
    name = serializers.CharField(max_length=LONGEST_NAME, required=False)
    faction = serializers.CharField(required=False, help_text="For a roster with no units yet.")
    limit = limit_field()
    units = rows_field()


class RosterChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=LONGEST_NAME, required=False)
    limit = limit_field()
    archived = serializers.BooleanField(required=False)
    units = rows_field()
    revision = serializers.IntegerField(
        required=False, help_text="409 unless it is still this one."
    )


class RosterUploadSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(allow_empty_file=True)
    system = serializers.CharField()
    limit = limit_field()
    encoding = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=40,
        help_text="Of a text file, such as `windows-1250`. Without it, the likeliest is taken.",
    )


class RosterFillSerializer(serializers.Serializer[Any]):
    seed = serializers.IntegerField(required=False, help_text="The same seed gives the same force.")


class RosterFilterSerializer(serializers.Serializer[Any]):
    archived = serializers.BooleanField(default=False)


def describe_force(force: ForceList) -> dict[str, Any]:
    return {
        "name": force.roster.name,
        "system": force.roster.system,
        "catalogue": force.catalogue.version,
        "limit": force.limit,
        "points": force.points,
        "legal": force.legal,
        "problems": [problem.text for problem in force.problems],
        "units": json_file.units_of(force),
    }


def describe_roster(saved: SavedRoster) -> dict[str, Any]:
    return {
        "id": saved.pk,
        **describe_force(saved.force),
        "faction": saved.faction,
        "revision": saved.revision,
        "archived": saved.archived,
        "share_path": saved.share_path,
        "price_changes": [vars(change) for change in price_changes(saved)],
    }
