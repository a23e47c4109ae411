"""A campaign's war for its map, as a fold of the ledger. docs/war.md gives the rules.

It stands below `roles`, because a boon changes the limit, and so decides who may refit.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.seasons.facts import Battle, BoonSet, Joined, Played, Removed, TeamChosen
from campaigns.seasons.state import SeasonState, once_per_state
from engine.war.banners import Banner, banner
from engine.war.control import Clash, Control, Holders, control_after
from engine.war.homes import new_home
from engine.war.maps import Boon, Sector, WarMap
from engine.war.picture import Scene, Side


@dataclass(frozen=True)
class Team:
    id: str
    """A faction's id, or else the team's own name."""
    name: str
    banner: Banner
    home: Sector | None
    forces: tuple[int, ...]


@dataclass(frozen=True)
class Fight:
    """A result that staked a sector."""

    played: Played
    sector: Sector
    clash: Clash
    before: str | None
    after: str | None
    """This and `before` are the teams that held the sector."""

    @property
    def captured(self) -> bool:
        return self.before != self.after


@dataclass(frozen=True)
class War:
    map: WarMap
    """It has the boons that are in force."""
    teams: dict[str, Team]
    team_of: dict[int, str]
    """A force with neither a faction nor a team is left out."""
    fights: list[Fight]
    """They are in the order of play."""
    control: Control

    @property
    def holders(self) -> Holders:
        return self.control.holders

    @cached_property
    def fight_of(self) -> dict[int, Fight]:
        """The fights, by report."""
        return {fight.played.report: fight for fight in self.fights}

    def teams_at(self, ids: Iterable[int]) -> set[str]:
        return {self.team_of[id] for id in ids if id in self.team_of}

    def control_after(self, fights: Iterable[Fight]) -> Control:
        return control_after(self.map, self.control.homes, (fight.clash for fight in fights))

    def boons_after(self, fights: Iterable[Fight]) -> dict[int, list[Sector]]:
        """The sectors from which each force would have a boon after only these fights."""
        control = self.control_after(fights)
        held = {team: [self.map.by_id[id] for id in control.held_by(team)] for team in self.teams}
        return {id: [s for s in held[team] if s.boon] for id, team in self.team_of.items()}

    def scene(self, after: int | None = None, staked: Collection[str] = ()) -> Scene:
        """What `engine.war.picture.draw` needs to show the map now, or `after` so many fights."""
        fights = self.fights[:after]
        control, fought_over = self.control_after(fights), [fight.sector.id for fight in fights]
        sides = {id: Side(team.name, team.banner) for id, team in self.teams.items()}
        return Scene(self.map, sides, control.holders, control.homes, staked, fought_over)

    def scenes_after(self, reports: Collection[int]) -> dict[int, Scene]:
        """The map just after each of these results that staked a sector, with that sector lit."""
        scenes, control, blank = {}, self.control_after(()), self.scene(0)
        for fight in self.fights:
            control.apply(fight.clash)
            if (report := fight.played.report) in reports:
                holders, staked = dict(control.holders), [fight.sector.id]
                scenes[report] = replace(blank, holders=holders, staked=staked)
        return scenes


@once_per_state
def war_of(state: SeasonState) -> War | None:
    """None if the season has no map."""
    war_map = edited_map(state)
    if war_map is None:
        return None
    if not takes_limit_boons(state):
        war_map = war_map.with_limits_scaled(0)
    team_of, home_of = teams_of(state), _homes(state, war_map)
    control = Control(war_map, {home: team for team, home in home_of.items() if home})
    fights = []
    for played in state.played:
        if sector := war_map.by_id.get(played.battle.sector):
            clash, before = _clash(played.battle, team_of), control.holders.get(sector.id)
            control.apply(clash)
            fights.append(Fight(played, sector, clash, before, control.holders.get(sector.id)))
    rules = state.season.rules
    teams = {
        id: Team(
            id,
            rules.factions.get(id, id),
            banner(place, rules.looks.get(id)),
            war_map.by_id.get(home or ""),
            tuple(force for force, team in team_of.items() if team == id),
        )
        for place, (id, home) in enumerate(home_of.items())
    }
    return War(war_map, teams, team_of, fights, control)


def edited_map(state: SeasonState) -> WarMap | None:
    """The season's map, with the boons that its organisers have set."""
    war_map = state.season.war_map
    if war_map is not None:
        edits = {e.fact.sector: e.fact for e in state.entries if isinstance(e.fact, BoonSet)}
        for id, edit in edits.items():
            war_map = war_map.with_boon(id, Boon(edit.limit, edit.points, edit.rule))
    return war_map


