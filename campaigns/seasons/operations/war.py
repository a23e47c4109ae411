"""What people change in a war: a force's team, a sector's boon, and what a match stakes."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.base.errors import Conflict, Refused
from campaigns.rosters.names import one_line
from campaigns.seasons.facts import BoonSet, SectorStaked, TeamChosen, pack
from campaigns.seasons.models import Match, Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.operations.rounds import next_match
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.teams import team_called
from campaigns.seasons.roles import Actor, may_change_team, may_stake
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import chosen_teams, edited_map
from engine.war.maps import Boon


def choose_team(season: Season, actor: Actor, entrant_id: int, team: str) -> None:
    """Put a force in a team, or with "" in its faction's. All of its results go with it."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        entrant, team = state.entrant(entrant_id), team_called(state, team, entrant_id)
        if (team or entrant.faction) == chosen_teams(state).get(entrant_id, entrant.faction):
            return
        if not may_change_team(state, actor, entrant):
            raise PermissionDenied("Once a force has a game, only an organiser changes its team.")
        schedule.check_running(state)
        record_by(actor, state, TeamChosen(entrant_id, "" if team == entrant.faction else team))


def set_boon(season: Season, actor: Actor, sector_id: str, boon: Boon) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        war_map = edited_map(state)
        if war_map is None or sector_id not in war_map.by_id:
            raise Http404("There is no such sector.")
        boon = Boon(boon.limit, boon.points, one_line(boon.rule))
        if boon != war_map.by_id[sector_id].boon:
            schedule.check_running(state)
            record_by(actor, state, BoonSet(sector_id, boon.limit, boon.points, boon.rule))


def stake_sector(
    season: Season, actor: Actor, match_id: int | None, sector_id: str, its_mission: bool = False
) -> Match:
    """Say what a match is fought over. With `its_mission`, the table plays what the sector
    suggests in place of the round's mission.

    With no `match_id`, the match is the next mission of a campaign that sits at one table.
    """
    with locked(season) as state:
        actor.must_belong(state)
        match = _match(state, actor, match_id)
        actor.must_speak_for(state, *match.entrants)
        if match.game_id or match.pk in state.results or match.pk in state.open_report_of:
            raise Conflict("This match has begun. An organiser can correct its result afterwards.")
        if not may_stake(state, actor, match):
            raise PermissionDenied("Against another player, only an organiser changes the sector.")
        schedule.check_running(state)
        usual, sector = match.round.mission, stakes.sector_at(state, match)
        if sector is None or sector.id != sector_id:
            sector = stakes.sector_within_reach(state, sector_id, match.entrants, usual.scenario)
        suggested = stakes.suggested_mission(state.season, sector, len(match.entrants))
        mission = suggested if its_mission and suggested else usual
        if (sector.id, mission) != (match.sector, match.mission):
            match.sector, match.mission_text = sector.id, "" if mission == usual else pack(mission)
            match.save(update_fields=["sector", "mission_text"])
            if match.round.published:
                fact = SectorStaked(tuple(match.entrants), sector.id, mission.name)
                record_by(actor, state, fact)
        return match


def _match(state: SeasonState, actor: Actor, id: int | None) -> Match:
    if id is not None:
        return actor.match(state, id)
    if not schedule.at_one_table(state):
        raise Refused(f"This {state.season.kind} plays in rounds. Choose a match of the round.")
    waiting = schedule.due_at_one_table(state)
    return waiting[-1] if waiting else next_match(state)
