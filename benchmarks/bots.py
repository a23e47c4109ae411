"""The strength of the bots of The Hunt Begins, its chance to win, and its maps at three seats.

A draw counts as half. Intervals are 95% Wilson intervals. Every game is seeded by its number, so a
run can be repeated.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from statistics import fmean, quantiles

from benchmarks import hunt_games as games
from benchmarks.calibration import report_calibration
from benchmarks.hunt_games import MATCHUPS, PAIRS, Game, Played
from engine.core.intervals import wilson
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.system import HUNT

Maker = Callable[[int], Game]
TEAMWORK = ("SealBulkhead", "WeldVent", "Sentry", "TacticalMove", "Interact")


def share(score: float, games: int) -> str:
    low, high = wilson(score, games)
    return f"{score / games:.1%} ({low:.1%} to {high:.1%})"


def _play(make: Maker, number: int) -> Played:
    return games.play(make(number))


def play(pool: Workers, make: Maker, numbers: Iterable[int]) -> list[Played]:
    return pool.map(partial(_play, make), numbers, chunksize=1)


def score(played: Sequence[Played]) -> str:
    return f"{share(sum(game.score for game in played), len(played))} in {len(played)} games"


def tactical(pool: Workers) -> None:
    played = play(pool, partial(games.on_a_mission, "tactical", "random"), range(600))
    print(f"tactical against random: {score(played)}")


def trained(pool: Workers) -> None:
    played = play(pool, partial(games.on_a_mission, "trained", "tactical"), range(3000))
    print(f"trained against tactical: {score(played)}")
    for place, (own, other) in enumerate(PAIRS):
        print(f"  as {own} against {other}: {score(played[place :: len(PAIRS)])}")


def generated(pool: Workers) -> None:
    played = play(pool, partial(games.on_a_generated_map, "trained", "tactical"), range(600))
    print(f"trained against tactical, on generated maps with random lists: {score(played)}")


def three_seats(pool: Workers) -> None:
    played = play(pool, partial(games.at_three_seats, "trained", "tactical"), range(300))
    wins = sum(game.score == 1 for game in played)
    print(f"trained against two of tactical wins {share(wins, len(played))} of {len(played)}")


def balance(pool: Workers) -> None:
    played = play(pool, partial(games.at_three_seats, "tactical", "tactical"), range(1200))
    each = len(played) // len(MISSION_IDS)
    print(f"tactical in all three seats, {each} games a mission; a shared win is no one's")
    for mission in MISSION_IDS:
        own = [game for n, game in enumerate(played) if MATCHUPS[n % len(MATCHUPS)][0] == mission]
        tally = Counter(game.winners for game in own)
        wins = ", ".join(f"{faction} {share(tally[faction,], each)}" for faction in HUNT.factions)
        objectives = fmean(game.by_objectives for game in own)
        print(f"  {mission}: {wins}; by objectives {objectives:.0%}; no winner {tally[()]}")


def _hold_out(pool: Workers, bot: str, count: int, **options: str) -> None:
    played = play(pool, partial(games.in_the_last_stand, bot, options), range(count))
    wins = sum("marines" in game.winners for game in played)
    done = (f"{kind} {fmean(game.actions[kind] for game in played):.2f}" for kind in TEAMWORK)
    print(f"The Last Stand, {bot}, {', '.join(options.values())}: {share(wins, count)} of {count}")
    print(f"  actions a game: {', '.join(done)}", flush=True)


def stand(pool: Workers) -> None:
    _hold_out(pool, "tactical", 200, difficulty="normal")
    for difficulty, count in ("casual", 60), ("normal", 200), ("hard", 60):
        _hold_out(pool, "trained", count, difficulty=difficulty)
    _hold_out(pool, "trained", 60, difficulty="normal", stand_map=MISSION_IDS[0])


def stand_search(pool: Workers) -> None:
    _hold_out(pool, "search", 12, difficulty="normal")


def chance(pool: Workers) -> None:
    for bot, count in ("trained", 1200), ("tactical", 2400):
        played = play(pool, partial(games.on_a_mission, bot, bot), range(count))
        print(f"The chance to win at each turn's start, in {count} games of {bot} against itself")
        report_calibration([(game.chances, game.score) for game in played])


def search(pool: Workers, minutes: float) -> None:
    """Whole rounds of every matchup, until another would overrun the time."""
    started, rounds, size = time.monotonic(), 0, len(MATCHUPS)
    played: list[Played] = []
    while not rounds or (time.monotonic() - started) * (rounds + 1) / rounds < 60 * minutes:
        numbers = range(rounds * size, (rounds + 1) * size)
        played += play(pool, partial(games.on_a_mission, "search", "tactical"), numbers)
        rounds += 1
        times = [seconds for game in played for seconds in game.activations]
        print(
            f"search against tactical: {score(played)}; seconds an activation: {fmean(times):.2f}, "
            f"95th percentile {quantiles(times, n=20)[-1]:.2f}, slowest {max(times):.2f}",
            flush=True,
        )


def main() -> None:
    quick = tactical, trained, generated, three_seats, balance, stand, stand_search, chance
    parts = {part.__name__.replace("_", "-"): part for part in quick}
    names = [*parts, "search"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"by default all: {', '.join(names)}")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--minutes", type=float, default=60, help="for search against tactical")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts).difference(names):
        parser.error(f"there is no part {min(unknown)!r}")
    parts["search"] = partial(search, minutes=arguments.minutes)
    with Pool(arguments.jobs) as pool:
        for name in arguments.parts or names:
            parts[name](pool)


if __name__ == "__main__":
    main()
