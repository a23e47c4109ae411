"""Running the rules with dice that people roll at a real table.

The rules are the ordinary ones. When a step wants dice that have not been typed, it is cut off and
taken back, and the game waits just before it. All that earlier steps did stands, so each entry
holds the events up to the next die, and a declared action cannot change once a die is seen.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec

from engine.core.agenda import MOST_STEPS_BETWEEN_QUESTIONS, Choice, Question, Step, Table
from engine.core.awaiting import AwaitDice, Result, Rollers
from engine.core.codec import Codec
from engine.core.dice import Dice, Reason, Why, keyed_roll
from engine.core.errors import IllegalAction, Stalled
from engine.core.shapes import Action, S
from engine.core.storing import for_storage


class _DiceWanted(Exception):
    def __init__(self, roller: str, reason: Reason, sides: int, count: int) -> None:
        self.roller, self.reason, self.sides, self.count = roller, reason, sides, count


class TypedDice(Dice):
    """Rolls come from people, and draws from the game's secret.

    Every result takes up one index under the entry that declared the action. The draws, and any
    roll that is left to Theseus, are therefore those that keyed dice would have given.
    """

    def __init__(self, secret: bytes, declared_at: int, rollers: Rollers) -> None:
        self._key = partial(keyed_roll, secret, declared_at)
        self._rollers = rollers
        self.index = 0
        self.rolled = 0
        """How many results have come from the secret."""
        self.made: list[Result] = []
        """The results of the step that is running."""
        self.known: list[Result] = []
        """The results that this step has had before, and gets again."""
        self.may_ask = False

    def roll(self, sides: int) -> int:
        if self._knows(1, sides):
            return self._take(self.known.pop(0))
        self.rolled += 1
        return self._take((sides, self._key(self.index, sides)))

    def throw(self, sides: int, why: Why) -> int:
        return self.handful(1, sides, why)[0]

    def handful(self, count: int, sides: int, why: Why) -> tuple[int, ...]:
        if self.may_ask and count > 0 and not self._knows(count, sides):
            reason = why()
            if roller := self._rollers.of(reason.seat):
                raise _DiceWanted(roller, reason, sides, count)
        return super().handful(count, sides, why)

    def keyed_faces(self, wait: AwaitDice) -> list[int]:
        """Make the awaited roll from the secret."""
        first = wait.index + len(wait.made)
        self.rolled += wait.count
        return [self._key(first + n, wait.sides) for n in range(wait.count)]

    def _knows(self, count: int, sides: int) -> bool:
        # After a concession or a change of the rules, a step may want other dice than before.
        if [each for each, _ in self.known[:count]] != [sides] * count:
            self.known.clear()
        return bool(self.known)

    def _take(self, result: Result) -> int:
        self.index += 1
        self.made.append(result)
        return result[1]


class TypedTable(Table[S]):
    """A position in play with typed dice. Its `state` is replaced when a step is taken back."""

    __slots__ = ("_codec", "_start", "_typed")

    def __init__(self, codec: Codec[S], state: S, agenda: list[Step[S]], dice: TypedDice) -> None:
        super().__init__(state, agenda, dice)
        self._codec, self._typed = codec, dice
        self._start = msgspec.json.encode(state)

    def act(self, seat: str, action: Action[S]) -> None:
        if self._answer(self.check(seat, action).choice, action):
            self.settle()

    def give(self, faces: Sequence[int] | None) -> None:
        """Go on with the faces of the awaited dice. None leaves the roll to Theseus."""
        wait = self.question.choice if self.question else None
        if not isinstance(wait, AwaitDice):
            raise IllegalAction("The game is not waiting for dice.")
        if faces is None:
            faces = self._typed.keyed_faces(wait)
        elif objection := wait.objection(faces):
            raise IllegalAction(objection)
        made = (*wait.made, *((wait.sides, face) for face in faces))
        self.agenda[-1] = msgspec.structs.replace(wait, made=made)
        self._typed.index = wait.index
        self.settle()

    def settle(self) -> None:
        self.question = None
        for _ in range(MOST_STEPS_BETWEEN_QUESTIONS):
            if self.question is not None or not self.agenda:
                return
            if isinstance(wait := self.agenda[-1], AwaitDice):
                self._resume(wait)
            else:
                self._attempt(wait.run)
        raise Stalled(f"no question after {MOST_STEPS_BETWEEN_QUESTIONS} steps")

    def _resume(self, wait: AwaitDice) -> None:
        self.agenda.pop()
        step = self.agenda[-1]
        if wait.answer is None:
            self._attempt(step.run, wait.made)
            return
        action = self._codec.action(wait.answer)
        # A concession may have made the action illegal, and its question is then put afresh.
        if isinstance(step, Choice) and action in step.options(self.state):
            self._answer(step, action, wait.made)

    def _answer(self, choice: Choice[S], action: Action[S], known: Sequence[Result] = ()) -> bool:
        answer = msgspec.to_builtins(for_storage(action))
        return self._attempt(lambda table: choice.resolve(table, action), known, answer)

    def _attempt(
        self, run: Callable[[Table[S]], None], known: Sequence[Result] = (), answer: Any = None
    ) -> bool:
        """Run the top step, and say whether it had all the dice that it wanted."""
        dice, agenda, done = self._typed, self.agenda.copy(), len(self.events)
        index = dice.index
        dice.made, dice.known, dice.may_ask = [], list(known), True
        self.agenda.pop()
        try:
            run(self)
        except _DiceWanted as wanted:
            whose, label = wanted.reason
            made = tuple(dice.made)
            wait = AwaitDice(
                wanted.roller, whose, label, wanted.sides, wanted.count, index, made, answer
            )
            self._take_back_to(done)
            self.agenda[:] = [*agenda, wait]
            self.question = Question(wait, ())
            return False
        return True

    def _take_back_to(self, done: int) -> None:
        del self.events[done:]
        self.state = self._codec.state(self._start)
        for event in self.events:
            event.apply(self.state)
