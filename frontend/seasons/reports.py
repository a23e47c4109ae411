"""Reporting a game, and a report's own page."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.models import Match, Report
from campaigns.seasons.operations import confirmations, reversals
from campaigns.seasons.operations.knockouts import pair_again
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries import previews, rulings, schedule
from campaigns.seasons.queries.history import casualty_list, headline
from campaigns.seasons.queries.knockouts import stale_round
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.queries.seasons import correction_of
from campaigns.seasons.roles import (
    may_answer,
    may_correct,
    may_dispute,
    may_retract,
    may_settle,
    rivals_in,
)
from campaigns.seasons.state import load
from frontend.forms import refusals_shown_in
from frontend.seasons.battle_form import BattleForm, ExtraGameForm
from frontend.seasons.forfeits import forfeit_page
from frontend.seasons.forms import ReasonForm, cleaned
from frontend.seasons.page import Page, posted, season_view


@season_view
def report_match(page: Page, match_id: int) -> HttpResponse:
    return _match_page(page, page.state.match(match_id))


def _match_page(page: Page, match: Match) -> HttpResponse:
    page.actor.must_speak_for(page.state, *match.entrants)
    if match.is_online:
        return forfeit_page(page, match)
    subject = ReportRequest(match.mission.scenario, tuple(match.entrants), match=match.pk)
    return _battle_page(page, subject, match.mission.name)


@season_view
def report_mission(page: Page, number: int) -> HttpResponse:
    """A mission of a campaign at one table, which has no match until it is begun or reported.

    The address names it, so a form that is sent after a neighbour's is not an extra game.
    """
    state = page.state
    page.actor.must_belong(state)
    if schedule.at_one_table(state) and 1 <= number <= len(state.rounds):
        return _match_page(page, state.rounds[number - 1].matches.all()[0])
    if not schedule.needs_no_pairing(state) or number != state.next_number:
        raise Http404("There is no such mission to report.")
    mission, forces = (
        schedule.next_mission(state),
        tuple(side.pk for side in schedule.present(state)),
    )
    return _battle_page(page, ReportRequest(mission.scenario, forces), mission.name)


@season_view
def report_game(page: Page) -> HttpResponse:
    """A campaign's game that no pairing names."""
    state = page.state
    page.actor.must_belong(state)
    if not (page.season.is_campaign or page.season.is_open_play):
        raise Http404("A league's results belong to its matches.")
    which = ExtraGameForm(state, page.request.GET if "scenario" in page.request.GET else None)
    if which.is_valid():
        scenario, forces = which.cleaned_data["scenario"], which.cleaned_data["forces"]
        title = page.season.rules.scenarios[scenario].name
        mission = schedule.next_mission(state)
        return _battle_page(
            page,
            ReportRequest(scenario, forces),
            mission.name if mission.scenario == scenario else title,
        )
    return page.render("seasons/extra_game.html", "rounds/", form=which)


@season_view
def correct(page: Page, report_id: int) -> HttpResponse:
    page.actor.must_organise(page.state)
    original = page.state.report(report_id)
    subject = ReportRequest(
        original.battle.scenario, original.battle.entrants, replaces=original.pk
    )
    return _battle_page(page, subject, original.battle.mission, original)


def _battle_page(
    page: Page, subject: ReportRequest, mission: str, original: Report | None = None
) -> HttpResponse:
    """htmx posts the form at every change, only for the preview."""
    request, state = page.request, page.state
    form, preview = BattleForm(state, subject, original, posted(request)), None
    live = "HX-Request" in request.headers
    previewing = live or "preview" in request.POST
    if previewing and original:
        queue_as_costly(request)
        form.fields["reason"].required = False
    if form.is_valid():
        with refusals_shown_in(form):
            if previewing:
                preview = previews.preview_report(
                    state, check_report(state, page.actor, form.report_request())
                )
            else:
                report = report_result(page.season, page.actor, form.report_request(), form.key)
                return _after_reporting(page, report)
    offered = original is not None and not rivals_in(state, page.actor, original)
    if live:
        context = {"form": form, "preview": preview, "offered": offered}
        return render(request, "seasons/live_preview.html", context)
    return page.render(
        "seasons/battle.html",
        "rounds/",
        form=form,
        preview=preview,
        mission=mission,
        original=original,
        forfeit="forfeit" in request.GET,
        offered=offered,
    )


