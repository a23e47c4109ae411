"""Who has access to a season: its organisers, its invitation, its guests' links and its places."""

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.seasons.facts import (
    GuestClaimed,
    OrganiserAdded,
    OrganiserRemoved,
    PlaceDeclined,
    RatedSet,
)
from campaigns.seasons.models import Entrant, Season, new_token
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.ledger import (
    locked,
    record,
    record_by,
)
from campaigns.seasons.operations.withdrawals import withdraw
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.places import unanswered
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


def remove_organiser(season: Season, actor: Actor, username: str, keep_links: bool = False) -> None:
    """An organiser has seen the invitation and the guests' links, so by default these change."""
    with locked(season) as state:
        actor.must_organise(state)
        user = user_named(username, "username")
        if user.pk not in state.organisers:
            return
        if len(state.organisers) == 1:
            raise Refused(f"A {season.kind} needs an organiser. Add another first.", "username")
        season.organisers.remove(user)
        record(season, OrganiserRemoved(user.username), actor.name(state))
        if not keep_links:
            state.season.invitation = new_token()
            state.season.save()
            guests = [entrant for entrant in state.entrants.values() if entrant.guest_token]
            for guest in guests:
                guest.guest_token = new_token()
            Entrant.objects.bulk_update(guests, ["guest_token"])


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


def decline_place(season: Season, actor: Actor, entrant_id: int) -> None:
    """Turn down a place that an organiser entered one in. Its results stay unrated."""
    with locked(season) as state:
        actor.must_hold(state, entrant_id)
        entrant = state.entrant(entrant_id)
        if entrant.accepted:
            raise Refused("You have accepted this place already. You can withdraw instead.")
        if entrant in unanswered(state):
            record(season, PlaceDeclined(entrant_id), actor.name(state))
        running = not schedule.is_over(state)
    if running:
        withdraw(season, actor, entrant_id)


def set_rated(season: Season, actor: Actor, rated: bool) -> None:
    """The site's owner takes a season out of the ratings, or puts it back."""
    with locked(season) as state:
        actor.must_own_site(state)
        if state.season.rated != rated:
            state.season.rated = rated
            state.season.save()
            record(season, RatedSet(rated), actor.name(state))
            games = Game.objects.filter(managed=True, part_of_url=season.get_absolute_url())
            games.update(season_unrated=not rated)
            if state.played:
                note_rating_change(state.season.system, state.played[0].battle.played_at)
