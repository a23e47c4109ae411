"""Editing a force in place."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.rosters.names import LONGEST_NAME
from campaigns.seasons.api.base import OptionalText, SeasonView, Shape
from campaigns.seasons.api.entrant_shapes import (
    CampaignUnitSerializer,
    EntrantSerializer,
    TrackSerializer,
    units_data,
)
from campaigns.seasons.api.entrants import EntrantAction
from campaigns.seasons.operations import refits
from campaigns.seasons.queries.refits import refit_of
from campaigns.seasons.state import SeasonState
from engine.core.problems import MOST_COPIES, MOST_ROWS
from engine.core.roster import RosterUnit


class EditedUnitSerializer(Shape):
    id = OptionalText(max_length=40, help_text="The unit that this continues. A new one has none.")
    unit_id = s.CharField(max_length=100)
    name = OptionalText(max_length=LONGEST_NAME)
    count = s.IntegerField(min_value=1, max_value=MOST_COPIES, default=1)
    options = s.DictField(child=s.IntegerField(min_value=0, max_value=MOST_COPIES), default=dict)


class EditedUnitsSerializer(Shape):
    units = s.ListField(child=EditedUnitSerializer(), max_length=MOST_ROWS)


class NoteSerializer(Shape):
    reason = OptionalText(max_length=250)


class UnsavedRefitSerializer(Shape):
    limit = s.IntegerField()
    points = s.IntegerField()
    changed = s.BooleanField(help_text="Whether it differs from the force.")
    problems = s.ListField(child=s.CharField(), help_text="Why it cannot be saved.")
    units = CampaignUnitSerializer(many=True)
    leaving = TrackSerializer(many=True, help_text="The veterans that saving would remove.")


def _refit_reply(state: SeasonState, entrant: int) -> Response:
    refit = refit_of(state, entrant)
    force = refit.force
    data = {
        "limit": force.limit,
        "points": force.points,
        "changed": refit.is_changed,
        "problems": [refit.objection] if refit.objection else [p.text for p in force.problems],
        "units": units_data(force.catalogue, force.roster),
        "leaving": refit.leaving,
    }
    return Response(UnsavedRefitSerializer(data).data)


class UnsavedRefitView(SeasonView):
    @extend_schema(responses=UnsavedRefitSerializer)
    def get(self, request: Request, id: int, entrant: int) -> Response:
        """The force with the edits that have yet to be saved."""
        self.actor.must_speak_for(self.state, entrant)
        return _refit_reply(self.state, entrant)

    @extend_schema(request=EditedUnitsSerializer, responses=UnsavedRefitSerializer)
    def put(self, request: Request, id: int, entrant: int) -> Response:
        """Edit the force. It need not be legal, and nothing counts until it is saved."""
        self.actor.must_speak_for(self.state, entrant)
        rows = [self._row(unit) for unit in self.body(EditedUnitsSerializer)["units"]]
        refits.set_units(self.season, self.actor, entrant, rows)
        return _refit_reply(self.reloaded(), entrant)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, entrant: int) -> Response:
        """Discard the edits."""
        refits.discard_refit(self.season, self.actor, entrant)
        return Response(status=204)

    def _row(self, unit: dict[str, Any]) -> RosterUnit:
        options = {id: number for id, number in unit["options"].items() if number}
        rules = self.season.rules.forces
        # A reply names a nameless unit by its kind, and may be sent back as it came.
        kind = rules.catalogue.unit_name(unit["unit_id"]) if rules else ""
        name = "" if unit["name"] == kind else unit["name"]
        return RosterUnit(unit["unit_id"], name, unit["count"], options, ref=unit["id"])


class SaveRefitView(EntrantAction):
    @extend_schema(request=NoteSerializer, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Make the edits the force."""
        refits.save_refit(self.season, self.actor, entrant, **self.body(NoteSerializer))
        return self.reply(entrant)


class KeepForceView(EntrantAction):
    @extend_schema(request=None, responses=EntrantSerializer)
    def post(self, request: Request, id: int, entrant: int) -> Response:
        """Keep the force as it is, though the limit has changed. Any edits are discarded."""
        refits.keep_force(self.season, self.actor, entrant)
        return self.reply(entrant)
