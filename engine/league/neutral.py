"""Tie-breaks that a bye or a forfeit neither helps nor hurts.

Each game that was not played counts as the average of the entrant's real ones. Where every table
was full and every game played, these give the same values as the plain sums in `standings`.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from engine.league.results import Result
from engine.league.standings import (
    BeatenPoints,
    GamesWon,
    HeadToHead,
    OpponentsPoints,
    Record,
    TieBreak,
)

_PARTS = 1000
"""Averages are kept in whole thousandths, so that the order of a sum cannot break a tie."""


class _Together(TieBreak):
    def value(self, entrant: int, record: Record) -> int:
        return self.values(record)[entrant]


class NeutralOpponents(_Together):
    name = OpponentsPoints.name
    meaning = (
        "The points of every opponent played, added up (Buchholz). A bye, a forfeit or an empty "
        "seat, yours or theirs, counts as the average of the real games."
    )

    def values(self, record: Record) -> Mapping[int, int]:
        games = {e: [r for r in record.results[e] if not r.allied] for e in record.points}
        return _sums_of_opponents(record, games)


class NeutralBeaten(_Together):
    name = BeatenPoints.name
    meaning = (
        "The points of every opponent beaten, added up. A forfeit or an empty seat counts as the "
        "average of the real wins, and an opponent's bye or forfeit as their average game."
    )

    def values(self, record: Record) -> Mapping[int, int]:
        wins = {
            e: [r for r in record.results[e] if r.verdict(e) == "win" and not r.allied]
            for e in record.points
        }
        return _sums_of_opponents(record, wins)


class NeutralGamesWon(GamesWon):
    meaning = "Wins, with each forfeit or bye that scored as one."

    def value(self, entrant: int, record: Record) -> int:
        wins = ("win", "bye") if record.scoring.bye >= record.scoring.win else ("win",)
        return sum(result.verdict(entrant) in wins for result in record.results[entrant])


NEUTRAL_SWISS_TIE_BREAKS = (NeutralOpponents(), HeadToHead(), NeutralGamesWon())
NEUTRAL_ROUND_ROBIN_TIE_BREAKS = (HeadToHead(), NeutralBeaten(), NeutralGamesWon())


def _sums_of_opponents(record: Record, games: Mapping[int, Sequence[Result]]) -> dict[int, int]:
    """Each entrant's average opponent in `games`, times the opponents that full tables hold."""
    strengths = {entrant: _strength(entrant, record) for entrant in record.points}
    seats = max((len(r.entrants) for results in games.values() for r in results), default=0)
    sums: dict[int, int] = {}
    by_points: defaultdict[int, list[int]] = defaultdict(list)
    for entrant, results in games.items():
        if met := [strengths[other] for result in results for other in result.opponents(entrant)]:
            sums[entrant] = sum(met) * len(results) * (seats - 1) // len(met)
            by_points[record.points[entrant]].append(sums[entrant])
    for entrant, results in games.items():
        # Someone with no real game has no average, and takes that of those on the same points.
        if entrant not in sums:
            level = by_points[record.points[entrant]] if results else []
            sums[entrant] = sum(level) // max(len(level), 1)
    return {entrant: (total + _PARTS // 2) // _PARTS for entrant, total in sums.items()}


def _strength(entrant: int, record: Record) -> int:
    """The entrant's points, had each unplayed game scored the average of the played ones."""
    real: list[int] = []
    unplayed: list[int] = []
    for result in record.results[entrant]:
        played = result.played and entrant not in result.absent
        (real if played else unplayed).append(record.scoring.points(result.verdict(entrant)))
    filled = _PARTS * sum(real) * len(unplayed) // max(len(real), 1)
    return _PARTS * (record.points[entrant] - sum(unplayed)) + filled
