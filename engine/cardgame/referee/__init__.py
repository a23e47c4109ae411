"""The game at a real table: `corrections` of what is in play, and `orders` for the real cards."""

from engine.cardgame.base import CardTable
from engine.cardgame.referee.corrections import KINDS, Corrected
from engine.cardgame.referee.orders import order_for
from engine.cardgame.rules.turn import Act
from engine.cardgame.state import State
from engine.core.agenda import Choice
from engine.core.referee import Order, Referee
from engine.core.shapes import Event


class CardReferee(Referee[State]):
    kinds = KINDS

    def is_between_actions(self, state: State, choice: Choice[State]) -> bool:
        return isinstance(choice, Act)

    def announce(self, table: CardTable, seat: str) -> None:
        table.emit(Corrected(seat))

    def has_left(self, state: State, seat: str) -> bool:
        return state.sides[seat].out

    def order(self, state: State, event: Event[State]) -> Order | None:
        return order_for(state, event)
