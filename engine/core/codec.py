"""A codec decodes one game's states, agendas and actions from JSON."""

from collections.abc import Iterator
from typing import Any, Generic, Union

import msgspec

from engine.core.agenda import Step
from engine.core.awaiting import AwaitDice
from engine.core.errors import IllegalAction
from engine.core.shapes import Action, Concede, Event, S


def _descendants(base: type[object]) -> Iterator[type]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def _leaves(*bases: type) -> tuple[type, ...]:
    """Find the stored classes, which are those under `bases` that have no subclass."""
    found = dict.fromkeys(child for base in bases for child in _descendants(base))
    return tuple(child for child in found if not child.__subclasses__())


def _one_of(*types: type) -> Any:
    return Union[types]  # noqa: UP007 (the members are known only at run time)


class Codec(Generic[S]):
    """A game builds its codec once, after it has imported every module with a stored class.

    The codec finds those classes under the game's own bases. A subclass of a stored class would
    therefore hide it, so shared behaviour goes in a mixin or above those bases.
    """

    def __init__(
        self,
        state: type[S],
        event: type[Event[S]],
        action: type[Action[S]],
        steps: tuple[type[Step[S]], ...],
    ) -> None:
        self.event_types = _leaves(event)
        self.action_types = _leaves(action)
        self.step_types = _leaves(*steps)
        self.any_event = _one_of(*self.event_types)
        self._any_action = _one_of(*self.action_types, Concede)
        self._state = msgspec.json.Decoder(state)
        any_step = _one_of(*self.step_types, AwaitDice)
        self._agenda = msgspec.json.Decoder(list[any_step])  # type: ignore[valid-type]

    def state(self, text: str | bytes | msgspec.Raw) -> S:
        return self._state.decode(text)

    def agenda(self, text: str | bytes | msgspec.Raw) -> list[Step[S]]:
        steps: list[Step[S]] = self._agenda.decode(text)
        return steps

    def action(self, data: object) -> Action[S]:
        """Decode an action from parsed JSON, such as a request's body."""
        try:
            action: Action[S] = msgspec.convert(data, self._any_action)
        except (msgspec.ValidationError, UnicodeError) as fault:
            raise IllegalAction(f"The action is malformed: {fault}.") from fault
        return action
