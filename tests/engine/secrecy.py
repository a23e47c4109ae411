"""Secrecy as a property: two games that differ only in secrets look the same to an opponent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

import msgspec
import pytest

from engine.core.errors import IllegalAction
from engine.core.logbook import Logbook
from engine.core.shapes import Viewer
from engine.core.showing import show_entries, show_position

SECRET = b"the same dice in both games"


@dataclass
class Secrets:
    """What a game tells this test, as `SECRETS` in tests/engine/<its id>/secrets.py."""

    disclosures: tuple[type, ...]
    """The events by which the rules make a secret known."""
    can_sample: Callable
    """Given the state and the question: whether the agenda holds no secret just now."""
    options: dict = field(default_factory=dict)
    """The game options under which public facts alone decide who is asked."""
    twin_of: Callable = lambda action, options: action if action in options else None
    """Given an action and the twin game's options: the one that looks the same from outside."""
    shown_whole: dict = field(default_factory=dict)
    """The classes of the state that views pass on whole, each with the names of its fields."""


def copy_of(book):
    return Logbook.replay(book.system, [], book.snapshot())


def refusal(book, seat, action):
    with pytest.raises(IllegalAction) as caught:
        book.act(seat, action, SECRET)
    return str(caught.value)


def step(book, seat, action, viewer):
    reader = copy_of(book)
    return next(show_entries(reader, [book.act(seat, action, SECRET).text()], viewer))


def compare_twins(book, secrets, observer, rng, steps=25):
    """Play a game and its twin alike until a secret is disclosed. Returns the steps compared."""
    viewer, system = Viewer(observer), book.system
    one, other = copy_of(book), copy_of(book)
    other.state = system.sample(system.view(one.state, viewer), rng)
    if other.state == one.state:
        return 0
    for done in range(steps):
        shown = [msgspec.to_builtins(show_position(game, viewer)) for game in (one, other)]
        assert shown[0] == shown[1]
        question = one.question()
        if question is None:
            return done
        theirs = other.question().options
        pairs = [(a, b) for a in question.options if (b := secrets.twin_of(a, theirs)) is not None]
        if not pairs:
            return done
        action, twin = rng.choice(pairs)
        if observer is not None and question.seat != observer:
            assert refusal(one, observer, action) == refusal(other, observer, action)
        seen = step(one, question.seat, action, viewer), step(other, question.seat, twin, viewer)
        for pair in zip_longest(seen[0].events, seen[1].events):
            if pair[0] != pair[1]:
                assert any(e and isinstance(e.event, secrets.disclosures) for e in pair), pair
                return done + 1
        assert seen[0] == seen[1]
    return steps
