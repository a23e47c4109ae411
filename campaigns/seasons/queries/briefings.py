"""A pairing's briefing: the game's own account of the mission, with the entrants who play it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from django.http import Http404

from campaigns.rosters.force_list import ForceList
from campaigns.seasons.facts import Mission, pack
from campaigns.seasons.models import Entrant, Match, Round, Season
from campaigns.seasons.queries import limits, schedule, stakes
from campaigns.seasons.queries.fairness import record_for
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.sides import factions_at
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import boons_of, war_of
from engine.core.briefing import Briefing, Orders
from engine.core.errors import EngineError
from engine.core.fairness import PairRecord
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest, seat_names
from engine.war.maps import Sector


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
    boons: Sequence[Sector] = ()
    """The sectors from which its team has a boon."""


@dataclass(frozen=True)
class Brief:
    mission: str
    place: str
    limit: int
    briefing: Briefing
    sides: list[BriefedSide]
    warnings: list[str]
    sector: Sector | None = None
    record: PairRecord | None = None
    """How bots have fared with these two factions on this mission."""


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
            boons = _boons_before(state, played.report)
            brief = _brief(state, match.mission, place, limit, factions, boons, battle.fielded)
            return replace(brief, sector=stakes.sector_at(state, match))
    limit = limits.limit_in(state, match)
    brief = _brief(state, match.mission, place, limit, factions_at(state, match), boons_of(state))
    return replace(brief, sector=stakes.sector_at(state, match))


def next_brief(state: SeasonState) -> Brief:
    """The next mission of a campaign at one table, which has no match until it is played."""
    if not (schedule.needs_no_pairing(state) and schedule.has_enough_entrants(state)):
        raise Http404("Each pairing here has its own briefing.")
    mission = schedule.next_mission(state)
    round = Round(number=state.next_number, mission_text=pack(mission))
    unsaved = Match(round=round, entrants=[side.pk for side in schedule.present(state)])
    factions = factions_at(state, unsaved)
    brief = _brief(state, mission, "", limits.limit_for(state, None), factions, boons_of(state))
    return replace(brief, sector=stakes.next_sector(state, unsaved.entrants, mission.scenario))


def _boons_before(state: SeasonState, report: int) -> dict[int, list[Sector]]:
    """The boons with which a result's game was played."""
    war = war_of(state)
    if war is None:
        return {}
    earlier = list(takewhile(lambda played: played.report != report, state.played))
    match = state.matches[state.played[len(earlier)].match or 0]
    same_round = {each.pk for each in match.round.matches.all()}
    reports = (played.report for played in earlier if played.match not in same_round)
    return war.boons_after(war.fight_of[id] for id in reports if id in war.fight_of)


def _place(match: Match) -> str:
    tables = len(match.round.matches.all())
    return schedule.round_title(match.round) + f", table {match.table}" * (tables > 1)


def _brief(
    state: SeasonState,
    mission: Mission,
    place: str,
    limit: int,
    factions: Mapping[int, str],
    boons: Mapping[int, Sequence[Sector]],
    fielded: Mapping[int, Roster] | None = None,
) -> Brief:
    season, rules = state.season, state.season.rules
    rosters = fielded or {id: force.roster for id, force in forces_of(state).items()}
    seats = dict(zip(factions, seat_names(list(factions.values())), strict=True))
    extra = {id: limit and sum(each.boon.limit for each in boons.get(id, ())) for id in seats}
    unfit = {
        id
        for id, seat in seats.items()
        if id in rosters
        and not _fits(season, mission, limit + extra[id], SeatRequest(seat, rosters[id]))
    }
    brought = {id: roster for id, roster in rosters.items() if id not in unfit}
    asked = tuple(SeatRequest(seat, brought.get(id), extra[id]) for id, seat in seats.items())
    warnings = []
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
        force = ForceList(forces, shown, limit + extra[id]) if forces and shown else None
        if not entrant.faction:
            name += ", unless the players agree otherwise"
        instead = _instead(state, id in rosters, id in unfit)
        held = boons.get(id, ())
        sides.append(BriefedSide(entrant, factions[id], name, orders, force, instead, held))
    record = record_for(season, mission, list(factions.values()))
    return Brief(mission.name, place, limit, briefing, sides, warnings, record=record)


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
