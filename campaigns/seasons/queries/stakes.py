"""What a table may fight over, what it is fighting over, and the mission that a sector suggests."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from campaigns.base.errors import Refused
from campaigns.rosters.names import quoted
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Match, Season
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import War, war_of
from engine.war.maps import Sector
from engine.war.stakes import proposal, stakes


def must_have_map(state: SeasonState) -> War:
    war = war_of(state)
    if war is None:
        raise Refused(f"This {state.season.kind} has no map.", "sector")
    return war


def _enemies(state: SeasonState, war: War, ids: Sequence[int], scenario: str) -> set[str]:
    """The teams at a table. Those who play together against the game fight over nothing."""
    return set() if scenario and state.season.horde(scenario, len(ids)) else war.teams_at(ids)


def stakes_for(
    state: SeasonState, ids: Sequence[int], scenario: str = "", at: datetime | None = None
) -> list[Sector]:
    """The sectors that these forces may fight over now, or could `at` an earlier moment."""
    war = war_of(state)
    if war is None:
        return []
    earlier = (fight for fight in war.fights if at and fight.played.battle.played_at <= at)
    control = war.control_after(earlier) if at else war.control
    return [war.map.by_id[id] for id in stakes(control, _enemies(state, war, ids, scenario))]


def proposals(state: SeasonState, tables: Sequence[Sequence[int]], scenario: str) -> list[str]:
    """A sector for each of some new tables, or "" for one that has nothing to fight over."""
    war = war_of(state)
    if war is None:
        return [""] * len(tables)
    staked = Counter(sector.id for sector in staked_sectors(state).values())
    return [_propose(state, war, table, scenario, staked) for table in tables]


def next_sector(state: SeasonState, ids: Sequence[int], scenario: str) -> Sector | None:
    """The proposal for one game that has no match yet."""
    war_map = state.season.war_map
    return war_map.by_id.get(proposals(state, [ids], scenario)[0]) if war_map else None


def _propose(
    state: SeasonState, war: War, ids: Sequence[int], scenario: str, staked: Counter[str]
) -> str:
    sector = proposal(war.control, _enemies(state, war, ids, scenario), staked, scenario) or ""
    staked[sector] += 1
    return sector


@once_per_state
def staked_sectors(state: SeasonState) -> dict[int, Sector]:
    """What each open match is fought over, by match."""
    return _stakes_of(state, state.open_matches)


@once_per_state
def _drafted_sectors(state: SeasonState) -> dict[int, Sector]:
    return _stakes_of(state, list(state.draft.matches.all()) if state.draft else [])


def _stakes_of(state: SeasonState, matches: Sequence[Match]) -> dict[int, Sector]:
    """A match keeps its sector as the front moves. It gets a proposal if it has none that can
    fall, as when the map or a team came after the pairing."""
    war, found = war_of(state), {}
    if war is None:
        return {}
    staked = Counter(match.sector for match in matches)
    for match in matches:
        id, scenario = match.sector, match.mission.scenario
        if not (war.control.can_fall(id) or match.game_id):
            id = _propose(state, war, match.entrants, scenario, staked)
        if war.control.can_fall(id) and len(war.teams_at(match.entrants)) > 1:
            found[match.pk] = war.map.by_id[id]
    return found


def sector_at(state: SeasonState, match: Match) -> Sector | None:
    """What a match is fought over, or was."""
    war = war_of(state)
    if war and (played := state.results.get(match.pk)):
        return war.map.by_id.get(played.battle.sector)
    return staked_sectors(state).get(match.pk) or _drafted_sectors(state).get(match.pk)


def sector_id_at(state: SeasonState, match: Match) -> str:
    sector = sector_at(state, match)
    return sector.id if sector else ""


def sector_that_can_fall(state: SeasonState, id: str) -> Sector:
    """Check a sector that an organiser names for a past game, whose front is not known."""
    war = must_have_map(state)
    if id not in war.map.by_id:
        raise Refused(f"The map has no sector {quoted(id)}.", "sector")
    sector = war.map.by_id[id]
    if home := war.control.homes.get(id):
        name = war.teams[home].name
        raise Refused(f"{sector.name} is the home of {name}, and cannot fall.", "sector")
    return sector


def sector_within_reach(
    state: SeasonState, id: str, ids: Sequence[int], scenario: str = "", at: datetime | None = None
) -> Sector:
    """Check a sector that someone picks. A game of an earlier day may use that day's front."""
    sector = sector_that_can_fall(state, id)
    allowed = stakes_for(state, ids, scenario)
    if not allowed:
        raise Refused("These forces are not enemies here, so they stake no sector.", "sector")
    if sector not in allowed and not (at and sector in stakes_for(state, ids, scenario, at)):
        names = ", ".join(each.name for each in allowed)
        raise Refused(f"{sector.name} is out of reach. These may be staked: {names}.", "sector")
    return sector


def suggested_mission(season: Season, sector: Sector | None, players: int = 2) -> Mission | None:
    """The first of the sector's missions that the season lists, and that seats the table."""
    for id in sector.missions if sector else ():
        for mission in (each for each in season.missions if each.scenario == id):
            scenario = season.rules.scenarios[id]
            if scenario.fewest_seats <= players <= scenario.most_seats:
                return mission
    return None
