"""The review meets each kind of real game, with few rollouts."""

import json
import lzma
from pathlib import Path
from random import Random

import pytest

from engine.core.awaiting import AwaitDice, Rollers
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Concede
from engine.review import inquiry
from engine.review.study import review
from engine.systems import SYSTEMS

FIRST_RELEASE = Path(__file__).parents[2] / "releases" / "0.1.0"


@pytest.fixture(autouse=True)
def few_rollouts(monkeypatch):
    for name, count in {"ROLLOUTS": 8, "SCREENING_ROLLOUTS": 4, "SEEDS_BETWEEN_LOOKS": 2}.items():
        monkeypatch.setattr(inquiry, name, count)


def check(system, texts):
    found, end = review(system, texts), Logbook.replay(system, texts)
    seats = set(system.seats(end.state))
    assert len(found.chances) > 10
    assert all(set(point.seats) == seats for point in found.chances)
    assert all(0 <= chance <= 1 for point in found.chances for chance in point.seats.values())
    assert found.chances[-1].seq == end.seq
    if winners := system.outcome(end.state).winners:
        assert {seat for seat, chance in found.chances[-1].seats.items() if chance} == set(winners)
    for moment in found.moments:
        question = Logbook.replay(system, texts[: moment.seq - 1]).question()
        assert question.seat == moment.seat
        assert system.codec.action(moment.better) in question.options


@pytest.mark.parametrize(
    ("system", "scenario", "seats", "typed"),
    [
        ("hunt", "mission-1", ("aliens", "marines", "predators"), False),
        ("hunt", "last-stand", ("marines", "marines-2"), True),
        ("skirmish", "gauntlet", ("humans", "xenomorphs"), True),
    ],
)
def test_a_game_of_random_moves_that_ends_in_concessions(system, scenario, seats, typed):
    system, rng, conceding = SYSTEMS[system], Random(1), list(seats)
    book = Logbook(system, Rollers(seats) if typed else None)
    texts = [book.begin(GameRequest(scenario, tuple(map(SeatRequest, seats))), b"k").text()]
    while question := book.question():
        if book.seq > 120 and book.seq % 10 == 0 and conceding:
            entry = book.interject(conceding.pop(), Concede(), b"k")
        elif isinstance(question.choice, AwaitDice):
            entry = book.roll(question.seat, None, b"k")
        else:
            entry = book.act(question.seat, rng.choice(question.options), b"k")
        texts.append(entry.text())

    check(system, texts)


@pytest.mark.parametrize("system", ["hunt", "skirmish"])
def test_a_game_of_the_first_release(system):
    file = json.loads(lzma.decompress((FIRST_RELEASE / system / "game.json.xz").read_bytes()))

    check(SYSTEMS[system], [entry["text"] for entry in file["entries"]])
