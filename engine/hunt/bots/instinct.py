"""The `instinct` bot: Hive Instinct (§10.3.4), clause by clause."""

from collections.abc import Callable, Sequence
from random import Random

from engine.core.agenda import Question
from engine.hunt.base import Answer, Decline, HuntChoice
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.rules.activation import Activate, ChooseAction, ChooseModel
from engine.hunt.rules.attacks import Fight, Paroxysm, SpitAcid
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.displacing import ChooseDisplaced
from engine.hunt.rules.doors import ForceDoor
from engine.hunt.rules.movement import Going, Move, Run
from engine.hunt.rules.occupation import enemies_on, engaged
from engine.hunt.rules.postures import Pass
from engine.hunt.rules.sight import sight
from engine.hunt.rules.volleys import ChooseTarget
from engine.hunt.rules.wounds import ChooseSplashed
from engine.hunt.sampling import sample
from engine.hunt.stand.hive_order import activation_rank, clean_shot_after, is_clean
from engine.hunt.state import Figure, State
from engine.hunt.view import View


class InstinctBot:
    """Whatever the rules leave open, such as where a die or acid goes, chance decides (§10.3.6)."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        return self.choose(sample(look(), self._rng), question)

    def choose(self, state: State, question: Question[State]) -> Answer:
        choice = question.choice
        options = self._rng.sample(question.options, len(question.options))
        if isinstance(choice, ChooseModel):
            ready = [option for option in options if isinstance(option, Activate)]
            return min(ready, key=lambda option: activation_rank(state, option.figure))
        if isinstance(choice, ChooseAction):
            return self._act(state, state.figures[choice.figure], options)
        if isinstance(choice, ChooseTarget | ChooseSplashed | ChooseDisplaced):
            return next(option for option in options if not isinstance(option, Decline))
        assert isinstance(choice, HuntChoice)
        unprompted = next((o for o in options if isinstance(o, Nest)), None)
        refusal = next((o for o in options if isinstance(o, Decline)), None)
        return choice.routine(state, question.options) or unprompted or refusal or options[0]

    def _act(self, state: State, figure: Figure, options: Sequence[Answer]) -> Answer:
        # C: when engaged, Paroxysm, or else the weapon with the highest RoA, and then Pass.
        if frenzy := [option for option in options if isinstance(option, Paroxysm)]:
            return frenzy[0]
        if blows := [option for option in options if isinstance(option, Fight)]:
            return max(blows, key=lambda blow: state.kit(figure.id).weapon(blow.weapon).rate)
        # B.2: forcing a door takes the place of moving.
        if engaged(state, figure.tile) or "fight" in figure.used:
            return Pass(figure.id)
        # C: one shot, and only with no negative modifier; a move first if that gives one.
        for option in options:
            if isinstance(option, SpitAcid) and is_clean(state, option):
                return option
        if "shoot" not in figure.used and state.active and state.active.points > 1:
            for option in options:
                if isinstance(option, Move) and clean_shot_after(state, option):
                    return option
        return self._close_in(state, figure, options) or Pass(figure.id)

    def _close_in(self, state: State, figure: Figure, options: Sequence[Answer]) -> Answer | None:
        """B."""
        ways = _ways_to_prey(state, figure)
        if not ways:
            return None
        distances = self._rng.choice(ways)

        def gain(tile: str) -> int:
            return distances[figure.tile] - distances.get(tile, FAR)

        for option in options:
            if (
                isinstance(option, ForceDoor)
                and gain(option.tile) > 0
                and "move" not in figure.used
            ):
                return option
        steps = [
            option
            for option in options
            if isinstance(option, Move | Run) and gain(option.path[-1]) > 0
            if _may_take(state, figure, option)
        ]
        return max(steps, key=lambda step: (gain(step.path[-1]), -step.cost), default=None)


def _may_take(state: State, figure: Figure, step: Going) -> bool:
    """§10.3.5: a token's abilities count from the moment that a survivor sees it."""
    return not step.unmasks(state) or any(
        enemies_on(state, seen, figure.team)
        for tile in step.path[:-1]
        for seen in sight(state, tile)
    )


def _ways_to_prey(state: State, figure: Figure) -> list[dict[str, int]]:
    """B.1: the distances to each nearest tile of survivors, of those that hold the most."""
    gait = Gait.of(state.kits[figure.kit])._replace(door=0)
    if not figure.revealed:
        gait = gait._replace(vents=min(1, gait.vents))
    routes = Routes(state.board)
    from_here = routes.to(figure.tile, gait)
    ranks = {
        tile: (from_here[tile], -sum(foe.size for foe in foes))
        for tile in sorted(state.standing)
        if tile in from_here and (foes := enemies_on(state, tile, figure.team))
    }
    return [routes.to(tile, gait) for tile, rank in ranks.items() if rank == min(ranks.values())]
