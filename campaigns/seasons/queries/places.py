"""The places that members were entered in by name, and have not accepted."""

from campaigns.seasons.facts import PlaceDeclined, Reinstated
from campaigns.seasons.models import Entrant
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, once_per_state


@once_per_state
def unanswered(state: SeasonState) -> list[Entrant]:
    """The entrants who are being asked. One who declined and is brought back is asked again."""
    facts = (entry.fact for entry in state.entries)
    last = {fact.entrant: fact for fact in facts if isinstance(fact, PlaceDeclined | Reinstated)}
    return [
        entrant
        for entrant in state.active
        if not entrant.accepted and not isinstance(last.get(entrant.pk), PlaceDeclined)
    ]


def unaccepted_by(state: SeasonState, actor: Actor) -> list[tuple[Entrant, bool]]:
    """The actor's places that are not accepted, each with whether it still waits for an answer."""
    own = (state.entrants[id] for id in actor.held(state))
    return [(entrant, entrant in unanswered(state)) for entrant in own if not entrant.accepted]
