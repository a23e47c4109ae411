"""The `instinct` bot: Hive Instinct (§10.3.4), clause by clause."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import structs

from engine.core.agenda import Question
from engine.hunt.base import Answer, Decline, HuntChoice
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.rules.acting import Stance
from engine.hunt.rules.activation import Activate, ChooseAction, ChooseModel
from engine.hunt.rules.attacks import Fight, Paroxysm, SpitAcid
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.doors import ForceDoor
from engine.hunt.rules.movement import Going, Move, Run
from engine.hunt.rules.occupation import enemies_on, engaged
from engine.hunt.rules.postures import Pass
from engine.hunt.rules.repertoire import actions_of
from engine.hunt.rules.sight import sight
from engine.hunt.sampling import sample
from engine.hunt.state import Figure, State
from engine.hunt.view import View


class InstinctBot:
    """Whatever the rules leave open, such as a tie, chance decides."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        choice, state = question.choice, sample(look(), self._rng)
        options = self._rng.sample(question.options, len(question.options))
        if isinstance(choice, ChooseModel):
            ready = [option for option in options if isinstance(option, Activate)]
            return min(ready, key=lambda option: activation_rank(state, option.figure))
        if isinstance(choice, ChooseAction):
            return self._act(state, state.figures[choice.figure], options)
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
            if isinstance(option, SpitAcid) and _is_clean(state, option):
                return option
        if "shoot" not in figure.used and state.active and state.active.points > 1:
            for option in options:
                if isinstance(option, Move) and _clean_shot_after(state, option):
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


def _is_clean(state: State, spit: SpitAcid) -> bool:
    return any(
        all(each.amount >= 0 for each in strikes[0].check(state, target, True).modifiers)
        for strikes, target in spit.outlook(state)
    )


def _has_clean_shot(state: State, figure: str) -> bool:
    if not SpitAcid.fits(state.kit(figure)):
        return False
    return any(
        _is_clean(state, spit) for spit in SpitAcid.choices(Stance(state, state.figures[figure]))
    )


def _clean_shot_after(state: State, move: Move) -> bool:
    if not SpitAcid.fits(state.kit(move.figure)):
        return False
    after = state.copy()
    after.put(structs.replace(state.figures[move.figure], tile=move.path[-1]))
    return _has_clean_shot(after, move.figure)


def activation_rank(state: State, id: str) -> tuple[int, int]:
    """A: the lowest goes first."""
    figure, kit = state.figures[id], state.kit(id)
    rate = max((weapon.rate for weapon in kit.weapons if weapon.close), default=0)
    if engaged(state, figure.tile):
        return 1, -rate
    if any(engaged(state, tile) for tile in state.board.beside[figure.tile]):
        return 2, -rate
    ways = _ways_to_prey(state, figure)
    distance = ways[0][figure.tile] if ways else FAR
    steps = [
        step
        for step in actions_of(Stance(state, figure), (Move, Run))
        if isinstance(step, Going) and _may_take(state, figure, step)
    ]
    if any(engaged(state, step.path[-1]) for step in steps):
        return 3, distance
    moves = (step for step in steps if isinstance(step, Move))
    if _has_clean_shot(state, id) or any(_clean_shot_after(state, move) for move in moves):
        return 4, distance
    return 5, distance
