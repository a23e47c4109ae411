"""What threatens and what supports each tile, from one team's side of the table."""

from collections.abc import Sequence

import numpy as np

from engine.hunt.bots.learnt.networks import Numbers
from engine.hunt.bots.learnt.strength import strengths
from engine.hunt.bots.learnt.terrain import BEARINGS, Terrain
from engine.hunt.state import State

PRESENCES = 10
"""Of enemies: melee and then ranged strength, each ready and spent; Sentries; and bulk. Of friends:
melee strength, ranged strength, bulk, and the strength that has yet to act."""
SURROUNDINGS = PRESENCES * BEARINGS


class Force:
    """The totals of one team's models."""

    __slots__ = ("bulk", "melee", "might", "models", "ranged", "ready", "sentries")

    def __init__(self) -> None:
        self.melee = self.ranged = self.bulk = self.might = 0.0
        self.models = self.ready = self.sentries = 0

    def numbers(self) -> list[float]:
        totals = self.melee, self.ranged, self.bulk, self.might, self.models, self.ready
        return [*[total**0.5 for total in totals], self.sentries**0.5]


class Survey:
    def __init__(self, state: State, team: str, terrain: Terrain, leave_out: str = "") -> None:
        """The model `leave_out` is the one that is about to move, and so supports no tile."""
        self.state, self.team, self._terrain = state, team, terrain
        self.strengths = strengths(state, team)
        self.forces = {side.team: Force() for side in state.sides.values()}
        self.mights: dict[str, float] = {}
        """The might of the team's own models, by tile."""
        presence: dict[str, list[float]] = {}
        for id, figure in state.figures.items():
            melee, ranged, hardiness, wounds = self.strengths[id]
            best, bulk = max(melee, ranged), hardiness * max(0.5, wounds - figure.lost)
            might, spent = (best * bulk) ** 0.5, figure.activated
            force = self.forces[figure.team]
            force.melee += melee
            force.ranged += ranged
            force.bulk += bulk
            force.might += might
            force.models += 1
            force.ready += not spent
            force.sentries += figure.sentry
            here = presence.get(figure.tile) or presence.setdefault(figure.tile, [0.0] * PRESENCES)
            if figure.team != team:
                here[spent] += melee
                here[2 + spent] += ranged
                here[4] += best * figure.sentry
                here[5] += bulk
            elif id != leave_out:
                here[6] += melee
                here[7] += ranged
                here[8] += bulk
                here[9] += best * (figure.sentry or not spent)
                self.mights[figure.tile] = self.mights.get(figure.tile, 0.0) + might
        self._presence = presence

    def around(self, tiles: Sequence[str]) -> Numbers:
        """Give SURROUNDINGS numbers for each of `tiles`: every presence at every bearing."""
        terrain, presence = self._terrain, self._presence
        places = [terrain.places[tile] for tile in tiles]
        bearings = np.array([terrain.bearings(tile) for tile in presence]).take(places, axis=1)
        felt = bearings.reshape(len(presence), -1).T @ np.array([*presence.values()], np.float32)
        roots: Numbers = np.sqrt(felt).reshape(len(tiles), SURROUNDINGS)
        return roots

    def around_the_team(self) -> Numbers:
        """Give the mean surroundings of the team's models, with more weight on the mightier."""
        if not self.mights:
            return np.zeros(SURROUNDINGS, np.float32)
        weights = np.array([*self.mights.values()], np.float32)
        mean: Numbers = weights @ self.around([*self.mights]) / (weights.sum() + 0.01)
        return mean
