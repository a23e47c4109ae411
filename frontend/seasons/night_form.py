"""The form for a whole night: one choice for each open match, and typed names for other games."""

from collections.abc import Iterator, Mapping
from datetime import datetime, time
from typing import Any

from django import forms
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.seasons.models import Match
from campaigns.seasons.operations.nights import MOST_IN_A_NIGHT
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.names import EntrantNames
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.queries.stakes import sector_at
from campaigns.seasons.roles import is_open_for_play
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from frontend.seasons.forms import OnceForm
from frontend.seasons.sector_choices import StakedField, open_sectors, sector_choices

FREE_GAMES = 10
MOST_MATCHES = 2 * MOST_IN_A_NIGHT
DRAW, ALL = "draw", "all"
SEATS = {"winner": "Winner", "second": "Against", "third": "And against"}


class NightForm(OnceForm):
    day = forms.DateField(
        label="Played on",
        required=False,
        initial=timezone.localdate,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, state: SeasonState, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.state, season = state, state.season
        waiting = [m for m in state.open_matches if is_open_for_play(state, m) and not m.is_online]
        self.more = max(len(waiting) - MOST_MATCHES, 0)
        # A match that was reported after the page was drawn stays, so that no answer is dropped.
        answered = [m for m in state.matches.values() if self.data.get(f"match-{m.pk}")]
        self.matches = list(dict.fromkeys([*waiting[:MOST_MATCHES], *answered[:MOST_MATCHES]]))
        for match in self.matches:
            self.fields[f"match-{match.pk}"] = self._match_field(match)
        free = (season.is_open_play or season.is_campaign) and not schedule.is_over(state)
        self.games = range(1, FREE_GAMES + 1) if free or "scenario" in self.data else range(0)
        scenarios = season.rules.scenarios
        self.seats = list(SEATS)[: max(scenario.most_seats for scenario in scenarios.values())]
        self.fields["scenario"] = forms.ChoiceField(
            label="Mission",
            choices=[(id, scenario.name) for id, scenario in scenarios.items()],
            initial=schedule.next_mission(state).scenario,
            required=False,
        )
        for game in self.games:
            for seat in self.seats:
                about = {"list": "entrant-names", "aria-label": f"Game {game}: {SEATS[seat]}"}
                widget = forms.TextInput(about | {"placeholder": SEATS[seat]})
                field = forms.CharField(max_length=150, required=False, widget=widget)
                self.fields[f"game-{game}-{seat}"] = field
            self.fields[f"game-{game}-{DRAW}"] = forms.BooleanField(required=False)
            if war := war_of(state):
                choices = [("", "The proposed sector"), *sector_choices(war, open_sectors(war))]
                select = forms.Select({"aria-label": f"Game {game}: Fought over"})
                self.fields[f"game-{game}-sector"] = StakedField(choices, widget=select)

    def _match_field(self, match: Match) -> forms.ChoiceField:
        sides = [(str(id), f"{self.state.entrants[id].name} won") for id in match.entrants]
        allied = self.state.season.horde(match.mission.scenario, len(sides))
        outcomes = [(ALL, "Won"), (DRAW, "Lost")] if allied else [*sides, (DRAW, "Draw")]
        sector = sector_at(self.state, match)
        return forms.ChoiceField(
            label=self.state.names(match.entrants) + (f", for {sector.name}" if sector else ""),
            choices=[*outcomes, ("", "No result yet")],
            required=False,
            initial="",
            widget=forms.RadioSelect,
        )

    def tables(self) -> list[tuple[Match, str, forms.BoundField]]:
        return [(m, schedule.round_title(m.round), self[f"match-{m.pk}"]) for m in self.matches]

    def rows(self) -> Iterator[tuple[list[forms.BoundField], forms.BoundField]]:
        for game in self.games:
            names = (f"game-{game}-{part}" for part in (*self.seats, "sector"))
            yield [self[name] for name in names if name in self.fields], self[f"game-{game}-{DRAW}"]

    def clean(self) -> None:
        """Gather `lines`, each under the name of the field that shows its refusal."""
        self.lines: dict[str, ReportRequest] = {}
        day = self.cleaned_data.get("day") or timezone.localdate()
        evening = datetime.combine(day, time(20), timezone.get_current_timezone())
        played_at = None if day == timezone.localdate() else evening
        for match in self.matches:
            if choice := self.cleaned_data.get(name := f"match-{match.pk}"):
                staying = [id for id in match.entrants if not self.state.entrants[id].withdrawn]
                winners = staying if choice == ALL else [] if choice == DRAW else [int(choice)]
                asked = ReportRequest(winners=tuple(winners), match=match.pk, played_at=played_at)
                self.lines[name] = asked
        names, scenario = EntrantNames(self.state), self.cleaned_data.get("scenario", "")
        for game in self.games:
            first, sides = f"game-{game}-winner", self._sides(game, names)
            drawn = self.cleaned_data.get(f"game-{game}-{DRAW}")
            if sides and not (drawn or self.data.get(first, "").strip()):
                self.add_error(first, "Name the winner, or tick Draw.")
            elif sides:
                won = () if drawn else sides[:1]
                sector = self.cleaned_data.get(f"game-{game}-sector")
                self.lines[first] = ReportRequest(
                    scenario, sides, won, played_at=played_at, sector=sector
                )
        if not (self.lines or self.errors):
            self.add_error(None, "No result is marked yet.")

    def _sides(self, game: int, names: EntrantNames) -> tuple[int, ...]:
        sides = []
        for field in (f"game-{game}-{seat}" for seat in self.seats):
            try:
                if typed := self.cleaned_data.get(field):
                    sides.append(names.find(typed).pk)
            except Refused as refusal:
                self.add_error(field, str(refusal))
        return tuple(sides)
