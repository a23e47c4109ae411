"""The one form that creates a season and changes its settings."""

from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any, cast

from django import forms
from django.forms import BoundField

from campaigns.accounts.models import User
from campaigns.library.models import LibraryFile
from campaigns.library.queries import files_open_to
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import MOST_MISSIONS, Season
from campaigns.seasons.settings import LIMIT_OPTION, RANGES, SETTINGS
from frontend.games.forms import option_field
from frontend.seasons.forms import OnceForm
from frontend.seasons.list_fields import DaysField, LimitsField, SequenceWidget
from frontend.seasons.map_choices import MapField


def _setting_field(name: str) -> forms.Field:
    setting = SETTINGS[name]
    bounded = name in RANGES and not setting.choices
    bounds = dict(zip(("min_value", "max_value"), RANGES[name], strict=True)) if bounded else {}
    return cast(forms.Field, setting.formfield(**cast(Any, bounds)))


class SettingsForm(OnceForm):
    def __init__(
        self, season: Season, user: User, data: Mapping[str, Any] | None, begun: int = 0
    ) -> None:
        """`season` gives the starting values, and need not be saved. `begun` missions stay."""
        super().__init__(data)
        self.season, rules = season, season.rules
        self.fields |= {name: _setting_field(name) for name in SETTINGS}
        del self.fields["round_count" if season.is_campaign else "allow_refits"]
        if rules.forces:
            self.fields["limit"].help_text = f"0 means “{rules.forces.no_limit}”."
        else:
            del self.fields["limit"]
        self._add_lists()
        self.plain = [name for name in self.fields if name != "nonce"]
        self.initial = {name: getattr(season, name) for name in self.plain}
        self.map_field = MapField(user, season.war_map) if season.is_campaign else None
        if self.map_field:
            self.fields["map"] = self.map_field
        library = list(files_open_to(user, season.system))
        self.begun = season.missions[:begun]
        self._add_missions(library)
        self._add_files(library)
        self.options = [option for option in rules.options if option.id != LIMIT_OPTION]
        for option in self.options:
            self.fields[f"option_{option.id}"] = option_field(option)
            self.initial[f"option_{option.id}"] = season.options.get(option.id, option.default)

    def _add_lists(self) -> None:
        if self.season.rules.forces:
            self.fields["limits"] = LimitsField(
                label="Rising limits",
                required=False,
                max_length=600,
                help_text="Optional. One limit for each round or phase, such as 200, 250, 300. "
                "The last holds from then on, and the first replaces the limit above.",
            )
        self.fields["phases"] = DaysField(
            label="The first day of each phase",
            required=False,
            help_text="Each has the next mission and limit. More places appear once you save.",
        )

    def _add_missions(self, library: list[LibraryFile]) -> None:
        scenarios = self.season.rules.scenarios.values()
        self.missions = {scenario.id: Mission(scenario.id, scenario.name) for scenario in scenarios}
        self.missions |= {
            f"file:{file.pk}": Mission(file.scenario, file.name, {file.key: file.text})
            for file in library
            if file.scenario
        }
        chosen = []
        for place, mission in enumerate(self.season.missions[len(self.begun) :]):
            key = next((k for k, m in self.missions.items() if m == mission), f"kept:{place}")
            self.missions[key] = mission
            chosen.append(key)
        self.initial["missions"] = chosen
        self.fields["missions"] = forms.MultipleChoiceField(
            label="In order" if self.season.is_campaign else "One a round, and round again",
            choices=[(key, mission.name) for key, mission in self.missions.items()],
            widget=SequenceWidget,
            required=not self.begun,
            help_text="Missions from your library are listed too. Empty a place to drop it; "
            "more places appear once you save.",
        )

        self.fields["missions"].widget.fixed = tuple(mission.name for mission in self.begun)
        if self.season.is_campaign:
            self.initial["mission_count"] = len(self.season.missions)
            self.fields["mission_count"] = forms.IntegerField(
                label="Number of missions",
                min_value=max(len(self.begun), 1),
                max_value=MOST_MISSIONS,
                required=False,
                help_text="Changing this cuts the list under Missions short, or repeats it.",
            )

    def _add_files(self, library: list[LibraryFile]) -> None:
        """A choice for each deck that a usable file replaces, or that the season replaces."""
        self.files_on_offer: dict[str, dict[str, str]] = {}
        in_use = self.season.files
        for key, kind in self.season.rules.library.kinds.items():
            own = [file for file in library if file.key == key and not kind.scenario]
            texts = {str(file.pk): file.text for file in own}
            choices = [(str(file.pk), file.name) for file in own]
            if key in in_use and in_use[key] not in texts.values():
                texts["kept"] = in_use[key]
                choices.append(("kept", "The copy now in use"))
            if texts:
                self.files_on_offer[key] = texts
                self.fields[f"file_{key}"] = forms.ChoiceField(
                    label=kind.title, choices=[("", "The built-in one"), *choices], required=False
                )
                chosen = (choice for choice, text in texts.items() if text == in_use.get(key))
                self.initial[f"file_{key}"] = next(chosen, "")

    def _bound(self, *names: str) -> list[BoundField]:
        return [self[name] for name in names if name in self.fields]

    @property
    def main(self) -> list[BoundField]:
        """Every setting that has no section. Numbers and choices come before switches."""
        folded = {field.name for _, fields, _ in self.folds for field in fields}
        fields = self._bound(
            *(name for name in [*self.plain, "mission_count", "map"] if name not in folded)
        )
        return sorted(fields, key=lambda field: field.widget_type == "checkbox")

    _pairing = ("format", "table_size", "round_count", "knockout")

    @property
    def folds(self) -> list[tuple[str, list[BoundField], bool]]:
        """The sections that start closed: each one's title, fields, and whether it has an error."""
        sections = {
            "Missions": self._bound("missions", "printed_map"),
            "Game options": self._bound(
                *(f"option_{o.id}" for o in self.options if not o.scenarios)
            ),
            "Your own decks": self._bound(*(f"file_{key}" for key in self.files_on_offer)),
            "Options of particular missions": self._bound(
                *(f"option_{o.id}" for o in self.options if o.scenarios)
            ),
            "Pairing or open play, when there are more than fit one table": self._bound(
                *(self._pairing if self.season.is_campaign else ())
            ),
            "Open play": self._bound("phases", "games_a_phase", "games_an_opponent"),
            "Points": self._bound("win_points", "draw_points", "loss_points", "bye_points"),
            "Mixed tables": self._bound("mixed_tables"),
            "Deadlines": self._bound("round_days", "confirm_hours"),
            "Clock": self._bound("move_minutes", "bank_minutes", "forfeit_on_time"),
        }
        return [
            (title, fields, any(field.errors for field in fields))
            for title, fields in sections.items()
            if fields
        ]

    def settings(self) -> dict[str, Any]:
        data = self.cleaned_data
        options = {
            option.id: value
            for option in self.options
            if (value := data[f"option_{option.id}"]) != self.initial[f"option_{option.id}"]
        }
        missions = [*self.begun, *(self.missions[key] for key in data["missions"])]
        if data.get("mission_count") and "mission_count" in self.changed_data:
            missions = list(islice(cycle(missions), data["mission_count"]))
        plain = {name: data[name] for name in self.plain}
        if self.map_field and "map" in self.data:
            plain["map"] = self.map_field.chosen(data["map"])
        return plain | {
            "options": options,
            "missions": missions,
            "files": {
                key: texts[data[f"file_{key}"]]
                for key, texts in self.files_on_offer.items()
                if data[f"file_{key}"]
            },
        }
