"""Adding, captioning and removing photos. The slow work comes before the lock."""

from hashlib import sha256
from typing import IO

from django.conf import settings
from django.db.models import QuerySet, Sum

from campaigns.base.errors import Refused
from campaigns.rosters.names import one_line
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.story.developing import BadPhoto, develop
from campaigns.story.models import LONGEST_CAPTION, Photo, PhotoFile
from campaigns.story.operations.lock import story_locked
from campaigns.story.queries.additions import first_reports, photo_in
from campaigns.story.roles import check_may_change, chosen_voice

MB = 1_000_000
MOST_BYTES = 30 * MB
MOST_OF_A_SIDE = 12
MOST_BYTES_OF_A_SEASON = 250 * MB


def add_photo(
    state: SeasonState,
    actor: Actor,
    report: int,
    file: IO[bytes],
    caption: str = "",
    entrant: int | None = None,
) -> Photo:
    """The same file again, for the same battle and side, returns the first photo."""
    voice = chosen_voice(state, actor, state.report(report).battle.entrants, entrant)
    photo = Photo(season=state.season, kind=Photo.Kind.BATTLE, caption=_checked_caption(caption))
    photo.report_id, photo.entrant_id = first_reports(state)[report], voice
    return _store(photo, file)


def set_banner(state: SeasonState, actor: Actor, file: IO[bytes]) -> Photo:
    actor.must_organise(state)
    return _store(Photo(season=state.season, kind=Photo.Kind.BANNER), file)


def set_portrait(state: SeasonState, actor: Actor, entrant: int, file: IO[bytes]) -> Photo:
    actor.must_speak_for(state, entrant)
    return _store(Photo(season=state.season, kind=Photo.Kind.PORTRAIT, entrant_id=entrant), file)


def set_caption(state: SeasonState, actor: Actor, id: int, caption: str) -> Photo:
    with story_locked(state.season):
        photo = photo_in(state, id)
        check_may_change(state, actor, photo.entrant_id)
        photo.caption = _checked_caption(caption)
        photo.save()
    return photo


def remove_photo(state: SeasonState, actor: Actor, id: int) -> None:
    """This also removes a banner or a portrait."""
    with story_locked(state.season):
        check_may_change(state, actor, photo_in(state, id).entrant_id)
        _remove(Photo.objects.filter(pk=id))


def _store(photo: Photo, file: IO[bytes]) -> Photo:
    upload = file.read(MOST_BYTES + 1)
    if not upload:
        raise Refused("That file is empty.", "file")
    if len(upload) > MOST_BYTES:
        raise Refused(f"That file is larger than {MOST_BYTES // MB} MB.", "file")
    photo.digest = sha256(upload).hexdigest()
    if repeat := _fellows(photo).filter(digest=photo.digest).first():
        return repeat
    _check_room(photo, 1)
    try:
        made = develop(upload)
    except BadPhoto as fault:
        raise Refused(str(fault), "file") from fault
    size, photo.width, photo.height = len(made.small) + len(made.large), made.width, made.height
    with story_locked(photo.season):
        if repeat := _fellows(photo).filter(digest=photo.digest).first():
            return repeat
        _check_room(photo, size)
        _remove(_replaced(photo))
        photo.file = PhotoFile.objects.create(size=size, small=made.small, large=made.large)
        photo.save()
    return photo


def _fellows(photo: Photo) -> QuerySet[Photo]:
    """The stored photos of the same thing, by the same author."""
    same = {"kind": photo.kind, "report": photo.report_id, "entrant": photo.entrant_id}
    return photo.season.photos.filter(**same)


def _replaced(photo: Photo) -> QuerySet[Photo]:
    return Photo.objects.none() if photo.kind == Photo.Kind.BATTLE else _fellows(photo)


def _check_room(photo: Photo, size: int) -> None:
    season = photo.season
    if _fellows(photo).count() >= MOST_OF_A_SIDE:
        raise Refused(f"Each side adds at most {MOST_OF_A_SIDE} photos to a battle.", "file")
    size -= _bytes_of(_replaced(photo))
    if _bytes_of(season.photos.all()) + size > MOST_BYTES_OF_A_SEASON:
        most = f"{MOST_BYTES_OF_A_SEASON // MB} MB"
        raise Refused(f"A {season.kind} keeps {most} of photos. Remove some first.", "file")
    stored = PhotoFile.objects.aggregate(size=Sum("size", default=0))["size"]
    if stored + size > settings.PHOTO_MEGABYTES * MB:
        most = f"{settings.PHOTO_MEGABYTES:,} MB"
        raise Refused(f"This site keeps {most} of photos, and is full. Tell its owner.", "file")


def _bytes_of(photos: QuerySet[Photo]) -> int:
    return int(photos.aggregate(size=Sum("file__size", default=0))["size"])


def _remove(photos: QuerySet[Photo]) -> None:
    """A file goes too, unless a copy of the season shares it."""
    files = list(photos.values_list("file", flat=True))
    photos.delete()
    PhotoFile.objects.filter(pk__in=files, photos=None).only("pk").delete()


def _checked_caption(text: str) -> str:
    caption = one_line(text)
    if len(caption) > LONGEST_CAPTION:
        raise Refused(f"A caption has at most {LONGEST_CAPTION} characters.", "caption")
    return caption
