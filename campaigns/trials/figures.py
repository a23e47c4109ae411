"""A trial's win rates, with their error bars."""

from dataclasses import dataclass
from math import sqrt

from campaigns.trials.models import Trial
from engine.systems import system_named

_Z_95 = 1.96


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
        """Wilson's 95% interval, which stays honest with few games, and with none or all won."""
        n, z2 = self.games, _Z_95**2
        if not n:
            return 0.0, 1.0
        middle = (self.wins + z2 / 2) / (n + z2)
        spread = _Z_95 * sqrt(self.wins * (n - self.wins) / n + z2 / 4) / (n + z2)
        return max(0.0, middle - spread), min(1.0, middle + spread)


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
