"""The verb that makes two markers, or two locations, change places."""

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.figures import MarkersSwapped
from engine.cardgame.events.places import PlacesSwapped
from engine.cardgame.rules.locations import may_adjoin
from engine.cardgame.rules.scope import Play
from engine.cardgame.state import Place, State


def _is_loose(state: State, seat: str, place: Place) -> bool:
    """Whether it is the seat's alone, and no card's text joins it to another location."""
    shared = any(place.id in line for key, line in state.strings.items() if key != seat)
    cards = [state.card(place), *(state.card(state.places[id]) for id in place.exits)]
    hub = any("hub" in card.traits for card in cards) and "Central" in cards[0].tags
    shaft = any("shaft" in card.traits for card in cards)
    return place.module == seat and not (shared or hub or shaft)


def can_swap(play: Play, effect: Effect) -> bool:
    state = play.state
    if play.target in state.markers:
        return state.markers[play.target].place != state.markers[play.other].place
    one, other = state.places[play.target], state.places[play.other]
    return all(
        _is_loose(state, play.seat, mover)
        and all(
            may_adjoin(state, mover.card, state.places[id]) for id in old.exits if id != mover.id
        )
        for mover, old in ((one, other), (other, one))
    )


def swap(table: CardTable, play: Play, effect: Effect) -> None:
    event = MarkersSwapped if play.target in play.state.markers else PlacesSwapped
    table.emit(event(play.target, play.other))
