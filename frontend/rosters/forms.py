from typing import Any

from django import forms

from campaigns.rosters.files.decoding import ENCODINGS, MOST_BYTES
from campaigns.rosters.names import LONGEST_NAME
from campaigns.rosters.systems import all_rules
from engine.core.catalogue import Catalogue
from engine.core.problems import MOST_COPIES, MOST_FRAGS, MOST_POINTS


def limit_field(**extras: Any) -> forms.IntegerField:
    return forms.IntegerField(label="Points limit", min_value=0, max_value=MOST_POINTS, **extras)


def _game_field() -> forms.ChoiceField:
    games = [(id, rules.catalogue.game) for id, rules in all_rules().items()]
    widget = forms.Select if len(games) > 1 else forms.HiddenInput
    return forms.ChoiceField(label="Game", choices=games, initial=games[0][0], widget=widget)


class NewRosterForm(forms.Form):
    name = forms.CharField(
        max_length=LONGEST_NAME, required=False, help_text="You can change it later."
    )
    faction = forms.ChoiceField()
    limit = limit_field()

    def __init__(self, catalogue: Catalogue, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(f"{catalogue.system}/{id}", name) for id, name in catalogue.factions.items()]
        self.fields["faction"] = forms.ChoiceField(
            choices=choices, initial=choices[0][0], widget=forms.RadioSelect
        )
        self.fields["limit"].initial = catalogue.usual_limit
        self.fields["limit"].label = catalogue.limit_name


class ImportForm(forms.Form):
    system = forms.ChoiceField()
    file = forms.FileField(
        required=False,
        allow_empty_file=True,
        help_text=f"CSV, XLSX, text, JSON or .rosz, up to {MOST_BYTES // 10**6} MB.",
    )
    text = forms.CharField(
        label="Or paste it",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 7, "placeholder": "Cells from a spreadsheet, or a unit to a line"}
        ),
    )
    limit = limit_field(
        required=False, help_text="Leave it empty for the file's own, or one that fits."
    )

    encoding = forms.CharField(
        required=False,
        help_text="Of a CSV or text file. You can also change it in the preview.",
        widget=forms.Select(choices=[("", "Work it out"), *ENCODINGS.items()]),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["system"] = _game_field()

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()
        if not (file or text or self.errors):
            self.add_error("file", "Choose a file, or paste a list below.")
        elif file and text:
            self.add_error("text", "Give a file or pasted text, not both.")


class ConfirmImportForm(forms.Form):
    """The file travels in the form, so that nothing is stored until the player accepts it."""

    name = forms.CharField(max_length=LONGEST_NAME)
    limit = limit_field()
    system = forms.ChoiceField()
    encoding = forms.CharField(required=False, widget=forms.HiddenInput)
    previewed = forms.CharField(widget=forms.HiddenInput)
    """The file, in Base64."""
    filename = forms.CharField(required=False, widget=forms.HiddenInput)
    proposed_name = forms.CharField(required=False, widget=forms.HiddenInput)
    proposed_limit = forms.CharField(required=False, widget=forms.HiddenInput)
    """A name or limit that the player leaves as proposed follows the list when it is read again."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["system"] = _game_field()


class BuilderFields(forms.Form):
    """Whatever was typed beside one of the builder's commands."""

    name = forms.CharField(max_length=LONGEST_NAME, required=False)
    limit = limit_field(required=False)
    count = forms.IntegerField(min_value=1, max_value=MOST_COPIES, required=False)
    level = forms.IntegerField(min_value=1, required=False)
    frags = forms.IntegerField(min_value=0, max_value=MOST_FRAGS, required=False)
    bonus = forms.CharField(required=False)
