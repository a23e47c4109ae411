"""Which locations lead to which, and at what cost."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from engine.cardgame.rules.stats import is_outage, side_has
from engine.cardgame.state import EVERY_HIVE, Place, State

CHAMBER = "breeding-chamber"
CLIMB_COST = 2
SLOW_COST = 2


class Leg(NamedTuple):
    to: str
    cost: int
    climbs: bool = False
    """Up the shaft of a broken lift, which rotates the climber."""


Route = tuple[Leg, ...]


def in_play(state: State) -> list[Place]:
    return [place for place in state.places.values() if place.module]


def chambers(state: State, seat: str) -> list[Place]:
    return [p for p in state.places.values() if p.card == CHAMBER and p.hives[0] == seat]


def working_chamber(state: State, seat: str) -> Place | None:
    """The seat's functional Breeding Chamber."""
    ravaged = {boost.place for boost in state.boosts.values() if "ravaged" in boost.traits}
    return next((p for p in chambers(state, seat) if p.module and p.id not in ravaged), None)


def in_hive_of(state: State, place: Place, seat: str) -> bool:
    if len(state.seats_of("aliens")) == 1:
        return bool(place.hives)
    return seat in place.hives or EVERY_HIVE in place.hives


def _lifts_from(state: State, place: Place) -> list[Place]:
    if not state.card(place).travel:
        return []
    return [other for other in in_play(state) if other.card == place.card and other is not place]


def distances(state: State, start: str, lifts: bool = False) -> dict[str, int]:
    """Steps to each connected location. Lifts connect nothing unless asked for."""
    found, queue = {start: 0}, [start]
    for id in queue:
        place = state.places[id]
        onward = [*place.exits, *(p.id for p in _lifts_from(state, place) if lifts)]
        for there in onward:
            if there not in found:
                found[there] = found[id] + 1
                queue.append(there)
    return found


def _hive_of(state: State, seat: str, chamber: Place) -> set[str]:
    """The hive that is connected to `chamber`, or joined to it by two lifts of the hive."""
    near = set(distances(state, chamber.id))
    for lift in [state.places[id] for id in near]:
        for far in _lifts_from(state, lift):
            if in_hive_of(state, lift, seat) and in_hive_of(state, far, seat):
                near |= set(distances(state, far.id))
    return {id for id in near if in_hive_of(state, state.places[id], seat)} - {chamber.id}


def ring(state: State, place: str, steps: int) -> list[str]:
    """The locations that are exactly so many steps away."""
    if steps < 2:
        return list(state.places[place].exits) if steps else [place]
    return [id for id, far in distances(state, place).items() if far == steps]


def shut_to(state: State, seat: str) -> set[str]:
    """The locations that other teams have closed."""
    shut = (boost for boost in state.boosts.values() if "shut" in boost.traits)
    return {boost.place for boost in shut if not state.allied(boost.owner, seat)}


class Atlas:
    """The ways that are open to one seat, as the table stands."""

    def __init__(self, state: State, seat: str, tunnels: bool = False) -> None:
        """With `tunnels`, it knows the ways of every hive."""
        self._state = state
        self._outage = is_outage(state)
        self._rate = 2 if side_has(state, seat, "hindered") else 1
        self._contested = {
            figure.place
            for figure in state.figures.values()
            if figure.seat and not figure.captor and not state.allied(seat, figure.seat)
        }
        self._shut = shut_to(state, seat)
        self._tunnels: dict[str, list[str]] = {}
        owners = state.seats_of("aliens") if tunnels else [seat]
        for owner, chamber in ((o, each) for o in owners for each in chambers(state, o)):
            for id in sorted(_hive_of(state, owner, chamber)):
                self._tunnels.setdefault(chamber.id, []).append(id)
                self._tunnels.setdefault(id, []).append(chamber.id)
        self._known: dict[tuple[str, bool, frozenset[str]], dict[str, Route]] = {}

    def legs(self, start: str) -> Iterator[Leg]:
        open_ = (leg for leg in self._legs(start) if leg.to not in self._shut)
        return (Leg(to, cost * self._rate, climbs) for to, cost, climbs in open_)

    def _legs(self, start: str) -> Iterator[Leg]:
        state = self._state
        here = state.places[start]
        for id in here.exits:
            slow = any("slow" in state.card(p).traits for p in (here, state.places[id]))
            yield Leg(id, SLOW_COST if slow else state.base.move_cost)
        for far in _lifts_from(state, here):
            if state.terms.modules and (self._outage or here.damaged or far.damaged):
                yield Leg(far.id, CLIMB_COST, climbs=True)
            elif not (self._outage and here.card == "elevator"):
                yield Leg(far.id, state.card(here).travel)
        for id in self._tunnels.get(start, ()):
            yield Leg(id, state.base.hive_move_cost)

    def routes(
        self, start: str, slips: bool = False, barred: frozenset[str] = frozenset()
    ) -> dict[str, Route]:
        """The cheapest way to every other location. `slips` passes opponents for nothing."""
        if (start, slips, barred) not in self._known:
            found: dict[str, Route] = {}
            queue: list[tuple[int, str, Route]] = [(0, start, ())]
            while queue:
                spent, id, route = heappop(queue)
                if id in found:
                    continue
                found[id] = route
                toll = self._state.base.passing_cost * (not slips and id in self._contested)
                for to, cost, climbs in self.legs(id):
                    if to not in found and to not in barred:
                        leg = Leg(to, cost + toll, climbs)
                        heappush(queue, (spent + leg.cost, to, (*route, leg)))
            del found[start]
            self._known[start, slips, barred] = found
        return self._known[start, slips, barred]


def within(route: Route, moves: int) -> Route:
    """As much of `route` as `moves` pay for."""
    for done, leg in enumerate(route):
        moves -= leg.cost
        if moves < 0:
            return route[:done]
        if leg.climbs:
            return route[: done + 1]
    return route
