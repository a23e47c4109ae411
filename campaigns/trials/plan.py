"""What a trial plays, and each of its games."""

import time
from random import Random
from typing import Any, Literal

from msgspec import Struct

from campaigns.games.queries.opponents import automatic_bot, steady_bot
from campaigns.games.simulating import victors
from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, seat_names
from engine.core.simulation import play_game
from engine.core.system import System

TURN_LIMIT = 40
MOST_SECONDS_A_GAME = 40
"""This is processor time. A game between forces of a usual size takes under a second."""

Result = Literal["W", "D", "L"]


class Opponent(Struct, frozen=True):
    name: str
    faction: str
    roster: Roster | None = None
    """Without a roster, the opponent gets a new legal list in each game."""


THE_GAME = Opponent("The game itself", "")
"""The opponent in a scenario that one player can play alone."""


class Plan(Struct, frozen=True):
    """It holds copies of the rosters, so that editing one never reaches a trial."""

    roster: Roster
    faction: str
    limit: int
    scenarios: tuple[str, ...]
    opponents: tuple[Opponent, ...]
    games_each: int
    seed: int
    format: Literal[1] = 1
    bot: str = ""
    """It plays both sides. The plans of release 0.1.0 name none, and keep the bot of that day."""

    def played_by(self, system: System[Any]) -> str:
        return self.bot or steady_bot(system)

    @property
    def matchups(self) -> list[tuple[str, Opponent]]:
        return [(scenario, opponent) for scenario in self.scenarios for opponent in self.opponents]

    @property
    def games(self) -> int:
        return len(self.matchups) * self.games_each

    def request(self, system: System[Any], number: int) -> GameRequest:
        """Games go round the matchups in turn, so that early figures already cover them all."""
        scenario, opponent = self.matchups[number % len(self.matchups)]
        enemy = opponent.roster
        if enemy is None and opponent != THE_GAME and system.forces is not None:
            rng = Random(f"{self.seed}:{number}:list")
            enemy = system.forces.fill(
                system.forces.blank(scenario), opponent.faction, self.limit, rng
            )
        own_seat, enemy_seat = seat_names([self.faction, opponent.faction])
        wanted = {"turn_limit": TURN_LIMIT, "points": self.limit}
        options: dict[str, OptionValue] = {
            o.id: wanted[o.id] for o in system.options if o.id in wanted
        }
        seats = (SeatRequest(own_seat, self.roster), SeatRequest(enemy_seat, enemy))
        options = dict(system.experience.season_options) | options
        return GameRequest(scenario, seats[:1] if opponent == THE_GAME else seats, options)

    def play(self, system: System[Any], number: int) -> Result:
        """The same number always gives the same result. A game that drags raises TimeoutError."""
        deadline = time.thread_time() + MOST_SECONDS_A_GAME

        def check_time() -> None:
            if time.thread_time() > deadline:
                raise TimeoutError

        request = self.request(system, number)
        bots = dict.fromkeys(system.seats(system.setup(request)), automatic_bot(system))
        bots |= {wanted.seat: self.played_by(system) for wanted in request.seats}
        played = play_game(system, request, bots, f"{self.seed}:{number}", check_time)
        winners = victors(played.outcome)
        return "W" if request.seats[0].seat in winners else "L" if winners else "D"
