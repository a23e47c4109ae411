"""The seeded games of The Hunt Begins that `benchmarks.bots` plays. Training sees none of them."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import permutations
from random import Random
from typing import NamedTuple

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.options import CUSTOM, LAST_STAND
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.state import State
from engine.hunt.system import HUNT

TURN_LIMIT = 40
POINTS = 300
PAIRS = list(permutations(HUNT.factions, 2))
MATCHUPS = [(mission, pair) for mission in MISSION_IDS for pair in PAIRS]
"""Every mission and every pair of factions, from both sides."""


class Game(NamedTuple):
    request: GameRequest
    bots: Mapping[str, str]
    seed: str

    @property
    def seat(self) -> str:
        """The seat whose bot is being measured."""
        return self.request.seats[0].seat


class Played(NamedTuple):
    winners: tuple[str, ...]
    by_objectives: bool
    score: float
    """Of the measured seat, with a draw as half."""
    activations: list[float]
    """The processor seconds that its bot thought for in each."""
    actions: Counter[str]
    """How often it took each kind of action."""
    chances: list[float]
    """Its chance to win at the start of each turn."""


def on_a_mission(bot: str, rival: str, number: int) -> Game:
    mission, pair = MATCHUPS[number % len(MATCHUPS)]
    request = GameRequest(mission, tuple(map(SeatRequest, pair)), {"turn_limit": TURN_LIMIT})
    return Game(request, dict(zip(pair, (bot, rival), strict=True)), f"duel:{number}")


def on_a_generated_map(bot: str, rival: str, number: int) -> Game:
    """Each two games have the same lists and the same map, and the bots change sides."""
    rng = Random(f"lists:{number // 2}")
    seats = [
        SeatRequest(faction, HUNT.forces.fill(Roster("hunt"), faction, POINTS, rng))
        for faction in PAIRS[number // 2 % len(PAIRS)]
    ]
    seats = seats[:: -1 if number % 2 else 1]
    options = {"turn_limit": TURN_LIMIT, "points": POINTS, "map_seed": 1 + number // 2}
    bots = {seats[0].seat: bot, seats[1].seat: rival}
    return Game(GameRequest(CUSTOM, tuple(seats), options), bots, f"generated:{number}")


def at_three_seats(bot: str, rival: str, number: int) -> Game:
    mission, pair = MATCHUPS[number % len(MATCHUPS)]
    factions = (*pair, *(faction for faction in HUNT.factions if faction not in pair))
    request = GameRequest(mission, tuple(map(SeatRequest, factions)), {"turn_limit": TURN_LIMIT})
    return Game(request, dict.fromkeys(factions, rival) | {pair[0]: bot}, f"three:{number}")


def in_the_last_stand(bot: str, options: Mapping[str, str], number: int) -> Game:
    request = GameRequest(
        LAST_STAND, (SeatRequest("marines"),), {"turn_limit": TURN_LIMIT, **options}
    )
    return Game(request, {"marines": bot, "aliens": "instinct"}, f"stand:{number}")


def _turn_starts(game: Game, played: Played, table: Table[State]) -> Iterator[State]:
    """Play the game, and stop at the first question of each turn."""
    bots = {seat: HUNT.bot(name)(Random(f"{game.seed}:{seat}")) for seat, name in game.bots.items()}
    state, turn, spent = table.state, 0, 0.0
    times: dict[tuple[int, str], float] = {}
    while (question := table.question) is not None:
        if state.turn > turn:
            turn = state.turn
            yield state
        seat, started = question.seat, time.process_time()
        action = bots[seat].decide(question, partial(HUNT.view, state, Viewer(seat)))
        if seat == game.seat:
            played.actions[type(action).__name__] += 1
            spent += time.process_time() - started
            if isinstance(question.choice, ChooseAction):
                key = turn, question.choice.figure
                times[key], spent = times.get(key, 0.0) + spent, 0.0
        table.act(seat, action)
        table.events.clear()
    played.activations.extend(times.values())


def play(game: Game) -> Played:
    table = Table(HUNT.setup(game.request), [], SeededDice(Random(f"{game.seed}:dice")))
    HUNT.start(table)
    played, analyst = Played((), False, 0.0, [], Counter(), []), HUNT.analyst()
    for state in _turn_starts(game, played, table):
        played.chances.append(analyst.chances(state)[game.seat])
    ending = table.state.ending
    assert ending is not None
    winners = ending.winners
    score = float(game.seat in winners) if len(winners) == 1 else 0.5
    return played._replace(winners=winners, by_objectives=ending.by_objective, score=score)
