"""Learning from a batch of games: proximal policy optimisation, with the chance as its critic."""

from collections import deque
from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.hunt.bots.learnt.networks import CHANCE, Network, Numbers
from tools.training.hunt.crediting import Course, courses, gains
from tools.training.hunt.foretelling import rows_of, teach
from tools.training.hunt.groups import Groups, Places
from tools.training.hunt.learning import Learner
from tools.training.hunt.playing import Decision, Played

HIDDEN = {CHANCE: 48, "options": 48, "approaches": 12}
RATE = {CHANCE: 1e-3, "options": 1e-3, "approaches": 1e-3}
MEMORY = {CHANCE: 0.9, "options": 0.75, "approaches": 0.98}
"""How far ahead the results reach that each network learns from. See `gains`."""
CLIP = 0.25
CURIOSITY = 0.001
"""The reward for keeping choices open."""
EPOCHS = 2
BATCHES_REMEMBERED = 12


def _policy_slope(
    batch: Groups, priors: Numbers, chosen: Places, before: Numbers, gain: Numbers, out: Numbers
) -> Numbers:
    odds = batch.softmax(priors + out)
    picks = batch.starts + chosen
    ratio = odds[picks] / before
    within = np.where(gain > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    push = np.minimum(ratio, 3) * gain * within
    slope = -batch.spread(push) * odds
    slope[picks] += push
    surprise = -np.log(odds + 1e-9)
    slope += CURIOSITY * odds * (surprise - batch.spread(batch.sums(odds * surprise)))
    return slope / len(picks)


class School:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._learners: dict[str, Learner] = {}
        self._seen: deque[list[Played]] = deque(maxlen=BATCHES_REMEMBERED)

    def networks(self) -> dict[str, Network]:
        return {name: learner.network() for name, learner in self._learners.items()}

    def _learner(self, name: str, rows: Numbers) -> Learner:
        if name not in self._learners:
            self._learners[name] = Learner(rows, HIDDEN[name.rpartition(".")[2]], self._rng)
        return self._learners[name]

    def learn_chances(self, games: Sequence[Played], pace: float) -> None:
        """Learn from these games, and again from a sample of those just before them."""
        earlier = [game for batch in self._seen for game in batch]
        self._seen.append([game._replace(decisions=[]) for game in games])
        again = self._rng.permutation(len(earlier))[: 2 * len(games)]
        games = [*games, *(earlier[place] for place in again)]
        learner = self._learner(CHANCE, rows_of(games))
        teach(
            learner, games, self._rng, memory=MEMORY[CHANCE], rate=pace * RATE[CHANCE], decay=0.05
        )

    def learn_choices(self, games: Sequence[Played], pace: float) -> None:
        lessons: dict[str, list[tuple[Decision, float]]] = {}
        for game, course in zip(games, courses(games, self.networks()[CHANCE]), strict=True):
            for decision, gain in zip(game.decisions, _gains_of(game, course), strict=True):
                lessons.setdefault(decision.network, []).append((decision, gain))
        for name, pairs in sorted(lessons.items()):
            decisions, gained = zip(*pairs, strict=True)
            self._improve(name, decisions, np.array(gained, np.float32), pace)

    def _improve(
        self, name: str, decisions: Sequence[Decision], gain: Numbers, pace: float
    ) -> None:
        rows = np.vstack([decision.rows for decision in decisions])
        priors = np.concatenate([decision.priors for decision in decisions])
        chosen = np.array([decision.chosen for decision in decisions])
        groups = Groups.of([len(decision.priors) for decision in decisions])
        learner, rate = self._learner(name, rows), pace * RATE[name.rpartition(".")[2]]
        before = groups.softmax(priors + learner.network()(rows))[groups.starts + chosen] + 1e-9
        gain = (gain - gain.mean()) / (gain.std() + 1e-6)
        for _ in range(EPOCHS):
            for some, places, batch in groups.batches(512, self._rng):
                facts = priors[places], chosen[some], before[some], gain[some]
                learner.step(rows[places], partial(_policy_slope, batch, *facts), rate)


def _gains_of(game: Played, course: Course) -> list[float]:
    by_task = {task: gains(course, MEMORY[task]) for task in ("approaches", "options")}
    return [
        by_task[each.network.rpartition(".")[2]][each.pause, game.teams.index(each.team)]
        for each in game.decisions
    ]
