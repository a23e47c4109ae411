"""The facts that are worth telling of each battle, as a fold of the results that stand."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from campaigns.seasons.facts import Battle, Played
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import Team, war_of
from campaigns.story.queries.units import Toll, toll_of
from engine.core.experience import Award

UPSET_GAP = 2
"""A win is an upset if the loser had won this many more battles than the winner."""


@dataclass(frozen=True)
class Form:
    """An entrant's battles so far. A forfeit is no battle."""

    battles: int = 0
    wins: int = 0
    streak: int = 0

    def after(self, won: bool) -> "Form":
        return Form(self.battles + 1, self.wins + won, (self.streak + 1) * won)


@dataclass(frozen=True)
class Rivalry:
    """The meetings of two entrants at a table of their own, up to and including this one."""

    meetings: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    winner: int | None = None
    winner_before: int | None = None

    def after(self, winner: int | None) -> "Rivalry":
        wins = self.wins + Counter([winner] if winner else [])
        return Rivalry(self.meetings + 1, wins, winner, self.winner)


@dataclass(frozen=True)
class Stake:
    """A sector, and the names of the teams that held it before and after."""

    sector: str
    before: str
    after: str


@dataclass(frozen=True)
class Episode:
    """One result of the chronicle."""

    number: int
    played: Played
    form: dict[int, Form]
    """How each side that turned up stood beforehand."""
    rivalry: Rivalry | None
    promotions: list[tuple[int, Award]]
    stake: Stake | None

    @property
    def battle(self) -> Battle:
        return self.played.battle

    @cached_property
    def toll(self) -> Toll:
        return toll_of(self.battle)

    @property
    def winner(self) -> int | None:
        return sole_winner(self.battle)

    @property
    def losers(self) -> list[int]:
        return [id for id in self.form if self.battle.result.verdict(id) == "loss"]

    @property
    def upset(self) -> tuple[int, int] | None:
        """The favourite who was beaten, and by how many wins they had led the winner."""
        if self.winner is None or not self.losers:
            return None
        favourite = max(self.losers, key=lambda id: self.form[id].wins)
        gap = self.form[favourite].wins - self.form[self.winner].wins
        return (favourite, gap) if gap >= UPSET_GAP else None


def sole_winner(battle: Battle) -> int | None:
    """The one who beat the others at the table. Allies beat nobody."""
    alone = battle.result.played and not battle.allied and len(battle.winners) == 1
    return battle.winners[0] if alone else None


@once_per_state
def episodes_of(state: SeasonState) -> list[Episode]:
    """The oldest comes first."""
    forms: defaultdict[int, Form] = defaultdict(Form)
    rivalries: defaultdict[frozenset[int], Rivalry] = defaultdict(Rivalry)
    promotions, stakes, episodes = _promotions(state), _stakes(state), []
    for number, played in enumerate(state.played, 1):
        result, rivalry = played.battle.result, None
        before = {id: forms[id] for id in result.present}
        if result.played:
            forms.update({id: forms[id].after(result.verdict(id) == "win") for id in before})
        if len(before) == 2 and not result.allied:
            pair = frozenset(before)
            rivalry = rivalries[pair] = rivalries[pair].after(sole_winner(played.battle))
        report = played.report
        episodes.append(
            Episode(number, played, before, rivalry, promotions[report], stakes.get(report))
        )
    return episodes


def episode_of(state: SeasonState, report: int) -> Episode | None:
    """A report that does not stand has none."""
    return next((each for each in episodes_of(state) if each.played.report == report), None)


def team_name(state: SeasonState, team: Team) -> str:
    """As it stands in a sentence. A faction's name takes an article."""
    return f"the {team.name}" if team.id in state.season.rules.factions else team.name


def _promotions(state: SeasonState) -> defaultdict[int, list[tuple[int, Award]]]:
    found: defaultdict[int, list[tuple[int, Award]]] = defaultdict(list)
    for id, force in forces_of(state).items():
        for step in force.steps:
            if step.played and step.award.level_after > step.award.level_before:
                found[step.played.report].append((id, step.award))
    return found


def _stakes(state: SeasonState) -> dict[int, Stake]:
    """The fights for the map, by report."""
    war = war_of(state)
    if war is None:
        return {}
    names: dict[str | None, str] = {id: team_name(state, team) for id, team in war.teams.items()}
    return {
        report: Stake(fight.sector.name, names.get(fight.before, ""), names.get(fight.after, ""))
        for report, fight in war.fight_of.items()
    }
