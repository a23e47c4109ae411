"""Moving characters and markers, and what they run into."""

from collections.abc import Iterator, Sequence

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.figures import Moved
from engine.cardgame.events.game import UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules import bans
from engine.cardgame.rules.basics import achieve, change_pool, join_hunt, roll, rotate, stir
from engine.cardgame.rules.custody import captives
from engine.cardgame.rules.geography import Atlas, Leg, Route, within
from engine.cardgame.rules.harm import let_go_of_ropes, poison, strike
from engine.cardgame.rules.hiding import expose, look_around
from engine.cardgame.rules.memory import note_place
from engine.cardgame.rules.stats import (
    bonus,
    can_move,
    dearer,
    defence,
    has,
    is_a,
    mains,
    moves,
    side_has,
)
from engine.cardgame.rules.traps import lash_out
from engine.cardgame.state import Figure, Item, State

BREACH_DAMAGE = 4


def moves_left(state: State, figure: Figure) -> int:
    return moves(state, figure) - figure.moved if can_move(state, figure) else 0


def _sentries(state: State, place: str, figure: Figure) -> list[Item]:
    if is_a(state, figure, "Human") or is_a(state, figure, "Synthetic"):
        return []
    lying = (state.items[id] for id in state.places[place].items)
    return [item for item in lying if "deployed" in item.marks and "damaged" not in item.marks]


def _arrive(table: CardTable, figure: Figure) -> None:
    state, seat = table.state, figure.seat
    place = state.places[figure.place]
    foreign = place.starting and place.module in state.sides and place.module != seat
    if (
        seat
        and foreign
        and not state.allied(seat, place.module)
        and side_has(state, seat, "learns")
    ):
        achieve(table, seat, f"learnt:{place.module}")
    note_place(table, figure)
    lash_out(table, figure)
    for gun in _sentries(state, place.id, figure):
        if figure.id in state.figures:
            weapon = state.card(gun).weapons[0]
            if roll(table, "sentry", gun.id, figure.id) + weapon.hit >= defence(state, figure):
                strike(table, figure, weapon.damage)
    if figure.id in state.figures and has(state, figure, "breach"):
        poison(table, figure, BREACH_DAMAGE)


def _dragged(state: State, figures: Sequence[Figure]) -> list[Figure]:
    """Captives go along when the last of their captor's Main Characters leaves."""
    seat, place = figures[0].seat, figures[0].place
    staying = [f for f in mains(state, seat) if f.place == place and f not in figures]
    if staying or not any(is_a(state, figure, "Main") for figure in figures):
        return []
    return [figure for figure in captives(state, seat) if figure.place == place]


def walk(table: CardTable, figures: Sequence[Figure], route: Route) -> None:
    """Take `figures` along `route` together, as far as they live."""
    state = table.state
    for figure in figures if route else ():
        stir(table, figure)
        join_hunt(table, figure)
        let_go_of_ropes(table, figure)
        note_place(table, figure)
    for leg in route:
        if not (figures := [figure for figure in figures if figure.id in state.figures]):
            return
        party = [*figures, *_dragged(state, figures)]
        table.emit(Moved(tuple(figure.id for figure in party), leg.to, leg.cost))
        if leg.climbs:
            rotate(table, *figures)
        for figure in party:
            _arrive(table, figure)
        look_around(table, leg.to)


def step_to(table: CardTable, figures: Sequence[Figure], place: str) -> None:
    """A move that costs nothing."""
    walk(table, [f for f in figures if bans.may_enter(table.state, f, place)], (Leg(place, 0),))


def routes_for(state: State, atlas: Atlas, figures: Sequence[Figure]) -> dict[str, Route]:
    guided = any(has(state, figure, "guides") for figure in figures)
    slips = (has(state, f, "slips") or (guided and is_a(state, f, "Private")) for f in figures)
    if all(has(state, figure, "tunnels") for figure in figures):
        atlas = Atlas(state, figures[0].seat, tunnels=True)
    return atlas.routes(figures[0].place, all(slips), bans.barred(state, figures))


def _marker_routes(state: State, atlas: Atlas, figure: Figure, start: str) -> dict[str, Route]:
    if has(state, figure, "tunnels"):
        atlas = Atlas(state, figure.seat, tunnels=True)
    return atlas.routes(start, True, bans.barred(state, [figure]))


def _stealth_cost(state: State, figure: Figure) -> int:
    """The pool that is still to be paid this turn before its markers move."""
    if f"stealth:{figure.id}" in state.used:
        return 0
    return dearer(state, figure.seat, bonus(state, figure, "stealth-cost"))


class Move(CardAction, frozen=True):
    figures: tuple[str, ...]
    place: str

    def label(self, state: State) -> str:
        who = name(state, self.figures[0])
        if len(self.figures) > 1:
            who = f"All {len(self.figures)} at {name(state, state.figures[self.figures[0]].place)}"
        return f"{who}: move to {name(state, self.place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        figures = [state.figures[id] for id in self.figures]
        walk(table, figures, routes_for(state, Atlas(state, seat), figures)[self.place])


class MoveMarker(CardAction, frozen=True):
    marker: str
    place: str

    def label(self, state: State) -> str:
        cost = _stealth_cost(state, state.figures[state.markers[self.marker].figure])
        price = f" for {cost} pool" if cost else ""
        return f"Move {name(state, self.marker)} to {name(state, self.place)}{price}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        marker = state.markers[self.marker]
        figure = state.figures[marker.figure]
        stir(table, figure)
        join_hunt(table, figure)
        if cost := _stealth_cost(state, figure):
            change_pool(table, seat, -cost)
            table.emit(UsedUp(f"stealth:{figure.id}"))
        for leg in _marker_routes(state, Atlas(state, seat), figure, marker.place)[self.place]:
            table.emit(Moved((marker.id,), leg.to, leg.cost))
            if leg.climbs:
                rotate(table, figure)
            breached = any(
                "breach" in b.traits and b.place == leg.to for b in state.boosts.values()
            )
            if breached or _sentries(state, leg.to, figure):
                expose(table, marker)
            look_around(table, leg.to)
            if marker.id not in state.markers:
                if figure.place:
                    _arrive(table, figure)
                return


def _reachable(routes: dict[str, Route], moves: int) -> Iterator[str]:
    return (place for place, route in routes.items() if within(route, moves) == route)


def offers(state: State, seat: str) -> list[CardAction]:
    atlas = Atlas(state, seat)
    left = {figure.id: moves_left(state, figure) for figure in state.of(seat)}
    able = [figure for figure in state.of(seat) if figure.place and left[figure.id] > 0]
    places = dict.fromkeys(figure.place for figure in able)
    groups = [[figure for figure in able if figure.place == place] for place in places]
    found: list[CardAction] = []
    for party in [group for group in groups if len(group) > 1] + [[figure] for figure in able]:
        ids = tuple(figure.id for figure in party)
        reach = _reachable(routes_for(state, atlas, party), min(left[id] for id in ids))
        found += [
            Move(ids, place)
            for place in reach
            if not bans.unites_rivals(state, party, place)
            and not bans.strays(state, seat, party[0].place, place)
        ]
    for figure in state.of(seat):
        if figure.place or _stealth_cost(state, figure) > state.sides[seat].pool:
            continue
        for marker in state.markers_of(figure.id) if can_move(state, figure) else ():
            routes = _marker_routes(state, atlas, figure, marker.place)
            reach = _reachable(routes, moves(state, figure) - marker.moved)
            found += [
                MoveMarker(marker.id, place)
                for place in reach
                if not bans.strays(state, seat, marker.place, place)
            ]
    return found
