"""The verbs for which a player names a card: to dig for it, to be rid of it, or to store it."""

from collections.abc import Collection, Sequence
from typing import Literal

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.cards.wording import card_text
from engine.cardgame.events.cards import CardMoved, Shuffled, Stored
from engine.cardgame.events.game import Noted
from engine.cardgame.names import name
from engine.cardgame.state import State, deck, discards, hand, under

Purpose = Literal["seek", "scout", "purge", "store"]
_PROMPTS: dict[Purpose, str] = {
    "seek": "Which card do you dig for? It goes to your hand, and all above it are discarded.",
    "scout": "Which card do you dig for? It goes to your hand, and the rest stay in your deck.",
    "purge": "Which card leaves the game, with all its copies? Your discards rejoin your deck.",
    "store": "Which event do you store? It is played in this character's next combat, or lost.",
}
_VERBS: dict[Purpose, str] = {
    "seek": "Dig for",
    "scout": "Dig for",
    "purge": "Remove",
    "store": "Store",
}


def nameable(state: State, seat: str, purpose: Purpose) -> list[str]:
    if purpose == "store":
        held = (id for id in state.piles[hand(seat)] if state.cards[id].kind == "event")
        return sorted({id for id in held if _is_for_combat(state, id)})
    piles = (deck, hand, discards) if purpose == "purge" else (deck,)
    return sorted({id for pile in piles for id in state.piles[pile(seat)]})


def _is_for_combat(state: State, card: str) -> bool:
    return any({"combat", "dice"} & set(each.timing) for each in state.cards[card].abilities)


def _seek(table: CardTable, seat: str, wanted: str, discarding: bool) -> None:
    table.emit(Noted("named", (seat, wanted)))
    while discarding and (card := table.dice.pick(table.state.piles[deck(seat)])) != wanted:
        table.emit(CardMoved(card, deck(seat), discards(seat)))
    table.emit(CardMoved(wanted, deck(seat), hand(seat)))


def _purge(table: CardTable, seat: str, card: str) -> None:
    table.emit(Noted("purged", (seat, card)))
    for pile in (deck(seat), hand(seat), discards(seat)):
        while card in table.state.piles[pile]:
            table.emit(CardMoved(card, pile))
    table.emit(Shuffled(discards(seat), deck(seat)))


class NameCard(CardAction, frozen=True):
    card: str
    purpose: Purpose

    def label(self, state: State) -> str:
        return f"{_VERBS[self.purpose]} {name(state, self.card)}"

    def detail(self, state: State) -> dict[str, str]:
        return {"text": card_text(state.cards[self.card])}


class ChooseCard(CardChoice, frozen=True):
    purpose: Purpose
    figure: str = ""

    def prompt(self, state: State) -> str:
        return _PROMPTS[self.purpose]

    def is_private(self, state: State) -> bool:
        return True

    def offers(self, state: State) -> Sequence[CardAction]:
        return [NameCard(id, self.purpose) for id in nameable(state, self.seat, self.purpose)]

    def answered(self, table: CardTable, action: CardAction) -> None:
        assert isinstance(action, NameCard)
        if self.purpose == "store":
            table.emit(Stored(self.seat, self.figure, action.card))
        elif self.purpose == "purge":
            _purge(table, self.seat, action.card)
        else:
            _seek(table, self.seat, action.card, discarding=self.purpose == "seek")


def discard_stored(table: CardTable, fighters: Collection[str]) -> None:
    """What lies under those who have just fought, or who have left play, is lost."""
    state = table.state
    for seat in state.players():
        for pile in [each for each in state.piles if each.startswith(under(seat, ""))]:
            figure = pile.removeprefix(under(seat, ""))
            if figure in fighters or figure not in state.figures:
                for card in list(state.piles[pile]):
                    table.emit(CardMoved(card, pile, discards(seat)))
