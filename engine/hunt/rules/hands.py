"""Drawing and discarding Strategy cards (§2.5)."""

from collections.abc import Sequence

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.cards import CardDiscarded, CardDrawn, DiscardsShuffled
from engine.hunt.rules.card_targets import HAND_SIZE
from engine.hunt.state import State


def top_card(table: HuntTable, pile: str) -> str:
    """A card of the deck, for the caller to draw. An empty deck takes its discards back."""
    if not table.state.piles[pile].deck:
        table.emit(DiscardsShuffled(pile))
    return table.dice.pick(table.state.piles[pile].deck)


def draw(table: HuntTable, seat: str, count: int = HAND_SIZE) -> None:
    """Up to `count` cards, and up to the hand's limit. Allies may hold all of a shared deck."""
    side = table.state.sides[seat]
    for name, limit in side.decks.items():
        pile = table.state.piles[name]
        while count and len(side.held(name)) < limit and (pile.deck or pile.discards):
            table.emit(CardDrawn(seat, name, top_card(table, name)))
            count -= 1


class FillHands(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        for seat in table.state.order:
            draw(table, seat)


class Redraw(HuntAction, frozen=True):
    def label(self, state: State) -> str:
        return "Discard them all and draw again"


class ChooseRedraw(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "Do you keep your opening hand? You must keep a second one."

    def options(self, state: State) -> Sequence[Answer]:
        return [Decline(offer="redraw"), Redraw()]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Redraw):
            for card in list(table.state.sides[self.seat].hand):
                table.emit(CardDiscarded(self.seat, card))
            draw(table, self.seat)


class Discard(HuntAction, frozen=True):
    card: str

    def label(self, state: State) -> str:
        return f"Discard “{state.cards[self.card].name}”"


class ChooseDiscard(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "The turn is over. Do you discard a card, to draw another?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Decline(offer="discard"), *map(Discard, dict.fromkeys(state.sides[self.seat].hand))]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Discard):
            table.emit(CardDiscarded(self.seat, action.card))


def draw_extra(table: HuntTable, seat: str, card: str, count: int) -> None:
    """Draw from the deck that `card` came from, and then discard down to the hand's limit."""
    name = table.state.sides[seat].pile_of(card)
    pile = table.state.piles[name]
    for _ in range(min(count, len(pile.deck) + len(pile.discards))):
        table.emit(CardDrawn(seat, name, top_card(table, name)))
    table.then(ChooseSurplus(seat, name))


class ChooseSurplus(HuntChoice, frozen=True):
    pile: str

    def prompt(self, state: State) -> str:
        return f"You may hold only {state.sides[self.seat].decks[self.pile]}. Which card goes?"

    def options(self, state: State) -> Sequence[Answer]:
        side = state.sides[self.seat]
        held = side.held(self.pile)
        return [*map(Discard, dict.fromkeys(held))] if len(held) > side.decks[self.pile] else []

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, Discard)
        table.emit(CardDiscarded(self.seat, action.card))
        table.then(self)
