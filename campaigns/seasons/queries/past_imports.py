"""A season's imports, each with what can still be taken back of it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from campaigns.seasons.facts import Played, SheetImported
from campaigns.seasons.models import Report
from campaigns.seasons.roles import Actor, rivals_in
from campaigns.seasons.state import SeasonState


@dataclass(frozen=True)
class PastImport:
    id: int
    at: datetime
    author: str
    entrants: list[int]
    """Its guests who have no list, table, challenge or other game."""
    results: list[Played]
    """Its results that stand uncorrected, and that need no one's consent to be taken back."""
    unconfirmed: list[Report]
    """Its reports that still wait for an opponent."""


def past_imports(state: SeasonState, actor: Actor) -> list[PastImport]:
    """The newest comes first."""
    contested = {report.replaces_id for report in state.open_reports} | _needing_consent(
        state, actor
    )
    seeded = any(round.knockout for round in state.rounds)
    standing = {
        played.report: played
        for played in state.played
        if not (seeded or played.confirmation or played.report in contested)
    }
    games = Counter(id for played in state.played for id in played.battle.entrants)
    busy = _busy(state)
    imports = []
    for entry in reversed(state.entries):
        if isinstance(fact := entry.fact, SheetImported):
            results = [standing[id] for id in fact.reports if id in standing]
            own = Counter(id for played in results for id in played.battle.entrants)
            guests = (id for id in fact.entrants if id in state.entrants and id not in busy)
            free = [id for id in guests if state.entrants[id].guest and games[id] == own[id]]
            waiting = [report for report in state.open_reports if report.pk in fact.reports]
            about = entry.seq, entry.created_at, entry.author
            imports.append(PastImport(*about, free, results, waiting))
    return imports


def _needing_consent(state: SeasonState, actor: Actor) -> set[int]:
    """An organiser cannot be rid of a loss of their own by taking back its import."""
    held = set(actor.held(state))
    own = [played.report for played in state.played if held.intersection(played.battle.entrants)]
    return {each.pk for each in Report.objects.filter(pk__in=own) if rivals_in(state, actor, each)}


def _busy(state: SeasonState) -> set[int]:
    drafted = state.draft.matches.all() if state.draft else ()
    tables = [each.entrants for each in (*state.matches.values(), *drafted, *state.challenges)]
    tables += [report.battle.entrants for report in state.open_reports]
    return state.with_roster.union(*tables)