def _after_reporting(page: Page, report: Report) -> HttpResponse:
    """A correction that leaves a knockout round wrongly paired leads to its page, which says so."""
    if report.is_open:
        return redirect(report)
    messages.success(page.request, f"Recorded. {headline(page.state, report.battle)}")
    stale = stale_round(load(page.season)) if report.replaces_id else None
    if stale and "pair_again" in page.request.POST:
        return _pair_again(page, stale.round)
    return redirect(report) if stale else page.go()


@require_POST
@season_view
def pair_knockout_again(page: Page, number: int) -> HttpResponse:
    queue_as_costly(page.request)
    return _pair_again(page, number)


def _pair_again(page: Page, number: int) -> HttpResponse:
    with page.telling("The knockout follows the corrected results."):
        pair_again(page.season, page.actor, number)
    return page.go()


@season_view
def report_page(page: Page, report_id: int) -> HttpResponse:
    state, actor = page.state, page.actor
    report = state.report(report_id)
    stands = report.status == Report.Status.CONFIRMED
    rivals, asked = rivals_in(state, actor, report), rulings.reversal_requests(state).get(report.pk)
    preview = None
    if report.is_open:
        preview = previews.preview_result(state, report.battle, report.match_id, report.replaces_id)
    elif stands:
        preview = previews.Preview("", previews.gains_from(state, report.pk), [])
    return page.render(
        "seasons/report.html",
        "rounds/",
        report=report,
        headline=headline(state, report.battle),
        dead=casualty_list(state, report.battle),
        preview=preview,
        may_correct=may_correct(state, actor, report),
        reversal=_reversal(page, report),
        correction=correction_of(report),
        confirmers=rulings.any_of(state, report.confirmers),
        ruling=rulings.ruling_on(state, report),
        stale=stale_round(state)
        if report.replaces_id and may_correct(state, actor, report)
        else None,
        rivals=rulings.any_of(state, rivals) if rivals else "",
        asked=asked,
        asked_of=rulings.any_of(state, asked.rivals) if asked else "",
        may_agree=rulings.is_asked_to_reverse(state, actor, report),
        may_dispute=may_dispute(state, actor, report),
        may_answer=may_answer(state, actor, report),
        may_settle=may_settle(state, actor, report),
        may_retract=may_retract(actor, report),
    )


def _reversal(page: Page, report: Report) -> previews.Preview | None:
    """This preview rates every later game of the site again, so it is made only on request."""
    if "reversal" in page.request.GET and may_correct(page.state, page.actor, report):
        queue_as_costly(page.request)
        return previews.preview_reversal(page.state, report)
    return None


@require_POST
@season_view
def confirm(page: Page, report_id: int) -> HttpResponse:
    with page.telling("The result is confirmed."):
        confirmations.confirm_result(page.season, page.actor, report_id)
    return page.go()


@require_POST
@season_view
def keep(page: Page, report_id: int) -> HttpResponse:
    with page.telling("The result stands."):
        reversals.keep_result(page.season, page.actor, report_id)
    return page.go(f"reports/{report_id}/")


RULINGS: dict[str, Callable[..., Report]] = {
    "dispute": confirmations.dispute_result,
    "uphold": partial(confirmations.settle_result, uphold=True),
    "reject": partial(confirmations.settle_result, uphold=False),
    "reverse": confirmations.reverse_result,
    "ask": reversals.ask_to_reverse,
}


@require_POST
@season_view
def rule(page: Page, report_id: int, ruling: str) -> HttpResponse:
    with page.telling():
        RULINGS[ruling](
            page.season, page.actor, report_id, **cleaned(ReasonForm(page.request.POST))
        )
    return page.go(f"reports/{report_id}/")
