"""Teaching a network the chance to win: the critic of training, and the chance that is shipped."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import numpy as np

from engine.hunt.bots.learnt.networks import Network, Numbers
from tools.training.hunt.crediting import cells, courses, gains
from tools.training.hunt.groups import Groups
from tools.training.hunt.learning import Learner
from tools.training.hunt.playing import Played

HIDDEN = 64
EPOCHS = 12
GAMES_A_LESSON = 500
FIRST_RATE = 2e-3
DECAY = 0.2
MEMORY = 0.75


def rows_of(games: Sequence[Played]) -> Numbers:
    return np.vstack([pause.rows for game in games for pause in game.pauses])


def _slope(batch: Groups, targets: Numbers, out: Numbers) -> Numbers:
    return (targets - batch.softmax(out)) / len(batch.sizes)


def teach(
    learner: Learner,
    games: Sequence[Played],
    rng: np.random.Generator,
    *,
    memory: float,
    rate: float,
    decay: float,
) -> None:
    """Move the chance at each pause towards those that followed it. `gains` explains `memory`."""
    targets = np.concatenate(
        [
            (course.chances + gains(course, memory))[cells(game)]
            for game, course in zip(games, courses(games, learner.network()), strict=True)
        ]
    )
    rows = rows_of(games)
    groups = Groups.of([len(pause.teams) for game in games for pause in game.pauses])
    # The teams' targets must add up to 1, which taking luck out has upset a little.
    excess = (groups.sums(targets) - 1) / groups.sizes * (groups.sizes > 1)
    targets = targets - np.repeat(excess, groups.sizes)
    for _, places, batch in groups.batches(256, rng):
        learner.step(rows[places], partial(_slope, batch, targets[places]), rate, decay)


def fit(games: Sequence[Played], seed: int) -> Network:
    """Fit a chance to `games`, at a rate that falls to nothing."""
    rng = np.random.default_rng(seed)
    learner = Learner(rows_of(games[:GAMES_A_LESSON]), HIDDEN, rng)
    lessons = [
        places
        for _ in range(EPOCHS)
        for places in np.array_split(rng.permutation(len(games)), ceil(len(games) / GAMES_A_LESSON))
    ]
    for done, places in enumerate(lessons):
        rate = FIRST_RATE * (1 - done / len(lessons))
        teach(learner, [games[n] for n in places], rng, memory=MEMORY, rate=rate, decay=DECAY)
    return learner.network()
