"""Hidden markers: one is the character, and the others are decoys."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.figures import DecoyRemoved, Revealed, WentHidden
from engine.cardgame.events.game import UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import roll
from engine.cardgame.rules.stats import boosts_at, foes_at, has, is_a
from engine.cardgame.state import Figure, Marker, State

FLUSH_ROLL = 5


def can_hide(state: State, figure: Figure) -> bool:
    roped = any(item.held_by == figure.id for item in state.items.values())
    if state.is_automatic(figure.seat):
        return False
    mobile = state.card(figure).speed > 0 and figure.role != "token"
    return bool(figure.place) and mobile and not figure.captor and not roped


def hide(table: CardTable, figure: Figure, count: int) -> None:
    first = table.state.numbered + 1
    markers = tuple(f"m{first + n}" for n in range(count))
    table.emit(WentHidden(figure.id, markers, table.dice.pick(markers), figure.seat))


def true_place(state: State, figure: Figure) -> str:
    """A secret, if it is hidden."""
    return figure.place or state.markers[state.real[figure.id]].place


def reveal(table: CardTable, figure: Figure) -> None:
    if not figure.place:
        table.emit(Revealed(table.state.real[figure.id]))


def expose(table: CardTable, *markers: Marker) -> None:
    """The true marker gives way to its character, and a decoy is removed."""
    state = table.state
    for marker in markers:
        if marker.id in state.markers:
            real = state.real[marker.figure] == marker.id
            table.emit(Revealed(marker.id) if real else DecoyRemoved(marker.id))


def foe_markers(state: State, seat: str, place: str) -> list[Marker]:
    here = state.markers_at(place)
    return [each for each in here if not state.allied(seat, state.figures[each.figure].seat)]


def is_unseen(state: State, marker: str) -> bool:
    """Whether a card keeps it from being exposed by other players."""
    return any("unseen" in b.traits and b.other == marker for b in state.boosts.values())


def _is_seen(state: State, marker: Marker) -> bool:
    figure, place = state.figures[marker.figure], state.places[marker.place]
    traits = state.card(place).traits
    wet = "wet" in traits or boosts_at(state, place.id, "wet")
    if "checkpoint" in traits or (wet and is_a(state, figure, "Predator")):
        return True
    if (place.hives and is_a(state, figure, "Alien")) or is_unseen(state, marker.id):
        return False
    others = (each for each in state.at(place.id) if not state.allied(each.seat, figure.seat))
    return any(has(state, other, "spots") for other in others)


def _flush(table: CardTable, marker: Marker) -> None:
    """Marines who hunt for markers roll once for each at each location."""
    state, key = table.state, f"flushed:{marker.id}:{marker.place}"
    foes = foes_at(state, state.figures[marker.figure].seat, marker.place)
    hunters = [f for f in foes if has(state, f, "flushes") and is_a(state, f, "Marine")]
    if hunters and key not in state.used and not is_unseen(state, marker.id):
        table.emit(UsedUp(key))
        if roll(table, "flush", hunters[0].id, marker.id, bound=FLUSH_ROLL) >= FLUSH_ROLL:
            expose(table, marker)


def look_around(table: CardTable, place: str) -> None:
    """Expose the markers that the location, someone's mask or a search gives away."""
    state = table.state
    expose(table, *(marker for marker in state.markers_at(place) if _is_seen(state, marker)))
    for marker in state.markers_at(place):
        if marker.id in state.markers:
            _flush(table, marker)


class StepOut(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: come out of hiding"

    def perform(self, table: CardTable, seat: str) -> None:
        reveal(table, table.state.figures[self.figure])


def offers(state: State, seat: str) -> list[CardAction]:
    return [StepOut(figure.id) for figure in state.of(seat) if not figure.place]
