"""The small forms, and the fields that several forms have."""

import secrets
from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.queries import rosters_of
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.operations.entrants import Applicant
from engine.core.experience import Track
from engine.core.system import System
from frontend.games.forms import bot_label
from frontend.rosters.choices import (
    faction_choice,
    faction_for,
    roster_choice,
    roster_for,
    starter_choice,
)

Choices = list[tuple[str, str]]


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """The data of a form too small to be worth drawing again: its first error is a refusal."""
    for name, errors in form.errors.items():
        raise Refused(f"{form[name].label}: {errors[0]}")
    return form.cleaned_data


class OnceForm(forms.Form):
    """Carries a key by which a second submission of the same form is known."""

    nonce = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, required=False)

    @property
    def key(self) -> str:
        """Changed answers make another key, so that Back and an edit are not taken for a repeat."""
        return repr(sorted(self.cleaned_data.items()))


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=250)


class UsernameForm(forms.Form):
    username = forms.CharField(max_length=150)


class DeadlineForm(forms.Form):
    deadline = forms.DateTimeField(
        required=False, widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    )


def force_groups(
    user: User | None, rules: System[Any], limit: int | None, faction: str = ""
) -> list[tuple[str, Choices]]:
    """The user's rosters, and the starter forces that are legal at `limit`."""
    forces = rules.forces
    # Each roster is priced and then let go, since a thousand large ones would fill the memory.
    saved = rosters_of(user).filter(system=rules.id).iterator(20) if user else ()
    own = [
        (roster_choice(each), f"{each.name} ({each.force.points} points)")
        for each in saved
        if faction in ("", each.faction)
    ]
    starters = [
        (starter_choice(starter), f"{rules.factions[starter.faction]}: {starter.roster.name}")
        for starter in rules.starters
        if faction in ("", starter.faction)
        and not (forces and forces.problems(starter.roster, limit or 0))
    ]
    return [group for group in (("Your rosters", own), ("Starter forces", starters)) if group[1]]


class JoinForm(OnceForm):
    roster = forms.ChoiceField()
    name = forms.CharField(max_length=100, required=False)

    def __init__(self, season: Season, user: User | None, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.season, self.user = season, user
        rules, campaign = season.rules, season.is_campaign
        title = "Draw one up" if campaign and rules.forces else "A faction, with no roster"
        factions = [(faction_choice(id), name) for id, name in rules.factions.items()]
        choices: list[Any] = [*force_groups(user, rules, season.limit), (title, factions)]
        self.fields["roster"] = forms.ChoiceField(
            label="Force",
            choices=[("", "Choose…" if campaign else "Not decided yet"), *choices],
            required=campaign,
            help_text="The campaign keeps its own copy of a roster."
            if campaign
            else "A roster is checked against the limit, and locked once it has been paired.",
        )
        self.fields["name"].label = "Name of the force" if campaign else "Name in the standings"
        self.fields["name"].help_text = "Optional."

    def applicant(self, **holder: Any) -> Applicant:
        choice, season = self.cleaned_data["roster"], self.season
        return Applicant(
            name=self.cleaned_data["name"],
            faction=faction_for(choice),
            roster=roster_for(choice, self.user, season.system, season.limit),
            source=choice,
            **holder,
        )


class AddEntrantForm(JoinForm):
    def __init__(self, season: Season, user: User | None, data: Mapping[str, Any] | None) -> None:
        super().__init__(season, user, data)
        people = [("guest", "A guest, with no account"), ("player", "A member"), ("me", "Me")]
        bots = [(f"bot:{name}", bot_label(season.rules, name)) for name in season.rules.bots]
        self.fields["who"] = forms.ChoiceField(label="Played by", choices=people + bots)
        self.fields["player"] = forms.CharField(
            label="Guest's name, or member's username", max_length=100, required=False
        )
        self.order_fields(["who", "player"])

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("who") in ("guest", "player") and data.get("player") == "":
            self.add_error("player", "Say who plays.")

    def applicant(self, **holder: Any) -> Applicant:
        kind, _, bot = self.cleaned_data["who"].partition(":")
        return super().applicant(
            **({} if kind == "me" else {kind: bot or self.cleaned_data["player"]})
        )


class AmendForm(forms.Form):
    name = forms.CharField(max_length=100)

    def __init__(
        self, entrant: Entrant, with_faction: bool, data: Mapping[str, Any] | None
    ) -> None:
        initial = {"name": entrant.name, "faction": entrant.faction}
        super().__init__(data, initial=initial, auto_id="amend_%s")
        if with_faction:
            choices = [("", "Not decided yet"), *entrant.season.rules.factions.items()]
            self.fields["faction"] = forms.ChoiceField(choices=choices, required=False)


class RefitForm(forms.Form):
    roster = forms.ChoiceField()
    reason = forms.CharField(max_length=250, required=False, label="Note for the ledger")

    def __init__(self, groups: list[tuple[str, Choices]], data: Mapping[str, Any] | None) -> None:
        super().__init__(data, auto_id="refit_%s")
        self.fields["roster"] = forms.ChoiceField(choices=groups)


class AdjustForm(forms.Form):
    key = forms.ChoiceField()
    level = forms.IntegerField(min_value=1)
    frags = forms.IntegerField(min_value=0, initial=0, label="Frags kept")
    reason = forms.CharField(max_length=250)

    def __init__(self, tracks: list[Track], data: Mapping[str, Any] | None) -> None:
        super().__init__(data, auto_id="adjust_%s")
        self.fields["key"] = forms.ChoiceField(
            label="Unit", choices=[(t.key, t.name) for t in tracks]
        )


class PointsForm(forms.Form):
    points = forms.IntegerField(
        label="Extra points",
        min_value=-1000,
        max_value=1000,
        help_text="In all, beside those from results: a catch-up, or below zero a penalty.",
    )
    reason = forms.CharField(max_length=250)
