"""How often Skirmish's tactical bot beats its random one: python -m benchmarks.skirmish_bots"""

import argparse
from collections import Counter
from math import sqrt

from engine.core.setup import GameRequest, SeatRequest
from engine.core.simulation import play_game
from engine.skirmish.system import SKIRMISH

TARGET = 0.85


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a share."""
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def tally(scenario: str, seat: str, rival: str, games: int, rounds: int) -> Counter[str]:
    seats = tuple(map(SeatRequest, SKIRMISH.factions))
    request = GameRequest(scenario, seats, {"turn_limit": rounds})
    bots = dict.fromkeys(SKIRMISH.factions, rival) | {seat: "tactical"}
    winners = (play_game(SKIRMISH, request, bots, seed).outcome.winners for seed in range(games))
    return Counter("won" if seat in each else "lost" if each else "drawn" for each in winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each scenario and side")
    parser.add_argument("--rounds", type=int, default=100, help="the round limit")
    parser.add_argument("--rival", default="random", choices=SKIRMISH.bots)
    asked = parser.parse_args()
    total: Counter[str] = Counter()
    for scenario in SKIRMISH.scenarios:
        for seat in SKIRMISH.factions:
            row = tally(scenario, seat, asked.rival, asked.games, asked.rounds)
            total += row
            print(
                f"{scenario:15} {seat:11} {row['won']} won, {row['lost']} lost, {row['drawn']} drawn"
            )
    decided = total["won"] + total["lost"]
    low, high = wilson(total["won"], decided)
    share = total["won"] / decided
    print(f"{share:.1%} of {decided} decided games (95%: {low:.1%} to {high:.1%})")
    raise SystemExit(asked.rival == "random" and share < TARGET)


if __name__ == "__main__":
    main()
