"""A whole season in memory. Any number of them load in the same few queries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import TypeVar, cast

from django.db.models import Prefetch, prefetch_related_objects
from django.http import Http404

from campaigns.seasons.facts import (
    AwayMarked,
    Fact,
    Joined,
    Played,
    Postponed,
    Refitted,
    Resumed,
    Reversed,
    SettingsChanged,
    pack,
)
from campaigns.seasons.models import (
    Challenge,
    Entrant,
    LedgerEntry,
    Match,
    Report,
    Round,
    Season,
    Summary,
)

T = TypeVar("T")

BATCH_SIZE = 2_000_000


class Entrants(dict[int, Entrant]):
    """A season's entrants. One who was removed is not listed, but can still be looked up by id."""

    def __init__(self, everyone: Iterable[Entrant]) -> None:
        self._everyone = {entrant.pk: entrant for entrant in everyone}
        super().__init__({id: each for id, each in self._everyone.items() if not each.removed})

    def __missing__(self, id: int) -> Entrant:
        return self._everyone[id]


@dataclass(frozen=True)
class SeasonState:
    season: Season
    organisers: Sequence[int]
    entrants: dict[int, Entrant]
    rounds: Sequence[Round]
    """The published rounds."""
    draft: Round | None
    entries: Sequence[LedgerEntry]
    open_reports: Sequence[Report]
    challenges: Sequence[Challenge] = ()
    """The challenges that wait for an answer."""

    @property
    def next_number(self) -> int:
        """The number of the next round. In open play, a cancelled game leaves a gap."""
        return self.rounds[-1].number + 1 if self.rounds else 1

    @cached_property
    def postponed(self) -> set[int]:
        """The open matches that no longer hold up the next round."""
        facts = (entry.fact for entry in self.entries)
        last = {f.match: f for f in facts if isinstance(f, Postponed | Resumed)}
        return {m.pk for m in self.open_matches if isinstance(last.get(m.pk), Postponed)}

    @cached_property
    def away(self) -> dict[int, tuple[int, ...]]:
        """The rounds that each entrant has said they will miss."""
        facts = (entry.fact for entry in self.entries)
        return {fact.entrant: fact.rounds for fact in facts if isinstance(fact, AwayMarked)}

    @cached_property
    def fitted_at(self) -> dict[int, int]:
        """The limit for which each force was last made, or -1 for an unknown earlier one."""
        recorded: dict[int, int | None] = {}
        for fact in (entry.fact for entry in self.entries):
            if isinstance(fact, Joined | Refitted) and fact.roster is not None:
                recorded[fact.entrant] = fact.limit
            elif isinstance(fact, SettingsChanged) and {"limit", "limits"} & set(fact.settings):
                recorded = {id: -1 if limit is None else limit for id, limit in recorded.items()}
        return {id: self.season.limit if each is None else each for id, each in recorded.items()}

    @cached_property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if not entrant.withdrawn]

    @cached_property
    def matches(self) -> dict[int, Match]:
        return {match.pk: match for round in self.rounds for match in round.matches.all()}

    @cached_property
    def timeline(self) -> list[tuple[datetime, LedgerEntry]]:
        """The entries that stand, in the order in which things happened."""
        standing: dict[int, tuple[datetime, LedgerEntry]] = {}
        places: dict[int, int] = {}
        for entry in self.entries:
            match entry.fact:
                case Played(report=report, battle=battle, replaces=replaces):
                    places[report] = places[replaces] if replaces else entry.seq
                    standing[places[report]] = battle.played_at, entry
                case Reversed(report=report):
                    del standing[places[report]]
                case _:
                    standing[entry.seq] = entry.created_at, entry
        return [standing[place] for place in sorted(standing, key=lambda p: (standing[p][0], p))]

    @cached_property
    def played(self) -> list[Played]:
        return [entry.fact for _, entry in self.timeline if isinstance(entry.fact, Played)]

    @cached_property
    def results(self) -> dict[int, Played]:
        """The results that stand, by match."""
        return {played.match: played for played in self.played if played.match}

    @cached_property
    def open_report_of(self) -> dict[int, Report]:
        """The open reports, by match."""
        return {report.match_id: report for report in self.open_reports if report.match_id}

    @property
    def claims(self) -> dict[int, Report]:
        """The first release's name for `open_report_of`."""
        return self.open_report_of

    @cached_property
    def open_matches(self) -> list[Match]:
        return [m for m in self.matches.values() if not m.is_bye and m.pk not in self.results]

    @cached_property
    def with_roster(self) -> set[int]:
        """The entrants who have a force."""
        return set(self.fitted_at)

    @cached_property
    def size(self) -> int:
        """The characters of stored text that loading the season reads."""
        return (
            len(self.season.missions_text)
            + len(self.season.files_text)
            + len(self.season.map_text)
            + sum(len(entry.text) for entry in self.entries)
            + sum(len(round.mission_text) for round in self.rounds)
            + sum(len(m.lineup_text) + len(m.mission_text) for m in self.matches.values())
            + sum(len(report.battle_text) for report in self.open_reports)
        )

    def entrant(self, id: int) -> Entrant:
        if id not in self.entrants:
            raise Http404(f"This {self.season.kind} has no such entrant.")
        return self.entrants[id]

    def match(self, id: int) -> Match:
        if id not in self.matches:
            raise Http404("No published round has such a match.")
        return self.matches[id]

    def report(self, id: int) -> Report:
        report = Report.objects.filter(season=self.season, pk=id).first()
        if report is None:
            raise Http404(f"This {self.season.kind} has no such report.")
        return report

    def names(self, ids: Iterable[int]) -> str:
        *others, last = [self.entrants[id].name for id in ids] or ["nobody"]
        return f"{', '.join(others)} and {last}" if others else last

    def supposing(self, fact: Fact) -> "SeasonState":
        """The season as it would be with one more entry, for a preview."""
        entry = LedgerEntry(season=self.season, seq=len(self.entries) + 1, text=pack(fact))
        return replace(self, entries=[*self.entries, entry])


