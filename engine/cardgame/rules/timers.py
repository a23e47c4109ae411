"""What goes off later: charges, gas, welds and the explosions that destroy locations."""

from collections.abc import Iterable

from engine.cardgame.base import CardStep, CardTable
from engine.cardgame.events.cards import ItemMarked, TimerEnded, TimerSet
from engine.cardgame.events.game import Happened
from engine.cardgame.events.places import Linked, LocationDamaged, LocationDestroyed
from engine.cardgame.rules.basics import end_boost, put_away, rotate
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.harm import become, kill, poison, strike
from engine.cardgame.rules.hiding import expose, true_place
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.stats import can_act, has
from engine.cardgame.state import AUTOMATIC, CENTRAL, Figure, Place, Timer

EXCHANGER_TURNS = 3
GAS_RANGE = 2


def arm(
    table: CardTable,
    kind: str,
    turns: int,
    place: str,
    figure: str = "",
    other: str = "",
    amount: int = 0,
) -> None:
    """`turns` counts this one."""
    state = table.state
    timer = Timer(state.new_id("t"), kind, state.turn + turns - 1, place, figure, other, amount)
    table.emit(TimerSet(timer))
    if kind == "sequence":
        table.emit(Happened("countdown"))
        for queen in state.of(AUTOMATIC) if state.terms.id == "pest-control" else ():
            if queen.card == "alien-queen":
                become(table, queen, "warrior-queen")


def damage_location(table: CardTable, place: Place) -> None:
    if not place.damaged:
        table.emit(LocationDamaged(place.id))
        if "volatile" in table.state.card(place).traits:
            arm(table, "explosion", EXCHANGER_TURNS, place.id)


def everyone_at(table: CardTable, places: Iterable[str]) -> list[Figure]:
    """Hidden characters are caught as well."""
    state, ids = table.state, list(places)
    expose(table, *(marker for marker in state.markers.values() if marker.place in ids))
    return [figure for figure in state.figures.values() if figure.place in ids]


def destroy(table: CardTable, ids: list[str]) -> None:
    """Locations, and all in them. A module's cards go back into its deck."""
    state = table.state
    for figure in everyone_at(table, ids):
        kill(table, figure)
    for place in [state.places[id] for id in ids]:
        for item in place.items:
            destroy_item(table, state.items[item])
        for boost in [each for each in state.boosts.values() if each.place == place.id]:
            end_boost(table, boost)
        table.emit(LocationDestroyed(place.id))
        put_away(table, place.card, place.home)
        lift = place.module == CENTRAL and state.card(place).travel
        if lift and "centre-lost-a-lift" not in state.facts:
            table.emit(Happened("centre-lost-a-lift"))


def blow_up_station(table: CardTable) -> None:
    state = table.state
    destroy(table, [id for id, p in state.places.items() if "Ship" not in state.card(p).tags])
    table.emit(Happened("station-destroyed"))


def _weld(table: CardTable, timer: Timer) -> None:
    state = table.state
    welder = state.figures.get(timer.figure)
    stayed = welder and welder.place == timer.place and can_act(state, welder)
    if welder and stayed and timer.other in state.places[timer.place].exits:
        rotate(table, welder)
        table.emit(Linked(timer.place, timer.other, on=False))


def _self_destruct(table: CardTable, timer: Timer) -> None:
    state = table.state
    if device := state.items.get(timer.other):
        bearer = state.figures.get(device.at)
        destroy(table, list(distances(state, true_place(state, bearer) if bearer else device.at)))


def _fade(table: CardTable, timer: Timer) -> None:
    """The added marker goes. If it is the true one, the marker that it came from goes instead."""
    state = table.state
    pair = [state.markers[id] for id in (timer.other, timer.figure) if id in state.markers]
    decoys = [marker for marker in pair if state.real[marker.figure] != marker.id]
    if len(pair) == 2:
        expose(table, decoys[0])


def _vent(table: CardTable, place: str) -> None:
    for figure in everyone_at(table, [place]):
        if not has(table.state, figure, "sealed"):
            kill(table, figure)


def _go_off(table: CardTable, timer: Timer) -> None:
    state = table.state
    if timer.kind == "sequence":
        blow_up_station(table)
    elif timer.kind == "self-destruct":
        _self_destruct(table, timer)
    elif timer.kind == "repair":
        if timer.other in state.items:
            table.emit(ItemMarked(timer.other, "damaged", on=False))
    elif timer.kind == "ghost":
        _fade(table, timer)
    elif timer.place in state.places:
        _go_off_there(table, timer)


def _go_off_there(table: CardTable, timer: Timer) -> None:
    state = table.state
    if timer.kind == "vacuum":
        _vent(table, timer.place)
    elif timer.kind == "explosion":
        destroy(table, list(distances(state, timer.place)))
    elif timer.kind == "weld":
        _weld(table, timer)
    elif timer.kind == "gas":
        near = (id for id, far in distances(state, timer.place).items() if far <= GAS_RANGE)
        for figure in everyone_at(table, near):
            poison(table, figure, timer.amount, gas=True)
    else:
        for figure in everyone_at(table, [timer.place]):
            strike(table, figure, timer.amount)
        damage_location(table, state.places[timer.place])


class Countdown(CardStep, frozen=True):
    """Timers go off as combat starts, with `charges`, and as the turn ends."""

    charges: bool = False

    def run(self, table: CardTable) -> None:
        state = table.state
        for timer in list(state.timers.values()):
            if timer.due <= state.turn and timer.is_early == self.charges:
                table.emit(TimerEnded(timer.id))
                _go_off(table, timer)
