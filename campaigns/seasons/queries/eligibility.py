"""Which factions and forces can play a season's missions."""

from collections.abc import Iterable

from campaigns.seasons.facts import Mission
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState, once_per_state
from engine.core.problems import malformed
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest


@once_per_state
def missions_ahead(state: SeasonState) -> list[Mission]:
    """Each mission that may yet be played, once. A league's list starts again at its end."""
    season, missions = state.season, list(state.season.missions)
    if season.is_campaign and not season.is_open_play:
        under_way = [match.mission for match in state.open_matches]
        missions = under_way + missions[len(state.rounds) :] or [schedule.next_mission(state)]
    return [each for place, each in enumerate(missions) if each not in missions[:place]]


def next_mission_of(state: SeasonState, entrant_id: int | None) -> Mission:
    """The mission of the entrant's next game. None stands for someone who has yet to enter."""
    waiting = (m for m in state.open_matches if m.pk not in state.postponed)
    own = (match.mission for match in waiting if entrant_id in match.entrants)
    return next(own, None) or schedule.next_mission(state)


def open_factions(state: SeasonState) -> dict[str, str]:
    """The factions that can play every mission ahead, with their names."""
    factions = state.season.rules.factions
    return {id: name for id, name in factions.items() if not objection_to_faction(state, id)}


def objection_to_faction(state: SeasonState, faction: str) -> str:
    """Why `faction` cannot play the missions ahead, or "" if it can."""
    name = state.season.rules.factions[faction]
    return _objection(state, missions_ahead(state), SeatRequest(faction), name, None)


def objection_to_force(state: SeasonState, roster: Roster, entrant_id: int | None = None) -> str:
    """Why a roster cannot play the missions here, or "" if it can. Its limit is not checked.

    A league's roster is locked, so it must suit every mission. A campaign's force can be refitted
    between them, so it need only suit its next.
    """
    forces, campaign = state.season.rules.forces, state.season.is_campaign
    faction = forces.faction(roster) if forces else None
    if forces is None or faction is None or any(malformed(forces.catalogue, roster)):
        return ""
    missions = [next_mission_of(state, entrant_id)] if campaign else missions_ahead(state)
    return _objection(state, missions, SeatRequest(faction, roster), "That force", entrant_id)


@once_per_state
def _files(state: SeasonState) -> dict[str, str]:
    return state.season.files


def _objection(
    state: SeasonState,
    missions: Iterable[Mission],
    seat: SeatRequest,
    subject: str,
    entrant_id: int | None,
) -> str:
    season = state.season
    options = game_options(season, limits.limit_for(state, entrant_id))
    for mission in missions:
        request = GameRequest(mission.scenario, (seat,), options, _files(state) | mission.files)
        for problem in season.rules.objections(request):
            return f"{subject} cannot play {mission.name}. {problem.fault} {problem.mend}"
    return ""
