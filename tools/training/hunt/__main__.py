"""Train the `trained` bot of The Hunt Begins, and fit the chance to win.

The first batches teach only the chance, since it is the critic of all that follows. The last ones
teach only the chance again, on games that the finished bot plays against itself in earnest.
Every game is seeded by its number, so `--jobs` changes nothing.
"""

import argparse
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import engine.hunt
from engine.hunt.bots.learnt.networks import DUEL, STAND
from tools.training.hunt.curriculum import PUPIL
from tools.training.hunt.playing import Played, Task, play
from tools.training.hunt.saving import save
from tools.training.hunt.school import School

WEIGHTS = Path(engine.hunt.__file__).parent / "data" / "weights"
WARM_UP = 3
FIRST_PACE, LAST_PACE = 3.0, 0.3


class Plan(NamedTuple):
    games: int
    """In a batch."""
    batches: int
    closing: int
    """The further batches that teach only the chance."""


PLANS = {DUEL: Plan(64, 160, 40), STAND: Plan(48, 70, 10)}


def scores(games: list[Played]) -> str:
    """Word the pupil's mean share in games against one bot of another kind, by its team."""
    shares: dict[str, list[float]] = {}
    for game in games:
        pupil, *rivals = game.teams
        if len(rivals) == 1 and game.bots[rivals[0]] != PUPIL:
            shares.setdefault(pupil, []).append(game.shares[pupil])
    return ", ".join(f"{team} {fmean(shares[team]):.0%}" for team in sorted(shares))


def train(kind: str, plan: Plan, seed: int, jobs: int | None, out: Path) -> None:
    school, lately = School(seed), []
    total = plan.batches + plan.closing
    with Pool(jobs) as pool:
        for batch in range(total):
            exploring, networks = batch < plan.batches, school.networks()
            seeds = (f"training:{seed}:{batch}:{number}" for number in range(plan.games))
            games = pool.map(play, [Task(kind, each, networks, exploring) for each in seeds])
            games = [game for game in games if game.pauses]
            school.learn_chances(games, 1 - 0.85 * batch / total)
            if exploring and batch >= WARM_UP:
                pace = FIRST_PACE + (LAST_PACE - FIRST_PACE) * batch / plan.batches
                school.learn_choices(games, pace)
            lately += [game._replace(pauses=[], decisions=[]) for game in games]
            if batch % 10 == 9 or batch == total - 1:
                save(school.networks(), out)
                print(f"Batch {batch + 1} of {total}: {scores(lately)}", flush=True)
                lately.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=PLANS, help="games between sides, or The Last Stand")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--out", type=Path, help="by default, the file that the game reads")
    arguments = parser.parse_args()
    out = arguments.out or WEIGHTS / f"{arguments.kind}.npz"
    train(arguments.kind, PLANS[arguments.kind], arguments.seed, arguments.jobs, out)


if __name__ == "__main__":
    main()
