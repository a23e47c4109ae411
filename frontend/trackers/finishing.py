"""Finishing a tracker's game, discarding it, and reopening it."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.base.errors import REFUSALS
from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.queries.previews import Preview, preview_report
from campaigns.seasons.queries.report_checks import check_report
from campaigns.seasons.state import SeasonState, load
from campaigns.trackers.models import Tracker
from campaigns.trackers.operations import finishing
from campaigns.trackers.queries import reports
from campaigns.trackers.queries.marks import tally_of
from campaigns.trackers.roles import Visitor
from engine.tracking.layout import Layout
from engine.tracking.tally import Tally
from frontend.forms import refusals_shown_in
from frontend.seasons.page import posted
from frontend.trackers.forms import VerdictForm
from frontend.trackers.page import queue_for_season, seat_titles, tracker_view


@tracker_view
def finish(request: HttpRequest, tracker: Tracker, visitor: Visitor) -> HttpResponse:
    """htmx posts the form at every change, only for the preview."""
    visitor.must_finish(tracker)
    if request.method != "POST" and not tracker.is_open:
        return redirect(tracker.replay_path)
    queue_for_season(request, tracker)
    folded = tally_of(tracker)
    verdict = reports.likely_verdict(tracker, folded)
    form, preview, obstacle = VerdictForm(tracker, verdict, posted(request)), None, ""
    state = load(tracker.season) if tracker.season and tracker.is_open else None
    if state:
        form.offer_sectors(state)
    if form.is_bound:
        verdict = form.verdict() if form.is_valid() else None
        if verdict and "HX-Request" not in request.headers:
            with refusals_shown_in(form):
                done = finishing.finish(tracker, visitor, verdict)
                return redirect(done.report or done.replay_path)
    try:
        preview = _preview(request, state, tracker, visitor, verdict) if state and verdict else None
    except (*REFUSALS, PermissionDenied) as refusal:
        obstacle = str(refusal)
    context = {"tracker": tracker, "form": form, "preview": preview, "obstacle": obstacle}
    return render(request, "trackers/finish.html", context | _figures(tracker, folded))


def _preview(
    request: HttpRequest,
    state: SeasonState,
    tracker: Tracker,
    visitor: Visitor,
    verdict: reports.Verdict,
) -> Preview:
    asked = reports.report_request(state, tracker, list(tracker.marks.all()), verdict)
    if current := reports.current_report(state, tracker):
        queue_as_costly(request)
        asked = reports.correcting(asked, current)
    return preview_report(state, check_report(state, visitor.actor, asked))


def _figures(tracker: Tracker, folded: Tally) -> dict[str, Any]:
    layout, titles = Layout(tracker.sheet), seat_titles(tracker)
    lost = Counter(layout.seat_of[of] for of, _ in folded.deaths())
    stand_ins = [titles[side.seat] for side in tracker.sheet.sides if side.stand_in]
    return {
        "sides": [(seat, title, folded.scores[seat], lost[seat]) for seat, title in titles.items()],
        "stand_ins": stand_ins if tracker.season and tracker.season.is_campaign else [],
    }


def _pressing(
    operation: Callable[[Tracker, Visitor], Tracker],
) -> Callable[[HttpRequest, int], HttpResponse]:
    @require_POST
    @tracker_view
    def press(request: HttpRequest, tracker: Tracker, visitor: Visitor) -> HttpResponse:
        queue_for_season(request, tracker)
        try:
            operation(tracker, visitor)
        except REFUSALS as refusal:
            messages.error(request, str(refusal))
        return redirect(tracker)

    return press


reopen = _pressing(finishing.reopen)
discard = _pressing(finishing.discard)
