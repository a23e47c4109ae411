"""The strength of the card game's `tactical` bot, and the balance of its scenarios.

`python -m benchmarks.cardgame_bots [duels] [shares] [teams] [levels]`. Every game has the default
decks and turn limit, and is seeded by its number. It exits with 1 if a row misses its target.
"""

import argparse
from collections import Counter
from itertools import permutations
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers

from benchmarks.bots import share
from engine.cardgame.scenarios import ALIEN_DECKS, USUAL_DIFFICULTY
from engine.cardgame.state import AUTOMATIC
from engine.cardgame.system import CARDGAME
from engine.core.setup import GameRequest, SeatRequest
from engine.core.simulation import play_game

CONTESTS = ("prey", "war", "total-war")
MATCHUPS = [(id, *pair) for id in CONTESTS for pair in permutations(CARDGAME.factions, 2)]
DUEL_ROUNDS, CONTEST_GAMES = 8, 100
TEAM_GAMES = {"hard-meat": 100, "queenhunt": 40, "pest-control": 60}
"""At the usual difficulty. The other two get a third as many, since they have no target."""
LEAST_SCORE, LEAST_SHARE, LEAST_WINS, MOST_WINS = 0.85, 0.15, 0.25, 0.70


def row(label: str, score: float, games: int, least: float = 0, most: float = 1) -> bool:
    met = least <= score / games <= most
    print(f"  {label}: {share(score, games)} of {games}{'' if met else ', MISSED'}", flush=True)
    return met


def duel(number: int) -> float:
    """The score of `tactical` in one game. A draw counts as half."""
    scenario, own, other = MATCHUPS[number % len(MATCHUPS)]
    request = GameRequest(scenario, (SeatRequest(own), SeatRequest(other)))
    bots = {own: "tactical", other: "random"}
    winners = play_game(CARDGAME, request, bots, f"duel:{number}").outcome.winners
    return float(own in winners) if winners else 0.5


def duels(pool: Workers) -> bool:
    print("tactical against random, from both sides of each pair of positions")
    scores = pool.map(duel, range(DUEL_ROUNDS * len(MATCHUPS)), chunksize=1)
    for faction in CARDGAME.factions:
        own = [s for n, s in enumerate(scores) if MATCHUPS[n % len(MATCHUPS)][1] == faction]
        row(f"as {faction}", sum(own), len(own))
    return row("in all", sum(scores), len(scores), LEAST_SCORE)


def winners(scenario: str, difficulty: str, number: int) -> tuple[str, ...]:
    """Of one game with `tactical` in each of the scenario's usual seats."""
    seats = CARDGAME.scenarios[scenario].default_seats
    options = {"difficulty": difficulty} if difficulty else {}
    request = GameRequest(scenario, tuple(map(SeatRequest, seats)), options)
    bots = {AUTOMATIC: CARDGAME.automatic_bot} | dict.fromkeys(seats, "tactical")
    return play_game(CARDGAME, request, bots, f"{scenario}:{number}").outcome.winners


def shares(pool: Workers) -> bool:
    met = []
    for scenario in CONTESTS:
        games = [(scenario, "", number) for number in range(CONTEST_GAMES)]
        tally = Counter(pool.starmap(winners, games, chunksize=1))
        print(f"{scenario}, with tactical in all three seats: {tally[()]} drawn")
        met += [row(seat, tally[seat,], len(games), LEAST_SHARE) for seat in CARDGAME.factions]
    return all(met)


def team_wins(pool: Workers, scenario: str, difficulty: str, games: int) -> int:
    tasks = [(scenario, difficulty, number) for number in range(games)]
    return sum(each not in ((), (AUTOMATIC,)) for each in pool.starmap(winners, tasks, chunksize=1))


def teams(pool: Workers) -> bool:
    print(f"tactical against the automatic Aliens, at {USUAL_DIFFICULTY}")
    met = [
        row(id, team_wins(pool, id, USUAL_DIFFICULTY, games), games, LEAST_WINS, MOST_WINS)
        for id, games in TEAM_GAMES.items()
    ]
    return all(met)


def levels(pool: Workers) -> bool:
    for difficulty in (each for each in ALIEN_DECKS.difficulties if each != USUAL_DIFFICULTY):
        print(f"tactical against the automatic Aliens, at {difficulty}")
        for id, games in TEAM_GAMES.items():
            row(id, team_wins(pool, id, difficulty, games // 3), games // 3)
    return True


PARTS = {"duels": duels, "shares": shares, "teams": teams, "levels": levels}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    asked = parser.parse_args()
    if unknown := [part for part in asked.parts if part not in PARTS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(PARTS)}")
    with Pool(asked.jobs) as pool:
        met = [PARTS[part](pool) for part in asked.parts]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
