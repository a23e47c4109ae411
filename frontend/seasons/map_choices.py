"""The maps that a form offers for a campaign."""

from django import forms

from campaigns.accounts.models import User
from campaigns.library.maps import MAPS
from campaigns.library.queries import files_open_to
from engine.war.maps import BUILT_IN, WarMap, built_in_map, read_map

KEPT = "kept"


class MapField(forms.ChoiceField):
    """It offers the built-in maps, those of the Workshop, and the copy that is `in_use`."""

    def __init__(self, user: User, in_use: WarMap | None = None) -> None:
        self.in_use = in_use
        self.files = {str(file.pk): file for file in files_open_to(user, MAPS)}
        choices = [("", "No map")]
        choices += [(KEPT, f"{in_use.name} (the copy now in use)")] if in_use else []
        choices += [(id, built_in_map(id).name) for id in BUILT_IN if not in_use or in_use.id != id]
        choices += [(id, file.label_for(user)) for id, file in self.files.items()]
        super().__init__(
            label="A war for a map",
            choices=choices,
            initial=KEPT if in_use else "",
            required=False,
            help_text="A house rule. Forces fight in teams, and each game is fought over a sector.",
        )

    def chosen(self, choice: str) -> WarMap | str:
        """The value of the setting `map`."""
        if file := self.files.get(choice):
            return read_map(file.name, file.text)
        return self.in_use if self.in_use and choice == KEPT else choice
