"""Carrying an objective token (§5.1, §9.11), and what arriving on a tile does for objectives."""

from engine.hunt.base import HuntTable
from engine.hunt.events.objectives import TokenDelivered, Ventured
from engine.hunt.missions.shapes import Objective
from engine.hunt.state import Figure, State, Token

MOST_TILES_WHILE_CARRYING = 2


def objective_of(state: State, token: Token) -> Objective:
    return state.sides[token.seat].objectives[token.objective]


def destinations(state: State, token: Token) -> list[str]:
    """The tiles that still want `token`. Each of a Deliver objective's tiles takes one."""
    objective = objective_of(state, token)
    served = [
        other.tile
        for other in state.tokens.values()
        if objective.kind == "deliver"
        and other.delivered
        and (other.seat, other.objective) == (token.seat, token.objective)
    ]
    return [tile for tile in objective.tiles if tile not in served]


def tiles_left(state: State, figure: Figure) -> int | None:
    """How much further its load lets `figure` go, or None if it carries nothing.

    The two tiles are for a whole activation, a Sentry move within it included.
    """
    if not (state.tokens and state.carried_by(figure.id)):
        return None
    if state.active and state.is_active(figure.id):
        return MOST_TILES_WHILE_CARRYING - (figure.moved - state.active.moved_before)
    return MOST_TILES_WHILE_CARRYING


def venture(table: HuntTable, id: str) -> None:
    """Note that a model is away from where it must return, so that coming back will count."""
    figure = table.state.figures[id]
    objectives = table.state.sides[figure.seat].objectives
    if not figure.ventured and any(o.returning and figure.tile not in o.tiles for o in objectives):
        table.emit(Ventured(id))


def arrive(table: HuntTable, figure: str) -> None:
    """Set down what `figure` has brought to its place, unless that takes an action."""
    state = table.state
    venture(table, figure)
    for token in state.carried_by(figure):
        tile = state.figures[figure].tile
        if not objective_of(state, token).install and tile in destinations(state, token):
            table.emit(TokenDelivered(token.id, tile))
