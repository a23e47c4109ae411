"""How good each action is for a model with an errand. A tile gained is worth 4; passing, 0."""

from engine.hunt.bots.errands import Errand
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.bots.worth import attack_worth, is_brawler
from engine.hunt.rules import interacting
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.attacks import Attack, Shoot
from engine.hunt.rules.doors import AtDoor, MarineWork, SealBulkhead
from engine.hunt.rules.guns import SetUpGun
from engine.hunt.rules.movement import Disengage, Going, Move, TacticalMove
from engine.hunt.rules.objectives import open_objectives
from engine.hunt.rules.occupation import enemies_on
from engine.hunt.rules.postures import Aim, Hide, Pass, Rage, Sentry, SkulkingAdvance, TreatWound
from engine.hunt.rules.sight import sight
from engine.hunt.state import State

TILE = 4.0
WOUND = 24.0
WORK = 30.0


class Scorer:
    def __init__(self, state: State, figure: str, errand: Errand, routes: Routes) -> None:
        self.state, self.errand = state, errand
        self.stance = Stance(state, state.figures[figure])
        self.figure, self.kit = self.stance.figure, self.stance.kit
        self.points = state.active.points if state.active and state.is_active(figure) else 1
        self.brawler = is_brawler(self.kit)
        self.distances = routes.to(errand.tile, Gait.of(self.kit))

    def _gain(self, tile: str) -> int:
        return self.distances.get(self.figure.tile, FAR) - self.distances.get(tile, FAR)

    def _foes_near(self, tile: str, reach: int) -> bool:
        board, team = self.state.board, self.figure.team
        figures = self.state.figures.values()
        return any(f.team != team and board.within(reach, tile, f.tile) for f in figures)

    def score(self, action: ModelAction) -> float:
        if isinstance(action, Attack):
            both_points = action.cost > 1 and not self.stance.engaged
            return WOUND * attack_worth(self.state, action) * (0.65 if both_points else 1)
        if isinstance(action, Going):
            return self._going(action)
        if isinstance(action, interacting.Interaction):
            return -WORK if isinstance(action, interacting.Drop) else WORK
        if isinstance(action, AtDoor):
            ahead = self._gain(action.tile) == 1 + Gait.of(self.kit).door
            return 2.2 * TILE if ahead else -1
        if isinstance(action, MarineWork):
            return WORK if self._serves_objective(action) else -1
        return self._posture(action)

    def _serves_objective(self, action: MarineWork) -> bool:
        sealing = isinstance(action, SealBulkhead)
        kind, touched = (
            ("seal", {action.tile, self.figure.tile}) if sealing else ("weld", {action.tile})
        )
        return any(
            objective.kind == kind and not touched.isdisjoint(objective.tiles)
            for _, objective in open_objectives(self.state, self.state.sides[self.figure.seat])
        )

    def _going(self, action: Going) -> float:
        state, team, end = self.state, self.figure.team, action.path[-1]
        score = TILE * self._gain(end) - 0.1
        if isinstance(action, Disengage):
            return (
                0.5 * score
                if self.brawler
                else 0.5 * max(score, 0)
                + 2 * (not self.errand.hunting or "shoot" not in self.figure.used)
            )
        follows_up = isinstance(action, Move) and self.points > 1
        if enemies_on(state, end, team):
            if self.brawler:
                return score + (12 if follows_up else 1)
            return score - (1 if end == self.errand.tile and not self.errand.hunting else 3.5)
        if not self.brawler and self.kit.weapons:
            in_sight = any(enemies_on(state, tile, team) for tile in sight(state, end))
            if self.errand.hunting and self.stance.seen:
                return score / 8
            score += 5 * (follows_up and in_sight and "shoot" not in self.figure.used)
            score += 5 * (isinstance(action, TacticalMove) and self._foes_near(end, 3))
        return score

    def _posture(self, action: ModelAction) -> float:
        stance = self.stance
        if isinstance(action, Aim):
            staying = self.errand.hunting or self.figure.tile == self.errand.tile
            shots = [self.score(shot) for shot in Shoot.choices(stance)]
            return (
                1.25 * max(shots, default=0)
                if (staying or self._foes_near(self.figure.tile, 1))
                and not Aim.why_no_shot_now(stance)
                else -1
            )
        if isinstance(action, SkulkingAdvance):
            return (TILE + 3 * bool(stance.seen)) * self._gain(action.tile) - 0.2
        if isinstance(action, Rage):
            healthy = self.kit.stats.wounds - self.figure.lost > 2
            return 10 * WOUND if healthy and len(stance.close) > 2 else -1
        if isinstance(action, SetUpGun):
            return 10 if self._foes_near(self.figure.tile, 5) and not stance.engaged else 0.7
        if isinstance(action, TreatWound):
            return 0.5 if self._foes_near(self.figure.tile, 3) else 9
        if isinstance(action, Hide):
            return 1.0 * bool(stance.seen) - 0.1
        if isinstance(action, Sentry):
            return 0.5 if self._foes_near(self.figure.tile, 4) else -0.1
        return 0 if isinstance(action, Pass) else -1
