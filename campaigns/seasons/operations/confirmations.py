"""What becomes of a report: confirmed, disputed, settled, or taken back."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaigns.base.errors import Conflict
from campaigns.seasons.facts import Noted, Played, Reversed
from campaigns.seasons.models import Match, Report, Season
from campaigns.seasons.operations.ledger import locked, record
from campaigns.seasons.roles import Actor, may_answer, may_retract, may_settle
from campaigns.seasons.state import SeasonState

Status = Report.Status


def count_result(report: Report, how: str = "") -> None:
    """Put a report of a locked season into the ledger."""
    if report.replaces:
        report.replaces.status = Status.REPLACED
        report.replaces.save()
    report.status, report.due_at = Status.CONFIRMED, None
    report.save()
    played = Played(report.pk, report.battle, report.match_id, report.replaces_id)
    record(report.season, played, report.author, f"{report.reason} {how}".strip()[:300])


def confirm_result(season: Season, actor: Actor, report_id: int) -> Report:
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        if report.status == Status.CONFIRMED:
            return report
        _must_be_open(report)
        if not (may_answer(state, actor, report) or may_settle(state, actor, report)):
            raise PermissionDenied(_whose_turn(state, report))
        count_result(report, f"Confirmed by {actor.name(state)}.")
        return report


def dispute_result(season: Season, actor: Actor, report_id: int, reason: str) -> Report:
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        _must_be_open(report)
        if not may_answer(state, actor, report):
            raise PermissionDenied(_whose_turn(state, report))
        if report.status == Status.PENDING:
            name = actor.name(state)
            report.status, report.due_at = Status.DISPUTED, None
            report.objection = f"{name}: {reason}"
            report.save()
            record(season, Noted(f"{_subject(state, report)} was disputed."), name, reason)
        return report


def settle_result(
    season: Season, actor: Actor, report_id: int, uphold: bool, reason: str
) -> Report:
    with locked(season) as state:
        actor.must_organise(state)
        report = state.report(report_id)
        if report.status == (Status.CONFIRMED if uphold else Status.REJECTED):
            return report
        _must_be_open(report)
        if not may_settle(state, actor, report):
            raise PermissionDenied("You played in this game, so it is for someone else to settle.")
        if uphold:
            count_result(report, f"Upheld by {actor.name(state)}: {reason}")
        else:
            set_aside(state, report, actor.name(state), reason)
        return report


def reverse_result(season: Season, actor: Actor, report_id: int, reason: str) -> Report:
    """An organiser takes back a result that stands. Its author may take back an open report."""
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        if may_retract(actor, report) or may_settle(state, actor, report):
            set_aside(state, report, actor.name(state), reason)
            return report
        if report.status == Status.REJECTED:
            return report
        actor.must_organise(state)
        if report.status == Status.CONFIRMED:
            take_back(state, report, actor.name(state), reason)
        elif report.status != Status.REVERSED:
            raise Conflict(f"This report is {report.get_status_display().lower()}.")
        return report


def take_back(state: SeasonState, report: Report, author: str, reason: str) -> None:
    for correction in state.open_reports:
        if correction.replaces_id == report.pk:
            set_aside(state, correction, author, reason)
    report.status = Status.REVERSED
    report.save()
    Match.objects.filter(pk=report.match_id or 0).update(game=None, lineup_text="")
    record(state.season, Reversed(report.pk), author, reason)


def confirm_by_silence() -> None:
    due = Report.objects.filter(status=Status.PENDING, due_at__lte=timezone.now())
    for season in Season.objects.filter(pk__in=due.values("season")):
        with locked(season):
            for report in due.filter(season=season):
                count_result(report, "Confirmed by silence at the deadline.")


def _report_for(state: SeasonState, actor: Actor, report_id: int) -> Report:
    actor.must_see(state)
    report = state.report(report_id)
    actor.must_speak_for(state, *report.battle.entrants)
    return report


def set_aside(state: SeasonState, report: Report, author: str, reason: str) -> None:
    report.status, report.due_at = Status.REJECTED, None
    report.save()
    record(state.season, Noted(f"{_subject(state, report)} was set aside."), author, reason)


def _must_be_open(report: Report) -> None:
    if not report.is_open:
        raise Conflict(f"This report is already {report.get_status_display().lower()}.")


def _whose_turn(state: SeasonState, report: Report) -> str:
    who = state.names(report.confirmers) if report.confirmers else "an organiser"
    return f"This report is for {who} to answer."


def _subject(state: SeasonState, report: Report) -> str:
    return f"The report of {report.battle.mission} between {state.names(report.battle.entrants)}"
