"""What the log and the buttons call things."""

from collections.abc import Iterable

from engine.cardgame.state import CENTRAL, Place, State
from engine.core.wording import listed

MULTIPLES = ("marine-private", "eager-youth")
"""The only Marine and Predator characters of which several may be in play."""


def _place_name(state: State, place: Place) -> str:
    title = state.card(place).name
    modules = [other.module for other in state.places.values() if other.card == place.card]
    if len(modules) == 1:
        return title
    if modules.count(place.module) > 1 or not place.module:
        return f"{title} #{place.id[1:]}"
    return f"{title} ({'Central' if place.module == CENTRAL else state.sides[place.module].name})"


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
        return _place_name(state, place)
    if thing := state.items.get(id) or state.boosts.get(id):
        return state.cards[thing.card].name
    if id in state.sides:
        return state.sides[id].name
    if id == CENTRAL:
        return "the Central Module"
    return state.cards[id].name if id in state.cards else id


def names(state: State, ids: Iterable[str]) -> str:
    return listed(name(state, id) for id in ids)
