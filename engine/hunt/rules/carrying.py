"""Carrying an objective token (§5.1, §9.11)."""

from engine.hunt.base import HuntTable
from engine.hunt.events.objectives import TokenDelivered
from engine.hunt.missions.shapes import Objective
from engine.hunt.state import State, Token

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


def arrive(table: HuntTable, figure: str) -> None:
    """Set down what `figure` has brought to its place, unless that takes an action."""
    state = table.state
    for token in state.carried_by(figure):
        tile = state.figures[figure].tile
        if not objective_of(state, token).install and tile in destinations(state, token):
            table.emit(TokenDelivered(token.id, tile))
