"""What can be played."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import generics
from rest_framework import serializers as s
from rest_framework.permissions import AllowAny

from campaigns.games.queries.opponents import usual_bot
from engine.core.system import System
from engine.systems import SYSTEMS


class _ValuesField(s.ListField):
    def to_representation(self, data: Any) -> list[Any]:
        return super().to_representation(list(data.values()))


class SystemScenario(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    summary = s.CharField()
    default_seats = s.ListField(child=s.CharField())
    fewest_seats = s.IntegerField()
    most_seats = s.IntegerField()


class SystemOption(s.Serializer[Any]):
    id = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    help = s.CharField()
    default = s.JSONField(help_text="Its type says whether this is a switch, number or choice.")
    least = s.IntegerField()
    most = s.IntegerField()
    choices = s.DictField(child=s.CharField())
    scenarios = s.ListField(child=s.CharField(), help_text="Those it applies to; empty for all.")


class SystemStarter(s.Serializer[Any]):
    id = s.CharField()
    faction = s.CharField()
    name = s.CharField(source="roster.name")


class SystemPairRecord(s.Serializer[Any]):
    bot = s.CharField(help_text="It played both sides, with starter forces.")
    wins = s.DictField(child=s.IntegerField(), help_text="By faction.")
    draws = s.IntegerField()
    lopsided = s.BooleanField()


class SystemDifficulty(s.Serializer[Any]):
    name = s.CharField()
    plays = s.CharField()


class GameSystem(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    factions = s.DictField(child=s.CharField())
    scenarios = _ValuesField(child=SystemScenario())
    options = s.ListField(child=SystemOption())
    starters = s.ListField(child=SystemStarter())
    bots = s.ListField(
        child=s.CharField(),
    )
    bots_for = s.SerializerMethodField(help_text="By faction, from the weakest to the strongest.")
    difficulties = s.DictField(child=SystemDifficulty(), help_text="By the bot's name.")
    usual_bot = s.SerializerMethodField(help_text="It plays a seat for which no one is named.")
    pair_records = s.SerializerMethodField(help_text="By scenario, for tables of two.")

    @extend_schema_field(s.DictField(child=SystemPairRecord(many=True)))
    def get_pair_records(self, system: System[Any]) -> dict[str, Any]:
        found = {id: system.pair_records(id) for id in system.scenarios}
        return {id: SystemPairRecord(each, many=True).data for id, each in found.items() if each}

    def get_usual_bot(self, system: System[Any]) -> str:
        return usual_bot(system)

    def get_bots_for(self, system: System[Any]) -> dict[str, list[str]]:
        return {faction: list(system.bots_for(faction)) for faction in system.factions}


class Systems(generics.ListAPIView[Any]):
    """The games that this site plays, with their scenarios, options, starter forces and bots."""

    permission_classes = [AllowAny]
    serializer_class = GameSystem
    filter_backends = []

    def get_queryset(self) -> Any:
        return list(SYSTEMS.values())
