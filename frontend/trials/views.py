from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.base.turns.costs import admit
from campaigns.games.queries.opponents import bot_label
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import own_roster
from campaigns.trials.costs import STARTS
from campaigns.trials.figures import figures_of
from campaigns.trials.operations import (
    MOST_GAMES,
    legal_rivals,
    playable_scenarios,
    plays_alone,
    start_trial,
    stop_trial,
)
from campaigns.trials.plan import TURN_LIMIT
from engine.systems import system_named
from frontend.forms import refusals_shown_in


class TrialForm(forms.Form):
    def __init__(self, saved: SavedRoster, data: Any) -> None:
        super().__init__(data)
        system, ticks = system_named(saved.system), forms.CheckboxSelectMultiple
        scenarios = [(scenario.id, scenario.name) for scenario in playable_scenarios(saved)]
        self.fields["scenarios"] = forms.MultipleChoiceField(
            choices=scenarios, initial=[id for id, _ in scenarios[:3]], widget=ticks
        )
        self.is_alone = plays_alone(saved)
        if not self.is_alone:
            self._add_opponents(saved, system.factions)
        self.fields["games_each"] = forms.IntegerField(
            label="Games" if self.is_alone else "Games against each, in each scenario",
            initial=20,
            min_value=1,
            max_value=MOST_GAMES,
            help_text="Four times the games halves the error bars.",
        )

    def _add_opponents(self, saved: SavedRoster, factions: Mapping[str, str]) -> None:
        ticks, catalogue = forms.CheckboxSelectMultiple, saved.rules.catalogue
        fresh = f"list of {saved.limit} points" if saved.limit else "starter force"
        self.fields["factions"] = forms.MultipleChoiceField(
            label="Against",
            choices=list(factions.items()),
            initial=[faction for faction in factions if faction != saved.faction],
            help_text=f"A fresh {'deck' if catalogue.of_cards else fresh} in each game.",
            required=False,
            widget=ticks,
        )
        if rivals := {str(rival.pk): rival for rival in legal_rivals(saved)}:
            self.fields["rivals"] = forms.TypedMultipleChoiceField(
                label="And against your own rosters",
                choices=[(id, _described(rival)) for id, rival in rivals.items()],
                coerce=rivals.__getitem__,
                help_text="Those of your newest that are legal against this one.",
                required=False,
                widget=ticks,
            )


def _described(rival: SavedRoster) -> str:
    force = rival.force
    return f"{rival.name} ({force.faction_name}, {force.points} {force.catalogue.measure})"


@login_required
def new_trial(request: HttpRequest, id: int) -> HttpResponse:
    user = caller(request)
    saved = own_roster(user, id)
    form = TrialForm(saved, request.POST or None)
    if form.is_valid():
        admit(request, STARTS)
        with refusals_shown_in(form):
            return redirect(
                start_trial(saved, **{"factions": (), "rivals": (), **form.cleaned_data})
            )
    earlier = [
        (trial, figures_of(trial).overall) for trial in user.trials.filter(roster=saved)[:10]
    ]
    return render(request, "trials/new.html", {"saved": saved, "form": form, "earlier": earlier})


@login_required
def report(request: HttpRequest, id: int) -> HttpResponse:
    trial = get_object_or_404(caller(request).trials, pk=id)
    context = {"trial": trial, "figures": figures_of(trial), "turn_limit": TURN_LIMIT}
    system = system_named(trial.plan.roster.system)
    context["bot"] = bot_label(system, trial.plan.played_by(system))
    return render(request, "trials/report.html", context)


@login_required
@require_POST
def stop(request: HttpRequest, id: int) -> HttpResponse:
    trial = get_object_or_404(caller(request).trials, pk=id)
    stop_trial(trial)
    return redirect(trial)
