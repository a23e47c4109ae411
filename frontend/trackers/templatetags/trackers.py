"""The ways into trackers that other pages offer."""

from typing import Any

from django import template
from django.template.context import RequestContext

from campaigns.seasons.models import Entrant
from campaigns.seasons.queries import schedule
from campaigns.seasons.roles import is_open_for_play
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Tracker
from campaigns.trackers.queries import trackers
from campaigns.trackers.queries.marks import has_unreported_kills
from frontend.trackers.page import visitor_of

register = template.Library()

MOST_SHOWN = 6


@register.inclusion_tag("trackers/in_play.html", takes_context=True)
def trackers_in_play(context: RequestContext, state: SeasonState | None = None) -> dict[str, Any]:
    """The visitor's open trackers: all of them, or those of one season."""
    found = trackers.in_play(trackers.trackers_of(visitor_of(context.request)))
    return {"trackers": (found.filter(season=state.season) if state else found)[:MOST_SHOWN]}


@register.inclusion_tag("trackers/guest_games.html")
def games_to_track(state: SeasonState, entrant: Entrant) -> dict[str, Any]:
    """The games that an entrant could begin at a table now."""
    own = (match for match in state.open_matches if entrant.pk in match.entrants)
    matches = [match for match in own if is_open_for_play(state, match) and not match.is_online]
    unpaired = schedule.needs_no_pairing(state) and not schedule.due_at_one_table(state)
    ready = unpaired and entrant in schedule.present(state) and schedule.has_enough_entrants(state)
    return {
        "base": state.season.get_absolute_url(),
        "matches": [(match, state.names(match.entrants)) for match in matches],
        "mission": schedule.next_mission(state) if ready else None,
    }


@register.simple_tag
def tracker_of_report(state: SeasonState, report_id: int) -> Tracker | None:
    return trackers.trackers_by_report(state).get(report_id)


@register.simple_tag
def tracker_of_match(state: SeasonState, match_id: int) -> Tracker | None:
    return trackers.open_by_match(state).get(match_id)


register.filter(has_unreported_kills)
