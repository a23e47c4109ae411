"""Teams: their standings, and the one that a typed name means."""

from collections import Counter
from dataclasses import dataclass

from campaigns.base.errors import Refused
from campaigns.rosters.names import one_line
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import Team, teams_of, war_of
from engine.war.maps import MOST_TEAMS

LONGEST_TEAM = 40


@dataclass(frozen=True)
class TeamStanding:
    team: Team
    rank: int
    sectors: int
    wins: int
    """The fights that it won against another team."""
    points: int
    """The sum of its forces' points. It decides no rank, since teams differ in size."""


@once_per_state
def team_standings(state: SeasonState) -> list[TeamStanding]:
    """Teams rank by the sectors that they hold, and then by the fights that they have won."""
    war = war_of(state)
    if war is None:
        return []
    held = Counter(war.holders.values())
    wins = Counter(f.clash.winner for f in war.fights if war.control.is_contest(f.clash))
    points = {row.entrant: row.points for row in standings_of(state)}
    keys = {id: (held[id], wins[id]) for id in war.teams}
    rows = [
        TeamStanding(
            team,
            1 + sum(key > keys[id] for key in keys.values()),
            *keys[id],
            sum(points[force] for force in team.forces),
        )
        for id, team in war.teams.items()
    ]
    return sorted(rows, key=lambda row: row.rank)


def team_called(state: SeasonState, typed: str, entrant_id: int | None = None) -> str:
    """The id of the faction or team that `typed` names in any case, or else of a new team."""
    name = one_line(typed)
    if not name:
        return ""
    if not state.season.is_campaign:
        raise Refused("Only the forces of a campaign have teams.", "team")
    if len(name) > LONGEST_TEAM:
        raise Refused(f"A team's name has at most {LONGEST_TEAM} characters.", "team")
    others = {team for id, team in teams_of(state).items() if id != entrant_id}
    for id, shown in ({id: id for id in others} | dict(state.season.rules.factions)).items():
        if name.casefold() in (id.casefold(), shown.casefold()):
            return id
    most = war_map.most_teams if (war_map := state.season.war_map) else MOST_TEAMS
    if len(others) >= most:
        raise Refused(f"This campaign has room for {most} teams. Join one of them.", "team")
    return name
