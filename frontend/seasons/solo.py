"""The shortest way in: pick a force, and have a campaign against bots."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.accounts.callers import caller
from campaigns.accounts.models import User
from campaigns.games.queries.opponents import bot_label, usual_bot
from campaigns.rosters.queries import rosters_of
from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.operations.solo import start_solo
from engine.core.system import System
from engine.core.wording import listed
from engine.systems import SYSTEMS
from frontend.forms import refusals_shown_in
from frontend.games.forms import option_field
from frontend.rosters.choices import (
    faction_choice,
    faction_for,
    roster_choice,
    roster_for,
)
from frontend.seasons.forms import OnceForm, force_groups
from frontend.seasons.map_choices import MapField
from frontend.seasons.organising import chosen_system
from frontend.seasons.page import posted

DIFFICULTY = "difficulty"
"""The option by which a game that has it sets how hard its own enemy is."""


class SoloForm(OnceForm):
    def __init__(self, user: User, rules: System[Any], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        factions = list(rules.factions.items())
        groups = force_groups(user, rules, None) or [
            ("Factions", [(faction_choice(id), name) for id, name in factions])
        ]
        self.fields["roster"] = forms.ChoiceField(
            label="Your force", choices=groups, initial=groups[0][1][0][0], widget=forms.RadioSelect
        )
        against = [("", "The other factions")]
        against += [(faction_choice(id), f"{name} only") for id, name in factions]
        against += [
            (f"scenario:{scenario.id}", f"{horde.name}, in {scenario.name}")
            for scenario in rules.scenarios.values()
            if (horde := rules.experience.horde(scenario.id))
        ]
        self.fields["enemies"] = forms.ChoiceField(label="Against", choices=against, required=False)
        bots = [b for b in rules.bots if all(b in rules.bots_for(id) for id in rules.factions)]
        self.fields["bot"] = forms.ChoiceField(
            label="Played by",
            choices=[(name, bot_label(rules, name)) for name in bots],
            initial=usual_bot(rules),
        )
        for option in (each for each in rules.options if each.id == DIFFICULTY):
            field = self.fields[DIFFICULTY] = option_field(option)
            names = listed(rules.scenarios[id].name for id in option.scenarios)
            field.required, field.help_text = False, f"It counts only in {names}."
        self.fields["map"] = self.map_field = MapField(user)
        self.map_field.help_text = (
            "A house rule. You get an ally, each enemy gets two forces, and the bots fight their "
            "own battles while you fight yours."
        )
        self.fields["name"] = forms.CharField(
            label="Name of the campaign", max_length=100, required=False, help_text="Optional."
        )


@login_required
def solo(request: HttpRequest) -> HttpResponse:
    user, wanted = caller(request), request.GET.get("roster")
    saved = next((each for each in rosters_of(user).only("system") if str(each.pk) == wanted), None)
    system = saved.system if saved else chosen_system(request)
    form = SoloForm(user, SYSTEMS[system], posted(request))
    if saved:
        form.initial["roster"] = roster_choice(saved)
    if form.is_valid():
        queue_as_costly(request)
        data = form.cleaned_data
        against, _, enemy = data["enemies"].partition(":")
        with refusals_shown_in(form):
            season = start_solo(
                user,
                system,
                roster_for(data["roster"], user, system, None),
                data["bot"],
                faction=faction_for(data["roster"]),
                enemies=[enemy] if against == "faction" else [],
                scenario=enemy if against == "scenario" else "",
                name=data["name"],
                key=form.key,
                options={DIFFICULTY: data[DIFFICULTY]} if data.get(DIFFICULTY) else None,
                war_map=form.map_field.chosen(data["map"]),
            )
            return redirect(season)
    context = {"form": form, "systems": SYSTEMS, "system": SYSTEMS[system]}
    return render(request, "seasons/solo.html", context)
