"""An organiser's work in bulk: names, sheets, guests' links, a night's results and next season."""

from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.links import link_to
from campaigns.base.errors import Refused
from campaigns.base.turns.costs import admit
from campaigns.rosters.files.decoding import MOST_BYTES
from campaigns.seasons.api.base import (
    REPEATABLE,
    OptionalText,
    SeasonView,
    Shape,
    id_field,
    ids_field,
    sector_field,
)
from campaigns.seasons.api.report_shapes import ReportSerializer
from campaigns.seasons.api.seasons import SeasonSerializer, season_data
from campaigns.seasons.costs import COPIES, IMPORTS, NIGHTS
from campaigns.seasons.operations.copies import copy_season
from campaigns.seasons.operations.entrants import MOST_ENTRANTS
from campaigns.seasons.operations.imports import import_sheet, preview_import, take_back_import
from campaigns.seasons.operations.nights import MOST_IN_A_NIGHT, report_night
from campaigns.seasons.queries.imports import ImportPlan
from campaigns.seasons.queries.names import FactionNames
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.sheets.dates import ORDERS
from campaigns.seasons.sheets.pasting import LONGEST_LINE, read_pasted
from campaigns.seasons.sheets.reading import ClubSheet, read_club_sheet
from campaigns.seasons.state import load


class ClubSheetSerializer(Shape):
    file = s.FileField(allow_empty_file=True)
    dates = s.ChoiceField(
        ORDERS, default="", allow_blank=True, help_text="Needed if no date shows the order."
    )
    encoding = OptionalText(max_length=40, help_text="Of a CSV file that is read wrongly.")


class NamesSerializer(Shape):
    names = s.ListField(
        child=s.CharField(max_length=LONGEST_LINE),
        min_length=1,
        max_length=MOST_ENTRANTS,
        help_text="Each is a guest's name, with any faction after a comma.",
    )


class ImportCountsSerializer(Shape):
    entrants = s.IntegerField()
    results = s.IntegerField()


class ImportSerializer(ImportCountsSerializer):
    id = s.IntegerField(allow_null=True, help_text="Null unless something was stored.")
    names = s.ListField(child=s.CharField(), help_text="The new entrants.")
    already_in = s.ListField(child=s.CharField(), help_text="The names that were left out.")
    results_already_in = s.IntegerField()
    notes = s.ListField(child=s.CharField())


class ImportChoiceSerializer(Shape):
    id = id_field()


class GuestLinkSerializer(Shape):
    entrant = s.IntegerField()
    guest = s.CharField()
    link = s.CharField()


class NightLineSerializer(Shape):
    """Name a `match`, or the `entrants` of a game that has none."""

    match = id_field(default=None, allow_null=True)
    entrants = ids_field(default=list)
    winners = ids_field(help_text="Empty for a draw.")
    absent = ids_field(default=list)
    scenario = OptionalText(max_length=60)
    sector = sector_field()
    played_at = s.DateTimeField(default=None, allow_null=True)


class NightSerializer(Shape):
    results = s.ListField(child=NightLineSerializer(), max_length=MOST_IN_A_NIGHT)


class NightReportsSerializer(Shape):
    reports = ReportSerializer(many=True)


class NextSeasonSerializer(Shape):
    name = s.CharField(max_length=100)
    veterans = s.BooleanField(default=False, help_text="Whether forces keep their experience.")


def _import_data(plan: ImportPlan, id: int | None = None) -> Any:
    return {
        "id": id,
        "entrants": len(plan.entrants),
        "results": len(plan.results),
        "names": [entrant.name for entrant in plan.entrants.values()],
        "already_in": plan.names_in,
        "results_already_in": plan.results_in,
        "notes": plan.notes,
    }


class SheetUpload(SeasonView):
    parser_classes = [MultiPartParser]

    def upload(self) -> tuple[ClubSheet, str]:
        """The sheet, and the order of its dates if that was given."""
        self.actor.must_organise(self.state)
        asked = self.body(ClubSheetSerializer)
        admit(self.request, IMPORTS)
        content = asked["file"].read(MOST_BYTES + 1)
        return read_club_sheet(content, asked["encoding"]), asked["dates"]


class ImportView(SheetUpload):
    @extend_schema(request=ClubSheetSerializer, responses={201: ImportSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Add the players or past results of a CSV or XLSX sheet that are not in yet."""
        done = import_sheet(self.season, self.actor, *self.upload())
        return Response(_import_data(done.plan, done.id), 201)


class ImportPreviewView(SheetUpload):
    @extend_schema(request=ClubSheetSerializer, responses=ImportSerializer)
    def post(self, request: Request, id: int) -> Response:
        """What importing this sheet would add. Nothing is stored."""
        return Response(_import_data(preview_import(self.state, self.actor, *self.upload())))


class ImportReversalView(SeasonView):
    costly_methods = ["POST"]

    @extend_schema(request=ImportChoiceSerializer, responses=ImportCountsSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Take back an import's uncorrected results, and its guests who have done nothing since."""
        self.actor.must_organise(self.state)
        taken = take_back_import(self.season, self.actor, **self.body(ImportChoiceSerializer))
        results = len(taken.results) + len(taken.unconfirmed)
        return Response({"entrants": len(taken.entrants), "results": results})


class GuestsView(SeasonView):
    @extend_schema(responses=GuestLinkSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Each guest's private link, for organisers."""
        self.actor.must_organise(self.state)
        site = link_to("/", request)
        links = [
            {"entrant": each.pk, "guest": each.guest, "link": f"{site}guest/{each.guest_token}/"}
            for each in self.state.active
            if each.guest_token
        ]
        return self.page(links, list)

    @extend_schema(request=NamesSerializer, responses={201: ImportSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Add many guests. A name that is already in is left out."""
        self.actor.must_organise(self.state)
        names = self.body(NamesSerializer)["names"]
        admit(request, IMPORTS)
        sheet = ClubSheet(read_pasted("\n".join(names), FactionNames(self.season).knows))
        done = import_sheet(self.season, self.actor, sheet)
        return Response(_import_data(done.plan, done.id), 201)


class NightView(SeasonView):
    @extend_schema(
        request=NightSerializer, responses={201: NightReportsSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request, id: int) -> Response:
        """Report several games. Without a key, the very same list on the same day is a repeat."""
        self.actor.must_organise(self.state)
        asked = self.body(NightSerializer)["results"]
        admit(request, NIGHTS)
        lines = {f"Result {n}": _report_request(line) for n, line in enumerate(asked, 1)}
        key = self.key or repr((lines, timezone.localdate()))
        night = report_night(self.state, self.actor, lines, key)
        if night.refusals:
            faults = " ".join(f"{name}: {why}" for name, why in night.refusals.items())
            stored = ", ".join(night.reports) or "nothing"
            raise Refused(f"{faults} Stored: {stored}.", "results")
        return Response(NightReportsSerializer({"reports": night.reports.values()}).data, 201)


def _report_request(line: Any) -> ReportRequest:
    sides = {name: tuple(line[name]) for name in ("entrants", "winners", "absent")}
    return ReportRequest(**line | sides)


class CopyView(SeasonView):
    @extend_schema(
        request=NextSeasonSerializer, responses={201: SeasonSerializer}, parameters=[REPEATABLE]
    )
    def post(self, request: Request, id: int) -> Response:
        """Make the next season, with the same settings and people and no results."""
        self.actor.must_organise(self.state)
        asked = self.body(NextSeasonSerializer)
        admit(request, COPIES)
        season = copy_season(self.state, self.actor, **asked, key=self.key)
        return Response(season_data(load(season), self.actor), 201)
