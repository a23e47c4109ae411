"""Writing the file of weights."""

from pathlib import Path

import numpy as np

from engine.hunt.bots.learnt.networks import Networks
from engine.hunt.bots.learnt.winning import STANDING
from tools.training.hunt.school import CHANCE


def save(networks: Networks, path: Path) -> None:
    """The chance loses the columns that mark other bots, and so holds for a game between equals."""
    chance = networks[CHANCE]
    chance = chance._replace(linear=chance.linear[:STANDING], inner=chance.inner[:STANDING])
    arrays = {
        f"{name}/{part}": numbers.astype(np.float16)
        for name, network in sorted({**networks, CHANCE: chance}.items())
        for part, numbers in network._asdict().items()
    }
    path.parent.mkdir(exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **arrays)
