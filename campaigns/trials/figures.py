"""A trial's win rates, with their error bars."""

from dataclasses import dataclass

from campaigns.trials.models import Trial
from engine.core.intervals import wilson
from engine.systems import system_named


@dataclass(frozen=True)
class Rate:
    wins: int
    draws: int
    losses: int
    scenario: str = ""
    """Its name, or "" for all of them."""
    opponent: str = ""
    faction: str = ""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)


@dataclass(frozen=True)
class Figures:
    overall: Rate
    by_opponent: list[Rate]
    by_matchup: list[Rate]


def figures_of(trial: Trial) -> Figures:
    plan, results = trial.plan, trial.results
    names = {id: s.name for id, s in system_named(plan.roster.system).scenarios.items()}
    return Figures(
        _rate(results),
        [
            _rate(results[place :: len(plan.opponents)], "", enemy.name, enemy.faction)
            for place, enemy in enumerate(plan.opponents)
        ],
        [
            _rate(
                results[place :: len(plan.matchups)], names.get(id, id), enemy.name, enemy.faction
            )
            for place, (id, enemy) in enumerate(plan.matchups)
        ],
    )


def _rate(results: str, *about: str) -> Rate:
    return Rate(results.count("W"), results.count("D"), results.count("L"), *about)
