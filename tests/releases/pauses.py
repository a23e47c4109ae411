"""Unfinished logs that between them wait at each kind of question, and hold each kind of event."""

import msgspec

from engine.core.agenda import Choice
from engine.core.logbook import Logbook
from engine.core.shapes import SPECTATOR
from engine.core.soak import soak_seed

FEWEST_GAMES, MOST_GAMES = 60, 1000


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


def paused_games(system):
    """From random games: each that shows something new, cut short after the last such thing."""
    kept, seen, unasked = [], set(), question_kinds(system)
    for seed in range(MOST_GAMES):
        texts, book, pauses = soak_seed(system, seed), Logbook(system), []
        for text in texts[:-1]:
            kinds = {*map(type, book.advance(text).events), type(book.question().choice)}
            if kinds - seen:
                seen |= kinds
                pauses.append(describe(book))
                unasked.discard(pauses[-1]["question"])
        if pauses:
            kept.append({"entries": texts[: pauses[-1]["seq"]], "pauses": pauses})
        if seed >= FEWEST_GAMES and not unasked:
            return kept
    raise AssertionError(f"{MOST_GAMES} games of {system.id} never asked: {unasked}")
