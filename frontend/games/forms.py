"""The new-game form, built from what a game's system offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms import BoundField

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.new_games import LONGEST_NAME, Controller, create_game
from campaigns.games.queries.opponents import bot_label, usual_bot
from campaigns.games.queries.repeats import Once
from campaigns.library.models import LibraryFile
from campaigns.library.queries import files_open_to
from campaigns.rosters.queries import rosters_to_choose
from engine.core.fairness import PairRecord
from engine.core.roster import Roster
from engine.core.setup import GameOption, GameRequest, Scenario, SeatRequest, faction_of, seat_names
from engine.core.system import System
from frontend.games.clock_fields import chosen_clock, clock_fields
from frontend.rosters.choices import (
    roster_choice,
    roster_for,
    starter_choice,
)

_DICE: dict[str, tuple[str, dict[str, Any]]] = {
    "": ("Theseus rolls", {}),
    "table": ("Real dice", {"dice": Game.Dice.TABLE}),
    "people": (
        "Real dice, but not for bots",
        {"dice": Game.Dice.TABLE, "bot_dice": Game.Dice.THESEUS},
    ),
}
"""Each choice of dice, with its label and the settings that it stands for."""


class ImportForm(forms.Form):
    file = forms.FileField(
        label="Game file", widget=forms.FileInput({"accept": ".json,application/json"})
    )


def option_field(option: GameOption) -> forms.Field:
    shared: dict[str, Any] = {"label": option.label, "help_text": option.help}
    if isinstance(option.default, bool):
        return forms.BooleanField(initial=option.default, required=False, **shared)
    if isinstance(option.default, int):
        return forms.IntegerField(
            initial=option.default, min_value=option.least, max_value=option.most, **shared
        )
    return forms.ChoiceField(initial=option.default, choices=list(option.choices.items()), **shared)


def _options_of(system: System[Any], scenario: Scenario) -> list[GameOption]:
    return [o for o in system.options if not o.scenarios or scenario.id in o.scenarios]


@dataclass(frozen=True)
class SeatFields:
    faction: str
    side: BoundField
    who: BoundField
    member: BoundField
    force: BoundField


class NewGameForm(forms.Form):
    scenario = forms.ChoiceField()
    drawn_for = forms.CharField(widget=forms.HiddenInput, required=False)
    name = forms.CharField(
        max_length=LONGEST_NAME, required=False, help_text="By default, the scenario's."
    )
    public = forms.BooleanField(label="Anyone may watch", required=False)
    rated = forms.BooleanField(
        label="Rated", required=False, help_text="Needs a different person in every seat."
    )

    dice = forms.ChoiceField(
        choices=[(id, label) for id, (label, _) in _DICE.items()],
        required=False,
        help_text="With real dice, Theseus referees a game on your own table.",
    )

    def __init__(
        self, user: User, system: System[Any], chosen: Mapping[str, Any], bound: bool = False
    ) -> None:
        """`chosen` is what has been picked so far, which decides the fields that follow."""
        super().__init__(chosen if bound else None)
        self.user, self.system = user, system
        self.fields |= clock_fields()
        scenarios = system.scenarios
        files = files_open_to(user, system.id).defer("text")
        self._files = {str(file.pk): file for file in files}
        linked = self._files.get(chosen.get("file", ""))
        wanted = chosen.get("scenario") or (linked.scenario if linked else "")
        self.chosen_scenario = scenarios.get(wanted) or next(iter(scenarios.values()))
        self.fields["scenario"] = forms.ChoiceField(
            choices=[(scenario.id, scenario.name) for scenario in scenarios.values()]
        )
        self.chosen_mission = self._mission_among(chosen, linked)
        replaced = self.chosen_mission.kind.replaces if self.chosen_mission else ()
        self.options = [
            o for o in _options_of(system, self.chosen_scenario) if o.id not in replaced
        ]
        self.fields |= {f"option_{option.id}": option_field(option) for option in self.options}

        before = scenarios.get(chosen.get("drawn_for", ""))
        if before is not None:
            # An unticked box sends nothing, and must not spring back to its default.
            boxes = [o for o in _options_of(system, before) if isinstance(o.default, bool)]
            drawn = [f"option_{option.id}" for option in boxes]
            self.initial = {name: chosen.get(name) for name in (*drawn, *chosen)}
        if before is None or before.default_seats != self.chosen_scenario.default_seats:
            self.initial.update(self._default_seats())
        if chosen.get("opponent") or chosen.get("listed"):
            self.initial.update(self._duel(chosen.get("opponent", "")))
        self.initial["scenario"] = self.initial["drawn_for"] = self.chosen_scenario.id

        self._add_file_fields(linked)
        self._rosters = list(rosters_to_choose(user, system.id))
        self._seat_roster(chosen.get("roster"))
        sides = chosen if bound else self.initial
        self.seats = [
            self._add_seat(place, sides.get(f"side_{place}") or "")
            for place in range(self.chosen_scenario.most_seats)
        ]

    def _mission_among(
        self, chosen: Mapping[str, Any], linked: LibraryFile | None
    ) -> LibraryFile | None:
        """The file that is picked as the chosen scenario's own, if one is."""
        picked = [
            self._files.get(chosen.get(f"file_{key}", "")) for key in self.system.library.kinds
        ]
        own = (f for f in (*picked, linked) if f and f.scenario == self.chosen_scenario.id)
        return next(own, None)

    def _default_seats(self) -> dict[str, str]:
        scenario, initial = self.chosen_scenario, {}
        for place in range(scenario.most_seats):
            seat = "".join(scenario.default_seats[place : place + 1])
            initial[f"side_{place}"] = faction_of(seat)
            initial[f"who_{place}"] = f"bot:{usual_bot(self.system, seat)}" if place else "me"
        return initial

    def _duel(self, opponent: str) -> dict[str, str]:
        """Seats for a game against `opponent`, or else against anyone, with no bot to spare."""
        scenario = self.chosen_scenario
        spare = range(max(scenario.fewest_seats, 2), scenario.most_seats)
        rival = {"who_1": "member" if opponent else "anyone", "member_1": opponent}
        return rival | {f"side_{place}": "" for place in spare}

    def _add_file_fields(self, linked: LibraryFile | None) -> None:
        """A choice for each kind of file that the user may play, and that fits the scenario."""
        by_key: dict[str, list[LibraryFile]] = {}
        for file in self._files.values():
            if file.scenario in ("", self.chosen_scenario.id):
                by_key.setdefault(file.key, []).append(file)
        self._file_keys = sorted(by_key)
        for key, files in by_key.items():
            self.fields[f"file_{key}"] = forms.ChoiceField(
                label=files[0].kind.title,
                choices=[
                    ("", "Built in"),
                    *((file.pk, file.label_for(self.user)) for file in files),
                ],
                required=False,
            )
        if linked:
            self.initial[f"file_{linked.key}"] = linked.pk

    @property
    def file_fields(self) -> list[BoundField]:
        return [self[f"file_{key}"] for key in self._file_keys]

    def _seat_roster(self, roster_id: str | None) -> None:
        """A link from a roster's page seats its owner with it, on the side that it belongs to."""
        for saved in self._rosters:
            if str(saved.pk) == roster_id:
                for place in range(1, self.chosen_scenario.most_seats):
                    if self.initial[f"side_{place}"] == saved.faction:
                        self.initial[f"side_{place}"] = self.initial["side_0"]
                self.initial.update(side_0=saved.faction, force_0=roster_choice(saved))
                if saved.rules.scenario_problems(saved.roster).get(self.chosen_scenario.name):
                    # The options under which one force can play any scenario.
                    lifted = self.system.experience.season_options
                    self.initial.update({f"option_{id}": value for id, value in lifted})

    def _add_seat(self, place: int, faction: str) -> SeatFields:
        system, optional = self.system, place >= self.chosen_scenario.fewest_seats
        sides = [*([("", "No one")] if optional else []), *system.factions.items()]
        people = [
            ("me", "Me"),
            ("link", "Someone, by link"),
            ("member", "A member, by name"),
            ("anyone", "Anyone, from the open list"),
        ]
        bots = [(f"bot:{name}", bot_label(system, name)) for name in system.bots_for(faction)]
        starters = [
            (starter_choice(starter), starter.roster.name or starter.id)
            for starter in system.starters
            if starter.faction == faction and starter.scenario in ("", self.chosen_scenario.id)
        ]
        own = [
            (roster_choice(saved), saved.name)
            for saved in self._rosters
            if saved.faction == faction
        ]
        groups = [group for group in (("Your rosters", own), ("Starters", starters)) if group[1]]
        fields = {
            "side": forms.ChoiceField(label="Side", choices=sides, required=not optional),
            "who": forms.ChoiceField(
                label="Played by", choices=[("People", people), ("Bots", bots)]
            ),
            "member": forms.CharField(label="Their username", max_length=150, required=False),
            "force": forms.ChoiceField(
                label="Force", choices=[("", "Default force"), *groups], required=False
            ),
        }
        if self.initial.get(f"who_{place}") not in dict(people + bots):
            self.initial[f"who_{place}"] = f"bot:{usual_bot(system, faction)}"
        self.fields |= {f"{name}_{place}": field for name, field in fields.items()}
        return SeatFields(faction, *(self[f"{name}_{place}"] for name in fields))

    @property
    def pair_record(self) -> PairRecord | None:
        """How bots have fared with the chosen sides, if they are two and the map is built in."""
        if self.chosen_mission:
            return None
        factions = [seat.faction for seat in self.seats if seat.faction]
        return self.system.pair_record(self.chosen_scenario.id, factions)

    @property
    def option_fields(self) -> list[BoundField]:
        return [self[f"option_{option.id}"] for option in self.options]

    def begin(self, once: Once | None = None) -> Game:
        """Create the game that a valid form asks for, or raise a refusal."""
        data = self.cleaned_data
        places = [place for place in range(len(self.seats)) if data[f"side_{place}"]]
        names = seat_names([data[f"side_{place}"] for place in places])
        seated = dict(zip(names, places, strict=True))
        files = [self._files[id] for key in self._file_keys if (id := data[f"file_{key}"])]
        request = GameRequest(
            data["scenario"],
            tuple(SeatRequest(seat, self._force(place)) for seat, place in seated.items()),
            {option.id: data[f"option_{option.id}"] for option in self.options},
            {file.key: file.text for file in files},
        )
        return create_game(
            self.system.id,
            request,
            {seat: self._controller(place) for seat, place in seated.items()},
            created_by=self.user,
            name=data["name"] or next((file.name for file in files if file.scenario), ""),
            rated=data["rated"],
            public=data["public"],
            clock=chosen_clock(data),
            listed=any(data[f"who_{place}"] == "anyone" for place in places),
            once=once,
            **_DICE[data["dice"]][1],
        )

    def _controller(self, place: int) -> Controller:
        kind, _, bot = self.cleaned_data[f"who_{place}"].partition(":")
        if kind != "member":
            return Controller(self.user if kind == "me" else None, bot)
        field = f"member_{place}"
        if not self.cleaned_data[field]:
            raise Refused("Say who plays this seat.", field)
        return Controller(user_named(self.cleaned_data[field], field))

    def _force(self, place: int) -> Roster | None:
        field = f"force_{place}"
        try:
            choice, scenario = self.cleaned_data[field], self.chosen_scenario.id
            return roster_for(choice, self.user, self.system.id, None, scenario)
        except Refused as refusal:
            raise Refused(str(refusal), field) from refusal
