"""The dearest requests of a story, in a campaign whose texts are all as long as they may be."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO

from PIL import Image

from benchmarks.stalls.measuring import Probe
from benchmarks.stalls.season_probes import API, FORCE, FORCE_PAGE, PAGE, REPORT, REPORT_PAGE
from campaigns.accounts.models import User
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.roles import Actor
from campaigns.story.markup import LONGEST_TEXT
from campaigns.story.models import News, WriteUp

BATTLES = 60
LARGEST_PHOTO = 10_000, 6_500


def _dearest_text(number: int) -> str:
    """Each differs, so that none is found among those that were lately parsed."""
    return f"{number} {'*a* [b](c) ' * LONGEST_TEXT}"[:LONGEST_TEXT]


def _photo() -> dict[str, bytes]:
    file = BytesIO()
    Image.new("RGBA", LARGEST_PHOTO).save(file, "PNG", compress_level=1)
    return {"file": file.getvalue()}


def longest_story(member: User) -> Iterator[Probe]:
    actor = Actor(member)
    season = create_season("campaign", "hunt", member, {"name": "Story", "format": "open"})
    sides = tuple(
        enter(season, actor, Applicant(guest=name, list_to_follow=True)).pk for name in "AB"
    )
    for number in range(BATTLES):
        asked = ReportRequest(scenario="mission-1", entrants=sides, winners=sides[:1])
        report = report_result(season, actor, asked, key=str(number))
        for side in (*sides, None):
            WriteUp.objects.create(report=report, entrant_id=side, text=_dearest_text(number))
        News.objects.create(season=season, title="News", text=_dearest_text(-number))
    ids = {"id": season.pk, "report": report.pk, "report_id": report.pk}
    probe = partial(Probe, ids=ids | {"entrant": sides[0], "entrant_id": sides[0]}, at_once=2)

    photo = _photo()
    for route in f"{REPORT}photos/", f"{API}banner/", f"{FORCE}portrait/":
        yield probe(f"POST {route}", body=photo)
    yield probe(f"POST {REPORT}write-ups/", body={"text": _dearest_text(0)})
    for route in (
        *(f"{API}{part}/?limit=500" for part in ("chronicle", "news", "awards")),
        *(f"{PAGE}{part}/" for part in ("chronicle", "news", "awards", "export/yearbook/pdf")),
        *(PAGE, REPORT_PAGE, FORCE_PAGE, f"{API}export/yearbook/pdf/"),
    ):
        yield probe(f"GET {route}")