def once_per_state(fold: Callable[[SeasonState], T]) -> Callable[[SeasonState], T]:
    """Keep a fold's result on the state, so that a request works it out once."""
    key = f"{fold.__module__}.{fold.__name__}"

    @wraps(fold)
    def remembered(state: SeasonState) -> T:
        if key not in vars(state):
            vars(state)[key] = fold(state)
        return cast(T, vars(state)[key])

    return remembered


def load_all(seasons: Sequence[Season]) -> list[SeasonState]:
    prefetch_related_objects(
        seasons,
        "organisers",
        Prefetch("entries", to_attr="loaded_entries"),
        Prefetch("entrants", Entrant.objects.select_related("player")),
        Prefetch("rounds__matches", Match.objects.select_related("game")),
        Prefetch("reports", Report.objects.filter(status__in=Report.OPEN)),
        Prefetch("challenges", Challenge.objects.filter(status=Challenge.Status.OPEN)),
    )
    return [
        SeasonState(
            season,
            [user.pk for user in season.organisers.all()],
            Entrants(season.entrants.all()),
            [round for round in season.rounds.all() if round.published],
            next((round for round in season.rounds.all() if not round.published), None),
            # Each entry refers to the season, so leaving them on it would make a large cycle.
            vars(season).pop("loaded_entries"),
            list(season.reports.all()),
            list(season.challenges.all()),
        )
        for season in seasons
    ]


def load_each(seasons: Iterable[Season]) -> Iterator[SeasonState]:
    """Load seasons in batches, so that a long list is never all in memory at once."""
    listed = list(seasons)
    sizes = dict(Summary.objects.filter(season__in=listed).values_list("season", "size"))
    batch: list[Season] = []
    size = 0
    for season in listed:
        if batch and size + sizes.get(season.pk, 0) > BATCH_SIZE:
            yield from load_all(batch)
            batch, size = [], 0
        # The rows are attached to a copy, since the caller still holds the list.
        batch.append(copy(season))
        size += sizes.get(season.pk, 0)
    yield from load_all(batch)


def load(season: Season) -> SeasonState:
    """Load `season` as it is now."""
    return load_all([Season.with_deleted.get(pk=season.pk)])[0]
