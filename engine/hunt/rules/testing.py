"""Taking a test (§2.2): the roll, re-rolls, and fumbles."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import UNSET, structs

from engine.core.dice import Reason
from engine.core.phrases import Phrases, Worded
from engine.core.storing import as_released
from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.combat import RerollSpent, Rolled, Tested
from engine.hunt.events.turn import ActionTaken, Exhausted, PointsSet
from engine.hunt.names import own_name
from engine.hunt.phrases import say
from engine.hunt.rules.modifiers import free_reroll
from engine.hunt.rules.reasons import for_test
from engine.hunt.state import Figure, State

LEVEL_3 = "level 3"
"""How release 0.1.0 stored the source of a level 3 re-roll."""
_CAN_FUMBLE = ("cc", "rs", "con")


def happens(table: HuntTable, what: str, needs: int, seat: str = "") -> bool:
    """Make a plain roll of `needs` or less, with the die of `seat` if it is anyone's."""
    roll = table.dice.throw(20, lambda: Reason(seat, say("why.plain", what, needs)))
    table.emit(Rolled(what, needs, roll, roll <= needs))
    return roll <= needs


def throw(table: HuntTable, figure: str, check: Check, target: str = "", reroll: str = "") -> int:
    roll = table.dice.throw(20, lambda: for_test(table, figure, check, target, reroll))
    table.emit(Tested(figure, check, roll, roll <= check.faces, target, reroll))
    return roll


def _has_level_reroll(state: State, figure: Figure) -> bool:
    kit = state.kits[figure.kit]
    return figure.revealed and kit.level >= 3 and kit.squad not in state.sides[kit.seat].rerolled


class FigureStep(HuntStep, frozen=True):
    figure: str


class SkillTest(FigureStep, frozen=True, kw_only=True):
    """One model's test. A subclass gives the value and what follows from the result."""

    failed_roll: int = 0
    """The first roll, set while the test waits to hear whether it is re-rolled."""

    passes_unrolled: ClassVar[bool] = False
    """The result when there is no test to take."""

    def check(self, state: State, figure: Figure) -> Check | None:
        raise NotImplementedError

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        raise NotImplementedError

    def against(self) -> str:
        return ""

    def free_reroll(self, state: State, figure: Figure, check: Check) -> str:
        return free_reroll(state, figure, check.kind)

    def forced_reroll(self) -> str:
        """What makes a passed test be taken again."""
        return ""

    def run(self, table: HuntTable) -> None:
        state = table.state
        figure = state.figures.get(self.figure)
        if figure is None:
            return
        check = self.check(state, figure)
        if check is None:
            self.conclude(table, self.passes_unrolled, 0)
        elif self.failed_roll:
            self._finish(table, check, self.failed_roll)
        else:
            self._first_roll(table, figure, check)

    def _first_roll(self, table: HuntTable, figure: Figure, check: Check) -> None:
        state = table.state
        roll = throw(table, figure.id, check, self.against())
        if roll <= check.faces and (source := self.forced_reroll()):
            self._finish(table, check, throw(table, figure.id, check, self.against(), source))
        elif source := self._optional_reroll(state, figure, check, roll):
            waiting = structs.replace(self, failed_roll=roll)
            table.then(ChooseReroll(figure.seat, figure.id, source, check, roll), waiting)
        else:
            self._finish(table, check, roll)

    def _optional_reroll(self, state: State, figure: Figure, check: Check, roll: int) -> str:
        """What lets the player roll again, or "".

        Rage! and level 3 may re-roll a hit too. That can gain only a Power Shot, so only a seat
        that wants every window is asked.
        """
        if roll > check.faces:
            source = self.free_reroll(state, figure, check)
        elif roll > 1 and self.against() and state.sides[figure.seat].prompts == "every":
            source = say("modifier.rage") if check.kind == "cc" and "rage" in figure.used else ""
        else:
            return ""
        if not source and roll != 20 and _has_level_reroll(state, figure):
            return say("modifier.level-3")
        return source

    def roll_again(self, table: HuntTable, check: Check, source: str) -> None:
        if self.check(table.state, table.state.figures[self.figure]) is not None:
            self._finish(table, check, throw(table, self.figure, check, self.against(), source))

    def _finish(self, table: HuntTable, check: Check, roll: int) -> None:
        if roll == 20 and check.kind in _CAN_FUMBLE:
            lose_actions(table, self.figure)
        self.conclude(table, roll <= check.faces, roll)


def lose_actions(table: HuntTable, figure: str, quietly: bool = False) -> None:
    """The model finishes what it began and spends no more points this turn, even from a card."""
    active = table.state.active
    if active is not None and active.figure == figure:
        table.emit(ActionTaken(figure, ("stopped",)))
        if active.points:
            table.emit(PointsSet(0, quietly))
    elif not table.state.figures[figure].activated:
        table.emit(Exhausted(figure))


class Reroll(HuntAction, frozen=True):
    def label(self, state: State) -> str:
        return "Roll again"


class ChooseReroll(Worded, HuntChoice, frozen=True):
    """The test that it is about waits just beneath it on the agenda."""

    figure: str
    source: str
    check: Check
    roll: int
    phrases: Phrases = UNSET

    worded = ("source",)

    @property
    def spends_level_3(self) -> bool:
        return as_released(self).source == LEVEL_3

    def prompt(self, state: State) -> str:
        cost = "its one level 3 re-roll of the turn" if self.spends_level_3 else self.source
        return (
            f"{own_name(state, self.figure)} needed {self.check.explain()} "
            f"and rolled {self.roll}. Use {cost}?"
        )

    def options(self, state: State) -> Sequence[Answer]:
        return [Reroll(), Decline(offer="reroll")] if self.figure in state.figures else []

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0] if self.roll > self.check.faces else options[-1]

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """A re-roll that costs nothing is taken unasked, unless the seat wants every window."""
        if not self.spends_level_3 and state.sides[self.seat].prompts != "every":
            return self.routine(state, options)
        return super().automatic(state, options)

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Reroll):
            if self.spends_level_3:
                kit = table.state.kit(self.figure)
                table.emit(RerollSpent(kit.seat, kit.squad))
            test = table.agenda.pop()
            assert isinstance(test, SkillTest)
            test.roll_again(table, self.check, self.said("source"))
