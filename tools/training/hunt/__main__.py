"""Train the `trained` bot of The Hunt Begins, and fit the chance to win.

The bot learns first, from a critic that is not shipped. The chance to win is then fitted to games
that the finished bot and its rivals play in earnest.
Every game is seeded by its number, so `--jobs` changes nothing.
"""

import argparse
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import engine.hunt
from engine.hunt.bots.learnt.networks import CHANCE, DUEL, STAND, Networks, shipped
from tools.training.hunt.curriculum import PUPIL
from tools.training.hunt.foretelling import fit
from tools.training.hunt.playing import Played, Task, play
from tools.training.hunt.saving import save
from tools.training.hunt.school import School

WEIGHTS = Path(engine.hunt.__file__).parent / "data" / "weights"
WARM_UP = 3
"""The batches that teach only the critic."""
FIRST_PACE, LAST_PACE = 3.0, 0.3
CRITICS_SLOWING = 0.7


class Plan(NamedTuple):
    games: int
    """In a batch."""
    batches: int
    in_earnest: int
    """The games to which the chance is fitted."""


PLANS = {DUEL: Plan(64, 160, 16_000), STAND: Plan(48, 70, 1_500)}


def scores(games: list[Played]) -> str:
    """Word the pupil's mean share in games against one bot of another kind, by its team."""
    shares: dict[str, list[float]] = {}
    for game in games:
        pupil, *rivals = game.teams
        if len(rivals) == 1 and game.bots[rivals[0]] != PUPIL:
            shares.setdefault(pupil, []).append(game.shares[pupil])
    return ", ".join(f"{team} {fmean(shares[team]):.0%}" for team in sorted(shares))


def train(kind: str, plan: Plan, seed: int, pool: Workers) -> Networks:
    """Give the networks that choose, without the critic that taught them."""
    school, lately = School(seed), []
    for batch in range(plan.batches):
        networks = school.networks()
        seeds = (f"training:{seed}:{batch}:{number}" for number in range(plan.games))
        games = pool.map(play, [Task(kind, each, networks) for each in seeds])
        games = [game for game in games if game.pauses]
        school.learn_chances(games, 1 - CRITICS_SLOWING * batch / plan.batches)
        if batch >= WARM_UP:
            pace = FIRST_PACE + (LAST_PACE - FIRST_PACE) * batch / plan.batches
            school.learn_choices(games, pace)
        lately += [game._replace(pauses=[], decisions=[]) for game in games]
        if batch % 10 == 9:
            print(f"Batch {batch + 1} of {plan.batches}: {scores(lately)}", flush=True)
            lately.clear()
    return {name: network for name, network in school.networks().items() if name != CHANCE}


def with_a_chance(networks: Networks, kind: str, plan: Plan, seed: int, pool: Workers) -> Networks:
    seeds = (f"fitting:{seed}:{number}" for number in range(plan.in_earnest))
    games = pool.map(play, [Task(kind, each, networks, exploring=False) for each in seeds])
    return {**networks, CHANCE: fit([game for game in games if game.pauses], seed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=PLANS, help="games between sides, or The Last Stand")
    parser.add_argument("--chance-only", action="store_true", help="keep the bot that is shipped")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--out", type=Path, help="by default, the file that the game reads")
    asked = parser.parse_args()
    kind, plan = asked.kind, PLANS[asked.kind]
    with Pool(asked.jobs) as pool:
        bot = shipped(kind) if asked.chance_only else train(kind, plan, asked.seed, pool)
        save(with_a_chance(bot, kind, plan, asked.seed, pool), asked.out or WEIGHTS / f"{kind}.npz")


if __name__ == "__main__":
    main()
