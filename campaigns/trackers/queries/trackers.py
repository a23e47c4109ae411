"""Finding trackers."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from campaigns.seasons.facts import Played
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.trackers.models import Mark, Tracker
from campaigns.trackers.roles import Visitor

LIVE = (*Report.OPEN, Report.Status.CONFIRMED)
"""A report in one of these states still tells of its game."""


def seen_by(visitor: Visitor, id: int) -> Tracker:
    tracker = Tracker.objects.select_related("season").filter(pk=id).first()
    if tracker is None:
        raise Http404("There is no such tracker.")
    visitor.must_see(tracker)
    return tracker


def linked_by(token: str) -> Tracker:
    tracker = Tracker.objects.filter(token=token, season__deleted_at=None).first()
    if tracker is None:
        raise Http404("This link has been replaced. Ask a player for the new one.")
    return tracker


def trackers_of(visitor: Visitor) -> QuerySet[Tracker]:
    """The trackers that the visitor plays in, began, or has the link of."""
    actor = visitor.actor
    held, own = Q(guest_token__in=actor.guest_tokens - {""}), Q(token__in=visitor.tokens)
    if actor.user is not None:
        held |= Q(player=actor.user)
        own |= Q(created_by=actor.user, season=None)
    seated = Tracker.entrants.through.objects.filter(
        entrant__in=Entrant.objects.filter(held, removed=False)
    )
    found = Tracker.objects.filter(own | Q(pk__in=seated.values("tracker")))
    return found.filter(season__deleted_at=None).select_related("season").defer("sheet_text")


def in_play(trackers: QuerySet[Tracker]) -> QuerySet[Tracker]:
    """The open ones, without those whose game was reported by hand or whose season has ended."""
    reports = Report.objects.filter(season=OuterRef("season"), status__in=LIVE)
    of_match = Exists(reports.filter(match=OuterRef("match")))
    of_mission = Exists(reports.filter(match__round__number=OuterRef("round_number")))
    overtaken = Q(report=None) & (Q(of_match) | (Q(match=None) & Q(of_mission)))
    return trackers.filter(status=Tracker.Status.OPEN).exclude(overtaken | Q(season__closed=True))


@once_per_state
def _kept_in(state: SeasonState) -> list[Tracker]:
    kept = Tracker.objects.filter(season=state.season).exclude(status=Tracker.Status.DISCARDED)
    marked = Exists(Mark.objects.filter(tracker=OuterRef("pk")))
    return list(kept.filter(marked | ~Q(report=None)).defer("sheet_text", "players_text"))


def open_by_match(state: SeasonState) -> dict[int, Tracker]:
    """The trackers in which a match is being marked now."""
    return {each.match_id: each for each in _kept_in(state) if each.match_id and each.is_open}


@once_per_state
def trackers_by_report(state: SeasonState) -> dict[int, Tracker]:
    """The tracker behind each report that has one, through any number of corrections."""
    by_match = {each.match_id: each for each in _kept_in(state) if each.match_id}
    found = {each.report_id: each for each in _kept_in(state) if each.report_id}
    facts = (entry.fact for entry in state.entries)
    reports = [(f.report, f.replaces, f.match) for f in facts if isinstance(f, Played)]
    reports += [(each.pk, each.replaces_id, each.match_id) for each in state.open_reports]
    for id, replaces, match in reports:
        if tracker := found.get(id) or found.get(replaces or 0) or by_match.get(match or 0):
            found[id] = tracker
    return found
