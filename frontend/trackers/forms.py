from collections.abc import Mapping
from typing import Any

from django import forms
from django.forms import BoundField

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.queries import rosters_to_choose
from campaigns.seasons.models import new_token
from campaigns.seasons.queries.stakes import next_sector, sector_at, stakes_for
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Player, Tracker
from campaigns.trackers.queries.reports import Verdict, verdict_of
from engine.core.roster import Roster
from engine.core.setup import faction_of, seat_names
from engine.core.system import System
from frontend.rosters.choices import faction_choice, roster_choice, roster_for, starter_choice
from frontend.trackers.page import seat_titles

_NOBODY = "nobody"


class LoneTrackerForm(forms.Form):
    """A game that belongs to no season: its scenario, and a force for each player."""

    key = forms.CharField(widget=forms.HiddenInput, max_length=64, initial=new_token)

    def __init__(self, user: User, system: System[Any], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.user, self.system = user, system
        scenarios = list(system.scenarios.values())
        self.fields["scenario"] = forms.ChoiceField(choices=[(s.id, s.name) for s in scenarios])
        forces = [
            (faction_choice(id), id, f"{n}: default force") for id, n in system.factions.items()
        ]
        forces += [
            (roster_choice(r), r.faction, r.name) for r in rosters_to_choose(user, system.id)
        ]
        forces += [(starter_choice(s), s.faction, s.roster.name or s.id) for s in system.starters]
        self._factions = {choice: faction for choice, faction, _ in forces}
        groups = [
            (name, [(choice, label) for choice, faction, label in forces if faction == id])
            for id, name in system.factions.items()
        ]
        usual = [faction_choice(faction_of(seat)) for seat in scenarios[0].default_seats[:2]]
        self._places = range(max(each.most_seats for each in scenarios))
        for place in self._places:
            self.fields[f"force_{place}"] = forms.ChoiceField(
                label="Force",
                choices=[("", "No one"), *groups],
                required=False,
                initial="".join(usual[place : place + 1]),
            )
            self.fields[f"name_{place}"] = forms.CharField(
                label="Player",
                max_length=100,
                required=False,
                initial="" if place else user.username,
            )

    @property
    def seats(self) -> list[tuple[BoundField, BoundField]]:
        return [(self[f"name_{place}"], self[f"force_{place}"]) for place in self._places]

    @property
    def seats_many(self) -> bool:
        return any(force.value() for _, force in self.seats[2:])

    def players(self) -> list[Player]:
        data = self.cleaned_data
        places = [place for place in self._places if data[f"force_{place}"]]
        scenario = self.system.scenarios[data["scenario"]]
        if not scenario.fewest_seats <= len(places) <= scenario.most_seats:
            seats = " to ".join(map(str, sorted({scenario.fewest_seats, scenario.most_seats})))
            raise Refused(f"{scenario.name} is for {seats} forces.", "scenario")
        names = seat_names([self._factions[data[f"force_{place}"]] for place in places])
        return [
            Player(seat, data[f"name_{place}"], self._force(f"force_{place}"))
            for seat, place in zip(names, places, strict=True)
        ]

    def _force(self, field: str) -> Roster | None:
        try:
            return roster_for(self.cleaned_data[field], self.user, self.system.id, None)
        except Refused as refusal:
            raise Refused(str(refusal), field) from refusal


class VerdictForm(forms.Form):
    winners = forms.MultipleChoiceField()
    by_objective = forms.BooleanField(required=False, label="Won by completing the objective")

    def __init__(
        self, tracker: Tracker, likely: Verdict | None, data: Mapping[str, Any] | None
    ) -> None:
        super().__init__(data)
        self.tracker, titles = tracker, seat_titles(tracker)
        seats = [(player.seat, titles[player.seat]) for player in tracker.players]
        nobody = "Nobody: a draw" if len(titles) == len(seats) > 1 else "Nobody: the game won"
        self.fields["winners"] = forms.MultipleChoiceField(
            label="Who won?",
            choices=[*seats, (_NOBODY, nobody)],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Say who won, or that nobody did."},
        )
        if likely:
            winners = list(likely.winners) or [_NOBODY]
            self.initial = {"winners": winners, "by_objective": likely.by_objective}

    def offer_sectors(self, state: SeasonState) -> None:
        """In a campaign with a map, the players may have staked another sector than was due."""
        ids = [player.entrant for player in self.tracker.players if player.entrant]
        if not state.season.war_map or not state.entrants.keys() >= set(ids):
            return
        match, scenario = state.matches.get(self.tracker.match_id or 0), self.tracker.scenario
        due = sector_at(state, match) if match else next_sector(state, ids, scenario)
        others = [(each.id, each.name) for each in stakes_for(state, ids, scenario) if each != due]
        if due:
            self.fields["sector"] = forms.TypedChoiceField(
                label="Fought over",
                choices=[("", due.name), *others, (_NOBODY, "No sector")],
                coerce=lambda id: "" if id == _NOBODY else id,
                empty_value=None,
                required=False,
            )

    def clean_winners(self) -> list[str]:
        winners: list[str] = self.cleaned_data["winners"]
        if _NOBODY in winners and len(winners) > 1:
            raise forms.ValidationError("Choose the winners or nobody, and not both.")
        return [seat for seat in winners if seat != _NOBODY]

    def verdict(self) -> Verdict:
        return verdict_of(self.tracker, **self.cleaned_data)
