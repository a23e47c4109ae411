"""The map as a page shows it: its sectors, the fights that its slider replays, and its news."""

from dataclasses import dataclass

from campaigns.seasons.facts import Mission
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.history import fight_headline, headline
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import Fight, Team, War
from engine.war.maps import Sector

MOST_REPLAYED = 300


@dataclass(frozen=True)
class ShownSector:
    sector: Sector
    holder: Team | None
    is_home: bool
    mission: Mission | None
    fights: int
    tables: list[str]
    """The forces at each table that is now fighting over it."""


@dataclass(frozen=True)
class ShownFight:
    fight: Fight
    number: int
    news: str
    headline: str


def show_sectors(state: SeasonState, war: War) -> list[ShownSector]:
    staked = stakes.staked_sectors(state).items()
    return [
        ShownSector(
            sector,
            war.teams.get(war.holders.get(sector.id, "")),
            sector.id in war.control.homes,
            stakes.suggested_mission(state.season, sector),
            sum(fight.sector is sector for fight in war.fights),
            [state.names(state.matches[id].entrants) for id, at in staked if at is sector],
        )
        for sector in war.map.sectors
    ]


def show_fights(state: SeasonState, war: War) -> list[ShownFight]:
    return [
        ShownFight(fight, number, fight_headline(war, fight), headline(state, fight.played.battle))
        for number, fight in list(enumerate(war.fights, 1))[-MOST_REPLAYED:]
    ]


def state_of_the_war(state: SeasonState, war: War) -> str:
    """One line over the map. It never makes a team its subject, since a name may be plural."""
    rows = team_standings(state)
    if len(rows) < 2:
        return "The decks are silent"
    if not any(fight.captured for fight in war.fights):
        return "No ground was taken" if schedule.is_over(state) else "No ground has been taken yet"
    *others, last = [row.team.name for row in rows if row.rank == 1]
    if others:
        return f"Deadlock between {', '.join(others)} and {last}"
    return f"Victory for {last}" if schedule.is_over(state) else f"The war favours {last}"
