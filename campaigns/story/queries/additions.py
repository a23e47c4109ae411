"""What people have added to battles: write-ups and photos."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.http import Http404

from campaigns.seasons.models import Report
from campaigns.seasons.queries.seasons import seasons_open_to
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.story.models import Photo, PhotoFile, WriteUp

ORGANISERS = "The organisers"


@dataclass
class Additions:
    write_ups: list[WriteUp] = field(default_factory=list)
    photos: list[Photo] = field(default_factory=list)


@once_per_state
def first_reports(state: SeasonState) -> dict[int, int]:
    """For each report, the first one of the same battle, on which its additions are stored.

    They thus stay through a correction, and when a match is reported afresh.
    """
    first: dict[int, int] = {}
    of_match: dict[int, int] = {}
    reports = Report.objects.filter(season=state.season).order_by("pk")
    for id, replaces, match in reports.values_list("pk", "replaces", "match"):
        first[id] = first[replaces] if replaces else id
        if match:
            first[id] = of_match.setdefault(match, first[id])
    return first


def additions_to(state: SeasonState, reports: Iterable[int]) -> dict[int, Additions]:
    first = {id: first_reports(state)[id] for id in reports}
    found: defaultdict[int | None, Additions] = defaultdict(Additions)
    for write_up in WriteUp.objects.filter(report__in=first.values()):
        found[write_up.report_id].write_ups.append(write_up)
    for photo in Photo.objects.filter(report__in=first.values()):
        found[photo.report_id].photos.append(photo)
    return {id: found[first[id]] for id in first}


def latest_reports(state: SeasonState) -> dict[int | None, int]:
    """For each battle's first report, the one that stands, or else the newest."""
    first = first_reports(state)
    return {first[id]: id for id in (*first, *(played.report for played in state.played))}


def author_of(state: SeasonState, entrant: int | None) -> str:
    return ORGANISERS if entrant is None else state.entrants[entrant].name


def battle_photos(state: SeasonState) -> QuerySet[Photo]:
    return state.season.photos.filter(kind=Photo.Kind.BATTLE).order_by("-pk")


def photo_in(state: SeasonState, id: int) -> Photo:
    photo = state.season.photos.filter(pk=id).first()
    if photo is None:
        raise Http404(f"This {state.season.kind} has no such photo.")
    return photo


def write_up_in(state: SeasonState, id: int) -> WriteUp:
    write_up = WriteUp.objects.filter(report__season=state.season, pk=id).first()
    if write_up is None:
        raise Http404(f"This {state.season.kind} has no such write-up.")
    return write_up


def photo_seen_by(actor: Actor, name: str) -> Photo:
    """A photo is as private as its season. This does not load the season."""
    photos = Photo.objects.filter(name=name, season__in=seasons_open_to(actor))
    photo = photos.exclude(entrant__removed=True).first()
    if photo is None:
        raise Http404("There is no such photo.")
    return photo


def jpeg_of(photo: Photo, size: str) -> bytes:
    """`size` is `small` or `large`. A photo that was removed meanwhile raises Http404."""
    for content in PhotoFile.objects.filter(pk=photo.file_id).values_list(size, flat=True):
        return bytes(content)
    raise Http404("There is no such photo.")
