"""What a club's sheet would add to a season. The preview and the import both use this."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from typing import TypeVar

from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.names import checked_name, quoted
from campaigns.seasons.facts import Battle, Mission
from campaigns.seasons.models import Entrant, Match
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.eligibility import objection_to_faction
from campaigns.seasons.queries.known_games import SheetGame, already_in
from campaigns.seasons.queries.names import (
    EntrantNames,
    FactionNames,
    MissionNames,
    SectorNames,
    name_key,
)
from campaigns.seasons.queries.report_checks import CLOCK_SLACK, LONGEST_AGO
from campaigns.seasons.queries.stakes import sector_id_at, sector_that_can_fall
from campaigns.seasons.sheets.dates import read_dates
from campaigns.seasons.sheets.reading import ClubSheet, PlayerRow, ResultRow
from campaigns.seasons.state import SeasonState

Row = TypeVar("Row", PlayerRow, ResultRow)
T = TypeVar("T")

MOST_FAULTS = 10
MOST_NOTES = 20
DRAWS = ("draw", "drawn", "tie", "tied", "nobody", "no one")


class SheetFaults(Unreadable):
    """The rows that stop a sheet from being imported."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(" ".join(faults))
        self.faults = faults


@dataclass
class PastResult:
    battle: Battle
    match: Match | None
    confirmers: list[int] | None = None
    """It counts at once if this is None."""


@dataclass
class ImportPlan:
    entrants: dict[int, Entrant] = field(default_factory=dict)
    """The new guests, unsaved, by the ids below zero with which `results` name them."""
    results: list[PastResult] = field(default_factory=list)
    names_in: list[str] = field(default_factory=list)
    """The sheet's players who are in the season already."""
    results_in: int = 0
    notes: list[str] = field(default_factory=list)


def plan_import(state: SeasonState, sheet: ClubSheet, dates: str = "") -> ImportPlan:
    """Look up every word of `sheet`. `dates` says whether its day or its month comes first."""
    plan, names = ImportPlan(notes=list(sheet.notes)), EntrantNames(state)
    _plan_players(state, sheet.players, names, plan)
    _plan_results(state, sheet.results, dates, names, plan)
    if (more := len(plan.notes) - MOST_NOTES) > 0:
        plan.notes[MOST_NOTES:] = [f"There are {more} more notes like these."]
    return plan


def _each(rows: Iterable[Row], read: Callable[[Row], T]) -> Iterator[T]:
    """Read on past a faulty row, so that one message lists what there is to mend."""
    faults: list[str] = []
    for row in rows:
        try:
            yield read(row)
        except Refused as fault:
            faults.append(f"{row.where}: {fault}")
        if len(faults) == MOST_FAULTS:
            faults.append("The rows after that were not checked.")
            break
    if faults:
        raise SheetFaults(faults)


def _plan_players(
    state: SeasonState, rows: list[PlayerRow], names: EntrantNames, plan: ImportPlan
) -> None:
    factions = FactionNames(state.season)
    objection_to = cache(partial(objection_to_faction, state))

    def read(row: PlayerRow) -> tuple[PlayerRow, str, str]:
        name, faction = checked_name(row.name), factions.find(row.faction)
        if faction and not names.called(name) and (objection := objection_to(faction)):
            raise Refused(objection)
        return row, name, faction

    for row, name, faction in _each(rows, read):
        known = names.called(name)
        if not known:
            id = -1 - len(plan.entrants)
            plan.entrants[id] = Entrant(id, season=state.season, name=name, guest=name)
            plan.entrants[id].faction = faction
            names.add(plan.entrants[id])
        elif known[0].pk in plan.entrants:
            plan.notes.append(f"{row.where} was skipped, as it names {quoted(name)} again.")
        else:
            plan.names_in.append(name)
            if faction not in ("", *(entrant.faction for entrant in known)):
                plan.notes.append(
                    f"{row.where}: {quoted(name)} keeps the faction that is set here."
                )


