"""Who may add to a story. Each text and photo is an entrant's, or else the organisers'."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from campaigns.base.errors import Refused
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState


def voices(state: SeasonState, actor: Actor, sides: Sequence[int]) -> list[int | None]:
    """In whose names `actor` may tell of a battle, with the usual one first.

    None stands for an organiser who did not play. Any organiser may write for a side.
    """
    own: list[int | None] = [id for id in sides if actor.holds(state.entrants[id])]
    if not actor.organises(state):
        return own
    return [*(own or [None]), *(id for id in sides if id not in own and id in state.entrants)]


def chosen_voice(
    state: SeasonState, actor: Actor, sides: Sequence[int], entrant: int | None
) -> int | None:
    """The `entrant` that was asked for, or else the actor's usual voice."""
    actor.must_see(state)
    allowed = voices(state, actor, sides)
    if not allowed:
        raise PermissionDenied(f"That is for {state.names(sides)}, or an organiser.")
    if entrant is None:
        return allowed[0]
    if entrant not in sides:
        raise Refused("That entrant did not play in this battle.", "entrant")
    actor.must_speak_for(state, entrant)
    return entrant


def may_change(state: SeasonState, actor: Actor, author: int | None) -> bool:
    """Authors edit and remove what is theirs, and organisers anything."""
    return actor.organises(state) or (author is not None and actor.holds(state.entrants[author]))


def check_may_change(state: SeasonState, actor: Actor, author: int | None) -> None:
    actor.must_see(state)
    if not may_change(state, actor, author):
        raise PermissionDenied("That is for its author, or an organiser.")
