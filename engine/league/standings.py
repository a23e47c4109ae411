"""The table: points, then each tie-break in turn, and which of them decided."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec import Struct

from engine.league.results import Result, Scoring, Verdict


@dataclass(frozen=True)
class Record:
    """What the tie-breaks read."""

    scoring: Scoring
    points: Mapping[int, int]
    results: Mapping[int, Sequence[Result]]


class TieBreak:
    name: str
    meaning: str

    def value(self, entrant: int, record: Record) -> int:
        raise NotImplementedError

    def values(self, record: Record) -> Mapping[int, int]:
        """Everyone's value. A tie-break that compares entrants works them out together."""
        return {entrant: self.value(entrant, record) for entrant in record.points}


class HeadToHead(TieBreak):
    name = "Head to head"
    meaning = "Points scored in games against those on the same points."

    def value(self, entrant: int, record: Record) -> int:
        return sum(
            record.scoring.points(result.verdict(entrant))
            for result in record.results[entrant]
            if any(record.points[o] == record.points[entrant] for o in result.opponents(entrant))
        )


class OpponentsPoints(TieBreak):
    name = "Opponents"
    meaning = "The points of every opponent played, added up (Buchholz)."

    def value(self, entrant: int, record: Record) -> int:
        results = record.results[entrant]
        return sum(record.points[o] for result in results for o in result.opponents(entrant))


class BeatenPoints(TieBreak):
    name = "Beaten"
    meaning = "The points of every opponent beaten, added up."

    def value(self, entrant: int, record: Record) -> int:
        wins = (result for result in record.results[entrant] if result.verdict(entrant) == "win")
        return sum(record.points[o] for result in wins for o in result.opponents(entrant))


class GamesWon(TieBreak):
    name = "Games won"
    meaning = "Wins at the table, without byes and forfeits."

    def value(self, entrant: int, record: Record) -> int:
        return sum(r.played and r.verdict(entrant) == "win" for r in record.results[entrant])


SWISS_TIE_BREAKS = (OpponentsPoints(), HeadToHead(), GamesWon())
ROUND_ROBIN_TIE_BREAKS = (HeadToHead(), BeatenPoints(), GamesWon())


class Standing(Struct, frozen=True):
    entrant: int
    rank: int
    """Shared by those whom nothing separates."""
    points: int
    played: int
    verdicts: Counter[Verdict]
    tie_breaks: tuple[int, ...]
    decided_by: str
    """What parts this entrant from a neighbour, if points do not."""


def standings(
    entrants: Sequence[int],
    results: Sequence[Result],
    scoring: Scoring,
    tie_breaks: Sequence[TieBreak],
    extra_points: Mapping[int, int] | None = None,
    progress: Mapping[int, int] | None = None,
) -> list[Standing]:
    """Best first. `progress`, how far each went in a knockout, comes before points.

    `entrants` includes those who withdrew, whose played results still count for their opponents.
    """
    own: defaultdict[int, list[Result]] = defaultdict(list)
    for result in results:
        for entrant in result.entrants:
            if entrant not in result.uncounted:
                own[entrant].append(result)
    verdicts = {e: Counter(result.verdict(e) for result in own[e]) for e in entrants}
    points = {e: _points(verdicts[e], scoring) + (extra_points or {}).get(e, 0) for e in entrants}
    record = Record(scoring, points, own)
    values = [tie_break.values(record) for tie_break in tie_breaks]
    keys = {e: ((progress or {}).get(e, 0), points[e], *(v[e] for v in values)) for e in entrants}
    names = ("Knockout", "", *(tie_break.name for tie_break in tie_breaks))
    order = sorted(entrants, key=keys.__getitem__, reverse=True)
    groups = [(key, list(level)) for key, level in groupby(order, key=keys.__getitem__)]
    table: list[Standing] = []
    for place, (key, level) in enumerate(groups):
        neighbours = [other for other, _ in groups[max(place - 1, 0) : place + 2] if other != key]
        deepest = max((_first_difference(key, other) for other in neighbours), default=1)
        rank = len(table) + 1
        for e in level:
            played = sum(result.played and e in result.present for result in own[e])
            table.append(Standing(e, rank, points[e], played, verdicts[e], key[2:], names[deepest]))
    return table


def _points(verdicts: Counter[Verdict], scoring: Scoring) -> int:
    return sum(scoring.points(verdict) * count for verdict, count in verdicts.items())


def _first_difference(one: Sequence[int], other: Sequence[int]) -> int:
    return next(place for place, value in enumerate(one) if value != other[place])
