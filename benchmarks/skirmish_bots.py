"""The strength of Skirmish's bots, and the truth of its chance to win.

`python -m benchmarks.skirmish_bots [tactical] [style] [teams] [chance] [search]`. A draw counts as
half, and intervals are 95% Wilson intervals. No seed here was used for tuning or for fitting.
"""

import argparse
import time
from collections import Counter
from functools import partial
from itertools import product
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from random import Random
from statistics import mean, quantiles
from typing import NamedTuple

from msgspec import structs

from benchmarks.bots import share
from benchmarks.calibration import report_calibration
from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.skirmish.bots.chance import chance
from engine.skirmish.bots.features import contest, first_seat
from engine.skirmish.bots.seasoned import SeasonedBot
from engine.skirmish.state import State
from engine.skirmish.system import SKIRMISH
from tools.training.skirmish import watch

BOTS = {**SKIRMISH.bots, "style": SeasonedBot}
GAMES = {"tactical": 100, "style": 150, "teams": 150, "chance": 600, "search": 30}
TARGETS = {("tactical", "random"): 0.85, ("search", "tactical"): 0.6}
ANY_TEAMS = "any teams"
"""In place of a scenario: any of them, with the teams of a soak."""
SIDES = ("humans", "xenomorphs")


class Duel(NamedTuple):
    bot: str
    rival: str
    scenario: str
    side: int
    number: int
    rounds: int


def request_of(duel: Duel) -> GameRequest:
    if duel.scenario == ANY_TEAMS:
        request = SKIRMISH.random_request(Random(f"teams:{duel.number}"))
    else:
        request = GameRequest(duel.scenario, tuple(map(SeatRequest, SIDES)))
    return structs.replace(request, options={**request.options, "turn_limit": duel.rounds})


def play(duel: Duel) -> tuple[float, list[float]]:
    """Give the bot's score, and the CPU seconds that it took over each activation."""
    request, seed = request_of(duel), f"bench:{duel.scenario}:{duel.side}:{duel.number}"
    table = Table(SKIRMISH.setup(request), [], SeededDice(Random(seed)))
    state, own = table.state, request.seats[duel.side].seat
    names = dict.fromkeys(state.sides, duel.rival) | {own: duel.bot}
    bots = {seat: BOTS[name](Random(f"{seed}:{seat}")) for seat, name in names.items()}
    times: Counter[tuple[int, str]] = Counter()
    SKIRMISH.start(table)
    while question := table.question:
        seat, started = question.seat, time.process_time()
        action = bots[seat].decide(question, partial(SKIRMISH.view, state, Viewer(seat)))
        if seat == own and state.active and state.anyone(state.active.character).seat == own:
            times[state.round, state.active.character] += time.process_time() - started
        table.act(seat, action)
    winners = state.ending.winners
    return float(own in winners) if winners else 0.5, list(times.values())


def match(pool: Workers, first: Duel, scenarios: list[str], games: int) -> bool:
    """Play `games` of each scenario from each side, and say whether any target is met."""
    print(f"{first.bot} against {first.rival}, {games} games for each row")
    scores, times = [], []
    for scenario, side in product(scenarios, range(len(SIDES))):
        duels = [first._replace(scenario=scenario, side=side, number=n) for n in range(games)]
        row, paces = zip(*pool.map(play, duels, chunksize=1), strict=True)
        scores += row
        times += [seconds for pace in paces for seconds in pace]
        seat = f"seat {side + 1}" if scenario == ANY_TEAMS else SIDES[side]
        print(f"  {scenario:15} {seat:11} {share(sum(row), games)}", flush=True)
    print(f"  in all {len(scores)} games: {share(sum(scores), len(scores))}")
    print(
        f"  an activation takes {mean(times):.3f} s on average, "
        f"{quantiles(times, n=20)[-1]:.2f} s at the 95th percentile and {max(times):.2f} s at most",
        flush=True,
    )
    return mean(scores) >= TARGETS.get((first.bot, first.rival), 0)


def forecasts(number: int) -> tuple[str, list[float], float]:
    """Give a game's contest, the first seat's chance at each round's start, and its score."""
    by_round: dict[int, float] = {}

    def note(state: State) -> None:
        if state.round not in by_round:
            by_round[state.round] = chance(state, first_seat(state))

    state, _, score = watch(f"bench:chance:{number}", note)
    return contest(state), list(by_round.values()), score


def calibrate(pool: Workers, games: int) -> None:
    played = pool.map(forecasts, range(games))
    rows = [(kind, score) for kind, chances, score in played for _ in chances]
    usual = {kind: mean(s for k, s in rows if k == kind) for kind in {kind for kind, _ in rows}}
    print(
        f"The chance to win, at the start of {len(rows)} rounds in {games} games. Each goal's "
        f"average alone scores {mean((usual[kind] - score) ** 2 for kind, score in rows):.3f}"
    )
    said = mean(each for _, chances, _ in played for each in chances)
    print(f"  The first seat was given {said:.1%}, and scored {mean(s for _, s in rows):.1%}")
    report_calibration([(chances, score) for _, chances, score in played])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, help="for each scenario and side; for chance, in all")
    parser.add_argument("--rounds", type=int, default=100, help="the round limit")
    parser.add_argument("--rival", choices=BOTS, help="by default tactical, whose own is random")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    asked = parser.parse_args()
    for part in sorted(set(asked.parts) - set(GAMES)):
        parser.error(f"there is no part {part!r}. There are: {', '.join(GAMES)}")
    met = True
    with Pool(asked.jobs) as pool:
        for part in asked.parts:
            games = asked.games or GAMES[part]
            if part == "chance":
                calibrate(pool, games)
                continue
            bot = "style" if part == "teams" else part
            rival = asked.rival or ("random" if part == "tactical" else "tactical")
            scenarios = [ANY_TEAMS] if part == "teams" else list(SKIRMISH.scenarios)
            met &= match(pool, Duel(bot, rival, "", 0, 0, asked.rounds), scenarios, games)
    raise SystemExit(not met)


if __name__ == "__main__":
    main()
