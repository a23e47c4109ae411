"""Points limits that rise: which one holds for whom, and whose force no longer matches it."""

from campaigns.rosters.force_list import ForceList
from campaigns.seasons.models import Match, Round, Season
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.phases import phase_at
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import limit_boon
from engine.core.roster import Roster


def planned_limit(season: Season, number: int) -> int:
    """The limit that the settings give the round `number`, or in open play the present phase."""
    if not season.limits:
        return season.limit
    place = phase_at(season) if season.is_open_play else number
    return int(season.limits[min(place, len(season.limits)) - 1])


def limit_of(season: Season, round: Round) -> int:
    return season.limit if round.limit is None else round.limit


def current_limit(state: SeasonState) -> int:
    """The limit of the round that is being played, or else of the next."""
    playing = _playing_at(state)
    return next(iter(playing.values())) if playing else limit_for(state, None)


def limit_for(state: SeasonState, entrant_id: int | None) -> int:
    """The limit of the entrant's next game. None stands for someone who has yet to enter."""
    limit = _before_boons(state, entrant_id)
    return limit + boon_at(state, entrant_id, limit)


def boon_at(state: SeasonState, entrant_id: int | None, limit: int) -> int:
    """What the sectors of the entrant's team add to `limit`. No limit stays no limit."""
    return limit_boon(state, entrant_id) if limit and entrant_id else 0


def _before_boons(state: SeasonState, entrant_id: int | None) -> int:
    if entrant_id is not None and entrant_id in (playing := _playing_at(state)):
        return playing[entrant_id]
    if entrant_id is None and _playing_at(state) and schedule.at_one_table(state):
        # At one table, a newcomer may be seated in the mission that is open.
        return limit_of(state.season, state.rounds[-1])
    more = schedule.next_stage(state) or not state.rounds
    return planned_limit(state.season, state.next_number if more else state.rounds[-1].number)


def limit_in(state: SeasonState, match: Match) -> int:
    """The limit before boons. A postponed match has that of the round now being played."""
    if match.entrants[0] not in _playing_at(state) or match.round is not state.rounds[-1]:
        return max(_before_boons(state, id) for id in match.entrants)
    return limit_of(state.season, match.round)


@once_per_state
def _playing_at(state: SeasonState) -> dict[int, int]:
    matches = [] if state.season.is_open_play else schedule.holding_up(state)
    matches = [m for m in matches if m.round is state.rounds[-1] and m.pk not in state.postponed]
    return {id: limit_of(state.season, match.round) for match in matches for id in match.entrants}


def misfit(state: SeasonState, entrant_id: int, roster: Roster, limit: int | None = None) -> str:
    """Why a force is not legal at `limit`, by default the entrant's own, or "" if it is."""
    forces = state.season.rules.forces
    limit = limit_for(state, entrant_id) if limit is None else limit
    if forces is None or state.fitted_at.get(entrant_id) == limit:
        return ""
    return next((problem.text for problem in forces.problems(roster, limit)), "")


def points_to_spend(state: SeasonState, entrant_id: int, roster: Roster) -> int:
    """How far the force is under a limit that has risen since it was last made."""
    forces, limit = state.season.rules.forces, limit_for(state, entrant_id)
    if forces is None or state.fitted_at.get(entrant_id, limit) >= limit:
        return 0
    return max(limit - ForceList(forces, roster, limit).points, 0)
