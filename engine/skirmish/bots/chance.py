"""Each side's chance to win: a logistic function of `features`, with weights fitted to games."""

from functools import cache
from math import tanh

from engine.core.datafiles import Shape, read_toml
from engine.skirmish.bots.features import contest, features, first_seat
from engine.skirmish.profiles import data_text
from engine.skirmish.state import State

WEIGHTS_FILE = "chance.toml"


class _WeightsFile(Shape, frozen=True):
    weights: dict[str, dict[str, float]]


@cache
def weights() -> dict[str, dict[str, float]]:
    """Give each feature's weight, for each kind of contest."""
    return read_toml(WEIGHTS_FILE, data_text(WEIGHTS_FILE), _WeightsFile).weights


def chance(state: State, seat: str) -> float:
    """Give the chance that `seat` wins. A draw counts as half."""
    if state.ending:
        return float(seat in state.ending.winners) if state.ending.winners else 0.5
    known = weights()[contest(state)]
    log_odds = sum(known[name] * value for name, value in features(state).items())
    return 0.5 + tanh(log_odds / 2) / (2 if seat == first_seat(state) else -2)
