"""How much better or worse than expected each decision of a game turned out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.hunt.bots.learnt.networks import Network, Numbers
from tools.training.hunt.groups import Groups
from tools.training.hunt.playing import Played


class Course(NamedTuple):
    """One game, with a row for each pause and a column for each team."""

    chances: Numbers
    changes: Numbers
    """How the chances changed up to the next pause, or to the end."""
    luck: Numbers
    """The tests that each team passed beyond the odds in that time."""


def _course(game: Played, chance: Network) -> Course:
    rows = np.vstack([pause.rows for pause in game.pauses])
    groups = Groups.of([len(pause.teams) for pause in game.pauses])
    chances = np.zeros((len(game.pauses) + 1, len(game.teams)), np.float32)
    chances[cells(game)] = groups.softmax(chance(rows))
    chances[-1] = [game.shares[team] for team in game.teams]
    luck = np.array([*(pause.luck for pause in game.pauses), game.luck], np.float32) / 20
    return Course(chances[:-1], np.diff(chances, axis=0), np.diff(luck, axis=0))


def cells(game: Played) -> tuple[list[int], list[int]]:
    """Give the row and the column of a course that go with each row of the game's pauses."""
    places = [
        (number, game.teams.index(team))
        for number, pause in enumerate(game.pauses)
        for team in pause.teams
    ]
    return [row for row, _ in places], [column for _, column in places]


def _luck_terms(game: Played, course: Course, column: int) -> Numbers:
    """Luck moves a chance most while the game is open, and the more the fewer models a side has."""
    chance = course.chances[:, column]
    terms: Numbers = course.luck[:, np.argsort(game.teams)] * (chance * (1 - chance))[:, None]
    return terms


def courses(games: Sequence[Played], chance: Network) -> list[Course]:
    """Give each game's course, with the part of each change that the dice explain taken out.

    Luck averages nothing whatever the bots do, so taking it out removes noise and adds no bias.
    """
    found = [_course(game, chance) for game in games]
    alike: dict[tuple[str, ...], list[tuple[Numbers, Numbers]]] = {}
    for game, course in zip(games, found, strict=True):
        for column, team in enumerate(game.teams):
            pair = _luck_terms(game, course, column), course.changes[:, column]
            alike.setdefault((team, *sorted(game.teams)), []).append(pair)
    for pairs in alike.values():
        terms, changes = (np.concatenate(each) for each in zip(*pairs, strict=True))
        slopes = np.linalg.lstsq(terms, changes)[0]
        for terms, changes in pairs:
            changes -= terms @ slopes
    return found


def gains(course: Course, memory: float) -> Numbers:
    """Sum the changes from each pause on. Each counts for `memory` times the one before it."""
    steps = np.arange(len(course.changes))
    later = steps[None, :] - steps[:, None]
    found: Numbers = np.triu(memory ** np.abs(later)).astype(np.float32) @ course.changes
    return found
