"""Bots play whole games, with no log."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from msgspec import Struct

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.outcome import Outcome
from engine.core.setup import GameRequest
from engine.core.shapes import S, Viewer
from engine.core.system import System


class SimulatedGame(Struct, frozen=True):
    outcome: Outcome
    actions: int
    """The number of choices that the bots made among two or more options."""


def play_game(
    system: System[S],
    request: GameRequest,
    bots: Mapping[str, str],
    seed: int | str,
    before_each_choice: Callable[[], None] = lambda: None,
) -> SimulatedGame:
    """Play one game, with the named bot in each seat. The same seed gives the same game.

    `before_each_choice` may raise to abandon the game, since the engine has no clock of its own.
    """
    table = Table(system.setup(request), [], SeededDice(Random(f"{seed}:dice")))
    players = {seat: system.bot(name)(Random(f"{seed}:{seat}")) for seat, name in bots.items()}
    system.start(table)
    actions = 0
    while (question := table.question) is not None:
        before_each_choice()
        seat = question.seat
        look = partial(system.view, table.state, Viewer(seat))
        actions += len(question.options) > 1
        table.act(seat, players[seat].decide(question, look))
        table.events.clear()
    outcome = system.outcome(table.state)
    assert outcome is not None, "the agenda ran out before the game ended"
    return SimulatedGame(outcome, actions)
