"""Writing any roster as a file of any kind."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from msgspec.structs import replace

from campaigns.base.errors import Refused
from campaigns.rosters.files import csv_file, json_file, pdf_file, rosz_file, text_file, xlsx_file
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import one_line
from engine.core.roster import Rank


@dataclass(frozen=True)
class Kind:
    content_type: str
    write: Callable[[ForceList, str], bytes]


def _paperless(write: Callable[[ForceList], bytes]) -> Callable[[ForceList, str], bytes]:
    return lambda force, paper: write(force)


KINDS = {
    "pdf": Kind("application/pdf", pdf_file.write),
    "csv": Kind("text/csv; charset=utf-8", _paperless(csv_file.write)),
    "xlsx": Kind(
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _paperless(xlsx_file.write),
    ),
    "txt": Kind("text/plain; charset=utf-8", _paperless(text_file.write)),
    "json": Kind("application/json", _paperless(json_file.write)),
    "rosz": Kind("application/zip", _paperless(rosz_file.write)),
}


def write_roster(force: ForceList, kind: str, paper: str = "a4") -> bytes:
    if kind not in KINDS:
        raise Http404(f"There is no such kind of export. The kinds are: {', '.join(KINDS)}.")
    if paper.lower() not in pdf_file.PAPERS:
        raise Refused(f"The paper must be {' or '.join(pdf_file.PAPERS)}.", "paper")
    # A campaign's force has not passed through the builder, so it is tidied here.
    rows = tuple(replace(row, name=one_line(row.name)) for row in force.roster.units)
    ranks = {key: rank for key, rank in force.roster.ranks.items() if rank != Rank()}
    roster = replace(force.roster, name=one_line(force.roster.name), units=rows, ranks=ranks)
    return KINDS[kind].write(dataclasses.replace(force, roster=roster), paper.lower())


def download(force: ForceList, kind: str, paper: str | None = None) -> HttpResponse:
    content = write_roster(force, kind, paper or "a4")
    filename = f"{slugify(force.roster.name, allow_unicode=True) or 'roster'}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, filename) or ""}
    return HttpResponse(content, content_type=KINDS[kind].content_type, headers=headers)
