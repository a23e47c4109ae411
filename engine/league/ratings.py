"""Ratings from games of two or more players, by the Plackett-Luce model of Weng and Lin.

Ratings are recomputed from past games, so any change in the model would rewrite them all. For that
reason pyproject.toml admits one version of openskill, and the tests hold its results.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from openskill.models import PlackettLuce

from engine.league.results import Result

START = 1500
SCALE = 40
"""Rating points to one unit of the model's skill, which makes the figures read like Elo's."""

_MODEL = PlackettLuce()


class Rating(Struct, frozen=True):
    value: int
    margin: int
    """One standard deviation."""
    games: int
    wins: int


class Skill(Struct, frozen=True):
    """What the model knows of a player, before it is rounded to a rating."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> Rating:
        value = round(START + SCALE * (self.mu - _MODEL.mu))
        return Rating(value, round(SCALE * self.sigma), self.games, self.wins)


def skills_after(result: Result, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skills of those who played. Byes, forfeits and games between allies rate nobody."""
    if not result.played or result.allied:
        return {}
    before = {player: skills.get(player, Skill()) for player in result.present}
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    ranks = [float(result.verdict(player) == "loss") for player in before]
    rated = zip(before.items(), _MODEL.rate(teams, ranks=ranks), strict=True)
    after = {}
    for (player, old), (new,) in rated:
        verdict = result.verdict(player)
        # The model takes two losers to have drawn with each other, which can lift the weaker one.
        earned = verdict != "loss" and player not in result.stood_in
        mu = new.mu if earned else min(new.mu, old.mu)
        won = earned and verdict == "win"
        after[player] = Skill(mu, new.sigma, old.games + 1, old.wins + won)
    return after


def ratings(results: Iterable[Result]) -> dict[int, Rating]:
    """Rate `results`, which come oldest first."""
    skills: dict[int, Skill] = {}
    for result in results:
        skills |= skills_after(result, skills)
    return {player: skill.rating for player, skill in skills.items()}
