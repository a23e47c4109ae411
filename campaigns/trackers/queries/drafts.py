"""Drawing up a tracker's sheet, before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import Mission, pack
from campaigns.seasons.models import Match, Round
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.report_checks import CheckedReport, ReportRequest, check_report
from campaigns.seasons.queries.sides import factions_at
from campaigns.seasons.roles import Actor, is_open_for_play
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Player, Tracker
from engine.core.setup import GameRequest, SeatRequest, seat_names
from engine.core.system import System

MOST_MODELS = 500


@dataclass(frozen=True)
class TrackerRequest:
    """A `match`, or else a scenario and its entrants. Each defaults to what is due."""

    scenario: str = ""
    entrants: tuple[int, ...] = ()
    match: int | None = None


def draft(rules: System[Any], request: GameRequest, players: Sequence[Player]) -> Tracker:
    """An unsaved tracker of `request`, whose seats are those of `players`."""
    sheet = rules.score_sheet(request)
    models = sum(len(unit.models) for side in sheet.sides for unit in side.units)
    if models > MOST_MODELS:
        raise Refused(f"A tracker holds at most {MOST_MODELS} models, and this game has {models}.")
    return Tracker(
        system=rules.id,
        scenario=request.scenario,
        name=rules.scenarios[request.scenario].name,
        sheet_text=pack(sheet),
        players_text=pack(players),
    )


def seats_of(players: Sequence[Player]) -> tuple[SeatRequest, ...]:
    return tuple(SeatRequest(player.seat, player.roster) for player in players)


def draft_in(state: SeasonState, actor: Actor, asked: TrackerRequest) -> Tracker:
    """An unsaved tracker of a season's game. Whoever could report that game may track it."""
    season = state.season
    if asked.match is None and not asked.entrants and schedule.at_one_table(state):
        asked = replace(asked, entrants=tuple(side.pk for side in schedule.present(state)))
    subject = ReportRequest(asked.scenario, asked.entrants, match=asked.match)
    checked = check_report(state, actor, subject)
    _check_unplayed(state, checked.match)
    mission, present = _mission(state, checked), checked.battle.result.present
    unsaved = Round(number=state.next_number, mission_text=pack(mission))
    match = checked.match or Match(round=unsaved, entrants=list(present))
    factions = {id: each for id, each in factions_at(state, match).items() if id in present}
    rosters = {id: force.roster for id, force in forces_of(state).items()}
    players = [
        Player(seat, state.entrants[id].name, rosters.get(id), id)
        for id, seat in zip(factions, seat_names(list(factions.values())), strict=True)
    ]
    limit = max(limits.limit_for(state, id) for id in present)
    options = game_options(season, limits.limit_in(state, match) if checked.match else limit)
    files = season.files | mission.files
    request = GameRequest(mission.scenario, seats_of(players), options, files)
    tracker = draft(season.rules, request, players)
    tracker.name, tracker.season, tracker.match = mission.name, season, checked.match
    if checked.match or _is_due(state, mission):
        tracker.round_number = match.round.number
    who = "-".join(map(str, sorted(factions)))
    tracker.game_key = f"{season.pk}/{tracker.round_number or 0}/{mission.scenario}/{who}"
    return tracker


def _check_unplayed(state: SeasonState, match: Match | None) -> None:
    schedule.check_running(state)
    if match and match.is_online:
        raise Conflict("This match is being played online.")
    if match and not is_open_for_play(state, match):
        raise Conflict("This match has been reported already.")


def _mission(state: SeasonState, checked: CheckedReport) -> Mission:
    """The mission that the report would name, with any map of the organiser's own."""
    named = checked.battle.scenario, checked.battle.mission
    own = checked.match.mission if checked.match else schedule.next_mission(state)
    known = (own, *state.season.missions)
    return next((each for each in known if (each.scenario, each.name) == named), Mission(*named))


def _is_due(state: SeasonState, mission: Mission) -> bool:
    """Whether this is the next mission of a campaign at one table."""
    unpaired = schedule.needs_no_pairing(state) and not schedule.holding_up(state)
    return unpaired and schedule.next_mission(state).scenario == mission.scenario
