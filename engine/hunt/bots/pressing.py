"""The style of play that `trained` starts from.

Most games between two sides end in a wipe-out, so it fights as one body, and strikes first.
"""

from engine.hunt.bots.errands import Errand, Planner, nearness_to_winning
from engine.hunt.bots.routes import FAR
from engine.hunt.bots.scoring import TILE, Scorer
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.bots.worth import is_brawler
from engine.hunt.rules.acting import ModelAction
from engine.hunt.rules.movement import Going, Move
from engine.hunt.rules.postures import Sentry
from engine.hunt.state import Figure

WORTH_FINISHING = 0.6
"""A side this near to its objectives stays with them."""
CHARGED = 2.25 * TILE
"""What it costs to stop where an enemy can step in and strike: more than a run gains."""


class PressingPlanner(Planner):
    def errands(self) -> dict[str, Errand]:
        """Everyone who carries nothing goes after the one enemy who is nearest to them all."""
        plan, foes = super().errands(), self.foes()
        return self.as_a_pack(plan, foes) if self.would_win_a_fight(foes) else plan

    def as_a_pack(self, plan: dict[str, Errand], foes: list[Figure]) -> dict[str, Errand]:
        own = self.state.of(self.side.seat)
        prey = min(foes, key=lambda foe: sum(self.nearest(f, (foe.tile,))[0] for f in own))
        hunters = (figure.id for figure in own if not self.state.carried_by(figure.id))
        return plan | dict.fromkeys(hunters, Errand(prey.tile, hunting=True, prey=prey.id))

    def would_win_a_fight(self, foes: list[Figure]) -> bool:
        """Not with a third side to profit by it, a hive without end, or Marines on Predators."""
        state, side = self.state, self.side
        if state.settings.stand or len({foe.team for foe in foes}) != 1:
            return False
        outmatched = (side.faction, state.sides[foes[0].seat].faction) == ("marines", "predators")
        return not outmatched and nearness_to_winning(state, side) < WORTH_FINISHING


class WaryScorer(Scorer):
    def score(self, action: ModelAction) -> float:
        if isinstance(action, Sentry) and not self.errand.hunting and self._brawler_within(3):
            return 2.1 * TILE
        score = super().score(action)
        if isinstance(action, Going) and not self.stance.engaged:
            acts_again = isinstance(action, Move) and self.points > 1
            score -= CHARGED * (not acts_again and self._brawler_within(1, action.path[-1]))
        return score

    def _brawler_within(self, reach: int, tile: str = "") -> bool:
        state = self.state
        distances = state.board.distances(tile or self.figure.tile, through_doors=False)
        return any(
            foe.team != self.figure.team
            and distances.get(foe.tile, FAR) <= reach
            and is_brawler(state.kits[foe.kit])
            for foe in state.figures.values()
        )


class PressingBot(TacticalBot):
    planner = PressingPlanner
    scorer = WaryScorer
