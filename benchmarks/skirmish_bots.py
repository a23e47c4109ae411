"""How often Skirmish's tactical bot beats its random one: python -m benchmarks.skirmish_bots"""

import argparse
from collections import Counter

from benchmarks.bots import share
from engine.core.setup import GameRequest, SeatRequest
from engine.core.simulation import play_game
from engine.skirmish.system import SKIRMISH

TARGET = 0.85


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
            counts = ", ".join(f"{row[result]} {result}" for result in ("won", "lost", "drawn"))
            print(f"{scenario:15} {seat:11} {counts}")
    decided = total["won"] + total["lost"]
    print(f"tactical won {share(total['won'], decided)} of {decided} decided games")
    raise SystemExit(asked.rival == "random" and total["won"] < TARGET * decided)


if __name__ == "__main__":
    main()
