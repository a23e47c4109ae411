"""What the log and the buttons call things."""

from collections.abc import Iterable

from engine.cardgame.state import CENTRAL, State
from engine.core.problems import listed

MULTIPLES = ("marine-private", "eager-youth")
"""The only Marine and Predator characters of which several may be in play."""


def name(state: State, id: str) -> str:
    """Of a figure, marker, place, item, boost, seat or card. Lookalikes carry their number."""
    if figure := state.figures.get(id):
        card = state.card(figure)
        named = card.position in ("marines", "predators") and figure.card not in MULTIPLES
        token = " token" if figure.role == "token" else ""
        return card.name if named else f"{card.name}{token} #{id[1:]}"
    if marker := state.markers.get(id):
        return f"marker #{id[1:]} of {name(state, marker.figure)}"
    if place := state.places.get(id):
        alike = sum(other.card == place.card for other in state.places.values())
        return state.card(place).name + (f" #{id[1:]}" if alike > 1 else "")
    if thing := state.items.get(id) or state.boosts.get(id):
        return state.cards[thing.card].name
    if id in state.sides:
        return state.sides[id].name
    if id == CENTRAL:
        return "the Central Module"
    return state.cards[id].name if id in state.cards else id


def names(state: State, ids: Iterable[str]) -> str:
    return listed(name(state, id) for id in ids)
