"""Random play, side by side with catanatron: `python -m benchmarks.play`.

Both list the legal actions at every choice. For Theseus only choices among two or more count.
The two take turns in short rounds, timed in CPU seconds, so that load falls on both alike.
"""

import time
from collections.abc import Callable
from random import Random
from statistics import mean, stdev

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.events.turn import ActivationBegan
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.system import HUNT

ROUNDS = 10

Counts = dict[str, int]


def theseus(seed: int) -> Counts:
    """Every mission once, with three starter forces and cards, for up to 40 turns."""
    rng, choices, activations = Random(seed), 0, 0
    for mission in MISSION_IDS:
        request = GameRequest(mission, tuple(map(SeatRequest, HUNT.factions)), {"turn_limit": 40})
        table = Table(HUNT.setup(request), [], SeededDice(rng))
        HUNT.start(table)
        while (question := table.question) is not None:
            choices += len(question.options) > 1
            table.act(question.seat, rng.choice(question.options))
        activations += sum(type(event) is ActivationBegan for event in table.events)
    return {"choices": choices, "activations": activations}


def catanatron(seed: int) -> Counts:
    """Thirty games of four random players."""
    from catanatron import Color, Game, RandomPlayer

    rng, choices, actions = Random(seed), 0, 0
    for _ in range(30):
        game = Game([RandomPlayer(color) for color in Color], seed=rng.randrange(1, 2**31))
        while game.winning_color() is None and game.state.num_turns < 1000:
            options = game.state.playable_actions
            choices += len(options) > 1
            actions += 1
            game.execute(rng.choice(options))
    return {"choices": choices, "actions": actions}


def rates(play: Callable[[int], Counts], seed: int) -> dict[str, float]:
    started = time.process_time()
    counts = play(seed)
    seconds = time.process_time() - started
    return {name: count / seconds for name, count in counts.items()}


def spread(values: list[float], form: str = ",.0f") -> str:
    return f"{mean(values):{form}} ± {2 * stdev(values) / len(values) ** 0.5:{form}}"


def main() -> None:
    rounds = [(rates(theseus, seed), rates(catanatron, seed)) for seed in range(ROUNDS)]
    print(f"Random play: the mean of {ROUNDS} rounds, ± two standard errors")
    for name in ("choices", "activations"):
        print(f"  Theseus, {name} a second: {spread([ours[name] for ours, _ in rounds])}")
    for name, meaning in (("choices", "choices"), ("actions", "actions, forced ones too,")):
        theirs = spread([peer[name] for _, peer in rounds])
        ratio = spread([ours["choices"] / peer[name] for ours, peer in rounds], ".2f")
        print(f"  catanatron, {meaning} a second: {theirs}; Theseus's choices are {ratio} of that")


if __name__ == "__main__":
    main()
