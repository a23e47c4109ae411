"""How often a two-seat game changes hands, with and without standing orders.

A `tactical` bot stands in for each person. The game changes hands whenever a person must answer
who is not the last person to have answered. A person gives standing orders only while the game is
in their hands or has just left them, and from their own view, through the code that the site uses.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from random import Random
from statistics import fmean, stdev
from typing import Any

from msgspec import structs

from engine.core.agenda import Table
from engine.core.bots import Bot
from engine.core.deputising import consult, instructions_offered
from engine.core.dice import SeededDice
from engine.core.rehearsal import rehearse
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Action, Viewer
from engine.core.standing import Deputy, QueuedActivation, StandingOrders
from engine.core.system import System
from engine.systems import system_named

TURN_LIMIT = 30
GIVEN = ("hold-sentries", "usual")
"""Holding fire from overwatch would change how the bot plays, so it is never given."""
HABITS = {"no standing orders": None, "instructions": 0, "and 1 queued": 1, "and 3 queued": 3}
"""Each way to play, with the number of activations that a person keeps in the queue."""


class Person:
    def __init__(self, system: System[Any], seat: str, seed: str, depth: int | None) -> None:
        self.system, self.seat, self.depth = system, seat, depth
        self.bot: Bot = system.bot("tactical")(Random(f"{seed}:{seat}"))
        self.planner: Bot = system.bot("tactical")(Random(f"{seed}:{seat}:plans"))
        self.orders = StandingOrders()
        self.passed_over: set[str] = set()
        """The cards that this person has been offered and has not played."""

    def answer(self, table: Table[Any]) -> Action[Any]:
        assert table.question is not None
        action = self.bot.decide(table.question, partial(self._view, table))
        if not hasattr(action, "card") and not hasattr(action, "figure"):
            self.passed_over |= {getattr(each, "card", "") for each in table.question.options}
        return action

    def leave_word(self, table: Table[Any]) -> int:
        """Give standing orders on leaving the table, and count the activations newly queued."""
        if self.depth is None:
            return 0
        view = self._view(table)
        instructions = tuple(
            each
            for each in instructions_offered(self.system, view)
            if each.kind in GIVEN or (each.kind == "keep-card" and each.target in self.passed_over)
        )
        queue = tuple(self._plans(view, self.depth))
        self.orders = StandingOrders(instructions, queue)
        return len(queue)

    def _view(self, table: Table[Any]) -> Any:
        return self.system.view(table.state, Viewer(self.seat))

    def _plans(self, view: Any, depth: int) -> Iterator[QueuedActivation]:
        """The bot plans each activation as far as it can be foreseen, and never further."""
        piece_of, queued = self.system.deputy.piece_of, {""}
        while len(queued) <= depth and (rehearsal := rehearse(self.system, view)):
            while question := rehearsal.question:
                options = [each for each in question.options if piece_of(each) not in queued]
                if not options:
                    return
                look = partial(attrgetter("view"), rehearsal)
                rehearsal.take(self.planner.decide(question._replace(options=options), look))
            queued.add(rehearsal.piece)
            yield rehearsal.queued()


def play(system: System[Any], request: GameRequest, seed: str, depth: int | None) -> Counter[str]:
    table = Table(system.setup(request), [], SeededDice(Random(f"{seed}:dice")))
    people = {seat: Person(system, seat, seed, depth) for seat in system.seats(table.state)}
    system.start(table)
    tally: Counter[str] = Counter()
    holder, present = None, False
    while (question := table.question) is not None:
        person = people[question.seat]
        if holder and present and holder is not person:
            tally["queued"] += holder.leave_word(table)
            present = False
        action = None
        if person.orders.in_force:
            action, orders = consult(system, table.state, question, person.orders)
            tally["lapses"] += orders.lapse is not None
            person.orders = structs.replace(orders, lapse=None)
        if action is None:
            tally["hand-overs"] += holder not in (None, person)
            holder, present, action = person, True, person.answer(table)
        table.act(question.seat, action)
        table.events.clear()
        tally["answers"] += 1
    return tally


def requests_of(system: System[Any]) -> list[GameRequest]:
    """Every pair of sides in each scenario that two can play."""
    return [
        GameRequest(each.id, (SeatRequest(one), SeatRequest(other)), {"turn_limit": TURN_LIMIT})
        for each in system.scenarios.values()
        if each.fewest_seats <= 2 and system.experience.horde(each.id) is None
        for place, one in enumerate(each.default_seats)
        for other in each.default_seats[place + 1 :]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default="hunt")
    parser.add_argument("--games", type=int, default=99)
    arguments = parser.parse_args()
    system = system_named(arguments.system)
    requests, seeds = requests_of(system), range(arguments.games)
    print(f"{system.id}: {len(seeds)} games of {len(requests)} pairings, means with 95% intervals")
    plain: list[int] = []
    has_activations = type(system.deputy).first_choice is not Deputy.first_choice
    for habit, depth in HABITS.items():
        if depth and not has_activations:
            continue
        games = [play(system, requests[n % len(requests)], str(n), depth) for n in seeds]
        counts = [game["hand-overs"] for game in games]
        plain = plain or counts
        saved = [before - after for before, after in zip(plain, counts, strict=True)]
        margin = 1.96 * stdev(saved) / len(saved) ** 0.5
        total: Counter[str] = sum(games, Counter())
        print(
            f"{habit:>18}: {fmean(counts):5.1f} hand-overs a game, "
            f"{fmean(saved) / fmean(plain):4.0%} fewer (±{margin / fmean(plain):.0%}); "
            f"{total['answers'] / len(games):5.1f} answers, "
            f"{100 * total['hand-overs'] / total['answers']:4.1f} hand-overs in 100 answers; "
            f"{total['lapses'] / len(games):4.1f} lapses a game"
        )


if __name__ == "__main__":
    main()
