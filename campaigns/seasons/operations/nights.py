"""A whole night's results, entered by an organiser at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from campaigns.base.errors import REFUSALS, Refused
from campaigns.seasons.models import Report
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState

MOST_IN_A_NIGHT = 30


@dataclass
class Night:
    """What became of each line, by the caller's own name for it."""

    reports: dict[str, Report] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)


def report_night(
    state: SeasonState, actor: Actor, lines: Mapping[str, ReportRequest], key: str
) -> Night:
    """Report each line as if it were sent alone. If any fails its checks, none is stored.

    Each takes the lock by itself, so one can still lose to a report that someone else sent
    meanwhile. The others then stand, and sending them again with the same `key` adds nothing.
    """
    actor.must_organise(state)
    if not 1 <= len(lines) <= MOST_IN_A_NIGHT:
        raise Refused(f"Give from 1 to {MOST_IN_A_NIGHT} results at a time.", "results")
    night = Night()
    for name, asked in lines.items():
        try:
            check_report(state, actor, asked)
        except REFUSALS as refusal:
            night.refusals[name] = str(refusal)
    for name, asked in () if night.refusals else lines.items():
        try:
            night.reports[name] = report_result(
                state.season, actor, asked, repr((key, name, asked))
            )
        except REFUSALS as refusal:
            night.refusals[name] = str(refusal)
    return night