def takes_limit_boons(state: SeasonState) -> bool:
    """Points cannot be added to a game with no limit, nor to the size of a deck."""
    season, forces = state.season, state.season.rules.forces
    return bool(forces and not forces.catalogue.of_cards and any([season.limit, *season.limits]))


@once_per_state
def chosen_teams(state: SeasonState) -> dict[int, str]:
    """The forces whose team is not simply their faction."""
    facts = (entry.fact for entry in state.entries)
    last = {fact.entrant: fact.team for fact in facts if isinstance(fact, TeamChosen)}
    return {id: team for id, team in last.items() if team and id in state.entrants}


def teams_of(state: SeasonState) -> dict[int, str]:
    chosen = chosen_teams(state)
    return {id: team for id, e in state.entrants.items() if (team := chosen.get(id, e.faction))}


def _clash(battle: Battle, team_of: dict[int, str]) -> Clash:
    teams = frozenset(team_of[id] for id in battle.entrants if id in team_of)
    sole = len(battle.winners) == 1 and not battle.allied
    return Clash(battle.sector, teams, team_of.get(battle.winners[0]) if sole else None)


def _homes(state: SeasonState, war_map: WarMap) -> dict[str, str | None]:
    """Each team's home, oldest team first.

    This follows the ledger as it was written, with the results that were later corrected, so that
    no correction moves a home. Teams settle when the next sector is fought over. Forces can thus
    be sorted into teams before the war without leaving empty homes behind.
    """
    factions = list(state.season.rules.factions)
    members: dict[int, str] = {}
    homes: dict[str, str | None] = {}
    fought_over: set[str] = set()
    unsettled = False

    def settle() -> None:
        teams = dict.fromkeys(filter(None, members.values()))
        for gone in homes.keys() - teams.keys():
            del homes[gone]
        for team in (team for team in teams if team not in homes):
            wish = factions.index(team) if team in factions else None
            homes[team] = new_home(war_map, set(filter(None, homes.values())), fought_over, wish)

    for entry in state.entries:
        match entry.fact:
            case Played(battle=battle) if battle.sector:
                if unsettled:
                    settle()
                unsettled = False
                fought_over.add(battle.sector)
            case Joined(entrant=id):
                members[id], unsettled = state.entrants[id].faction, True
            case TeamChosen(entrant=id, team=team):
                members[id], unsettled = team or state.entrants[id].faction, True
            case Removed(entrant=id):
                members[id], unsettled = "", True
    settle()
    return homes


@once_per_state
def boons_of(state: SeasonState) -> dict[int, list[Sector]]:
    """The sectors from which each force has a boon in its next game.

    A force that has yet to play its match keeps the boons with which the round began, so that a
    result at the next table does not spoil its list.
    """
    war = war_of(state)
    if war is None:
        return {}
    boons = war.boons_after(war.fights)
    if state.rounds and not state.season.is_open_play:
        latest = {match.pk for match in state.rounds[-1].matches.all()}
        at_first = war.boons_after(f for f in war.fights if f.played.match not in latest)
        for match in state.open_matches:
            if match.pk in latest and match.pk not in state.postponed:
                boons |= {id: at_first[id] for id in match.entrants if id in at_first}
    return boons


def limit_boon(state: SeasonState, entrant_id: int) -> int:
    """The points that boons add to the limit of a force's next game."""
    return sum(sector.boon.limit for sector in boons_of(state).get(entrant_id, ()))


@once_per_state
def boon_points(state: SeasonState) -> dict[int, int]:
    """The campaign points that each force has from boons. A knockout changes none of them."""
    war = war_of(state)
    if war is None:
        return {}
    knockouts = {id for id, match in state.matches.items() if match.round.knockout}
    boons = war.boons_after(f for f in war.fights if f.played.match not in knockouts)
    return {id: sum(sector.boon.points for sector in held) for id, held in boons.items()}
