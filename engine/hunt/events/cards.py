"""Cards change hands. Discards are public; hands are not."""

from typing import Self

from engine.core.shapes import Viewer
from engine.hunt.base import HuntEvent, PublicEvent
from engine.hunt.cards.loading import ENVIRONMENT
from engine.hunt.names import side_name
from engine.hunt.state import State


class CardDrawn(HuntEvent, frozen=True):
    reveals = True
    seat: str
    pile: str
    card: str = ""

    def apply(self, state: State) -> None:
        state.piles[self.pile].deck.remove(self.card)
        state.sides[self.seat].hand.append(self.card)

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else type(self)(self.seat, self.pile)

    def narrate(self, state: State) -> str:
        if not self.card:
            return ""
        return f"{side_name(state, self.seat)} draw {state.cards[self.card].name}."


def _discard(state: State, seat: str, card: str) -> None:
    side = state.sides[seat]
    side.hand.remove(card)
    state.piles[side.pile_of(card)].discards.append(card)


class CardDiscarded(PublicEvent, frozen=True):
    reveals = True
    seat: str
    card: str

    def apply(self, state: State) -> None:
        _discard(state, self.seat, self.card)

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} discard {state.cards[self.card].name}."


class DiscardsShuffled(PublicEvent, frozen=True):
    pile: str

    def apply(self, state: State) -> None:
        pile = state.piles[self.pile]
        pile.deck, pile.discards = sorted(pile.deck + pile.discards), []

    def narrate(self, state: State) -> str:
        return f"The discards are shuffled back into the {state.piles[self.pile].name}."


class CardAnnounced(PublicEvent, frozen=True):
    seat: str

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} announce a card."


class CardPlayed(PublicEvent, frozen=True):
    reveals = True
    seat: str
    card: str

    def apply(self, state: State) -> None:
        _discard(state, self.seat, self.card)
        state.sides[self.seat].plays += 1

    def narrate(self, state: State) -> str:
        card = state.cards[self.card]
        return f"{side_name(state, self.seat)} play “{card.name}”, which reads: “{card.text}”"


class EnvironmentDrawn(PublicEvent, frozen=True):
    reveals = True
    card: str

    def apply(self, state: State) -> None:
        pile = state.piles[ENVIRONMENT]
        pile.deck.remove(self.card)
        pile.discards.append(self.card)
        state.environment = self.card

    def narrate(self, state: State) -> str:
        card = state.cards[self.card]
        return f"Aboard the ship: “{card.name}”. {card.text}"
