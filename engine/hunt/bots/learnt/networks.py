"""The weights that were learnt, and the one shape of network that they all have."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float32]

DUEL, STAND = "duel", "stand"
"""There is one file of weights for games between sides, and one for The Last Stand."""
CHANCE = "chance"


class Network(NamedTuple):
    """It gives one number for each row: a linear term, plus one hidden layer."""

    linear: Numbers
    inner: Numbers
    bias: Numbers
    outer: Numbers

    def __call__(self, rows: Numbers) -> Numbers:
        found: Numbers = np.maximum(rows @ self.inner + self.bias, 0) @ self.outer
        return found + rows @ self.linear


Networks = Mapping[str, Network]
"""By name: CHANCE, and for each role its "ROLE.approaches" and "ROLE.options"."""


def unpack(arrays: Mapping[str, Numbers]) -> Networks:
    names = {key.partition("/")[0] for key in arrays}
    return {
        name: Network(*(arrays[f"{name}/{part}"].astype(np.float32) for part in Network._fields))
        for name in names
    }


@cache
def shipped(kind: str) -> Networks:
    with (files("engine.hunt") / "data" / "weights" / f"{kind}.npz").open("rb") as file:
        return unpack(np.load(file))
