"""How well a game stands for one team, as a number from −1 (lost) to 1 (won).

This is a rule of thumb, which programs of release 0.1.0 may call. `HuntAnalyst.chances` is better.
"""

from math import tanh

from engine.hunt.bots.errands import Errand, nearness_to_winning
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.state import Kit, State


def might(kit: Kit) -> float:
    """A model's worth in a fight, unwounded: the mean of what it deals and what it takes."""
    stats = kit.stats
    blows = (
        w.rate * (stats.cc if w.close else 1.5 * stats.rs) * (w.strength + stats.st * w.adds)
        for w in kit.weapons
    )
    return float((max(blows, default=0) / 300 * stats.wounds * 7 / (20 - stats.armour)) ** 0.5)


def _strength(state: State, team: str) -> float:
    total = 0.0
    for figure in state.figures.values():
        if figure.team == team:
            kit = state.kits[figure.kit]
            total += might(kit) * (1 - 0.7 * figure.lost / kit.stats.wounds)
    return total


def _way_left(state: State, errands: dict[str, Errand], routes: Routes) -> float:
    """The mean distance of the models that have work to do from that work."""
    distances = [
        routes.to(errand.tile, Gait.of(state.kit(id))).get(state.figures[id].tile, FAR)
        for id, errand in errands.items()
        if not errand.hunting and id in state.figures
    ]
    return sum(min(20, distance) for distance in distances) / max(1, len(distances))


def evaluate(state: State, seat: str, errands: dict[str, Errand], routes: Routes) -> float:
    team = state.sides[seat].team
    if state.ending is not None:
        winners = {state.sides[winner].team for winner in state.ending.winners}
        return 0.0 if not winners else -1.0 if team not in winners else float(len(winners) == 1)
    if all(state.sides[other].team != team for other in state.order):
        return -1.0
    rivals = [state.sides[other] for other in state.order if state.sides[other].team != team]
    own = _strength(state, team)
    theirs = sum(_strength(state, other) for other in {side.team for side in rivals})
    force = (own - theirs / len(rivals) ** 0.5) / (own + theirs + 2)
    best_rival = max(nearness_to_winning(state, side) for side in rivals)
    lead = nearness_to_winning(state, state.sides[seat]) - best_rival
    return tanh(2.0 * force + 0.9 * lead - 0.025 * _way_left(state, errands, routes))
