"""Unfinished logs that between them wait at each kind of question, and hold most kinds of event."""

from collections import Counter
from functools import partial
from random import Random

import msgspec

from engine.core.agenda import Choice
from engine.core.logbook import Logbook
from engine.core.shapes import SPECTATOR, Viewer
from engine.core.soak import soak_seed
from tests.releases.staged import staged_forks

SOAKS, GAMES = 20, 100


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def question_kinds(system):
    steps = system.codec.step_types
    return {step.__struct_config__.tag for step in steps if issubclass(step, Choice)}


def describe(book):
    """What a later version must find at this moment."""
    question = book.question()
    return {
        "seq": book.seq,
        "question": question.choice.__struct_config__.tag,
        "seat": question.seat,
        "actions": plain(question.options),
        "view": plain(book.system.view(book.state, SPECTATOR)),
    }


def _curious_game(system, seed, taken):
    """Mostly take the kind of action that is rarest in `taken`, which leads to rare questions."""
    rng, book = Random(seed), Logbook(system)
    texts, bot = [book.begin(system.random_request(rng), b"").text()], system.bot("tactical")(rng)
    while question := book.question():
        options = rng.sample(question.options, len(question.options))
        action = min(options, key=lambda option: taken[type(option)])
        if taken[type(action)] > seed + 5 and rng.random() < 0.7:
            action = bot.decide(question, partial(system.view, book.state, Viewer(question.seat)))
        taken[type(action)] += 1
        texts.append(book.act(question.seat, action, b"").text())
    return texts


def paused_games(system):
    """Each random game that shows something new, cut short after it, and then the staged ones."""
    kept, seen, taken = [], set(), Counter()
    for seed in range(GAMES):
        texts = soak_seed(system, seed) if seed < SOAKS else _curious_game(system, seed, taken)
        book, pauses = Logbook(system), []
        for text in texts[:-1]:
            kinds = {*map(type, book.advance(text).events), type(book.question().choice)}
            if kinds - seen:
                seen |= kinds
                pauses.append(describe(book))
        if pauses:
            kept.append({"entries": texts[: pauses[-1]["seq"]], "pauses": pauses})
    for text in staged_forks(system):
        kept.append({"entries": [text], "pauses": [describe(Logbook.replay(system, [text]))]})
    asked = {pause["question"] for game in kept for pause in game["pauses"]}
    unasked = question_kinds(system) - asked
    assert not unasked, f"No game of {system.id} asked {sorted(unasked)}: add them to staged.py."
    return kept
