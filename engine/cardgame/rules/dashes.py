"""Moves that cards grant outside a player's own movement. They use none of the usual moves."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.game import UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.bans import barred
from engine.cardgame.rules.geography import Atlas, Route, within
from engine.cardgame.rules.movement import routes_for, walk
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import bonus, can_move, foes_at, has, moves
from engine.cardgame.state import Figure, State


def _for_free(routes: dict[str, Route], most: int) -> dict[str, Route]:
    near = {place: route for place, route in routes.items() if within(route, most) == route}
    return {place: tuple(leg._replace(cost=0) for leg in route) for place, route in near.items()}


def quiet_route(play: Play, effect: Effect) -> Route:
    """The subject's way to the target, if there is one that meets no opponent."""
    state, figure = play.state, play.figure
    held = frozenset(id for id in state.places if foes_at(state, play.seat, id))
    if figure.place in held or not can_move(state, figure) or not moves(state, figure):
        return ()
    routes = Atlas(state, figure.seat).routes(figure.place, barred=held | barred(state, [figure]))
    return _for_free(routes, effect.amount).get(play.target, ())


def dash(table: CardTable, play: Play, effect: Effect) -> None:
    walk(table, [play.figure], quiet_route(play, effect))


def _after_combat(state: State, figure: Figure) -> dict[str, Route]:
    most = bonus(state, figure, "dash")
    if not most or not figure.place or figure.captor or f"dashed:{figure.id}" in state.used:
        return {}
    if has(state, figure, "still") or not moves(state, figure):
        return {}
    return _for_free(routes_for(state, Atlas(state, figure.seat), [figure]), most)


class Dash(CardAction, frozen=True):
    figure: str
    place: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: move to {name(state, self.place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        route = _after_combat(table.state, figure)[self.place]
        table.emit(UsedUp(f"dashed:{figure.id}"))
        walk(table, [figure], route)


def are_due(state: State) -> bool:
    return any(m.stat == "dash" for boost in state.boosts.values() for m in boost.modifiers)


def offers(state: State, seat: str) -> list[CardAction]:
    return [Dash(f.id, place) for f in state.of(seat) for place in _after_combat(state, f)]
