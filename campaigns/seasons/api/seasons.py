"""Campaigns and leagues themselves: making them, their settings, their people and their end."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import caller
from campaigns.base.api.parsing import parsed
from campaigns.games.queries.opponents import usual_bot
from campaigns.rosters.choices import picked_roster
from campaigns.seasons.api.base import REPEATABLE, OptionalText, SeasonView, Shape
from campaigns.seasons.api.entrant_shapes import RosterChoiceSerializer
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import MOST_MISSIONS
from campaigns.seasons.operations import mistakes
from campaigns.seasons.operations.people import add_organiser, remove_organiser, renew_invitation
from campaigns.seasons.operations.settings import change_settings, create_season, set_closed
from campaigns.seasons.operations.solo import start_solo
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.seasons import seasons_open_to
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import RANGES, SETTINGS
from campaigns.seasons.state import SeasonState, load, load_each
from engine.core.datafiles import MOST_CHARACTERS
from engine.systems import system_named
from engine.war.maps import read_map

OWN_MAP = "own"


class MissionSerializer(Shape):
    """A scenario's id alone will do."""

    scenario = s.CharField(max_length=60)
    name = s.CharField(default="", max_length=100)
    files = s.DictField(
        child=s.CharField(max_length=MOST_CHARACTERS, trim_whitespace=False),
        default=dict,
        write_only=True,
    )

    def to_internal_value(self, data: Any) -> Mission:
        whole = {"scenario": data} if isinstance(data, str) else data
        return Mission(**super().to_internal_value(whole))


