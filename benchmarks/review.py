"""Whether the review finds a clearly bad move, and how long it takes: python -m benchmarks.review

Two bots play a seeded game. Its most telling attack is then thrown away: the model ends its
activation instead, and the bots play on from there. That is the attack which, over fresh dice,
takes the largest share of what the enemy has left, where a model counts by the wounds that it still
has, and one that would respawn not at all. The share must be at least a tenth (`--harm`), and the
game still open, with the seat's chance to win between 25% and 75%. A game with no such attack is
passed over. No rollout takes part in the choice, so it may fall on an attack that did not matter.
Intervals are 95% Wilson intervals.
"""

import argparse
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, permutations
from multiprocessing import Pool
from random import Random
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.bots import share
from engine.core.agenda import Question
from engine.core.dice import SeededDice
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Action, Viewer
from engine.core.system import System
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.rules import attacks as hunt_attacks
from engine.hunt.rules.activation import ChooseAction, ChooseModel
from engine.hunt.rules.postures import Pass
from engine.review.study import review
from engine.skirmish.rules import attacks as skirmish_attacks
from engine.skirmish.rules.activation import ChooseDeed
from engine.skirmish.rules.repertoire import Finish
from engine.skirmish.rules.rounds import ChooseCharacter
from engine.skirmish.rules.signature import SignatureAttack
from engine.systems import SYSTEMS

TARGET = 0.70
MOST_SECONDS = 60
HARM = 0.1
TRIES = 16
OPEN = (0.25, 0.75)
TURN_LIMIT = 40
SCENARIOS = {"hunt": MISSION_IDS, "skirmish": tuple(SYSTEMS["skirmish"].scenarios)}
ATTACKS = (hunt_attacks.Attack, skirmish_attacks.Attack, SignatureAttack)
IDLING = (Pass, Finish)
MAIN_CHOICES = (ChooseModel, ChooseAction, ChooseCharacter, ChooseDeed)


class Planted(NamedTuple):
    texts: list[str]
    seq: int
    seat: str


class Reviewed(NamedTuple):
    place: int | None
    """Of the planted move among its seat's costliest, from 1."""
    others: int
    """How many other moments the review lists, for both seats."""
    seconds: float


def _hunt_strength(state: Any, seat: str) -> float:
    return sum(1 - each.lost / state.kits[each.kit].stats.wounds for each in state.of(seat))


def _skirmish_strength(state: Any, seat: str) -> float:
    if seat == "xenomorphs" and state.settings.respawn:
        return 0
    standing = (each for each in state.of(seat) if not each.broken)
    return sum(1 - each.lost / max(1, state.kit(each).health) for each in standing)


STRENGTH = {"hunt": _hunt_strength, "skirmish": _skirmish_strength}


def _harm(book: Logbook[Any], seat: str, attack: Action[Any]) -> float:
    """The mean share of the enemy's strength that is gone once the attack is resolved."""
    system, strength = book.system, STRENGTH[book.system.id]
    (enemy,) = set(system.seats(book.state)) - {seat}
    left = []
    for seed in range(TRIES):
        rng = Random(seed)
        table, bot = book.table(SeededDice(rng)), system.bot("tactical")(rng)
        table.act(seat, attack)
        while (asked := table.question) and not isinstance(asked.choice, MAIN_CHOICES):
            look = partial(system.view, table.state, Viewer(asked.seat))
            table.act(asked.seat, bot.decide(asked, look))
        left.append(strength(table.state, enemy))
    before = strength(book.state, enemy)
    return 1 - mean(left) / before if before else 0


def _choices(
    book: Logbook[Any], bot: str, seed: str
) -> Iterator[tuple[Question[Any], Action[Any]]]:
    """Give each question with the bot's answer. The caller plays it."""
    system = book.system
    bots = {seat: system.bot(bot)(Random(f"{seed}:{seat}")) for seat in system.seats(book.state)}
    while (question := book.question()) is not None:
        look = partial(system.view, book.state, Viewer(question.seat))
        yield question, bots[question.seat].decide(question, look)


def plant(system: System[Any], bot: str, harm: float, number: int) -> Planted | None:
    seed = f"review:{number}"
    rng, secret, analyst = Random(seed), seed.encode(), system.analyst()
    assert analyst is not None
    seats = rng.choice(list(permutations(system.factions, 2)))
    scenario = rng.choice(SCENARIOS[system.id])
    request = GameRequest(scenario, tuple(map(SeatRequest, seats)), {"turn_limit": TURN_LIMIT})
    book, spots = Logbook(system), []
    texts = [book.begin(request, secret).text()]
    for question, chosen in _choices(book, bot, seed):
        seat = question.seat
        idle = next((each for each in question.options if isinstance(each, IDLING)), None)
        if (
            idle
            and isinstance(chosen, ATTACKS)
            and OPEN[0] <= analyst.chances(book.state)[seat] <= OPEN[1]
        ):
            spots.append((_harm(book, seat, chosen), book.seq, seat, idle))
        texts.append(book.act(seat, chosen, secret).text())
    most, before, seat, idle = max(spots, key=lambda spot: spot[0], default=(0, 0, "", None))
    if idle is None or most < harm:
        return None
    book = Logbook.replay(system, texts[:before])
    texts[before:] = [book.act(seat, idle, secret).text()]
    texts += (book.act(q.seat, a, secret).text() for q, a in _choices(book, bot, seed))
    return Planted(texts, before + 1, seat)


def reviewed(system_id: str, game: Planted) -> Reviewed:
    started = time.process_time()
    moments = review(SYSTEMS[system_id], game.texts).moments
    own = [moment.seq for moment in moments if moment.seat == game.seat]
    place = own.index(game.seq) + 1 if game.seq in own else None
    return Reviewed(place, len(moments) - bool(place), time.process_time() - started)


def measure(system_id: str, bot: str | None, harm: float, games: int, jobs: int | None) -> bool:
    system = SYSTEMS[system_id]
    bot = bot or system.usual_bot
    planted = islice(filter(None, (plant(system, bot, harm, number) for number in count())), games)
    with Pool(jobs) as pool:
        results = list(pool.imap(partial(reviewed, system_id), planted))
    found = sum(result.place is not None for result in results)
    seconds = [result.seconds for result in results]
    print(
        f"{system_id}, {games} games between {bot} bots: the planted move is among the five in "
        f"{share(found, games)}, and first in {share(sum(r.place == 1 for r in results), games)}; "
        f"{mean(r.others for r in results) / 2:.1f} other moments a seat; a review takes "
        f"{mean(seconds):.1f} processor seconds, and at most {max(seconds):.1f}",
        flush=True,
    )
    return found >= TARGET * games and max(seconds) < MOST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each system")
    parser.add_argument("--system", choices=SCENARIOS, help="by default both")
    parser.add_argument("--bot", help="by default the system's usual one")
    parser.add_argument("--harm", type=float, default=HARM, help="the least of a telling attack")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    asked = parser.parse_args()
    systems = [asked.system] if asked.system else list(SCENARIOS)
    met = [
        measure(system_id, asked.bot, asked.harm, asked.games, asked.jobs) for system_id in systems
    ]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
