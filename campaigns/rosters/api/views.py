from typing import Any

from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec.structs import replace
from rest_framework import status
from rest_framework.generics import GenericAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.accounts.callers import caller
from campaigns.base.api.paging import page_of_large_items
from campaigns.base.api.parsing import parsed
from campaigns.base.errors import Refused
from campaigns.base.turns.costs import admit
from campaigns.rosters import costs, operations
from campaigns.rosters.api import serializers as shapes
from campaigns.rosters.api.downloads import DownloadView, export_schema
from campaigns.rosters.api.serializers import SavedRosterSerializer, describe_roster
from campaigns.rosters.files import json_file
from campaigns.rosters.files.decoding import MOST_BYTES
from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.files.reading import Reading, read_roster, resolve
from campaigns.rosters.files.writing import download
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import own_roster, rosters_of, starter_roster
from campaigns.rosters.systems import all_rules, rules_of
from engine.core.forces import ForceRules
from engine.core.roster import Roster
from engine.systems import SYSTEMS


def _with_units(rules: ForceRules, roster: Roster, units: list[dict[str, Any]]) -> Roster:
    try:
        rows = resolve(json_file.draft_of({"units": units}), rules).force.roster.units
    except Unreadable as fault:
        raise Refused(str(fault), "units") from fault
    return rules.with_force_ranks(replace(roster, units=rows))


def _read_upload(request: Request) -> Reading:
    body = parsed(shapes.RosterUploadSerializer, request.data)
    file = body["file"]
    admit(request, costs.IMPORTS)
    content, encoding = file.read(MOST_BYTES + 1), body.get("encoding", "")
    return read_roster(content, body["system"], body.get("limit"), file.name, encoding)


class RostersView(GenericAPIView[SavedRoster]):
    queryset = SavedRoster.objects.none()
    filter_backends = ()

    @extend_schema(
        operation_id="rosters_list",
        parameters=[shapes.RosterFilterSerializer],
        responses=SavedRosterSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The caller's rosters."""
        wanted = parsed(shapes.RosterFilterSerializer, request.query_params)
        return page_of_large_items(request, rosters_of(caller(request), **wanted), describe_roster)

    @extend_schema(request=shapes.NewRosterSerializer, responses={201: SavedRosterSerializer})
    def post(self, request: Request) -> Response:
        """Save a draft, legal or not: empty, from `units`, or from a starter force."""
        body = parsed(shapes.NewRosterSerializer, request.data)
        rules = rules_of(body["system"])
        if "starter" not in body:
            roster = _with_units(rules, Roster(body["system"]), body.get("units", []))
        elif "units" not in body:
            roster = starter_roster(body["system"], body["starter"])
        else:
            raise Refused("Give a starter force or units, not both.")
        roster = replace(roster, name=body.get("name", roster.name))
        limit = body.get("limit", rules.natural_limit(roster))
        saved = operations.create_roster(caller(request), roster, limit, body.get("faction", ""))
        return Response(describe_roster(saved), status.HTTP_201_CREATED)


class RosterView(APIView):
    @extend_schema(responses=SavedRosterSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(describe_roster(own_roster(caller(request), id)))

    @extend_schema(request=shapes.RosterChangeSerializer, responses=SavedRosterSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Rename or archive it, or change its limit or its units."""
        saved = own_roster(caller(request), id)
        body = parsed(shapes.RosterChangeSerializer, request.data)
        if (units := body.pop("units", None)) is not None:
            body["edit"] = lambda rules, roster: _with_units(rules, roster, units)
        operations.change_roster(saved, **body)
        return Response(describe_roster(saved))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Delete it for good. Games and forces that were made from it stay as they are."""
        operations.delete_roster(own_roster(caller(request), id))
        return Response(status=status.HTTP_204_NO_CONTENT)


class ImportView(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=shapes.RosterUploadSerializer, responses={201: SavedRosterSerializer})
    def post(self, request: Request) -> Response:
        """Save a CSV, XLSX, text, JSON or .rosz file as a roster, legal or not."""
        reading = _read_upload(request)
        force = reading.force
        saved = operations.create_roster(caller(request), force.roster, force.limit, force.faction)
        return Response(describe_roster(saved) | {"notes": reading.notes}, status.HTTP_201_CREATED)


class PreviewView(APIView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=shapes.RosterUploadSerializer, responses=shapes.RosterPreviewSerializer)
    def post(self, request: Request) -> Response:
        """What importing this file would save."""
        reading = _read_upload(request)
        return Response(shapes.describe_force(reading.force) | {"notes": reading.notes})


class ExportView(DownloadView):
    @export_schema
    def get(self, request: Request, id: int, kind: str) -> HttpResponse:
        saved = own_roster(caller(request), id)
        costs.admit_export(request, kind)
        return download(saved.force, kind, request.query_params.get("paper"))


class FillView(APIView):
    @extend_schema(request=shapes.RosterFillSerializer, responses=SavedRosterSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Complete it legally, and spend what can be spent."""
        saved = own_roster(caller(request), id)
        admit(request, costs.FILLS)
        operations.fill_roster(saved, **parsed(shapes.RosterFillSerializer, request.data))
        return Response(describe_roster(saved))


class CloneView(APIView):
    @extend_schema(request=None, responses={201: SavedRosterSerializer})
    def post(self, request: Request, id: int) -> Response:
        clone = operations.clone_roster(caller(request), own_roster(caller(request), id))
        return Response(describe_roster(clone), status.HTTP_201_CREATED)


class RepriceView(APIView):
    @extend_schema(request=None, responses=SavedRosterSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Move it to the present catalogue's prices."""
        saved = own_roster(caller(request), id)
        operations.reprice_roster(saved)
        return Response(describe_roster(saved))


class ShareView(APIView):
    @extend_schema(request=None, responses=SavedRosterSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Give it a read-only link, unless it has one."""
        saved = own_roster(caller(request), id)
        operations.share_roster(saved)
        return Response(describe_roster(saved))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Revoke its link for good."""
        operations.revoke_link(own_roster(caller(request), id))
        return Response(status=status.HTTP_204_NO_CONTENT)


class CatalogueView(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, system: str) -> Response:
        """A game's units, options, prices and starter forces."""
        if system not in all_rules():
            raise Http404("No such game has force lists.")
        catalogue, starters = rules_of(system).catalogue, SYSTEMS[system].starters
        return Response(
            {"version": catalogue.version, "catalogue": catalogue, "starters": starters}
        )
