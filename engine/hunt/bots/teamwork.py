"""Rules of thumb for the survivors of The Last Stand, who play as one team whatever their seats."""

from collections.abc import Sequence

from engine.hunt.base import Answer
from engine.hunt.bots.errands import Errand
from engine.hunt.bots.pressing import WaryScorer
from engine.hunt.bots.routes import FAR
from engine.hunt.bots.scoring import TILE, Scorer
from engine.hunt.rules.acting import ModelAction
from engine.hunt.rules.deployment import Deploy
from engine.hunt.rules.doors import MarineWork, WeldVent
from engine.hunt.stand.spawning import barricaded
from engine.hunt.state import State

PURSUIT = 5
"""Aliens within this many tiles are worth shutting out."""


class TeamScorer(WaryScorer):
    def score(self, action: ModelAction) -> float:
        if not self.state.settings.stand:
            return super().score(action)
        if isinstance(action, MarineWork):
            return self._shutting_out(action)
        # The hive never runs out, so wariness only gives it time.
        return Scorer.score(self, action)

    def _shutting_out(self, action: MarineWork) -> float:
        """A seal or a weld is worth more for each Alien that would come that way."""
        board, team = self.state.board, self.figure.team
        here, beyond = board.distances(self.figure.tile), board.distances(action.tile)
        coming = [
            other
            for other in self.state.figures.values()
            if beyond.get(other.tile, FAR) < min(here.get(other.tile, FAR), PURSUIT)
        ]
        if isinstance(action, WeldVent):
            coming = [other for other in coming if other.team != team and other.size == 1]
        elif self._gain(action.tile) > 0 or any(other.team == team for other in coming):
            return -TILE
        return 0.8 * TILE * min(4, len(coming)) - 1


def gather(state: State, options: Sequence[Answer]) -> Answer:
    """Deploy beside the rest of the team, and the first model nearest to a breach."""
    anchors = [figure.tile for figure in state.figures.values()] or state.breaches

    def way(option: Deploy) -> int:
        reach = state.board.distances(option.tile, through_doors=True)
        return min(reach.get(tile, FAR) for tile in anchors)

    return min((each for each in options if isinstance(each, Deploy)), key=way, default=options[0])


def split_up(state: State, seat: str, plan: dict[str, Errand]) -> dict[str, Errand]:
    """The Predators make for another breach than the one that the Marines are going to."""
    team = [figure for figure in state.figures.values() if figure.team == state.sides[seat].team]
    party = [figure for figure in team if state.kits[figure.kit].faction == "predators"]
    taken = barricaded(state) | {errand.tile for errand in plan.values()}
    others = [tile for tile in state.breaches if tile not in taken]
    if not others or len(party) in (0, len(team)):
        return plan

    def way(tile: str) -> int:
        reach = state.board.distances(tile, through_doors=True)
        return sum(reach.get(figure.tile, FAR) for figure in party)

    second = Errand(min(others, key=way))
    return plan | {figure.id: second for figure in party if figure.seat == seat}
