"""The strength of the bots of The Hunt Begins, and the balance of its maps.

`python -m benchmarks.bots [tactical] [balance] [stand] [pace] [search]`. A draw counts as half.
Intervals are 95% Wilson intervals. Every game is seeded by its number, so a run can be repeated.
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import permutations
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from random import Random
from statistics import mean, quantiles
from types import MappingProxyType

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.intervals import wilson
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.core.simulation import play_game
from engine.hunt.bots.pressing import PressingBot
from engine.hunt.bots.search import SearchBot
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.system import HUNT, Hunt

TURN_LIMIT = 40
ROLLOUTS = 24
"""Half of what `search` has in play, so that twice the games fit into the time."""
MATCHUPS = [(mission, *pair) for mission in MISSION_IDS for pair in permutations(HUNT.factions, 2)]
"""Every mission and every pair of factions, from both sides."""


class _OnABudget(Hunt):
    bots = MappingProxyType(
        {**HUNT.bots, "search": partial(SearchBot, rollouts=ROLLOUTS), "no look-ahead": PressingBot}
    )


def share(score: float, games: int) -> str:
    low, high = wilson(score, games)
    return f"{score / games:.1%} ({low:.1%} to {high:.1%})"


def duel(task: tuple[str, str, int]) -> tuple[float, float]:
    """The first bot's score in one game, and the CPU seconds that the game took."""
    bot, rival, number = task
    mission, own, other = MATCHUPS[number % len(MATCHUPS)]
    request = GameRequest(
        mission, (SeatRequest(own), SeatRequest(other)), {"turn_limit": TURN_LIMIT}
    )
    started = time.process_time()
    winners = play_game(
        _OnABudget(), request, {own: bot, other: rival}, f"duel:{number}"
    ).outcome.winners
    score = 0.5 if len(winners) != 1 else float(winners[0] == own)
    return score, time.process_time() - started


def match(pool: Workers, bot: str, rival: str, rounds: int, minutes: float) -> None:
    """Whole rounds of every matchup, until they are played or another would overrun the time."""
    started = time.monotonic()
    results: list[tuple[float, float]] = []
    for played in range(rounds):
        if played and (time.monotonic() - started) * (played + 1) / played > 60 * minutes:
            return
        numbers = range(len(results), len(results) + len(MATCHUPS))
        results += pool.map(duel, [(bot, rival, number) for number in numbers], chunksize=1)
        score, seconds = map(sum, zip(*results, strict=True))
        print(
            f"{bot} against {rival}: {share(score, len(results))} in {len(results)} games, "
            f"{seconds / len(results):.2f} s each",
            flush=True,
        )


def three_way(task: tuple[str, int]) -> list[str]:
    mission, number = task
    request = GameRequest(
        mission, tuple(map(SeatRequest, HUNT.factions)), {"turn_limit": TURN_LIMIT}
    )
    bots = dict.fromkeys(HUNT.factions, "tactical")
    outcome = play_game(HUNT, request, bots, f"balance:{number}").outcome
    return [*(outcome.winners if len(outcome.winners) == 1 else ()), outcome.reason]


def balance(pool: Workers, games: int) -> None:
    print(f"tactical in all three seats, {games} games a mission; a shared win is no one's")
    for mission in MISSION_IDS:
        played = pool.map(three_way, [(mission, number) for number in range(games)])
        tally = Counter(fact for facts in played for fact in facts)
        wins = ", ".join(f"{faction} {share(tally[faction], games)}" for faction in HUNT.factions)
        print(
            f"  {mission}: {wins}; by objectives {tally['objectives complete'] / games:.0%}; "
            f"{TURN_LIMIT} turns {tally['the turn limit is reached'] / games:.1%}",
            flush=True,
        )


def survives(task: tuple[str, int]) -> bool:
    difficulty, number = task
    options = {"difficulty": difficulty, "turn_limit": TURN_LIMIT}
    request = GameRequest("last-stand", (SeatRequest("marines"),), options)
    bots = {"marines": "tactical", "aliens": "instinct"}
    return "marines" in play_game(HUNT, request, bots, f"stand:{number}").outcome.winners


def stand(pool: Workers, games: int) -> None:
    print(f"tactical with the box's survivors in The Last Stand, {games} games a difficulty")
    for difficulty in ("casual", "normal", "hard"):
        wins = sum(pool.map(survives, [(difficulty, number) for number in range(games)]))
        print(f"  {difficulty}: {share(wins, games)}", flush=True)


def thinking_times(number: int) -> list[float]:
    """The CPU seconds of each activation of `search` in one game, at the budget of real play."""
    mission, own, other = MATCHUPS[number]
    rng = Random(number)
    request = GameRequest(
        mission, (SeatRequest(own), SeatRequest(other)), {"turn_limit": TURN_LIMIT}
    )
    table = Table(HUNT.setup(request), [], SeededDice(rng))
    bots = {own: HUNT.bot("search")(rng), other: HUNT.bot("tactical")(rng)}
    times: Counter[tuple[int, str]] = Counter()
    HUNT.start(table)
    while (question := table.question) is not None:
        state, seat, started = table.state, question.seat, time.process_time()
        action = bots[seat].decide(question, partial(HUNT.view, state, Viewer(seat)))
        if seat == own and isinstance(question.choice, ChooseAction):
            times[state.turn, question.choice.figure] += time.process_time() - started
        table.act(seat, action)
    return list(times.values())


def pace(pool: Workers) -> None:
    games = pool.map(thinking_times, range(0, len(MATCHUPS), 5), chunksize=1)
    times = [seconds for game in games for seconds in game]
    print(
        f"search, {len(times)} activations in {len(games)} games: mean {mean(times):.2f} s, "
        f"95th percentile {quantiles(times, n=20)[-1]:.2f} s, slowest {max(times):.2f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=["tactical", "balance", "stand", "pace", "search"]
    )
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--minutes", type=float, default=30, help="for search against tactical")
    arguments = parser.parse_args()
    with Pool(arguments.jobs) as pool:
        if "tactical" in arguments.parts:
            match(pool, "tactical", "random", rounds=10, minutes=30)
        if "balance" in arguments.parts:
            balance(pool, games=200)
        if "stand" in arguments.parts:
            stand(pool, games=60)
        if "pace" in arguments.parts:
            pace(pool)
        if "search" in arguments.parts:
            match(pool, "no look-ahead", "tactical", rounds=10, minutes=30)
            print(f"search has {ROLLOUTS} rollouts for each choice")
            match(pool, "search", "tactical", rounds=100, minutes=arguments.minutes)


if __name__ == "__main__":
    main()
