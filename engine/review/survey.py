"""One reading of a log: the chances along it, and the choices that can be judged."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import msgspec

from engine.core.agenda import Question
from engine.core.analysis import Analyst
from engine.core.entries import Entry, read_entry
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.logbook import Logbook
from engine.core.shapes import Action, Concede, Viewer
from engine.core.system import System
from engine.review.findings import Chances

MOST_ENTRIES_JUDGED = 1_500
MOST_EARLIER_SAMPLES = 200

Texts = Callable[[], Iterable[str]]
"""Reads a log's entries from its first. It is called more than once."""


@dataclass
class Move:
    """A choice that the analyst can judge, or a concession, with the entries that it set off."""

    seq: int
    seat: str
    played: Action[Any]
    candidates: Sequence[Action[Any]]
    size: int
    """Of the position before it, in bytes."""
    before: Chances
    after: Chances
    answers: list[tuple[str, Action[Any]]] = field(default_factory=list)
    """What each seat said to the small questions that followed."""


@dataclass
class Survey:
    chances: list[Chances] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    judged_from: int = 1


def survey(
    system: System[Any], analyst: Analyst[Any], texts: Texts, tick: Callable[[], None]
) -> Survey:
    """Read as far as the log is sound. `tick` is called for each entry, and may raise."""
    line = _standing_line(system, texts())
    earlier, judged = line[:-MOST_ENTRIES_JUDGED], set(line[-MOST_ENTRIES_JUDGED:])
    stride = len(earlier) // MOST_EARLIER_SAMPLES + 1
    sampled = set(earlier[::-stride])
    found = Survey(judged_from=min(judged, default=1))
    book = Logbook(system)
    move: Move | None = None

    def note_chances() -> Chances:
        if not found.chances or found.chances[-1].seq != book.seq:
            seats = {seat: round(each, 3) for seat, each in analyst.chances(book.state).items()}
            found.chances.append(Chances(book.seq, seats))
        return found.chances[-1]

    for seq, text in zip(range(1, max(line, default=0) + 1), texts(), strict=False):
        tick()
        if seq in judged:
            entry = read_entry(system.codec, text, seq)
            played = _action_of(system, entry)
            if played is not None and entry.seat and book.seq:
                asked = _answered(book, entry.seat, played)
                candidates = candidates_at(system, analyst, book.state, asked) if asked else ()
                if candidates or isinstance(played, Concede):
                    before, size = note_chances(), len(book.snapshot())
                    move = Move(seq, entry.seat, played, candidates, size, before, before)
                    found.moves.append(move)
                elif move and asked:
                    move.answers.append((entry.seat, played))
            elif entry.kind == "correction":
                move = None  # What is changed by hand is neither dice nor a decision.
        book.advance(text)
        # A position that is still being set up says nothing, so the chart begins with a choice.
        if seq in sampled or seq == line[-1] or (seq in judged and found.chances):
            after = note_chances()
            if move:
                move.after = after
    # An analyst is at its least sure in the middle of a move, so the chart keeps only the ends.
    midway = {seq for each in found.moves for seq in range(each.seq, each.after.seq)}
    found.chances = [each for each in found.chances if each.seq not in midway]
    return found


def candidates_at(
    system: System[Any], analyst: Analyst[Any], state: Any, question: Question[Any]
) -> Sequence[Action[Any]]:
    return analyst.candidates(system.view(state, Viewer(question.seat)), question, Random(0))


def _standing_line(system: System[Any], texts: Iterable[str]) -> list[int]:
    """List the entries that led to the last sound one, without any that were taken back."""
    book, follows = Logbook(system), [0]
    with suppress(BrokenLog):
        for text in texts:
            entry = book.advance(text)
            before = entry.seq - 1
            follows.append(min(entry.restores, before) if entry.kind == "restore" else before)
    line, seq = [], len(follows) - 1
    while seq > 0:
        line.append(seq)
        seq = follows[seq]
    return line[::-1]


def _action_of(system: System[Any], entry: Entry[Any]) -> Action[Any] | None:
    """An entry of older rules may hold an action that today's do not know."""
    if entry.kind in ("act", "aside"):
        with suppress(IllegalAction, msgspec.DecodeError):
            return system.codec.action(msgspec.json.decode(entry.action))
    return None


def _answered(book: Logbook[Any], seat: str, played: Action[Any]) -> Question[Any] | None:
    """Give the open question, if today's rules can put it and would take `played` for it."""
    with suppress(msgspec.DecodeError):
        question = book.question()
        if question and question.seat == seat and played in question.options:
            return question
    return None
