"""The agenda is a stack of small serialisable steps, so that a game can wait in mid-action."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from msgspec import Struct

from engine.core.dice import Dice
from engine.core.errors import IllegalAction, Stalled
from engine.core.shapes import Action, Event, S, kebab_case

MOST_STEPS_BETWEEN_QUESTIONS = 100_000


class Step(Struct, Generic[S], frozen=True, tag=kebab_case, omit_defaults=True):
    """A step is work that is still to be done. It emits events, pushes steps or asks a seat."""

    def run(self, table: "Table[S]") -> None:
        raise NotImplementedError


class Blocked(Struct, frozen=True):
    """An action that a player might look for, and the reason why it is not legal now."""

    label: str
    reason: str


class Choice(Step[S], frozen=True):
    """A step that one seat decides."""

    seat: str

    def options(self, state: S) -> Sequence[Action[S]]:
        """List the legal actions. Validation, buttons and bots all use this one list."""
        raise NotImplementedError

    def resolve(self, table: "Table[S]", action: Action[S]) -> None:
        raise NotImplementedError

    def prompt(self, state: S) -> str:
        """Word the question for the seat."""
        raise NotImplementedError

    def automatic(self, state: S, options: Sequence[Action[S]]) -> Action[S] | None:
        """Give the answer to use without asking the seat, or None to ask it."""
        return options[0] if len(options) == 1 else None

    def usual(self, state: S, options: Sequence[Action[S]]) -> Action[S] | None:
        """Give the answer that players nearly always give here, or None for a real decision.

        A page may give it for the seat, so a quick answer must tell opponents nothing: whether
        there is one may depend on no secret that the question itself has not given away.
        """
        return None

    def lapse(self, table: "Table[S]") -> None:
        """Run in place of the question when there are no options."""

    def refusal(self, state: S, action: Action[S]) -> str:
        """Explain why `action` is not among the options."""
        return f"That does not answer the open question: {self.prompt(state)}"

    def blocked(self, state: S) -> Sequence[Blocked]:
        return ()

    def run(self, table: "Table[S]") -> None:
        options = self.options(table.state)
        if not options:
            self.lapse(table)
        elif (answer := self.automatic(table.state, options)) is not None:
            self.resolve(table, answer)
        else:
            table.agenda.append(self)
            table.question = Question(self, options)


class Question(NamedTuple, Generic[S]):
    """The choice that a game is waiting for, with its legal actions."""

    choice: Choice[S]
    options: Sequence[Action[S]]

    @property
    def seat(self) -> str:
        return self.choice.seat

    @classmethod
    def of(cls, state: S, agenda: Sequence[Step[S]]) -> "Question[S] | None":
        """Find the question at which a stored position waits, or None if the game is over."""
        if agenda and isinstance(choice := agenda[-1], Choice):
            return cls(choice, choice.options(state))
        return None


class Table(Generic[S]):
    """A position in play: the state, the agenda, the dice, and the events so far."""

    __slots__ = ("agenda", "dice", "events", "question", "state")

    def __init__(self, state: S, agenda: list[Step[S]], dice: Dice) -> None:
        self.state = state
        self.agenda = agenda
        self.dice = dice
        self.events: list[Event[S]] = []
        self.question: Question[S] | None = Question.of(state, agenda)

    def emit(self, event: Event[S]) -> None:
        event.apply(self.state)
        self.events.append(event)

    def then(self, *steps: Step[S]) -> None:
        """Do `steps` next, in the order given, before whatever was already waiting."""
        self.agenda.extend(reversed(steps))

    def finish(self) -> None:
        """End the game by dropping every waiting step. A game is over when its agenda is empty."""
        self.agenda.clear()

    def settle(self) -> None:
        """Run until someone must choose, or the game is over."""
        self.question = None
        agenda = self.agenda
        for _ in range(MOST_STEPS_BETWEEN_QUESTIONS):
            if self.question is not None or not agenda:
                return
            agenda.pop().run(self)
        raise Stalled(f"no question after {MOST_STEPS_BETWEEN_QUESTIONS} steps: {agenda[-3:]}")

    def act(self, seat: str, action: Action[S]) -> None:
        """Answer the open question. A refusal changes nothing."""
        question = self.check(seat, action)
        self.agenda.pop()
        question.choice.resolve(self, action)
        self.settle()

    def check(self, seat: str, action: Action[S]) -> Question[S]:
        """Give the open question if `action` answers it for `seat`, or raise IllegalAction."""
        question = self.question
        if question is None:
            raise IllegalAction("The game is over.")
        if question.seat != seat:
            raise IllegalAction(f"It is not your turn: the game is waiting on {question.seat}.")
        if action not in question.options:
            raise IllegalAction(question.choice.refusal(self.state, action))
        return question
