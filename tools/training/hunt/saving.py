"""Writing the file of weights."""

from pathlib import Path

import numpy as np

from engine.hunt.bots.learnt.networks import Networks


def save(networks: Networks, path: Path) -> None:
    arrays = {
        f"{name}/{part}": numbers.astype(np.float16)
        for name, network in sorted(networks.items())
        for part, numbers in network._asdict().items()
    }
    path.parent.mkdir(exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **arrays)
