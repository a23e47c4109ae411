"""Why a report no longer counts, and which results an organiser has asked to take back."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.seasons.facts import (
    Played,
    ReportSetAside,
    ReversalAsked,
    ReversalDropped,
    Reversed,
)
from campaigns.seasons.models import LedgerEntry, Report
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, once_per_state
from engine.core.wording import listed


@dataclass(frozen=True)
class Ruling:
    """Who set a report aside or took it back, and why."""

    by: str
    reason: str
    overruled: bool
    instead: int | None
    """The report that now tells of the same game."""


@dataclass(frozen=True)
class ReversalRequest:
    by: str
    reason: str
    rivals: tuple[int, ...]
    """Any one of these entrants may agree to it or refuse it."""
    mission: str


def ruling_on(state: SeasonState, report: Report) -> Ruling | None:
    entry = _last_words(state).get(report.pk)
    if entry is None:
        return None
    overruled = isinstance(entry.fact, ReportSetAside) and entry.fact.overruled
    return Ruling(entry.author, entry.reason, overruled, _instead(state, report, entry, overruled))


@once_per_state
def _last_words(state: SeasonState) -> dict[int, LedgerEntry]:
    return {
        e.fact.report: e for e in state.entries if isinstance(e.fact, ReportSetAside | Reversed)
    }


def _instead(state: SeasonState, report: Report, entry: LedgerEntry, overruled: bool) -> int | None:
    if played := state.results.get(report.match_id or 0):
        return played.report
    if waiting := state.open_report_of.get(report.match_id or 0):
        return waiting.pk
    if not overruled:
        return None
    # A game with no match is found by time: its new report was stored as this one was set aside.
    later = [each.pk for each in state.open_reports if each.created_at >= entry.created_at]
    following = state.entries[entry.seq : entry.seq + 1]
    counted = [each.fact.report for each in following if isinstance(each.fact, Played)]
    return min((id for id in (*later, *counted) if id > report.pk), default=None)


@once_per_state
def reversal_requests(state: SeasonState) -> dict[int, ReversalRequest]:
    """The requests that wait for an answer, by the result that each would take back."""
    requests = {}
    for entry in state.entries:
        match entry.fact:
            case ReversalAsked(report=report, rivals=rivals, mission=mission):
                requests[report] = ReversalRequest(entry.author, entry.reason, rivals, mission)
            case ReversalDropped(report=report) | Reversed(report=report):
                requests.pop(report, None)
            case Played(replaces=int(report)):
                requests.pop(report, None)
    return requests


def is_asked_to_reverse(state: SeasonState, actor: Actor, report: Report) -> bool:
    request = reversal_requests(state).get(report.pk)
    return request is not None and not set(request.rivals).isdisjoint(actor.held(state))


def any_of(state: SeasonState, ids: Sequence[int]) -> str:
    """Name those of whom one is enough to answer. With none, it falls to an organiser."""
    return listed((state.entrants[id].name for id in ids), "or") if ids else "an organiser"
