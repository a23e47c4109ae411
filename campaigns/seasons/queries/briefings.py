"""A pairing's briefing: the game's own account of the mission, with the entrants who play it."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import Http404

from campaigns.rosters.force_list import ForceList
from campaigns.seasons.facts import Mission, pack
from campaigns.seasons.models import Entrant, Match, Round, Season
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.sides import factions_at
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState
from engine.core.briefing import Briefing, Orders
from engine.core.errors import EngineError
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest, seat_names


@dataclass(frozen=True)
class BriefedSide:
    entrant: Entrant
    faction: str
    faction_name: str
    orders: Orders
    force: ForceList | None
    """As much of the force as an opponent may know."""
    instead: str
    """What to say if no force is shown."""


@dataclass(frozen=True)
class Brief:
    mission: str
    place: str
    limit: int
    briefing: Briefing
    sides: list[BriefedSide]
    warnings: list[str]


def match_brief(state: SeasonState, match_id: int) -> Brief:
    """A match that has been played shows the forces that took the field."""
    match = state.match(match_id)
    if match.is_bye:
        raise Http404("A bye has no briefing.")
    place = "" if state.season.is_open_play else _place(match)
    if played := state.results.get(match.pk):
        battle, limit = played.battle, limits.limit_of(state.season, match.round)
        if battle.result.played:
            known = {id: battle.factions[id] for id in match.entrants if battle.factions.get(id)}
            factions = factions_at(state, match) | known
            factions = {id: each for id, each in factions.items() if id in battle.result.present}
            return _brief(state, match.round.mission, place, limit, factions, battle.fielded)
    limit = limits.limit_in(state, match)
    return _brief(state, match.round.mission, place, limit, factions_at(state, match))


def next_brief(state: SeasonState) -> Brief:
    """The next mission of a campaign at one table, which has no match until it is played."""
    if not (schedule.needs_no_pairing(state) and schedule.has_enough_entrants(state)):
        raise Http404("Each pairing here has its own briefing.")
    mission = schedule.next_mission(state)
    round = Round(number=state.next_number, mission_text=pack(mission))
    unsaved = Match(round=round, entrants=[side.pk for side in schedule.present(state)])
    factions = factions_at(state, unsaved)
    return _brief(state, mission, "", limits.limit_for(state, None), factions)


def _place(match: Match) -> str:
    tables = len(match.round.matches.all())
    return schedule.round_title(match.round) + f", table {match.table}" * (tables > 1)


def _brief(
    state: SeasonState,
    mission: Mission,
    place: str,
    limit: int,
    factions: Mapping[int, str],
    fielded: Mapping[int, Roster] | None = None,
) -> Brief:
    season, rules = state.season, state.season.rules
    rosters = fielded or {id: force.roster for id, force in forces_of(state).items()}
    seats = dict(zip(factions, seat_names(list(factions.values())), strict=True))
    unfit = {
        id
        for id, seat in seats.items()
        if id in rosters and not _fits(season, mission, limit, SeatRequest(seat, rosters[id]))
    }
    brought = {id: roster for id, roster in rosters.items() if id not in unfit}
    asked, warnings = tuple(SeatRequest(seat, brought.get(id)) for id, seat in seats.items()), []
    try:
        briefing = rules.briefing(_request(season, mission, limit, *asked), season.printed_map)
    except EngineError:
        # The reason is left out, since it may name the cards of a secret deck.
        warnings.append("These forces cannot play this mission together. Tell the organiser.")
        summary = "" if mission.files else rules.scenarios[mission.scenario].summary
        briefing = Briefing(summary, tuple(Orders(seat) for seat in seats.values()))
    sides = []
    for id, orders in zip(seats, briefing.sides, strict=True):
        entrant, name = state.entrants[id], rules.factions[factions[id]]
        shown, forces = orders.force, rules.forces
        force = ForceList(forces, shown, limit) if forces and shown else None
        if not entrant.faction:
            name += ", unless the players agree otherwise"
        instead = _instead(state, id in rosters, id in unfit)
        sides.append(BriefedSide(entrant, factions[id], name, orders, force, instead))
    return Brief(mission.name, place, limit, briefing, sides, warnings)


def _request(season: Season, mission: Mission, limit: int, *seats: SeatRequest) -> GameRequest:
    files = season.files | mission.files
    return GameRequest(mission.scenario, seats, game_options(season, limit), files)


def _fits(season: Season, mission: Mission, limit: int, seat: SeatRequest) -> bool:
    forces = season.rules.forces
    if forces and seat.roster and forces.problems(seat.roster, limit):
        return False
    return not season.rules.objections(_request(season, mission, limit, seat))


def _instead(state: SeasonState, has_force: bool, is_unfit: bool) -> str:
    if is_unfit:
        return "The force does not fit this game, and is to be refitted."
    if has_force:
        return "The force is on the entrant's own page."
    return "List to follow." if state.season.is_campaign else "No roster is registered."
