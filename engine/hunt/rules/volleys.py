"""An attack from its declaration to its last die (§6.3, §6.4). Dice are aimed one at a time."""

from collections.abc import Sequence

from msgspec import field, structs

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.combat import BoostsEnded
from engine.hunt.events.turn import ActionTaken
from engine.hunt.names import name
from engine.hunt.rules.forecast import Forecast, die_chances, forecast
from engine.hunt.rules.likeness import alike
from engine.hunt.rules.modifiers import free_reroll
from engine.hunt.rules.occupation import close_enemies, enemies_on
from engine.hunt.rules.reveals import Unmask
from engine.hunt.rules.sight import enemies_in_sight
from engine.hunt.rules.strikes import AIM_SPENT, Strike
from engine.hunt.rules.testing import SkillTest
from engine.hunt.rules.windows import Moment, window
from engine.hunt.rules.wounds import hits
from engine.hunt.state import Figure, State


def reachable(state: State, strike: Strike) -> list[Figure]:
    """The enemies that a die of `strike` can be aimed at."""
    figure = state.figures[strike.figure]
    if strike.path:
        return enemies_on(state, strike.path[-1], figure.team)
    return close_enemies(state, figure) if strike.stat == "cc" else enemies_in_sight(state, figure)


class Volley(HuntStep, frozen=True):
    """Counts the dice only now, after any card that adds one."""

    strike: Strike
    target: str = ""
    """Where the first die goes, if the action said."""
    first: bool = True
    warned: tuple[str, ...] = ()

    def run(self, table: HuntTable) -> None:
        state, strike = table.state, self.strike
        figure = state.figures.get(strike.figure)
        if figure is None:
            return
        if strike.mode == "flames":
            burnt = state.on(strike.path[-1]) * strike.dice(state)
            table.then(*hits(burnt, strike.blow(state)))
            return
        foes = reachable(state, strike)
        lost = {foe.id: foe.lost for foe in foes} if strike.mode == "disc" else {}
        choice = ChooseTarget(
            figure.seat, strike, strike.dice(state), self.first, lost=lost, warned=self.warned
        )
        if any(foe.id == self.target for foe in foes):
            choice.fire(table, self.target)
        else:
            table.then(choice)


class AimDie(HuntAction, frozen=True):
    target: str
    strike: Strike

    def label(self, state: State) -> str:
        return f"{name(state, self.target)} in {state.board.name(state.figures[self.target].tile)}"

    def detail(self, state: State) -> list[Forecast]:
        return [forecast(state, [self.strike], state.figures[self.target], dice_left=1)]


class ChooseTarget(HuntChoice, frozen=True):
    strike: Strike
    dice: int
    first: bool = False
    aimed_at: tuple[str, ...] = ()
    lost: dict[str, int] = field(default_factory=dict)
    """For a Smart-Disc, which wounds no model twice: the wounds that each had lost before."""
    warned: tuple[str, ...] = ()
    """The seats that have had their chance to answer this attack with a card."""

    def passed_on(self, fallen: str, saved: str) -> HuntChoice:
        if fallen in self.aimed_at:
            return self
        return structs.replace(self, aimed_at=tuple(id for id in self.aimed_at if id != saved))

    def prompt(self, state: State) -> str:
        if self._is_aimed(state):
            return f"Only the first die of the {self.strike.arm(state).name} is aimed. At whom?"
        left = "" if self.strike.one_die_each else f" ({self.dice} left)"
        return f"Where does the next die of the {self.strike.arm(state).name} go{left}?"

    def _is_aimed(self, state: State) -> bool:
        return self.first and self.strike.is_aimed(state)

    def _targets(self, state: State) -> list[Figure]:
        if self.strike.figure not in state.figures:
            return []
        return [
            foe
            for foe in reachable(state, self.strike)
            if foe.lost <= self.lost.get(foe.id, foe.lost)
            and not (self.strike.one_die_each and foe.id in self.aimed_at)
        ]

    def options(self, state: State) -> Sequence[Answer]:
        found: list[Answer] = [AimDie(foe.id, self.strike) for foe in self._targets(state)]
        # These say "up to" or "may". Only the disc's second tile is worth a question as a rule.
        optional = self.strike.mode in ("shotgun", "point-blank", "disc") and not self.first
        second_tile = self.strike.mode == "disc" and not self.aimed_at
        if found and optional and (second_tile or state.sides[self.seat].prompts == "every"):
            found.append(Decline(offer="fire"))
        return found

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        def promise(foe: Figure) -> float:
            return die_chances(state, self.strike, foe)[-1] if foe.revealed else 0.0

        return AimDie(max(self._targets(state), key=promise).id, self.strike)

    def habit(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """The dice keep going at one target until it falls, and then at the likeliest."""
        if self.first:
            return None
        again = AimDie(self.aimed_at[-1], self.strike) if self.aimed_at else None
        return again if again in options else self.routine(state, options)

    def makes_no_difference(self, state: State) -> bool:
        """It is, when each target gets the same die, or when the targets are all alike."""
        targets = self._targets(state)
        if self.strike.one_die_each and len(targets) <= self.dice and not self._is_aimed(state):
            return True
        return len(self.options(state)) == len(targets) and alike(state, targets)

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, AimDie):
            self.fire(table, action.target)

    def fire(self, table: HuntTable, target: str) -> None:
        strike, seat = self.strike, table.state.figures[target].seat
        if self.dice > 1:
            rest = structs.replace(self, dice=self.dice - 1, first=False)
            table.then(
                structs.replace(
                    rest, aimed_at=(*self.aimed_at, target), warned=(*self.warned, seat)
                )
            )
        moment = Moment(strike.moment, strike.figure, (target,))
        cards = [] if seat in self.warned else window(table.state, moment, (seat,))
        table.then(
            *cards,
            Unmask(target, may_slip=True),
            HitTest(strike.figure, strike, target, self.first),
        )


class HitTest(SkillTest, frozen=True):
    strike: Strike
    target: str
    first: bool = False

    def check(self, state: State, figure: Figure) -> Check | None:
        target = state.figures.get(self.target)
        return self.strike.check(state, target, self.first) if target else None

    def against(self) -> str:
        return self.target

    def free_reroll(self, state: State, figure: Figure, check: Check) -> str:
        return free_reroll(state, figure, check.kind, self.strike.arm(state))

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            state = table.state
            table.then(*hits([state.figures[self.target]], self.strike.blow(state, roll == 1)))


class EndAttack(HuntStep, frozen=True):
    aimer: str = ""
    """The model whose Aim the attack used, if any."""

    def run(self, table: HuntTable) -> None:
        if self.aimer in table.state.figures:
            table.emit(ActionTaken(self.aimer, (AIM_SPENT,)))
        if spent := tuple(boost for boost in table.state.boosts if boost.one_attack):
            table.emit(BoostsEnded(spent))
