"""The requests and replies of a story's routes."""

from typing import Any

from rest_framework import serializers as s

from campaigns.seasons.api.base import OptionalText, Shape, id_field
from campaigns.story.queries.chronicle import Tale

_MARKDOWN = "Markdown. Raw HTML is shown as text."
_VOICE = "Whose it is. By default it is your own entrant's, or else the organisers'."


def _text(**options: Any) -> s.CharField:
    return s.CharField(allow_blank=True, help_text=_MARKDOWN, **options)


def _author() -> s.IntegerField:
    return s.IntegerField(
        source="entrant_id", allow_null=True, help_text="Null for the organisers."
    )


class PictureUploadSerializer(Shape):
    file = s.FileField(allow_empty_file=True)


class PhotoUploadSerializer(PictureUploadSerializer):
    caption = OptionalText()
    entrant = id_field(default=None, allow_null=True, help_text=_VOICE)


class CaptionSerializer(Shape):
    caption = s.CharField(allow_blank=True)


class PhotoSerializer(Shape):
    id = s.IntegerField()
    url = s.CharField(help_text="The path of a JPEG file, as private as the season.")
    small_url = s.CharField()
    width = s.IntegerField()
    height = s.IntegerField()
    caption = s.CharField()
    entrant = _author()


class CoverChangeSerializer(Shape):
    introduction = _text(required=False)
    colour = s.CharField(required=False, allow_blank=True, help_text="Such as #d9480f.")


class CoverSerializer(Shape):
    introduction = _text()
    colour = s.CharField()
    banner = PhotoSerializer(allow_null=True)


class TextSerializer(Shape):
    text = _text()


class RoundBriefingSerializer(TextSerializer):
    number = s.IntegerField(help_text="Of the round, or in open play of the phase.")


class NewNewsSerializer(Shape):
    title = s.CharField()
    text = OptionalText(help_text=_MARKDOWN)
    pinned = s.BooleanField(default=False)


class NewsChangeSerializer(Shape):
    title = s.CharField(required=False)
    text = _text(required=False)
    pinned = s.BooleanField(required=False)


class NewsSerializer(TextSerializer):
    id = s.IntegerField()
    title = s.CharField()
    pinned = s.BooleanField()
    author = s.CharField()
    created_at = s.DateTimeField()
    edited_at = s.DateTimeField(allow_null=True)


class NewWriteUpSerializer(TextSerializer):
    entrant = id_field(default=None, allow_null=True, help_text=_VOICE)


class WriteUpSerializer(TextSerializer):
    id = s.IntegerField()
    entrant = _author()


class HistorySerializer(Shape):
    history = _text()


class DossierSerializer(HistorySerializer):
    portrait = PhotoSerializer(allow_null=True)


class TaleSerializer(Shape):
    report = s.IntegerField()
    mission = s.CharField()
    played_at = s.DateTimeField()
    headline = s.CharField()
    text = s.CharField(help_text="Plain text. Its wording may change in any version.")
    replay = s.CharField(allow_null=True, help_text="The path of the replay.")
    board = s.CharField(allow_null=True, help_text="The path of the final board, as SVG.")
    write_ups = WriteUpSerializer(many=True)
    photos = PhotoSerializer(many=True)


def tale_data(tale: Tale) -> Any:
    battle = tale.episode.battle
    shown = {
        "report": tale.episode.played.report,
        "mission": battle.mission,
        "played_at": battle.played_at,
        "headline": tale.headline,
        "text": tale.text,
        "replay": tale.replay or None,
        "board": tale.board or None,
    }
    return TaleSerializer(shown | vars(tale.additions)).data


class ServiceSerializer(Shape):
    report = s.IntegerField(source="played.report")
    verdict = s.CharField()
    level = s.IntegerField(help_text="The level at which it was fielded.")
    kills = s.IntegerField()
    losses = s.IntegerField()


class ServiceRecordSerializer(Shape):
    id = s.CharField(source="key")
    name = s.CharField()
    level = s.IntegerField()
    serving = s.BooleanField(help_text="False once a refit has left it out.")
    kills = s.IntegerField()
    losses = s.IntegerField()
    battles = ServiceSerializer(many=True)


class LaureateSerializer(Shape):
    entrant = s.IntegerField(source="entrant.pk")
    unit = s.CharField(help_text="The unit's name, if the award is for one.")


class SeasonAwardSerializer(Shape):
    id = s.IntegerField(allow_null=True, help_text="Null for a computed award.")
    code = s.CharField(help_text="`own` for an organiser's award.")
    title = s.CharField()
    citation = s.CharField()
    laureates = LaureateSerializer(many=True)


class NewAwardSerializer(Shape):
    entrant = id_field()
    title = s.CharField()
    citation = OptionalText()
