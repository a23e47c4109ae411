"""The game at a real table: `corrections` of the board, and `orders` for the real pieces."""

from engine.core.agenda import Choice
from engine.core.referee import Order, Referee
from engine.core.shapes import Event
from engine.hunt.base import HuntTable
from engine.hunt.events.corrections import Corrected
from engine.hunt.referee.corrections import KINDS
from engine.hunt.referee.orders import order_for
from engine.hunt.rules.activation import ChooseAction, ChooseHiveModel, ChooseModel
from engine.hunt.state import State


class HuntReferee(Referee[State]):
    kinds = KINDS

    def is_between_actions(self, state: State, choice: Choice[State]) -> bool:
        return isinstance(choice, ChooseModel | ChooseHiveModel | ChooseAction)

    def announce(self, table: HuntTable, seat: str) -> None:
        table.emit(Corrected(seat))

    def has_left(self, state: State, seat: str) -> bool:
        return state.sides[seat].out

    def order(self, state: State, event: Event[State]) -> Order | None:
        return order_for(state, event)
