"""What becomes of a report: confirmed, disputed, settled, or taken back."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaigns.base.errors import Conflict
from campaigns.seasons.facts import (
    Confirmation,
    Played,
    ReportDisputed,
    ReportSetAside,
    Reversed,
)
from campaigns.seasons.models import Match, Report, Season
from campaigns.seasons.operations.acceptance import accept_by_taking_part
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.ledger import (
    locked,
    record,
    row_locked,
)
from campaigns.seasons.queries.rulings import any_of, is_asked_to_reverse
from campaigns.seasons.roles import (
    Actor,
    may_confirm,
    may_dispute,
    may_retract,
    may_settle,
    rivals_in,
)
from campaigns.seasons.signals import report_opened
from campaigns.seasons.state import SeasonState

Status = Report.Status


def count_result(report: Report, how: Confirmation | str = "") -> None:
    """Make a report of a locked season a result. `how` may also be a caller's own words."""
    if report.replaces:
        report.replaces.status = Status.REPLACED
        report.replaces.save()
    report.status, report.due_at = Status.CONFIRMED, None
    report.save()
    confirmation, words = (None, how) if isinstance(how, str) else (how, "")
    played = Played(report.pk, report.battle, report.match_id, report.replaces_id, confirmation)
    record(report.season, played, report.author, f"{report.reason} {words}".strip()[:300])
    moments = [each.battle.played_at for each in (report, report.replaces) if each]
    note_rating_change(report.season.system, min(moments))


def await_confirmation(report: Report, confirmers: list[int]) -> None:
    """Store a report of a locked season as pending, and tell those who may confirm it."""
    report.confirmers = confirmers
    report.due_at = timezone.now() + timedelta(hours=report.season.confirm_hours)
    report.save()
    report_opened.send(Report, report=report)


def confirm_result(season: Season, actor: Actor, report_id: int) -> Report:
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        if report.status == Status.CONFIRMED:
            return report
        _must_be_open(report)
        if not may_confirm(state, actor, report):
            raise PermissionDenied(_whose_turn(state, report))
        accept_by_taking_part(state, actor, report.battle.entrants)
        count_result(report, Confirmation("answer", actor.name(state)))
        return report


def dispute_result(season: Season, actor: Actor, report_id: int, reason: str) -> Report:
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        _must_be_open(report)
        if not may_dispute(state, actor, report):
            raise PermissionDenied("A report is for the others who played to dispute.")
        if report.status == Status.PENDING:
            name = actor.name(state)
            report.status, report.due_at = Status.DISPUTED, None
            report.objection = f"{name}: {reason}"
            report.save()
            fact = ReportDisputed(report.pk, report.battle.mission, report.battle.entrants)
            record(season, fact, name, reason)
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
            count_result(report, Confirmation("ruling", actor.name(state), reason))
        else:
            set_aside(state, report, actor.name(state), reason)
        return report


def reverse_result(season: Season, actor: Actor, report_id: int, reason: str) -> Report:
    """An organiser takes back a result that stands. Its author may take back an open report.

    An organiser who played and did not win must ask first, and their opponent then calls this.
    """
    with locked(season) as state:
        report = _report_for(state, actor, report_id)
        if may_retract(actor, report) or may_settle(state, actor, report):
            set_aside(state, report, actor.name(state), reason)
            return report
        if report.status == Status.REJECTED:
            return report
        if is_asked_to_reverse(state, actor, report):
            reverse(report, actor.name(state), reason)
            return report
        actor.must_organise(state)
        if report.status == Status.CONFIRMED:
            if rivals := rivals_in(state, actor, report):
                raise PermissionDenied(
                    f"You played in this game, so taking it back needs {any_of(state, rivals)}, "
                    "or another organiser."
                )
            reverse(report, actor.name(state), reason)
        elif report.status != Status.REVERSED:
            raise Conflict(f"This report is {report.get_status_display().lower()}.")
        return report


def take_back(state: SeasonState, report: Report, author: str, reason: str) -> None:
    """Call `reverse`, with the arguments of the first release."""
    reverse(report, author, reason)


def reverse(report: Report, author: str, reason: str) -> None:
    """Take back a result of a locked season, and set aside any open correction of it."""
    for correction in Report.objects.filter(replaces=report, status__in=Report.OPEN):
        reject(correction, author, reason)
    report.status = Status.REVERSED
    report.save()
    Match.objects.filter(pk=report.match_id or 0).update(game=None, lineup_text="")
    record(report.season, Reversed(report.pk), author, reason)
    note_rating_change(report.season.system, report.battle.played_at)


def confirm_by_silence() -> None:
    due = Report.objects.filter(status=Status.PENDING, due_at__lte=timezone.now())
    for season in Season.objects.filter(pk__in=due.values("season")):
        for id in list(due.filter(season=season).values_list("pk", flat=True)):
            with row_locked(season):
                if report := due.filter(pk=id).first():
                    count_result(report, Confirmation("silence"))


def _report_for(state: SeasonState, actor: Actor, report_id: int) -> Report:
    actor.must_see(state)
    report = state.report(report_id)
    actor.must_speak_for(state, *report.battle.entrants, *report.confirmers)
    return report


def set_aside(
    state: SeasonState, report: Report, author: str, reason: str, overruled: bool = False
) -> None:
    """Reject an open report of a locked season."""
    reject(report, author, reason, overruled)


def reject(report: Report, author: str, reason: str, overruled: bool = False) -> None:
    """Set an open report aside. If it was a game's own, the match can be played again."""
    report.status, report.due_at = Status.REJECTED, None
    report.save()
    if report.battle.game and not (report.replaces_id or overruled):
        Match.objects.filter(game=report.battle.game).update(game=None, lineup_text="")
    fact = ReportSetAside(report.pk, report.battle.mission, report.battle.entrants, overruled)
    record(report.season, fact, author, reason)


def _must_be_open(report: Report) -> None:
    if not report.is_open:
        raise Conflict(f"This report is already {report.get_status_display().lower()}.")


def _whose_turn(state: SeasonState, report: Report) -> str:
    return f"This report is for {any_of(state, report.confirmers)} to answer."
