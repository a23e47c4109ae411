"""The fields of the settings that are lists: missions, limits and the days of phases."""

import re
from datetime import date
from typing import Any

from django import forms

SPARE_PLACES = 3


class SequenceWidget(forms.SelectMultiple):
    """A numbered drop-down for each place, so that order and repeats need no script."""

    template_name = "seasons/sequence_widget.html"
    use_fieldset = True
    fixed: tuple[str, ...] = ()
    """The names of the missions that have begun, which come first and cannot change."""

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        places = [*(value or ()), *[""] * SPARE_PLACES]
        return {"name": name, "places": places, "choices": self.choices, "fixed": self.fixed}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return [choice for choice in data.getlist(name) if choice]


class LimitsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        if wrong := next((word for word in words if not re.fullmatch(r"[0-9]{1,9}", word)), None):
            raise forms.ValidationError(f"“{wrong}” is not a number of points.")
        return [int(word) for word in words]


class _DaysWidget(SequenceWidget):
    template_name = "seasons/days_widget.html"


class DaysField(forms.Field):
    widget = _DaysWidget

    def clean(self, value: Any) -> list[date]:
        return sorted({forms.DateField().clean(day) for day in value or ()})
