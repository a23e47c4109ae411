from typing import Any

from django import forms

from campaigns.library.shelves import shelves
from engine.core.datafiles import MOST_CHARACTERS


def _kinds() -> list[tuple[str, Any]]:
    return [
        (shelf.name, [(f"{shelf.id}/{key}", kind.title) for key, kind in kinds.items()])
        for shelf in shelves().values()
        if (kinds := shelf.library.kinds)
    ]


class UploadForm(forms.Form):
    kind = forms.ChoiceField(label="What it is", choices=_kinds)
    file = forms.FileField(
        help_text=f"TOML, of up to {MOST_CHARACTERS:,} characters.",
        widget=forms.FileInput({"accept": ".toml,text/plain"}),
    )
