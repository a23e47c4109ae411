"""The forms only gather what was typed. The operations check it."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.seasons.state import SeasonState
from campaigns.story.models import LONGEST_CAPTION, LONGEST_TITLE
from campaigns.story.operations.awards import LONGEST_CITATION
from campaigns.story.queries.additions import author_of

MARKDOWN = (
    "You can use Markdown: **bold**, *italics*, > a quotation, - a list and [links](https://…)."
)


def _text(label: str, required: bool = False) -> forms.CharField:
    widget = forms.Textarea({"rows": 9})
    return forms.CharField(label=label, required=required, widget=widget, help_text=MARKDOWN)


class CoverForm(forms.Form):
    introduction = _text("Introduction")
    colour = forms.CharField(
        required=False,
        widget=forms.ColorInput,
        help_text="Theseus lightens or darkens it until it can be read in each theme.",
    )


class BriefingForm(forms.Form):
    text = _text("Briefing")


class HistoryForm(forms.Form):
    history = _text("History")


class NewsForm(forms.Form):
    title = forms.CharField(max_length=LONGEST_TITLE)
    text = _text("Text")
    pinned = forms.BooleanField(label="Pin it to the front page", required=False)


class WriteUpForm(forms.Form):
    text = _text("What happened?", required=True)


class NewWriteUpForm(WriteUpForm):
    entrant = forms.TypedChoiceField(label="Told by", coerce=int, empty_value=None, required=False)

    def __init__(
        self, state: SeasonState, voices: Sequence[int | None], data: QueryDict | None = None
    ) -> None:
        super().__init__(data, initial={"entrant": voices[0] if voices else None})
        choices = [(voice or "", author_of(state, voice)) for voice in voices]
        self.fields["entrant"].choices = choices  # type: ignore[attr-defined]
        if len(voices) < 2:
            self.fields["entrant"].widget = forms.HiddenInput()


class CaptionForm(forms.Form):
    caption = forms.CharField(max_length=LONGEST_CAPTION, required=False)


class AwardForm(forms.Form):
    title = forms.CharField(max_length=LONGEST_TITLE, help_text="Such as Best painted.")
    entrant = forms.TypedChoiceField(label="Goes to", coerce=int)
    citation = forms.CharField(label="For what", max_length=LONGEST_CITATION, required=False)

    def __init__(self, state: SeasonState, *args: Any) -> None:
        super().__init__(*args)
        choices = [(id, entrant.name) for id, entrant in state.entrants.items()]
        self.fields["entrant"].choices = [("", "Choose"), *choices]  # type: ignore[attr-defined]
