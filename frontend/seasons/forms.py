"""The small forms, and the fields that several forms have."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from django import forms

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.queries.opponents import bot_label
from campaigns.rosters.queries import rosters_of
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.operations.entrants import Applicant
from campaigns.seasons.queries import eligibility, limits
from campaigns.seasons.queries.teams import LONGEST_TEAM
from campaigns.seasons.state import SeasonState, load
from campaigns.seasons.war import war_of
from engine.core.experience import Track
from engine.core.roster import Roster
from engine.core.system import System
from frontend.rosters.choices import (
    faction_choice,
    faction_for,
    roster_choice,
    roster_for,
    starter_choice,
)

Choices = list[tuple[str, str]]
RANDOM = "random:"
"""This, with a faction, is the choice of a force that Theseus draws up."""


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


class NoteForm(forms.Form):
    reason = forms.CharField(max_length=250, required=False, label="Note for the ledger")


class UsernameForm(forms.Form):
    username = forms.CharField(max_length=150)


class DeadlineForm(forms.Form):
    deadline = forms.DateTimeField(
        required=False, widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    )


def force_groups(
    user: User | None,
    rules: System[Any],
    limit: int | None,
    faction: str = "",
    can_play: Callable[[str, Roster], bool] = lambda faction, roster: True,
) -> list[tuple[str, Choices]]:
    """The user's rosters, and the starter forces that are legal at `limit`, if they `can_play`."""
    forces = rules.forces
    # Each roster is priced and then let go, since a thousand large ones would fill the memory.
    saved = rosters_of(user).filter(system=rules.id).iterator(20) if user else ()
    own = [
        (roster_choice(each), f"{each.name} ({each.force.points} points)")
        for each in saved
        if faction in ("", each.faction) and can_play(each.faction, each.roster)
    ]
    starters = [
        (starter_choice(starter), f"{rules.factions[starter.faction]}: {starter.roster.name}")
        for starter in rules.starters
        if faction in ("", starter.faction)
        and not (forces and forces.problems(starter.roster, limit or 0))
        and can_play(starter.faction, starter.roster)
    ]
    return [group for group in (("Your rosters", own), ("Starter forces", starters)) if group[1]]


def season_force_groups(
    user: User | None, state: SeasonState, entrant_id: int | None = None, faction: str = ""
) -> list[tuple[str, Choices]]:
    """As `force_groups`, for the entrant's limit and the season's missions."""
    factions = {faction} if faction else eligibility.open_factions(state)

    def can_play(faction: str, roster: Roster) -> bool:
        return faction in factions and not eligibility.objection_to_force(state, roster, entrant_id)

    limit = limits.limit_for(state, entrant_id)
    return force_groups(user, state.season.rules, limit, faction, can_play)


class JoinForm(OnceForm):
    roster = forms.ChoiceField()
    name = forms.CharField(max_length=100, required=False)

    def __init__(
        self,
        season: Season,
        user: User | None,
        data: Mapping[str, Any] | None,
        state: SeasonState | None = None,
    ) -> None:
        super().__init__(data)
        self.season, self.user, self.state = season, user, state or load(season)
        self.limit = limits.limit_for(self.state, None)
        self.missions, campaign = eligibility.missions_ahead(self.state), season.is_campaign
        choices: list[Any] = [*season_force_groups(user, self.state), *self._faction_groups()]
        self.fields["roster"] = forms.ChoiceField(
            label="Force",
            choices=[("", "Choose…" if campaign else "Not decided yet"), *choices],
            required=campaign,
            help_text="The campaign keeps its own copy of a roster. A list can also follow later."
            if campaign
            else "A roster is checked against the limit, and locked once it has been paired.",
        )
        self.fields["name"].label = "Name of the force" if campaign else "Name in the standings"
        self.fields["name"].help_text = "Optional."
        if war := war_of(self.state):
            teams = ", ".join(team.name for team in war.teams.values())
            self.fields["team"] = forms.CharField(
                max_length=LONGEST_TEAM,
                required=False,
                help_text="Optional. A force fights for its faction, unless you name another team."
                + f" So far there are: {teams}." * bool(teams),
            )

    def _faction_groups(self) -> list[tuple[str, Choices]]:
        factions = eligibility.open_factions(self.state).items()
        if not (self.season.is_campaign and self.season.rules.forces):
            return [("A faction, with no roster", [(faction_choice(i), n) for i, n in factions])]
        return [
            ("List to follow", [(faction_choice(i), f"{n}: list to follow") for i, n in factions]),
            ("Draw one up", [(RANDOM + i, f"{n}: a random list") for i, n in factions]),
        ]

    def applicant(self, **holder: str) -> Applicant:
        choice = self.cleaned_data["roster"]
        is_random = choice.startswith(RANDOM)
        return Applicant(
            name=self.cleaned_data["name"],
            faction=choice.removeprefix(RANDOM) if is_random else faction_for(choice),
            roster=roster_for(choice, self.user, self.season.system, self.limit),
            source=choice,
            list_to_follow=not is_random,
            team=self.cleaned_data.get("team", ""),
            **holder,
        )


