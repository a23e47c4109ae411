"""Finishing a tracker's game, discarding it, and taking either back."""

from django.db import IntegrityError

from campaigns.base.errors import Conflict
from campaigns.seasons.models import Report
from campaigns.seasons.operations.confirmations import reverse_result
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries.repeats import agree
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.roles import Actor, may_retract
from campaigns.seasons.state import SeasonState, load
from campaigns.trackers.models import Tracker
from campaigns.trackers.operations.locking import locked
from campaigns.trackers.queries.reports import (
    REOPENED,
    Verdict,
    correcting,
    current_report,
    report_request,
)
from campaigns.trackers.roles import Visitor, may_amend

Status = Tracker.Status
_REPORTED = "This game has been reported. Dispute the report, or ask an organiser to correct it."


def finish(tracker: Tracker, visitor: Visitor, verdict: Verdict) -> Tracker:
    """End the game, and report it if it is a season's. The same again changes nothing."""
    visitor.must_finish(tracker)
    if tracker.status == Status.DISCARDED:
        raise Conflict("This tracker was discarded. Reopen it first.")
    state = load(tracker.season) if tracker.season else None
    current = current_report(state, tracker) if state else None
    if tracker.is_finished and (current or not state):
        return _repeat(tracker, verdict)
    marks, report = list(tracker.marks.all()), None
    if state:
        asked = report_request(state, tracker, marks, verdict)
        report = _report(state, visitor.actor, asked, current)
    with locked(tracker) as row:
        if row.is_finished and not state:
            return _repeat(row, verdict)
        row.status, row.finished_seq, row.report = Status.FINISHED, len(marks), report
        row.winners, row.by_objective = list(verdict.winners), verdict.by_objective
        row.match = report.match if report else None
        row.save()
    return row


def _repeat(tracker: Tracker, verdict: Verdict) -> Tracker:
    if verdict != Verdict(tuple(tracker.winners), tracker.by_objective):
        raise Conflict("This game has been finished already, with another result.")
    return tracker


def _report(
    state: SeasonState, actor: Actor, asked: ReportRequest, current: Report | None
) -> Report:
    """A tracker that was reopened while its report stood sends a correction, if one is needed."""
    if current is None:
        return report_result(state.season, actor, asked)
    if not may_amend(state, actor, current):
        raise Conflict(_REPORTED)
    asked = correcting(asked, current)
    if agree(check_report(state, actor, asked).battle, current.battle):
        return current
    return report_result(state.season, actor, asked)


def reopen(tracker: Tracker, visitor: Visitor) -> Tracker:
    """Go on marking. Whoever sent a report that is still unconfirmed takes it back by this."""
    visitor.must_finish(tracker)
    if tracker.is_finished and tracker.season:
        state, actor = load(tracker.season), visitor.actor
        current = current_report(state, tracker)
        if current and not may_amend(state, actor, current):
            raise Conflict(_REPORTED)
        if current and may_retract(actor, current):
            reverse_result(state.season, actor, current.pk, REOPENED)
    try:
        with locked(tracker) as row:
            row.status = Status.OPEN
            row.save(update_fields=["status"])
    except IntegrityError:
        raise Conflict("Another tracker of this game is open. Finish or discard it.") from None
    return row


def discard(tracker: Tracker, visitor: Visitor) -> Tracker:
    """Put away a game that will not be finished. Its marks are kept, and it can be reopened."""
    visitor.must_finish(tracker)
    if tracker.season and tracker.report_id and current_report(load(tracker.season), tracker):
        raise Conflict("This game has been reported, so its tracker is kept as its replay.")
    with locked(tracker) as row:
        row.status = Status.DISCARDED
        row.save(update_fields=["status"])
    return row
