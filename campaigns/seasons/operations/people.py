"""Who has access to a season: its organisers, its invitation and its guests' links."""

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.seasons.facts import Noted
from campaigns.seasons.models import Entrant, Season, new_token
from campaigns.seasons.operations.ledger import locked, record
from campaigns.seasons.queries.seasons import guest_with
from campaigns.seasons.roles import Actor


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
            record(season, Noted(f"{user} became an organiser."), actor.name(state))


def remove_organiser(season: Season, actor: Actor, username: str) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        user = user_named(username, "username")
        if user.pk not in state.organisers:
            return
        if len(state.organisers) == 1:
            raise Refused(f"A {season.kind} needs an organiser. Add another first.", "username")
        season.organisers.remove(user)
        record(season, Noted(f"{user} is no longer an organiser."), actor.name(state))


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
    """Give a guest's place, and so their history and rating, to an account. The link then dies."""
    with locked(guest_with(token).season) as state:
        entrant = state.entrant(guest_with(token).pk)
        claimant = Actor(user)
        if claimant.held(state) and not claimant.organises(state):
            raise Refused(f"You already play in this {state.season.kind}.")
        record(state.season, Noted(f"{user} claimed the place of {entrant.guest}."), user.username)
        entrant.player, entrant.guest, entrant.guest_token = user, "", ""
        entrant.save()
        return entrant
