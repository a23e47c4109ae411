"""The roster that someone picks for a game or a season: a starter force, or one of their own."""

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.queries import roster_to_field, starter_roster
from engine.core.roster import Roster


def picked_roster(
    user: User | None,
    system: str,
    limit: int | None,
    id: int | None = None,
    starter: str = "",
    scenario: str = "",
) -> Roster | None:
    """A starter force, or one of the user's own rosters that is legal at `limit`."""
    if starter and id is not None:
        raise Refused("Name a roster or a starter force, not both.", "roster")
    if starter:
        return starter_roster(system, starter)
    if id is None:
        return None
    saved = SavedRoster.objects.filter(owner=user, pk=id).first() if user else None
    if saved is None:
        raise Refused(f"You have no roster {id}.", "roster")
    if saved.system != system:
        raise Refused(f"“{saved.name}” is a roster for another game.", "roster")
    return roster_to_field(saved, limit, scenario)


def chosen_force(
    user: User, system: str, starter_id: str | None, roster_id: int | None, scenario: str = ""
) -> Roster | None:
    """The roster for one seat of a new game, or None for the scenario's default force."""
    try:
        return picked_roster(user, system, None, roster_id, starter_id or "", scenario)
    except Refused as refusal:
        raise Refused(str(refusal), "seats") from refusal
