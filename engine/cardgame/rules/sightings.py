"""The verbs that expose, add and swap hidden markers."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.figures import MarkerSplit
from engine.cardgame.names import name
from engine.cardgame.rules.hiding import expose, foe_markers, is_unseen
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.timers import arm
from engine.cardgame.state import Marker, State


def _places(play: Play, effect: Effect) -> tuple[str, ...]:
    place = play.state.places[play.target or play.figure.place]
    return (place.id, *(place.exits if effect.amount else ()))


def _visible(state: State, seat: str, places: Sequence[str]) -> list[Marker]:
    markers = (marker for id in places for marker in foe_markers(state, seat, id))
    return [marker for marker in markers if not is_unseen(state, marker.id)]


def in_sight(play: Play, effect: Effect) -> list[Marker]:
    """The markers that the effect could expose."""
    return _visible(play.state, play.seat, _places(play, effect))


class Expose(CardAction, frozen=True):
    target: str = ""
    """The hidden character, one of whose markers is exposed. With none, all markers are."""

    def label(self, state: State) -> str:
        return f"Expose a marker of {name(state, self.target)}" if self.target else "Expose them"


class Exposure(CardChoice, frozen=True):
    """It waits until the markers' players have had their chance to answer."""

    places: tuple[str, ...]
    one: bool = False

    def prompt(self, state: State) -> str:
        return "Several characters may be hiding there. Whose marker do you expose?"

    def offers(self, state: State) -> Sequence[CardAction]:
        markers = _visible(state, self.seat, self.places)
        return [Expose(id) for id in dict.fromkeys(m.figure * self.one for m in markers)]

    def answered(self, table: CardTable, action: CardAction) -> None:
        assert isinstance(action, Expose)
        markers = _visible(table.state, self.seat, self.places)
        own = [marker for marker in markers if marker.figure == action.target]
        expose(table, *([table.dice.pick(own)] if own else markers))


def look(table: CardTable, play: Play, effect: Effect) -> None:
    table.then(Exposure(play.seat, _places(play, effect), effect.what == "one"))


def ghost(table: CardTable, play: Play, effect: Effect) -> None:
    """The lot is drawn even for a decoy, so that nothing tells which the marker is."""
    state = play.state
    old, new = state.markers[play.target], state.new_id("m")
    lot, real = table.dice.pick((old.id, new)), state.real[old.figure]
    owner = state.figures[old.figure].seat
    table.emit(MarkerSplit(old.id, new, owner, lot if real == old.id else real))
    arm(table, "ghost", effect.turns, old.place, figure=old.id, other=new)