def _plan_results(
    state: SeasonState, rows: list[ResultRow], order: str, names: EntrantNames, plan: ImportPlan
) -> None:
    days = read_dates({r.where: r.date for r in rows if r.date}, timezone.localdate(), order)
    missions = MissionNames(state.season)
    sectors = SectorNames(war_map) if (war_map := state.season.war_map) else None
    if not sectors and any(row.sector for row in rows):
        plan.notes.append(f"The sectors were not read, as this {state.season.kind} has no map.")

    def read(row: ResultRow) -> SheetGame:
        game = _game(state, row, days.get(row.where), names, missions)
        if not (sectors and row.sector):
            return game
        return replace(game, sector=sector_that_can_fall(state, sectors.find(row.sector).id).id)

    games = list(_each(rows, read))
    known = already_in(state, games)
    plan.results_in = len(known)
    plan.notes += [
        f"{where} has another winner here, which stands. Correct it on the result's page."
        for where, agrees in known.items()
        if not agrees
    ]
    new = [game for game in games if game.where not in known]
    if undated := sum(game.day is None for game in new):
        plan.notes.append(f"Results with no date count as played today: {undated}.")
    waiting = {
        frozenset(match.entrants): match
        for match in reversed(state.open_matches)
        if not match.is_online and match.pk not in state.open_report_of
    }
    entrants, usual = state.entrants | plan.entrants, schedule.next_mission(state)
    for place, game in enumerate(new):
        match = waiting.get(sides := frozenset(game.entrants))
        match = waiting.pop(sides) if match and _is_of(state, match, game) else None
        named = Mission(game.scenario, game.mission) if game.scenario else usual
        mission = match.mission if match else named
        allied = state.season.horde(mission.scenario, len(game.entrants)) is not None
        # A sheet has no casualties, so no force is fielded and none gains experience.
        battle = Battle(
            mission.scenario,
            mission.name,
            _moment(game.day, place),
            game.entrants,
            game.winners,
            factions={id: entrants[id].faction for id in game.entrants},
            allied=allied,
            beaten=allied and not game.winners,
            sector=game.sector or (sector_id_at(state, match) if match else ""),
        )
        plan.results.append(PastResult(battle, match))


def _game(
    state: SeasonState,
    row: ResultRow,
    day: date | None,
    names: EntrantNames,
    missions: MissionNames,
) -> SheetGame:
    sides = tuple(names.find(name).pk for name in row.players)
    if len(set(sides)) < len(sides):
        raise Refused("It names one player twice.")
    mission = missions.find(row.mission) if row.mission else schedule.next_mission(state)
    scenario = state.season.rules.scenarios[mission.scenario]
    if len(sides) < scenario.fewest_seats:
        raise Refused(f"{mission.name} needs at least {scenario.fewest_seats} players.")
    if len(sides) > scenario.most_seats:
        raise Refused(f"{mission.name} seats at most {scenario.most_seats}.")
    today = timezone.localdate()
    if day and not today - LONGEST_AGO <= day <= today + CLOCK_SLACK:
        when = "in the future" if day > today else "more than ten years ago"
        raise Refused(f"{quoted(row.date)} is {when}.")
    winners = _winners(row.winner, sides, names)
    return SheetGame(
        row.where,
        sides,
        winners,
        day and min(day, today),
        row.mission and scenario.id,
        mission.name,
    )


def _winners(text: str, sides: tuple[int, ...], names: EntrantNames) -> tuple[int, ...]:
    if names.called(text):
        words = [text]
    elif name_key(text) in DRAWS:
        words = []
    else:
        words = [word for word in re.split(r"[,;+&/]| and ", text) if word.strip()] or [text]
    winners = [names.find(word.strip()) for word in words[: len(sides) + 1]]
    for winner in winners:
        if winner.pk not in sides:
            raise Refused(f"{quoted(winner.name)} did not play, and so cannot have won.")
    return tuple(id for id in sides if any(winner.pk == id for winner in winners))


def _is_of(state: SeasonState, match: Match, game: SheetGame) -> bool:
    """Whether a game of an open match's players is that match, and not an earlier meeting."""
    if game.scenario and game.scenario != match.mission.scenario:
        return False
    # An organiser may set the season up in the week after its first night.
    slack = timedelta(days=7 if game.scenario else 0)
    return game.day is None or game.day >= timezone.localdate(state.season.created_at) - slack


def _moment(day: date | None, place: int) -> datetime:
    """The games of one day keep the sheet's order, which ratings depend on."""
    now = timezone.now()
    noon = datetime.combine(day, time(12), timezone.get_current_timezone()) if day else now
    return min(noon + timedelta(milliseconds=place), now)
