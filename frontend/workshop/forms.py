from typing import Any

from django import forms

from engine.core.datafiles import MOST_CHARACTERS
from engine.systems import SYSTEMS


def _kinds() -> list[tuple[str, Any]]:
    return [
        (system.name, [(f"{system.id}/{key}", kind.title) for key, kind in kinds.items()])
        for system in SYSTEMS.values()
        if (kinds := system.library.kinds)
    ]


class UploadForm(forms.Form):
    kind = forms.ChoiceField(label="What it is", choices=_kinds)
    file = forms.FileField(
        help_text=f"TOML, of up to {MOST_CHARACTERS:,} characters.",
        widget=forms.FileInput({"accept": ".toml,text/plain"}),
    )
