"""Who has access to a season: its organisers, its invitation and its guests' links."""

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.seasons.facts import GuestClaimed, OrganiserAdded, OrganiserRemoved
from campaigns.seasons.models import Entrant, Season, new_token
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.ledger import (
    locked,
    record,
    record_by,
)
from campaigns.seasons.queries.seasons import guest_with
from campaigns.seasons.roles import Actor, may_enter


def renew_invitation(season: Season, actor: Actor) -> str:
    with locked(season) as state:
        actor.must_organise(state)
        state.season.invitation = new_token()
        state.season.save()
        return state.season.invitation


def add_organiser(season: Season, actor: Actor, username: str) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        user = user_named(username, "username")
        if user.pk not in state.organisers:
            season.organisers.add(user)
            record_by(actor, state, OrganiserAdded(user.username))


def remove_organiser(season: Season, actor: Actor, username: str) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        user = user_named(username, "username")
        if user.pk not in state.organisers:
            return
        if len(state.organisers) == 1:
            raise Refused(f"A {season.kind} needs an organiser. Add another first.", "username")
        season.organisers.remove(user)
        record(season, OrganiserRemoved(user.username), actor.name(state))


def renew_guest_link(season: Season, actor: Actor, entrant_id: int) -> Entrant:
    with locked(season) as state:
        actor.must_organise(state)
        entrant = state.entrant(entrant_id)
        if not entrant.guest_token:
            raise Refused(f"{entrant} is not a guest.")
        entrant.guest_token = new_token()
        entrant.save()
        return entrant


def claim_guest(token: str, user: User) -> Entrant:
    """Give a guest's place, history and rating to an account. The link then stops working."""
    with locked(guest_with(token).season) as state:
        entrant = state.entrant(guest_with(token).pk)
        if not may_enter(state, Actor(user)):
            raise Refused(f"You already play in this {state.season.kind}.")
        record(state.season, GuestClaimed(entrant.pk, entrant.guest, user.username), user.username)
        if state.played:
            note_rating_change(state.season.system, state.played[0].battle.played_at)
        entrant.player, entrant.guest, entrant.guest_token = user, "", ""
        entrant.save()
        return entrant
