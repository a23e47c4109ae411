"""The strength of the bots of The Hunt Begins, and the balance of its maps.

`python -m benchmarks.bots [tactical] [balance] [search]`. A draw counts as half. Intervals are
95% Wilson intervals. Every game is seeded by its number, so a run can be repeated.
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import permutations
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from types import MappingProxyType

from engine.core.intervals import wilson
from engine.core.setup import GameRequest, SeatRequest
from engine.core.simulation import play_game
from engine.hunt.bots.pressing import PressingBot
from engine.hunt.bots.search import SearchBot
from engine.hunt.missions.loading import MISSION_IDS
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
    """Whole rounds of every matchup, until they are played or the time is up."""
    deadline = time.monotonic() + 60 * minutes
    results: list[tuple[float, float]] = []
    while len(results) < rounds * len(MATCHUPS) and time.monotonic() < deadline:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["tactical", "balance", "search"])
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--minutes", type=float, default=30, help="for search against tactical")
    arguments = parser.parse_args()
    with Pool(arguments.jobs) as pool:
        if "tactical" in arguments.parts:
            match(pool, "tactical", "random", rounds=10, minutes=30)
        if "balance" in arguments.parts:
            balance(pool, games=200)
        if "search" in arguments.parts:
            match(pool, "no look-ahead", "tactical", rounds=10, minutes=30)
            print(f"search has {ROLLOUTS} rollouts for each choice")
            match(pool, "search", "tactical", rounds=100, minutes=arguments.minutes)


if __name__ == "__main__":
    main()
