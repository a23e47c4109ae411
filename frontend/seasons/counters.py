"""The page on which organisers keep their own counters and titles."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from msgspec import structs

from campaigns.seasons.facts import CounterSet
from campaigns.seasons.operations import counters
from campaigns.seasons.operations.counters import LARGEST_STEP, LARGEST_VALUE, LONGEST_NAME
from campaigns.seasons.queries.counters import counter_values, counters_of, titles_of
from campaigns.seasons.state import SeasonState
from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page, season_view

Data = Mapping[str, Any] | None
STEPS = {
    "start": "To start",
    "win": "A win",
    "draw": "A draw",
    "loss": "A loss",
    "capture": "A capture",
}


def _entrant_field(state: SeasonState, label: str) -> forms.TypedChoiceField:
    choices = [(id, entrant.name) for id, entrant in state.entrants.items()]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


class CounterForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME, help_text="Such as Salvage or Infamy.")

    def __init__(
        self, state: SeasonState, rules: CounterSet | None, place: int, data: Data
    ) -> None:
        initial = {"name": rules.counter, **structs.asdict(rules)} if rules else {}
        super().__init__(data, initial=initial, auto_id=f"counter-{place}-%s")
        if rules:
            self.fields["name"] = forms.CharField(widget=forms.HiddenInput)
        for name, label in STEPS.items():
            if name != "capture" or state.season.map_text:
                self.fields[name] = forms.IntegerField(
                    label=label, min_value=-LARGEST_STEP, max_value=LARGEST_STEP, required=False
                )

    def apply(self, page: Page) -> None:
        data = self.cleaned_data
        if "remove" in self.data:
            counters.drop_counter(page.season, page.actor, data["name"])
        else:
            rules = CounterSet(data["name"], **{name: data.get(name) or 0 for name in STEPS})
            counters.set_counter(page.season, page.actor, rules)


class ValueForm(forms.Form):
    def __init__(self, state: SeasonState, data: Data) -> None:
        super().__init__(data, auto_id="value-%s")
        self.fields |= {
            "entrant_id": _entrant_field(state, "Whose"),
            "name": forms.ChoiceField(
                label="Counter", choices=[(n, n) for n in counters_of(state)]
            ),
            "value": forms.IntegerField(
                label="New value", min_value=-LARGEST_VALUE, max_value=LARGEST_VALUE
            ),
            "reason": forms.CharField(label="Note for the ledger", max_length=250, required=False),
        }

    def apply(self, page: Page) -> None:
        counters.set_counter_value(page.season, page.actor, **self.cleaned_data)


class TitleForm(forms.Form):
    title = forms.CharField(
        max_length=LONGEST_NAME, help_text="Giving a title again passes it to its new holder."
    )

    def __init__(self, state: SeasonState, data: Data) -> None:
        super().__init__(data, auto_id="title-%s")
        self.fields["entrant"] = _entrant_field(state, "Held by")
        self.fields["entrant"].required = "remove" not in self.data

    def apply(self, page: Page) -> None:
        data = self.cleaned_data
        counters.give_title(page.season, page.actor, data["title"], data["entrant"] or None)


@season_view
def counters_page(page: Page) -> HttpResponse:
    state = page.state
    page.actor.must_organise(state)
    sent = {page.request.POST.get("form"): page.request.POST}
    known = [
        (rules, CounterForm(state, rules, place, sent.get(f"counter {name}")))
        for place, (name, rules) in enumerate(counters_of(state).items(), 1)
    ]
    new = CounterForm(state, None, 0, sent.get("new"))
    value, title = ValueForm(state, sent.get("value")), TitleForm(state, sent.get("title"))
    every: list[CounterForm | ValueForm | TitleForm] = [new, value, title, *(f for _, f in known)]
    for form in every:
        if form.is_valid():
            with refusals_shown_in(form):
                form.apply(page)
                messages.success(page.request, "It is in the ledger.")
                return page.go("counters/")
    return page.render(
        "seasons/counters.html",
        "standings/",
        known=known,
        new=new,
        value=value,
        title=title,
        titles=[(name, state.entrants[id]) for name, id in titles_of(state).items()],
    )


def counter_rows(state: SeasonState, ids: list[int]) -> dict[str, Any]:
    """The table of these entrants' counters and titles."""
    values, titles = counter_values(state), titles_of(state)
    rows = [
        (
            state.entrants[id],
            [each[id] for each in values.values()],
            [title for title, holder in titles.items() if holder == id],
        )
        for id in ids
    ]
    return {
        "counters": list(values),
        "has_titles": bool(titles),
        "rows": [row for row in rows if row[1] or row[2]],
    }
