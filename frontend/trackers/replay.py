"""The replay of a tracked game."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.base.turns.costs import admit
from campaigns.games.costs import TIMELINES
from campaigns.seasons.queries.history import headline
from campaigns.seasons.state import load
from campaigns.trackers.models import Tracker
from campaigns.trackers.queries.marks import has_unreported_kills, marks_of
from campaigns.trackers.queries.reports import current_report
from campaigns.trackers.roles import Visitor, may_amend
from engine.core.wording import listed
from engine.tracking.timeline import timeline
from frontend.trackers.page import TrackerSetup, seat_titles, tracker_view


@tracker_view
def replay(request: HttpRequest, tracker: Tracker, visitor: Visitor) -> HttpResponse:
    admit(request, TIMELINES)
    context = {
        "tracker": tracker,
        "setup": msgspec.to_builtins(TrackerSetup.of(tracker)),
        "timeline": msgspec.to_builtins(timeline(tracker.sheet, marks_of(tracker))),
        "unreported": has_unreported_kills(tracker),
    }
    return render(request, "trackers/replay.html", context | _result(tracker, visitor))


def _result(tracker: Tracker, visitor: Visitor) -> dict[str, Any]:
    """A season's game is told by its report, which may since have been corrected."""
    may_reopen = not tracker.is_open and visitor.may_finish(tracker)
    if tracker.season and tracker.report_id:
        state = load(tracker.season)
        if report := current_report(state, tracker):
            return {
                "report": report,
                "headline": headline(state, report.battle),
                "corrected": report.pk != tracker.report_id,
                "may_reopen": may_reopen and may_amend(state, visitor.actor, report),
            }
    return {"headline": _headline(tracker), "may_reopen": may_reopen}


def _headline(tracker: Tracker) -> str:
    if tracker.is_open:
        return "The game is still being played."
    if not tracker.is_finished:
        return "The game was discarded."
    if tracker.season:
        return "The report of this game was taken back."
    titles = seat_titles(tracker)
    winners = listed((titles[seat] for seat in tracker.winners), "and") if tracker.winners else ""
    return f"{winners or 'Nobody'} won{' by objective' * tracker.by_objective}."