class SeasonSettingsSerializer(Shape):
    options = s.DictField(required=False)
    missions = MissionSerializer(many=True, required=False)
    files = s.DictField(
        child=s.CharField(max_length=MOST_CHARACTERS, trim_whitespace=False),
        required=False,
        write_only=True,
        help_text="Data files for every game, such as decks, by the game's own keys.",
    )

    limits = s.ListField(
        child=s.IntegerField(),
        required=False,
        max_length=MOST_MISSIONS,
        help_text="The points limit of each round or phase. The last holds from then on.",
    )
    phases = s.ListField(
        child=s.DateField(),
        required=False,
        max_length=MOST_MISSIONS,
        help_text="The first day of each phase of open play.",
    )

    map = s.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        max_length=40,
        help_text="A campaign's map, which is a house rule: `theseus`, or null for none. A map "
        f"from a file reads as `{OWN_MAP}`, and sending that back keeps it.",
    )
    map_file = s.CharField(
        required=False,
        write_only=True,
        max_length=MOST_CHARACTERS,
        trim_whitespace=False,
        help_text="The text of a map's file, in place of `map`.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "map_file" in attrs:
            attrs["map"] = read_map("map_file", attrs.pop("map_file"))
        elif attrs.get("map") == OWN_MAP:
            del attrs["map"]
        return attrs

    def get_fields(self) -> dict[str, Any]:
        return {name: _setting_field(name) for name in SETTINGS} | super().get_fields()


def _setting_field(name: str) -> "s.Field[Any, Any, Any, Any]":
    """Ranges are left to `apply_settings`, whose refusal names the setting."""
    setting = SETTINGS[name]
    options: dict[str, Any] = {"required": False, "help_text": setting.help_text or None}
    if name in RANGES:
        return s.IntegerField(**options)
    if setting.choices:
        return s.ChoiceField(list(setting.choices), **options)
    if setting.max_length:
        return s.CharField(max_length=setting.max_length, **options)
    return s.BooleanField(**options)


class NewSeasonSerializer(SeasonSettingsSerializer):
    name = s.CharField(max_length=SETTINGS["name"].max_length)
    system = s.CharField(max_length=40)


class SeasonSerializer(NewSeasonSerializer):
    id = s.IntegerField()
    status = s.CharField()
    over = s.BooleanField()
    rated = s.BooleanField(help_text="False if the site's owner took it out of the ratings.")
    champions = s.ListField(child=s.IntegerField())
    organisers = s.ListField(child=s.CharField())
    invitation = s.CharField(allow_null=True, help_text="Shown to organisers only.")


class SoloSerializer(RosterChoiceSerializer):
    system = s.CharField(max_length=40)
    name = s.CharField(default="", max_length=100)
    faction = s.CharField(default="", max_length=40)
    bot = s.CharField(default="", max_length=40)
    scenario = s.CharField(default="", max_length=60, help_text="To play only this one.")
    map = OptionalText(max_length=40, help_text="To fight a war of several tables on this map.")
    enemies = s.ListField(child=s.CharField(max_length=40), default=list)
    options = s.DictField(required=False, help_text="The game's options, such as a difficulty.")


class OrganiserSerializer(Shape):
    username = s.CharField(max_length=150)


class KeepLinksSerializer(Shape):
    keep_links = s.BooleanField(default=False)


def season_data(state: SeasonState, actor: Actor) -> Any:
    season = state.season
    settings = NewSeasonSerializer().get_fields().keys() - {"map", "map_file"}
    whole = {name: getattr(season, name) for name in settings} | {
        "map": season.war_map and (season.war_map.id or OWN_MAP),
        "id": season.pk,
        "status": schedule.status_of(state),
        "over": schedule.is_over(state),
        "rated": season.rated,
        "champions": [entrant.pk for entrant in schedule.champions(state)],
        "organisers": [user.username for user in season.organisers.all()],
        "invitation": season.invitation if actor.organises(state) else None,
    }
    return SeasonSerializer(whole).data


class SeasonAction(SeasonView):
    def reply(self) -> Response:
        return Response(season_data(self.reloaded(), self.actor))


class SeasonsView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(responses=SeasonSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The caller's own, and the public ones."""
        seasons = seasons_open_to(self.actor).filter(kind=self.season_kind)
        queue_if_large(request, seasons)
        return self.page(
            seasons, lambda page: [season_data(e, self.actor) for e in load_each(page)]
        )

    @extend_schema(
        request=NewSeasonSerializer, responses={201: SeasonSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request) -> Response:
        asked = self.body(NewSeasonSerializer)
        system, user = asked.pop("system"), caller(request)
        season = create_season(self.season_kind, system, user, asked, self.key)
        return Response(season_data(load(season), self.actor), 201)


class SoloView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(
        request=SoloSerializer, responses={201: SeasonSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request) -> Response:
        """A private campaign against bots."""
        asked, user = self.body(SoloSerializer), caller(request)
        system = asked["system"]
        asked["roster"] = picked_roster(user, system, None, asked["roster"], asked.pop("starter"))
        asked["bot"] = asked["bot"] or usual_bot(system_named(system))
        asked["war_map"] = asked.pop("map")
        season = start_solo(user, key=self.key, **asked)
        return Response(season_data(load(season), self.actor), 201)


class OneSeasonView(SeasonAction):
    costly_methods = ["PATCH"]

    @extend_schema(responses=SeasonSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(season_data(self.state, self.actor))

    @extend_schema(request=SeasonSettingsSerializer, responses=SeasonSerializer)
    def patch(self, request: Request, id: int) -> Response:
        change_settings(self.season, self.actor, self.body(SeasonSettingsSerializer))
        return self.reply()

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Hide it from everyone. An organiser can restore it for 30 days."""
        mistakes.delete_season(self.season, self.actor)
        return Response(status=204)


class RestoreView(SeasonView):
    loads_season = False

    @extend_schema(request=None, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        season = mistakes.restore_season(self.season_kind, id, self.actor)
        return Response(season_data(load(season), self.actor))


class RenewInvitationView(SeasonAction):
    @extend_schema(request=None, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Replace the invitation, so that the old one admits nobody."""
        renew_invitation(self.season, self.actor)
        return self.reply()


class OrganisersView(SeasonAction):
    @extend_schema(request=OrganiserSerializer, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        add_organiser(self.season, self.actor, **self.body(OrganiserSerializer))
        return self.reply()


class OneOrganiserView(SeasonAction):
    @extend_schema(parameters=[KeepLinksSerializer], responses={200: SeasonSerializer})
    def delete(self, request: Request, id: int, username: str) -> Response:
        """This also replaces the invitation and every guest's link, unless they are kept."""
        asked = parsed(OrganiserSerializer, {"username": username})
        asked |= parsed(KeepLinksSerializer, request.query_params)
        remove_organiser(self.season, self.actor, **asked)
        return self.reply()


class CloseView(SeasonAction):
    @extend_schema(request=None, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """End it as it stands."""
        set_closed(self.season, self.actor, True)
        return self.reply()


class ReopenView(SeasonAction):
    @extend_schema(request=None, responses=SeasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        set_closed(self.season, self.actor, False)
        return self.reply()
