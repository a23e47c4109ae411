"""How far a side is from winning by its objectives."""

from engine.hunt.bots.errands import Errand
from engine.hunt.bots.routes import Gait, Routes
from engine.hunt.rules.carrying import destinations
from engine.hunt.rules.objectives import progress
from engine.hunt.state import Figure, Side, State

OUT_OF_REACH = 20
_KINDS = {
    "kills": 0,
    "trophies": 1,
    "capture": 1,
    "damage": 2,
    "barricade": 2,
    "carry": 3,
    "deliver": 3,
    "reach": 4,
    "evacuate": 4,
}
_OTHER = 5
PROSPECTS = 14


def _haul(state: State, side: Side) -> int:
    """The longest way that any of its tokens has still to be carried."""
    ways = [0]
    for token in state.tokens.values():
        if token.seat == side.seat and token.tile and not token.delivered:
            reach = state.board.distances(token.tile, through_doors=True)
            ends = destinations(state, token)
            ways.append(min((reach.get(tile, OUT_OF_REACH) for tile in ends), default=0))
    return max(ways)


def way(state: State, figure: Figure, errand: Errand, routes: Routes) -> int:
    reach = routes.to(errand.tile, Gait.of(state.kits[figure.kit]))
    return min(OUT_OF_REACH, reach.get(figure.tile, OUT_OF_REACH))


def prospects(state: State, side: Side, errands: dict[str, Errand], routes: Routes) -> list[float]:
    """Give PROSPECTS numbers. `errands` are those that the side would have for its objectives."""
    left, shares = [0.0] * (_OTHER + 1), []
    for number, objective in enumerate(side.objectives):
        if not objective.optional:
            done, needed = progress(state, side, number)
            left[_KINDS.get(objective.kind, _OTHER)] += needed - done
            shares.append(done / needed)
    nearest: dict[str, int] = {}
    ways = []
    for id, errand in errands.items():
        if not errand.hunting and (figure := state.figures.get(id)):
            ways.append(way(state, figure, errand, routes))
            nearest[errand.tile] = min(ways[-1], nearest.get(errand.tile, OUT_OF_REACH))
    longest, haul = max(nearest.values(), default=0), _haul(state, side)
    effort = longest + haul + left[0] + 3 * left[1] + sum(left[2:])
    return [
        *[amount**0.5 for amount in left],
        sum(shares) / max(1, len(shares)),
        float(min(shares, default=0) == 1),
        longest / 8,
        sum(nearest.values()) / 16,
        sum(ways) / max(1, len(ways)) / 8,
        haul / 8,
        float(not ways),
        4 / (4 + effort) if shares else 0.0,
    ]
