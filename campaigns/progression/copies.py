"""Rosters on their way into a season, and forces on their way out."""

from django.http import Http404, HttpResponse

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.progression.forces import forces_of
from campaigns.rosters.files.writing import download
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.operations import create_roster
from campaigns.rosters.queries import roster_to_field, starter_roster
from campaigns.seasons.state import SeasonState
from engine.core.roster import Roster


def picked_roster(
    user: User | None, system: str, limit: int | None, id: int | None = None, starter: str = ""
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
    return roster_to_field(saved, limit)


def force_list(state: SeasonState, entrant_id: int) -> ForceList | None:
    force, rules = forces_of(state).get(entrant_id), state.season.rules.forces
    return ForceList(rules, force.roster, state.season.limit) if force and rules else None


def save_as_roster(state: SeasonState, entrant_id: int, user: User) -> SavedRoster:
    """A copy for the builder, from which a refit can be made."""
    force = force_list(state, entrant_id)
    if force is None:
        raise Http404("There is no such force.")
    return create_roster(user, force.roster, force.limit)


def download_force(
    state: SeasonState, entrant_id: int, kind: str, paper: str | None
) -> HttpResponse:
    """The force with its levels and frags, as any kind of roster file."""
    force = force_list(state, entrant_id)
    if force is None:
        raise Http404("There is no such force.")
    return download(force, kind, paper)
