"""The after-battle form: who won, and who killed what."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils import timezone
from msgspec import structs

from campaigns.seasons.facts import Battle
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.queries import stakes
from campaigns.seasons.queries.casualties import HORDE, Loss
from campaigns.seasons.queries.dates import date_warning
from campaigns.seasons.queries.report_checks import ReportRequest, fielded_by, match_for
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import War, war_of
from engine.core.experience import Target
from frontend.seasons.forms import OnceForm
from frontend.seasons.sector_choices import NOTHING, StakedField, open_sectors, sector_choices

NOBODY = "nobody"
TEAM = "team"

Prey = tuple[int, str, Sequence[Target]]
"""A side's id, its name, and what it can lose."""


@dataclass(frozen=True)
class Victims:
    name: str
    fielded: list[BoundField]
    spawned: list[BoundField]

    @property
    def any_spawned(self) -> bool:
        return any(field.value() for field in self.spawned)


@dataclass(frozen=True)
class Tally:
    """What one unit killed, or what died with no one to thank."""

    side: Entrant | None
    title: str
    victims: list[Victims]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for side in self.victims for field in side.fielded + side.spawned)


class BattleForm(OnceForm):
    by_objective = forms.BooleanField(required=False, label="Won by completing the objective")
    played_at = forms.DateField(
        label="Played on",
        required=False,
        initial=timezone.localdate,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    date_is_right = forms.BooleanField(required=False, label="The date is right")
    reprice = forms.BooleanField(
        required=False,
        label="Price the kills again, at the levels of that day",
        help_text="A new date does this by itself.",
    )
    reason = forms.CharField(max_length=250, label="Why it is corrected")

    def __init__(
        self,
        state: SeasonState,
        subject: ReportRequest,
        original: Report | None,
        data: Mapping[str, Any] | None,
    ) -> None:
        """`subject` says which game it is. A correction starts from its `original`."""
        super().__init__(data)
        self.state, self.subject, self.original = state, subject, original
        self.date_warning = ""
        self.sides = [state.entrant(id) for id in subject.entrants]
        names = [(str(side.pk), side.name) for side in self.sides]
        self.horde = state.season.horde(subject.scenario, len(self.sides))
        outcomes = [*names, (NOBODY, "A draw")]
        if self.horde:
            outcomes = [(TEAM, "The players"), (NOBODY, self.horde.name)]
        self.fields["winners"] = forms.ChoiceField(
            label="Who won?", choices=outcomes, widget=forms.RadioSelect, required=False
        )
        self.fields["shared"] = forms.TypedMultipleChoiceField(
            label="Who shared the win?",
            choices=names,
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        self.fields["absent"] = forms.TypedMultipleChoiceField(
            label="Who forfeited?",
            choices=names,
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            required=False,
            help_text="Tick everyone to call the match off, with no points for anyone.",
        )
        self.losses: dict[str, Loss] = {}
        self.tallies = self._tallies(original)
        if not original:
            del self.fields["reason"]
        if not (original and self.tallies):
            del self.fields["reprice"]
        self.initial = {"absent": [side.pk for side in self.sides if side.withdrawn]}
        if original:
            self.initial = self._as_reported(original.battle)
        if war := war_of(state):
            self._add_sector(war)

    def _add_sector(self, war: War) -> None:
        """A correction may name any sector that can fall."""
        state, ids, scenario = self.state, self.subject.entrants, self.subject.scenario
        sectors = stakes.stakes_for(state, ids, scenario)
        if self.original:
            usual, sectors = war.map.by_id.get(self.original.battle.sector), open_sectors(war)
        elif match := match_for(state, self.subject):
            usual = stakes.sector_at(state, match)
        else:
            usual = stakes.next_sector(state, ids, scenario)
        if choices := sector_choices(war, filter(None, [usual, *sectors])):
            self.fields["sector"] = StakedField(choices, initial=usual.id if usual else NOTHING)

    def _tallies(self, original: Report | None) -> list[Tally]:
        rules = self.state.season.experience
        moment = original.battle.played_at if original else timezone.now()
        fielded = fielded_by(self.state, list(self.subject.entrants), moment, original)
        sides = [side for side in self.sides if side.pk in fielded]
        unlisted = [side for side in self.sides if side not in sides]
        self.without_list = unlisted if rules.top_level > 1 else []
        forces = [(side.pk, side.name, rules.targets(fielded[side.pk])) for side in sides]
        horde = [(HORDE, self.horde.name, self.horde.targets)] if self.horde else []
        tallies = [
            self._tally(side, ref, name, horde or [each for each in forces if each[0] != side.pk])
            for side in sides
            for ref, name in rules.scorers(fielded[side.pk]).items()
        ]
        if tallies:
            title = self.horde.name if self.horde else "No one, or a friend"
            tallies.append(self._tally(None, "", title, forces))
        return tallies

    def _tally(self, killer: Entrant | None, ref: str, title: str, prey: Sequence[Prey]) -> Tally:
        by_force, victims = killer.pk if killer else None, []
        for side, side_name, targets in prey:
            lost = Victims(side_name, [], [])
            for target in targets:
                name = _field_name(by_force, ref, side, target.ref or target.model)
                self.losses[name] = Loss(
                    0, target.ref, ref or None, not target.ref, side, target.model, by_force
                )
                self.fields[name] = forms.IntegerField(
                    label=target.name + (f", level {target.level}" if target.level > 1 else ""),
                    min_value=0,
                    max_value=target.most,
                    required=False,
                    widget=forms.NumberInput({"inputmode": "numeric", "placeholder": "0"}),
                )
                (lost.fielded if target.ref or side == HORDE else lost.spawned).append(self[name])
            victims.append(lost)
        return Tally(killer, title, victims)

    def _as_reported(self, battle: Battle) -> dict[str, Any]:
        counts: Counter[str] = Counter()
        for dead in battle.casualties:
            side = HORDE if self.horde and dead.seat == self.horde.seat else dead.seat
            victim = side, dead.ref or dead.model
            credits = (dead.by_seat, dead.by_ref or ""), (dead.by_seat, ""), (None, "")
            names = (_field_name(*credit, *victim) for credit in credits)
            counts.update(next(([name] for name in names if name in self.losses), []))
        first, *others = (TEAM,) if self.horde and battle.winners else battle.winners or (NOBODY,)
        return {
            **counts,
            "winners": first if battle.result.played else "",
            "shared": others,
            "absent": list(battle.absent),
            "by_objective": battle.by_objective,
            "played_at": timezone.localdate(battle.played_at),
        }

    def clean(self) -> None:
        data = self.cleaned_data
        playing = len(self.sides) - len(data.get("absent", ()))
        if data.get("winners") == "" and playing > (0 if self.horde else 1):
            self.add_error("winners", "Say who won, or that it was a draw.")
        elif data.get("winners") == NOBODY and data.get("shared"):
            self.add_error("shared", "A draw has no winners to share it.")
        if moment := self._played_at():
            replaces = self.subject.replaces
            self.date_warning = date_warning(self.state, self.subject.entrants, moment, replaces)
        if self.date_warning and not data["date_is_right"]:
            self.add_error("date_is_right", "Change the date, or tick that it is right.")

    def _played_at(self) -> datetime | None:
        """None leaves a new report at this moment, and a correction at that of its original."""
        day = self.cleaned_data.get("played_at")
        if self.original is None or day is None:
            return _moment(day)
        if day == timezone.localdate(self.original.battle.played_at):
            return None
        return _moment(day) or timezone.now()

    def report_request(self) -> ReportRequest:
        data = self.cleaned_data
        present = [side.pk for side in self.sides if side.pk not in data["absent"]]
        named = [int(data["winners"])] if data["winners"].isdecimal() else []
        return replace(
            self.subject,
            winners=tuple(present if data["winners"] == TEAM else named + data["shared"]),
            absent=tuple(data["absent"]),
            by_objective=data["by_objective"],
            losses=tuple(
                structs.replace(loss, count=data[name])
                for name, loss in self.losses.items()
                if data[name]
            ),
            played_at=self._played_at(),
            reprice=data.get("reprice", False),
            sector=data.get("sector"),
            reason=data.get("reason", ""),
        )


def _field_name(killer: object, ref: str, side: object, victim: str) -> str:
    return f"kill-{killer or ''}-{ref}-{side}-{victim}"


def _moment(day: date | None) -> datetime | None:
    """Today is now. An earlier day is its last minute, after any online game of that day."""
    if day is None or day == timezone.localdate():
        return None
    return timezone.make_aware(datetime.combine(day, time(23, 59)))


class ExtraGameForm(forms.Form):
    """Which game it was, where no pairing says."""

    def __init__(self, state: SeasonState, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.scenarios = state.season.rules.scenarios
        self.fields["scenario"] = forms.ChoiceField(
            label="Mission", choices=[(id, each.name) for id, each in self.scenarios.items()]
        )
        self.fields["forces"] = forms.TypedMultipleChoiceField(
            label="Who played?",
            choices=[(entrant.pk, entrant.name) for entrant in state.active],
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
        )

    def clean_forces(self) -> tuple[int, ...]:
        forces = tuple(self.cleaned_data["forces"])
        scenario = self.scenarios.get(self.cleaned_data.get("scenario", ""))
        if scenario and not scenario.fewest_seats <= len(forces) <= scenario.most_seats:
            seats = f"{scenario.fewest_seats} to {scenario.most_seats}"
            raise forms.ValidationError(f"This mission is for {seats} forces.")
        return forces
