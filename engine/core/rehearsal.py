"""Trying an activation out before it is due, on a state that is dealt from the seat's own view."""

from hashlib import sha256
from random import Random
from typing import Any, Generic

import msgspec

from engine.core.agenda import Choice, Question, Table
from engine.core.asking import Declining
from engine.core.dice import SeededDice
from engine.core.errors import IllegalAction
from engine.core.shapes import Action, S, Viewer
from engine.core.standing import Cause, PlannedStep, QueuedActivation
from engine.core.system import System

_KNOWN_BLIND: tuple[Cause, ...] = ("turn", "health")
"""All that is expected of a step which follows something that cannot be foreseen."""


class Rehearsal(Generic[S]):
    """One activation, in which no one reacts. It never sees the real state or the real dice."""

    def __init__(self, system: System[S], view: Any, choice: Choice[S]) -> None:
        self._system, self._deputy, self._viewer = system, system.deputy, Viewer(choice.seat)
        self._rng = Random(0)
        state = system.sample(view, Random(0))
        self._table = Table(state, [choice], SeededDice(self._rng))
        self.view = view
        self.piece = self._deputy.piece_asked_about(choice) or ""
        self.steps: list[PlannedStep] = []
        self.labels: list[str] = []
        self.blind = False
        """Whether a roll, a discovery or a real decision has come up. All that can be planned after
        that is to end the activation."""
        self.over = False

    @property
    def question(self) -> Question[S] | None:
        """The question that the next step would answer, while it can be foreseen."""
        return None if self.blind or self.over else self._table.question

    def options(self) -> list[Action[S]]:
        if self.question is None:
            return [] if self.over else [self._deputy.closing(self.piece)]
        return [action for action in self.question.options if self._deputy.piece_of(action)]

    def label(self, action: Action[S]) -> str:
        return "Then end the activation" if self.blind else action.label(self._table.state)

    def expects(self, action: Action[S]) -> dict[Cause, str]:
        """Digest what `action` depends on here."""
        facts = self._deputy.depends_on(self.view, action)
        return {
            cause: sha256(msgspec.json.encode(fact, order="sorted")).hexdigest()[:16]
            for cause, fact in facts.items()
            if cause in _KNOWN_BLIND or not self.blind
        }

    def take(self, action: Action[S]) -> None:
        if action not in self.options():
            raise IllegalAction(f"Step {len(self.steps) + 1} cannot be queued as things stand.")
        self.piece = self._deputy.piece_of(action)
        self.steps.append(PlannedStep(msgspec.to_builtins(action), self.expects(action)))
        self.labels.append(self.label(action))
        if self.blind or action == self._deputy.closing(self.piece):
            self.over = True
        else:
            self._play(action)

    def queued(self) -> QueuedActivation:
        return QueuedActivation(self.piece, tuple(self.steps))

    def _play(self, action: Action[S]) -> None:
        table, unrolled = self._table, self._rng.getstate()
        table.act(self._viewer.seat or "", action)
        while table.question and not self._deputy.piece_asked_about(table.question.choice):
            refusals = (each for each in table.question.options if isinstance(each, Declining))
            refusal: Any = next(refusals, None)
            if refusal is None:
                self.blind = True
                return
            table.act(table.question.seat, refusal)
        if self._rng.getstate() != unrolled or any(event.reveals for event in table.events):
            self.blind = True
        else:
            self.view = self._system.view(table.state, self._viewer)
        self.over = table.question is None


def rehearse(system: System[S], view: Any) -> Rehearsal[S] | None:
    """Begin to plan the viewer's next activation, if there is any to plan."""
    choice = system.deputy.first_choice(view)
    rehearsal = Rehearsal(system, view, choice) if choice else None
    return rehearsal if rehearsal and rehearsal.options() else None
