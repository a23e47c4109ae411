"""Many bot games, on one core or several, with no database."""

import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from msgspec import Struct

from engine.core.outcome import Outcome
from engine.core.setup import GameRequest
from engine.core.simulation import SimulatedGame, play_game
from engine.systems import system_named

_GAMES_A_BATCH = 1000


class Tally(Struct):
    games: int
    wins: dict[str, int]
    draws: int = 0
    actions: int = 0
    seconds: float = 0.0

    def add(self, played: SimulatedGame, seconds: float) -> None:
        self.games += 1
        self.actions += played.actions
        self.seconds += seconds
        winners = victors(played.outcome)
        self.draws += not winners
        for seat in winners:
            self.wins[seat] += 1


def victors(outcome: Outcome) -> tuple[str, ...]:
    """Allies all win. A win that enemies share is a draw."""
    return outcome.winners if outcome.allied or len(outcome.winners) == 1 else ()


def play_games(
    system: str, request: GameRequest, bots: Mapping[str, str], games: int, seed: int, jobs: int
) -> Iterator[tuple[SimulatedGame, float]]:
    """Each game and its processor time. A game's seed is its number, so `jobs` changes none."""
    play = partial(_play, system, request, bots, seed)
    if jobs == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        for first in range(0, games, _GAMES_A_BATCH):
            yield from pool.map(play, range(games)[first : first + _GAMES_A_BATCH])
    finally:
        pool.shutdown(cancel_futures=True)


def _play(
    system: str, request: GameRequest, bots: Mapping[str, str], seed: int, number: int
) -> tuple[SimulatedGame, float]:
    started = time.process_time()
    played = play_game(system_named(system), request, bots, f"{seed}:{number}")
    return played, time.process_time() - started
