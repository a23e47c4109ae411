"""The largest swings of a game, and how much of each was luck.

A move is made again from the same position with other dice. What it gives on average is the
decision's part of the swing, and the rest is the dice's.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from engine.core.agenda import Question, Table
from engine.core.analysis import Analyst
from engine.core.asking import Declining
from engine.core.dice import SeededDice
from engine.core.logbook import Logbook
from engine.core.shapes import Action, Concede
from engine.review.findings import TurningPoint, stored
from engine.review.survey import Move, candidates_at

MOST_TURNING_POINTS = 6
LEAST_SWING = 0.08
RERUNS = 24
MOST_ANSWERS = 40
"""A rerun stops after this many small questions, wherever it has got to."""


def turning_points(
    moves: Sequence[Move],
    analyst: Analyst[Any],
    position_at: Callable[[int], Logbook[Any]],
    tick: Callable[[], None],
) -> list[TurningPoint]:
    largest = sorted(moves, key=lambda move: -_rise(move)[0])[:MOST_TURNING_POINTS]
    found = []
    for move in sorted(largest, key=lambda move: move.seq):
        swing, gainer = _rise(move)
        if swing < LEAST_SWING:
            continue
        luck = 0.0
        if not isinstance(move.played, Concede):
            book, others = position_at(move.seq - 1), []
            for seed in range(RERUNS):
                tick()
                others.append(_rerun(move, book, analyst, seed)[gainer])
            luck = round(move.after.seats[gainer] - fmean(others), 3)
        played = stored(move.played)
        found.append(TurningPoint(move.seq, move.after.seq, move.seat, played, gainer, swing, luck))
    return found


def _rise(move: Move) -> tuple[float, str]:
    before = move.before.seats
    return max((round(now - before[seat], 3), seat) for seat, now in move.after.seats.items())


def _rerun(move: Move, book: Logbook[Any], analyst: Analyst[Any], seed: int) -> dict[str, float]:
    system, table = book.system, book.table(SeededDice(Random(seed)))
    table.act(move.seat, move.played)
    unused = list(move.answers)
    for _ in range(MOST_ANSWERS):
        question = table.question
        if question is None or candidates_at(system, analyst, table.state, question):
            break
        table.act(question.seat, _answer(table, question, unused))
    return analyst.chances(table.state)


def _answer(
    table: Table[Any], question: Question[Any], unused: list[tuple[str, Action[Any]]]
) -> Action[Any]:
    """Answer as the seat did. Other dice raise other questions, which get the plainest answer."""
    for seat, action in unused:
        if seat == question.seat and action in question.options:
            unused.remove((seat, action))
            return action
    options = question.options
    declining = (option for option in options if isinstance(option, Declining))
    return question.choice.usual(table.state, options) or next(declining, options[0])
