"""Ratings from games of two or more players, by the Plackett-Luce model of Weng and Lin.

Ratings are recomputed from past games, so any change in the model would rewrite them all. For that
reason pyproject.toml admits one version of openskill, and the tests hold its results.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from engine.league.results import Result

START = 1500
SCALE = 40
"""Rating points to one unit of the model's skill, which makes the figures read like Elo's."""


class Rating(Struct, frozen=True):
    value: int
    margin: int
    """One standard deviation."""
    games: int
    wins: int


def ratings(results: Iterable[Result]) -> dict[int, Rating]:
    """Rate `results`, oldest first. Byes, forfeits and games between allies rate nobody."""
    model = PlackettLuce()
    skill: dict[int, PlackettLuceRating] = {}
    games: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for result in results:
        if not result.played or result.allied:
            continue
        players = result.present
        before = [[skill.get(player) or model.rating()] for player in players]
        ranks = [float(result.verdict(player) == "loss") for player in players]
        for player, (after,) in zip(players, model.rate(before, ranks=ranks), strict=True):
            skill[player] = after
            games[player] += 1
            wins[player] += result.verdict(player) == "win"
    return {
        player: Rating(
            round(START + SCALE * (rated.mu - model.mu)),
            round(SCALE * rated.sigma),
            games[player],
            wins[player],
        )
        for player, rated in skill.items()
    }
