"""What a report or a reversal would change, found by folding the ledger with it added."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.base.errors import Conflict
from campaigns.seasons.facts import Battle, Played, Reversed
from campaigns.seasons.models import Report
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.knockouts import StaleRound, stale_round
from campaigns.seasons.queries.ratings import entrants_ratings
from campaigns.seasons.queries.report_checks import CheckedReport
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from engine.core.experience import Award
from engine.league.ratings import START

UNSAVED = -1


@dataclass(frozen=True)
class Gains:
    entrant: int
    name: str
    awards: list[Award]


@dataclass(frozen=True)
class Change:
    entrant: int
    name: str
    what: str
    before: int
    after: int


@dataclass(frozen=True)
class Preview:
    headline: str
    gains: list[Gains]
    """The experience of this game."""
    changes: list[Change]
    """Every figure that would move."""
    knockout: StaleRound | None = None
    """A knockout round whose pairing would no longer follow from the results."""
    map_changes: Sequence[str] = ()
    """A sentence for each sector that would change hands."""


def preview_report(state: SeasonState, checked: CheckedReport) -> Preview:
    match, replaces = checked.match, checked.replaces
    return preview_result(
        state, checked.battle, match.pk if match else None, replaces.pk if replaces else None
    )


def preview_result(
    state: SeasonState, battle: Battle, match: int | None, replaces: int | None
) -> Preview:
    after = state.supposing(Played(UNSAVED, battle, match, replaces))
    changes = _changes(state, after, with_ratings=replaces is not None)
    gains, stale = gains_from(after, UNSAVED), _newly_stale(state, after)
    return Preview(headline(state, battle), gains, changes, stale, _map_changes(state, after))


def preview_reversal(state: SeasonState, report: Report) -> Preview:
    if report.status != Report.Status.CONFIRMED:
        raise Conflict("Only a result that stands can be taken back.")
    after = state.supposing(Reversed(report.pk))
    changes = _changes(state, after, with_ratings=True)
    return Preview("", [], changes, _newly_stale(state, after), _map_changes(state, after))


def _map_changes(before: SeasonState, after: SeasonState) -> list[str]:
    old, new = war_of(before), war_of(after)
    if old is None or new is None:
        return []
    return [
        f"{sector.name} goes to {new.teams[team].name if team else 'nobody'}."
        for sector in new.map.sectors
        if (team := new.holders.get(sector.id)) != old.holders.get(sector.id)
    ]


def _newly_stale(before: SeasonState, after: SeasonState) -> StaleRound | None:
    """A draft is for organisers' eyes only, and anyone may see the preview of an open report."""
    was, now = (stale_round(replace(state, draft=None)) for state in (before, after))
    return now if now != was else None


def gains_from(state: SeasonState, report: int) -> list[Gains]:
    found = (
        (id, [step.award for step in force.steps if step.played and step.played.report == report])
        for id, force in forces_of(state).items()
    )
    return [Gains(id, state.entrants[id].name, awards) for id, awards in found if awards]


def _changes(before: SeasonState, after: SeasonState, with_ratings: bool) -> list[Change]:
    old, new = _figures(before, with_ratings), _figures(after, with_ratings)
    return [
        Change(id, before.entrants[id].name, what, old[id, what], value)
        for (id, what), value in sorted(new.items(), key=lambda item: item[0][0])
        if old[id, what] != value
    ]


def _figures(state: SeasonState, with_ratings: bool) -> dict[tuple[int, str], int]:
    figures = {}
    for row in standings_of(state):
        figures[row.entrant, "points"] = row.points
        if with_ratings:
            figures[row.entrant, "rank"] = row.rank
    for id, force in forces_of(state).items():
        for track in force.tracks:
            figures[id, f"{track.name}, level"] = track.level
            figures[id, f"{track.name}, frags kept"] = track.frags
    if with_ratings:
        rated = entrants_ratings(state, as_supposed=True)
        for id in state.entrants:
            figures[id, "rating"] = rated[id].value if id in rated else START
    return figures
