"""A member whom an organiser entered by name accepts the place. Until then they are not rated."""

from collections.abc import Iterable

from campaigns.seasons.facts import PlaceAccepted
from campaigns.seasons.models import Entrant, Report, Season
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.ledger import locked, record
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState


def accept_place(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_hold(state, entrant_id)
        accept_by_taking_part(state, actor, [entrant_id])


def accept_by_taking_part(state: SeasonState, actor: Actor, ids: Iterable[int]) -> None:
    """Playing, reporting or confirming a game of a locked season accepts one's place in it."""
    for entrant in (state.entrants[id] for id in ids):
        if not entrant.accepted and actor.holds(entrant):
            mark_accepted(state.season, entrant)


def mark_accepted(season: Season, entrant: Entrant) -> None:
    """Accept a place in a locked season. The results that it already has are now rated."""
    entrant.accepted = True
    entrant.save(update_fields=["accepted"])
    record(season, PlaceAccepted(entrant.pk), entrant.holder)
    results = Report.objects.filter(season=season, status=Report.Status.CONFIRMED)
    if first := results.order_by("played_at").values_list("played_at", flat=True).first():
        note_rating_change(season.system, first)
