"""Telling which games of a sheet a season already has, from an import or typed in by hand."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from campaigns.seasons.facts import Battle, Played
from campaigns.seasons.state import SeasonState

REPORTED_WITHIN = timedelta(days=6)
"""A match's result bears the day on which it was reported, which may be after it was played."""


@dataclass(frozen=True)
class SheetGame:
    """One row of results, with its words looked up."""

    where: str
    entrants: tuple[int, ...]
    winners: tuple[int, ...]
    day: date | None
    scenario: str
    """It is empty if the row names no mission."""
    mission: str
    sector: str = ""


@dataclass(frozen=True, eq=False)
class _Known:
    versions: list[tuple[Battle, date]]
    """The game and its day as they were first reported, and after each correction."""
    in_a_match: bool


def already_in(state: SeasonState, games: list[SheetGame]) -> dict[str, bool]:
    """The rows that the season has, each with whether its winners are the same there.

    Each known game stands for one row, so a second game of one evening is still new.
    """
    by_sides: defaultdict[frozenset[int], list[_Known]] = defaultdict(list)
    for known in _known_games(state):
        for sides in {frozenset(battle.entrants) for battle, _ in known.versions}:
            by_sides[sides].append(known)
    found: dict[str, bool] = {}
    for exactly in True, False:
        for game in games:
            # Without a date, other winners mean another game.
            if game.where in found or not (exactly or game.day):
                continue
            candidates = by_sides[frozenset(game.entrants)]
            if twin := next((each for each in candidates if _is(game, each, exactly)), None):
                candidates.remove(twin)
                found[game.where] = set(twin.versions[-1][0].winners) == set(game.winners)
    return found


def _known_games(state: SeasonState) -> list[_Known]:
    versions: dict[int, list[tuple[Battle, date]]] = {}
    for entry in state.entries:
        if isinstance(played := entry.fact, Played):
            versions[played.report] = [
                *versions.get(played.replaces or 0, ()),
                _dated(played.battle),
            ]
    return [_Known(versions[each.report], bool(each.match)) for each in state.played] + [
        _Known([_dated(report.battle)], bool(report.match_id))
        for report in state.open_reports
        if report.replaces_id is None
    ]


def _dated(battle: Battle) -> tuple[Battle, date]:
    return battle, timezone.localdate(battle.played_at)


def _is(game: SheetGame, known: _Known, exactly: bool) -> bool:
    slack = REPORTED_WITHIN if known.in_a_match and exactly else timedelta()
    return any(
        game.scenario in ("", battle.scenario)
        and (game.day is None or game.day <= day <= game.day + slack)
        and (not exactly or set(game.winners) == set(battle.winners))
        for battle, day in known.versions
    )
