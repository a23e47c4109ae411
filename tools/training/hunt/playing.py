"""Playing one game of training, and recording what there is to learn from it.

To save dealing a state for each choice, these bots read the game itself. Their numbers give an
enemy's Ping! token the mean of its kind, so they learn next to nothing that a view would not show.
"""

from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.hunt.bots.instinct import InstinctBot
from engine.hunt.bots.learnt.approaches import Approach
from engine.hunt.bots.learnt.networks import Networks, Numbers
from engine.hunt.bots.learnt.pauses import Pauses
from engine.hunt.bots.learnt.reading import Reader
from engine.hunt.bots.learnt.winning import contenders, final_shares, standings
from engine.hunt.bots.pressing import PressingBot
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.bots.trained import TrainedBot
from engine.hunt.state import State
from engine.hunt.system import HUNT
from tools.training.hunt.curriculum import PUPIL, lesson

_RIVALS: dict[str, type[TacticalBot | InstinctBot]] = {
    "tactical": TacticalBot,
    "pressing": PressingBot,
    "instinct": InstinctBot,
}
EVERY_THIRD = True, False, False
"""The pauses that a game in earnest records. Neighbours are too alike to be worth their time."""


class Decision(NamedTuple):
    network: str
    team: str
    pause: int
    """The place in `Played.pauses` of the last pause before it."""
    rows: Numbers
    priors: Numbers
    chosen: int


class Pause(NamedTuple):
    """The position between two activations."""

    teams: tuple[str, ...]
    rows: Numbers
    """The teams' standings, or what the critic reads in their place."""
    luck: tuple[int, ...]
    """The luck so far of each of `Played.teams`."""


class Played(NamedTuple):
    teams: tuple[str, ...]
    bots: dict[str, str]
    pauses: list[Pause]
    decisions: list[Decision]
    luck: tuple[int, ...]
    shares: dict[str, float]


class Pupil(TrainedBot):
    """It draws each answer by its odds. It leans to one approach all game, to try that fairly."""

    def __init__(self, team: str, reader: Reader, task: "Task", record: Played) -> None:
        super().__init__(Random(f"{task.seed}:{team}"), reader)
        self._team, self._task, self._record = team, task, record
        self._noise = np.random.default_rng(self._rng.getrandbits(64))
        self._leaning = self._noise.gumbel(size=len(Approach))

    def corrected(self, state: State, network: str, rows: Numbers, priors: Numbers) -> Numbers:
        learnt = self._task.networks.get(network)
        scores = priors + learnt(rows) if learnt else priors
        if not self._task.exploring:
            return scores
        noise = (
            self._leaning if network.endswith(".approaches") else self._noise.gumbel(size=len(rows))
        )
        scores = scores + noise.astype(np.float32)
        pause = max(0, len(self._record.pauses) - 1)
        self._record.decisions.append(
            Decision(network, self._team, pause, rows, priors, int(scores.argmax()))
        )
        return scores


class Task(NamedTuple):
    kind: str
    seed: str
    networks: Networks
    exploring: bool = True
    """Without it the game is in earnest: the pupil always gives its best answer."""


def _luck(state: State, teams: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(sum(s.luck for s in state.sides.values() if s.team == team) for team in teams)


def _for_the_critic(reader: Reader, state: State, mover: str, bots: dict[str, str]) -> Numbers:
    """Give brief standings, and two columns that say whether a team, or a rival, is no pupil."""
    others = [bots[team] != PUPIL for team in contenders(state)]
    marks = np.array([[other, sum(others) > other] for other in others], np.float32)
    return np.hstack([standings(reader, state, mover, brief=True), marks])


def play(task: Task) -> Played:
    rng = Random(task.seed)
    request, names = lesson(task.kind, rng, task.exploring)
    table = Table(HUNT.setup(request), [], SeededDice(rng))
    state, reader, pauses = table.state, Reader(), Pauses()
    by_team = {state.sides[seat].team: name for seat, name in names.items()}
    record = Played(tuple(by_team), by_team, [], [], (), {})
    bots: dict[str, TacticalBot | InstinctBot] = {
        team: Pupil(team, reader, task, record) if name == PUPIL else _RIVALS[name](rng)
        for team, name in by_team.items()
    }
    HUNT.start(table)
    read = partial(_for_the_critic, bots=by_team) if task.exploring else standings
    wanted = cycle([True] if task.exploring else rng.sample(EVERY_THIRD, 3))
    while (question := table.question) is not None:
        seat = question.seat
        if pauses.at(state, question) and next(wanted):
            rows = read(reader, state, seat)
            record.pauses.append(Pause(tuple(contenders(state)), rows, _luck(state, record.teams)))
        table.act(seat, bots[state.sides[seat].team].choose(state, question))
        table.events.clear()
    return record._replace(luck=_luck(state, record.teams), shares=final_shares(state))
