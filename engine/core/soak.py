"""The soak plays a random game through the log, and checks what must hold in any game."""

from functools import partial
from random import Random

import msgspec

from engine.core.audit import audit
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest
from engine.core.shapes import SPECTATOR, Concede, S, Viewer
from engine.core.showing import show_entries, show_position
from engine.core.system import System

MOST_ENTRIES = 50_000
_ASIDE_RATE, _CONCEDE_RATE, _SHOW_RATE = 0.01, 0.0005, 0.1


class SoakFailure(AssertionError):
    """The engine broke one of its promises."""


def _require(holds: object, book: Logbook[S], promise: str) -> None:
    if not holds:
        raise SoakFailure(f"entry {book.seq}: {promise}")


def soak_game(system: System[S], request: GameRequest, rng: Random) -> list[str]:
    """Play at random, asides and concessions included, and return the log.

    In half of the games the system's second bot makes most choices, since pure chance rarely
    brings two sides together.
    """
    secret = rng.randbytes(32)
    live, folded = Logbook(system), Logbook(system)
    texts = [live.begin(request, secret).text()]
    bot = list(system.bots.values())[:2][-1](rng)
    guided = rng.choice((0.0, 0.6))
    while True:
        folded.advance(texts[-1])
        _require(folded.state == live.state, live, "the folded log differs from the live state")
        faults = system.faults(live.state)
        _require(not faults, live, "; ".join(faults))
        question = live.question()
        if question is None:
            break
        _require(question.options, live, f"{question.seat} must act, and has no legal action")
        _require(live.seq < MOST_ENTRIES, live, "the game does not end")
        seat = rng.choice(system.seats(live.state))
        asides = system.asides(live.state, question, seat)
        chance = rng.random()
        if chance < _SHOW_RATE:
            msgspec.json.encode(show_position(live, Viewer(question.seat)))
        if chance < _CONCEDE_RATE:
            entry = live.interject(question.seat, Concede(), secret)
        elif chance < _ASIDE_RATE and asides:
            entry = live.interject(seat, rng.choice(asides), secret)
        elif rng.random() < guided:
            look = partial(system.view, live.state, Viewer(question.seat))
            entry = live.act(question.seat, bot.decide(question, look), secret)
        else:
            entry = live.act(question.seat, rng.choice(question.options), secret)
        texts.append(entry.text())
    _require(system.outcome(live.state), live, "no one is asked, and the game is not over")
    _require(audit(system, secret, texts).state == live.state, live, "the audit ends elsewhere")
    msgspec.json.encode(list(show_entries(Logbook(system), texts, SPECTATOR)))
    return texts


def soak_seed(system: System[S], seed: int | str) -> list[str]:
    rng = Random(f"soak:{seed}")
    return soak_game(system, system.random_request(rng), rng)
