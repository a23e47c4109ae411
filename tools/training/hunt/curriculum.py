"""The games that training plays. Benchmarks use other seeds."""

from random import Random
from typing import NamedTuple

from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest
from engine.hunt.bots.learnt.networks import STAND
from engine.hunt.missions.loading import MISSION_IDS
from engine.hunt.options import CUSTOM, LAST_STAND
from engine.hunt.system import HUNT

TURN_LIMIT = 24
PUPIL = "pupil"
RIVALS = {PUPIL: 9, "tactical": 9, "pressing": 2}
EQUALS = 0.7
"""The share of the games in earnest in which one kind of bot has every seat."""


class Lesson(NamedTuple):
    request: GameRequest
    bots: dict[str, str]


def _seat(faction: str, points: int, rng: Random) -> SeatRequest:
    if points:
        return SeatRequest(faction, HUNT.forces.fill(Roster("hunt"), faction, points, rng))
    return SeatRequest(faction)


def _bots(rng: Random, seats: int, exploring: bool) -> list[str]:
    def draw(count: int) -> list[str]:
        return rng.choices([*RIVALS], [*RIVALS.values()], k=count)

    if exploring:
        return [PUPIL, *draw(seats - 1)]
    return draw(1) * seats if rng.random() < EQUALS else draw(seats)


def _duel(rng: Random, exploring: bool) -> Lesson:
    factions = rng.sample(list(HUNT.factions), 3 if rng.random() < 0.06 else 2)
    scenario = CUSTOM if rng.random() < 0.15 else rng.choice(MISSION_IDS)
    advanced = rng.random() < (0.8 if scenario == CUSTOM else 0.05)
    points = rng.choice((200, 250, 300, 300)) if advanced else 0
    options: dict[str, OptionValue] = {
        "turn_limit": TURN_LIMIT,
        "points": points,
        "cards": rng.random() < 0.9,
    }
    seats = tuple(_seat(faction, points, rng) for faction in factions)
    bots = _bots(rng, len(factions), exploring)
    return Lesson(GameRequest(scenario, seats, options), dict(zip(factions, bots, strict=True)))


def _stand(rng: Random) -> Lesson:
    options: dict[str, OptionValue] = {
        "turn_limit": TURN_LIMIT,
        "difficulty": rng.choices(("casual", "normal", "hard"), (1, 7, 2))[0],
    }
    if rng.random() < 0.3:
        options["stand_map"] = rng.choice(MISSION_IDS)
        options["difficulty"] = rng.choice(("casual", "casual", "normal"))
    factions = ["marines", "predators"][: 2 if rng.random() < 0.3 else 1]
    request = GameRequest(LAST_STAND, tuple(map(SeatRequest, factions)), options)
    return Lesson(request, dict.fromkeys(factions, PUPIL) | {"aliens": "instinct"})


def lesson(kind: str, rng: Random, exploring: bool) -> Lesson:
    """While it is `exploring`, the pupil has the first seat of every game."""
    return _stand(rng) if kind == STAND else _duel(rng, exploring)
