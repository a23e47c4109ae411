"""Formations, with which teammates may fall in (Pest Control)."""

from msgspec import structs

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.cards import Boosted
from engine.cardgame.events.game import Noted, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import end_boost
from engine.cardgame.state import Boost, State


def break_formation(table: CardTable, boost: Boost, seat: str) -> None:
    """The card is discarded when the last player has broken from it."""
    if seats := tuple(each for each in boost.seats if each != seat):
        table.emit(Boosted(structs.replace(boost, seats=seats)))
    else:
        end_boost(table, boost)


class Formation(CardAction, frozen=True):
    boost: str
    joins: bool

    def label(self, state: State) -> str:
        return f"{'Fall in with' if self.joins else 'Break'} {name(state, self.boost)}"

    def perform(self, table: CardTable, seat: str) -> None:
        boost = table.state.boosts[self.boost]
        table.emit(Noted("fell-in" if self.joins else "broke", (seat, boost.card)))
        table.emit(UsedUp(f"{seat}:{boost.id}"))
        if self.joins:
            table.emit(Boosted(structs.replace(boost, seats=(*boost.seats, seat))))
        else:
            break_formation(table, boost, seat)


def formations(state: State, seat: str) -> list[Formation]:
    standing = [boost for boost in state.boosts.values() if "formation" in boost.traits]
    formed = any(seat in boost.seats for boost in standing)
    return [
        Formation(boost.id, joins=not formed)
        for boost in standing
        if f"{seat}:{boost.id}" not in state.used
        if seat in boost.seats or (not formed and state.allied(seat, boost.owner))
    ]