class AddEntrantForm(JoinForm):
    def __init__(
        self,
        season: Season,
        user: User | None,
        data: Mapping[str, Any] | None,
        state: SeasonState | None = None,
    ) -> None:
        super().__init__(season, user, data, state)
        people = [("guest", "A guest, with no account"), ("player", "A member"), ("me", "Me")]
        bots = [(f"bot:{name}", bot_label(season.rules, name)) for name in season.rules.bots]
        self.fields["who"] = forms.ChoiceField(label="Played by", choices=people + bots)
        self.fields["player"] = forms.CharField(
            label="Guest's name, or member's username", max_length=100, required=False
        )
        if season.is_campaign:
            self.fields["roster"].help_text += " A bot always gets a list at once."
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
        self,
        entrant: Entrant,
        with_faction: bool,
        data: Mapping[str, Any] | None,
        factions: Mapping[str, str] | None = None,
    ) -> None:
        """`factions` are those on offer, if not all of the game's are."""
        initial = {"name": entrant.name, "faction": entrant.faction, "guest": entrant.guest}
        super().__init__(data, initial=initial, auto_id="amend_%s")
        season = entrant.season
        if entrant.guest and (season.is_campaign or entrant.guest != entrant.name):
            self.fields["name"].label = "Name of the force" if season.is_campaign else "Name"
            self.fields["guest"] = forms.CharField(
                label="Name of the guest", max_length=100, required=False
            )
        if with_faction:
            offered = {*(season.rules.factions if factions is None else factions), entrant.faction}
            choices = [(id, name) for id, name in season.rules.factions.items() if id in offered]
            self.fields["faction"] = forms.ChoiceField(
                choices=[("", "Not decided yet"), *choices], required=False
            )


class RefitForm(forms.Form):
    roster = forms.ChoiceField()
    reason = forms.CharField(max_length=250, required=False, label="Note for the ledger")

    def __init__(self, groups: list[tuple[str, Choices]], data: Mapping[str, Any] | None) -> None:
        super().__init__(data, auto_id="refit_%s")
        self.fields["roster"] = forms.ChoiceField(choices=groups)


class AdjustForm(forms.Form):
    """It starts at the values of the first of `tracks`. A page gives each track its own form."""

    key = forms.ChoiceField()
    level = forms.IntegerField(min_value=1)
    frags = forms.IntegerField(min_value=0, required=False, label="Frags kept")
    reason = forms.CharField(max_length=250)

    def __init__(self, tracks: list[Track], data: Mapping[str, Any] | None) -> None:
        first = tracks[0] if tracks else Track("", "", 1)
        initial = {"key": first.key, "level": first.level, "frags": first.frags}
        super().__init__(data, initial=initial, auto_id=f"adjust_{first.key}_%s")
        self.fields["key"] = forms.ChoiceField(
            label="Unit",
            choices=[(track.key, track.name) for track in tracks],
            widget=forms.Select if len(tracks) > 1 else forms.HiddenInput,
        )


class PointsForm(forms.Form):
    points = forms.IntegerField(
        label="Extra points",
        min_value=-1000,
        max_value=1000,
        help_text="In all, beside those from results: a catch-up, or below zero a penalty.",
    )
    reason = forms.CharField(max_length=250)
