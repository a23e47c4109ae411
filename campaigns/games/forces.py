"""The force that someone picks for a seat of a friendly game."""

from django.http import Http404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.queries import own_roster, roster_to_field, starter_roster
from engine.core.roster import Roster


def chosen_force(
    user: User, system: str, starter_id: str | None, roster_id: int | None
) -> Roster | None:
    """A starter, one of the user's own rosters, or None for the scenario's default."""
    if starter_id and roster_id is not None:
        raise Refused("A seat takes a starter or a roster, not both.", "seats")
    if starter_id:
        return starter_roster(system, starter_id)
    if roster_id is None:
        return None
    try:
        saved = own_roster(user, roster_id)
    except Http404 as fault:
        raise Refused(f"You have no roster {roster_id}.", "seats") from fault
    if saved.system != system:
        raise Refused(f"The roster {saved.name} is for another game.", "seats")
    return roster_to_field(saved)
