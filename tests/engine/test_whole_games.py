"""What holds for whole games of every system, the toy one included."""

from importlib import import_module
from random import Random

import pytest
from msgspec import structs

from engine.core.logbook import Logbook
from engine.core.shapes import Viewer
from engine.core.simulation import play_game
from engine.core.soak import soak_seed
from engine.systems import SYSTEMS
from tests.engine import highcard
from tests.engine.secrecy import SECRET, Secrets, compare_twins

HIGH_CARD_SECRETS = Secrets(
    disclosures=(highcard.TrickTaken,),
    can_sample=lambda state, question: not state.laid and not any(state.tricks.values()),
    twin_of=lambda action, options: action if action in options else options[0],
)

every_system = pytest.mark.parametrize(
    "system", [*SYSTEMS.values(), highcard.HIGH_CARD], ids=lambda system: system.id
)


def secrets_of(system):
    if system is highcard.HIGH_CARD:
        return HIGH_CARD_SECRETS
    return import_module(f"tests.engine.{system.id}.secrets").SECRETS


def steps_compared(system, seed):
    """Play a game, and now and then compare it with a twin. Returns the steps compared."""
    rng, secrets = Random(seed), secrets_of(system)
    request = system.random_request(rng)
    book = Logbook(system)
    book.begin(structs.replace(request, options=request.options | secrets.options), SECRET)
    bot = list(system.bots.values())[:2][-1](rng)
    compared, due = 0, 0
    while (question := book.question()) is not None and book.seq < 1200:
        if book.seq >= due and secrets.can_sample(book.state, question):
            observer = rng.choice([*system.seats(book.state), None])
            compared += compare_twins(book, secrets, observer, rng)
            due = book.seq + 150
        action = bot.decide(question, lambda: system.view(book.state, Viewer(question.seat)))
        book.act(question.seat, action, SECRET)
    return compared


@every_system
@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_replays_audits_and_never_stalls(system, seed):
    assert len(soak_seed(system, seed)) > 1


@every_system
def test_no_secret_reaches_another_seat(system):
    assert sum(steps_compared(system, seed) for seed in range(5)) >= 5


def test_the_secrecy_test_catches_a_leaking_event(monkeypatch):
    monkeypatch.setattr(highcard.Laid, "redact", lambda self, viewer: self)
    with pytest.raises(AssertionError, match="Laid"):
        sum(steps_compared(highcard.HIGH_CARD, seed) for seed in range(5))


@every_system
def test_the_same_seed_gives_the_same_game(system):
    request = system.random_request(Random(1))
    bots = dict.fromkeys(system.seats(system.setup(request)), "random")
    assert play_game(system, request, bots, 7) == play_game(system, request, bots, 7)
