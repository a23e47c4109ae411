"""The game at a real table: `corrections` of the board, and `orders` for the real pieces."""

from engine.core.agenda import Choice
from engine.core.referee import Order, Referee
from engine.core.shapes import Event
from engine.skirmish.base import SkirmishTable
from engine.skirmish.referee.corrections import KINDS
from engine.skirmish.referee.events import Corrected
from engine.skirmish.referee.orders import order_for
from engine.skirmish.rules.activation import ChooseDeed
from engine.skirmish.rules.rounds import ChooseCharacter
from engine.skirmish.state import State


class SkirmishReferee(Referee[State]):
    kinds = KINDS

    def is_between_actions(self, state: State, choice: Choice[State]) -> bool:
        return isinstance(choice, ChooseCharacter | ChooseDeed)

    def announce(self, table: SkirmishTable, seat: str) -> None:
        table.emit(Corrected(seat))

    def order(self, state: State, event: Event[State]) -> Order | None:
        return order_for(state, event)
