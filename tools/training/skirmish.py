"""Fit Skirmish's chance to win to seeded games between bots: python -m tools.training.skirmish

It rewrites engine/skirmish/data/chance.toml, and needs the `train` extra.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np
from msgspec import structs

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.skirmish.bots.chance import WEIGHTS_FILE
from engine.skirmish.bots.features import Features, contest, features, first_seat
from engine.skirmish.bots.seasoned import SeasonedBot
from engine.skirmish.bots.tactical import TacticalBot
from engine.skirmish.rules.rounds import ChooseCharacter
from engine.skirmish.state import State
from engine.skirmish.system import SKIRMISH

T = TypeVar("T")
DATA = Path(__file__).parents[2] / "engine" / "skirmish" / "data"
GAMES = 3000
ROUND_LIMIT = 40
KEPT = 0.5
"""The share of positions that are fitted to. A fixed number from each game would favour short
games, and with them whichever side wins quickly."""
LOOSENESS = 0.1
"""The inverse of the penalty on large weights."""
HARMFUL = (
    *("helpless", "hosts", "stress", "scatter", "hive_offence", "hive_toughness", "hive_poised"),
    *("cards_needed", "trip", "peril", "too_few_runners"),
)
"""The endings of the features that count against the first seat. The rest count for it."""
EITHER_WAY = ("constant", "combat")

Example = tuple[Features, float]


def request_for(rng: Random) -> GameRequest:
    """Half of the games are as printed. The others have any teams, and some have few rounds."""
    if rng.random() < 0.5:
        seats = tuple(map(SeatRequest, SKIRMISH.factions))
        scenario = rng.choice(list(SKIRMISH.scenarios))
        return GameRequest(scenario, seats, {"turn_limit": ROUND_LIMIT})
    request = SKIRMISH.random_request(rng)
    limit = rng.choice((rng.randint(4, 15), ROUND_LIMIT))
    return structs.replace(request, options={**request.options, "turn_limit": limit})


def watch(seed: str, note: Callable[[State], T]) -> tuple[State, list[T], float]:
    """Play a game, and call `note` whenever a character is to be chosen.

    Give the last position, the notes and the first seat's score. Each seat is played by `tactical`
    or by the style of `search`, at random.
    """
    rng = Random(seed)
    table = Table(SKIRMISH.setup(request_for(rng)), [], SeededDice(rng))
    state, notes = table.state, []
    makers = (TacticalBot, SeasonedBot)
    bots = {seat: rng.choice(makers)(rng) for seat in state.sides}
    SKIRMISH.start(table)
    while question := table.question:
        if isinstance(question.choice, ChooseCharacter):
            notes.append(note(state))
        look = partial(SKIRMISH.view, state, Viewer(question.seat))
        table.act(question.seat, bots[question.seat].decide(question, look))
    assert state.ending is not None
    winners = state.ending.winners
    return state, notes, float(first_seat(state) in winners) if winners else 0.5


def examples_of(seed: str) -> tuple[str, list[Example]]:
    state, seen, score = watch(seed, features)
    rng = Random(seed)
    return contest(state), [(each, score) for each in seen if rng.random() < KEPT]


def _sense(name: str) -> int:
    return 0 if name in EITHER_WAY else -1 if name.endswith(HARMFUL) else 1


def fit(examples: list[Example]) -> Features:
    """Fit a logistic regression, in which a draw is half a win and half a loss.

    A feature whose weight has the wrong sign gets none, or a search would learn to seek wounds.
    """
    # The benchmark imports this module for its games, and runs without the `train` extra.
    from sklearn.linear_model import LogisticRegression

    names = sorted({name for found, _ in examples for name in found})
    rows = np.array([[found.get(name, 0) for name in names] for found, _ in examples] * 2)
    scores = np.array([score for _, score in examples])
    senses = np.array([_sense(name) for name in names])
    model = LogisticRegression(C=LOOSENESS, fit_intercept=False, max_iter=2000)
    while True:
        model.fit(rows, np.repeat([1, 0], len(scores)), np.r_[scores, 1 - scores])
        sensible = model.coef_[0] * senses
        if sensible.min() >= 0:
            return dict(zip(names, model.coef_[0].tolist(), strict=True))
        rows[:, sensible.argmin()] = 0


def lines(examples: dict[str, list[Example]], command: str) -> Iterator[str]:
    yield f"# The weights of the chance to win. `{command}` made them."
    for kind in sorted(examples):
        yield f"\n[weights.{kind}]"
        yield from (f"{name} = {weight:.3f}" for name, weight in fit(examples[kind]).items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--out", type=Path, default=DATA / WEIGHTS_FILE)
    asked = parser.parse_args()
    seeds = [f"fit:{asked.seed}:{number}" for number in range(asked.games)]
    examples: dict[str, list[Example]] = defaultdict(list)
    with Pool(asked.jobs) as pool:
        for kind, found in pool.imap(examples_of, seeds):
            examples[kind] += found
    command = f"python -m tools.training.skirmish --games {asked.games} --seed {asked.seed}"
    asked.out.write_text("\n".join(lines(examples, command)) + "\n", encoding="utf-8")
    for kind, found in sorted(examples.items()):
        print(f"{kind}: {len(found)} positions")


if __name__ == "__main__":
    main()
