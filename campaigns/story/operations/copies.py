"""What the next season keeps of a story: how the season and its forces present themselves."""

from collections.abc import Mapping
from typing import Any

from campaigns.seasons.models import Season, new_token
from campaigns.story.models import Cover, Dossier, Photo


def copy_story(old: Season, new: Season, entrants: Mapping[int, int], **signal: Any) -> None:
    for cover in Cover.objects.filter(season=old):
        Cover.objects.create(season=new, introduction=cover.introduction, colour=cover.colour)
    Dossier.objects.bulk_create(
        Dossier(entrant_id=entrants[each.entrant_id], history=each.history)
        for each in Dossier.objects.filter(entrant__in=entrants)
    )
    photos = [
        photo
        for photo in old.photos.exclude(kind=Photo.Kind.BATTLE)
        if photo.entrant_id is None or photo.entrant_id in entrants
    ]
    for photo in photos:
        photo.pk, photo.season, photo.name = None, new, new_token()
        photo.entrant_id = photo.entrant_id and entrants[photo.entrant_id]
    Photo.objects.bulk_create(photos)
