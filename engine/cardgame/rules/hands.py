"""The Discard and Draw round, and the size of a hand."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.cards import CardMoved, Drawn, Shuffled
from engine.cardgame.events.game import Tallied
from engine.cardgame.names import name
from engine.cardgame.rules.stats import mains, side_boosts, tags
from engine.cardgame.state import State, deck, discards, hand


def hand_size(state: State, seat: str) -> int:
    """A pack's hand may shrink, and never grows."""
    side = state.sides[seat]
    modifiers = [m for figure in mains(state, seat) for m in state.card(figure).modifiers]
    modifiers += [m for boost in side_boosts(state, seat) for m in boost.modifiers]
    changes = [modifier.amount for modifier in modifiers if modifier.stat == "hand"]
    changes += [state.base.adaptable_hand for f in state.of(seat) if "Adaptable" in tags(state, f)]
    changes += [1 for deed in side.deeds if deed.startswith("learnt:")]
    if side.party in ("blooded", "unblooded"):
        changes = [change for change in changes if change < 0]
    return max(0, side.hand_size + sum(changes))


def draw(table: CardTable, seat: str, count: int) -> None:
    cards = table.state.piles.get(deck(seat), [])
    for _ in range(min(count, len(cards))):
        table.emit(Drawn(seat, table.dice.pick(cards)))


def refill(table: CardTable, seat: str) -> None:
    draw(table, seat, hand_size(table.state, seat) - len(table.state.piles[hand(seat)]))


def in_hand(state: State, seat: str) -> list[str]:
    """Each different card once."""
    return list(dict.fromkeys(state.piles.get(hand(seat), ())))


class Discard(CardAction, frozen=True):
    card: str

    def label(self, state: State) -> str:
        return f"Discard {name(state, self.card)}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(CardMoved(self.card, hand(seat), discards(seat)))


class Recycle(CardAction, frozen=True):
    def label(self, state: State) -> str:
        return f"Shuffle the discards into a new deck (hand size −{state.base.recycling_cost})"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(Shuffled(discards(seat), deck(seat)))
        table.emit(Tallied(seat, "hand_size", -table.state.base.recycling_cost))


def offers(state: State, seat: str) -> list[CardAction]:
    found: list[CardAction] = [Discard(card) for card in in_hand(state, seat)]
    if not state.piles[deck(seat)] and state.piles[discards(seat)] and hand_size(state, seat):
        found.append(Recycle())
    return found
