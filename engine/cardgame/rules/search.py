"""The Search round: finding items, Supporting Characters and the Data Chip."""

from collections.abc import Sequence

from msgspec import structs

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.cards.shapes import Card
from engine.cardgame.events.cards import Boosted, CardMoved, Drawn, NothingFound
from engine.cardgame.events.figures import Marked
from engine.cardgame.events.game import Happened, Noted
from engine.cardgame.names import name
from engine.cardgame.rules.basics import rotate
from engine.cardgame.rules.custody import bring_in, capture
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.items import CHIP, can_carry, equip
from engine.cardgame.rules.station import is_powered
from engine.cardgame.rules.stats import boosts_at, can_act, is_a, meets
from engine.cardgame.state import Boost, Figure, State, deck, discards, hand

JUST_FOUND = "just-found"
_COVERS = {"item": "hides-items", "supporting": "hides-people"}


def _covers(state: State, figure: Figure, *kinds: str) -> list[Boost]:
    """The cards that make a find at its location take two searches."""
    return [boost for kind in kinds for boost in boosts_at(state, figure.place, _COVERS[kind])]


def yields(state: State, figure: Figure, kind: str) -> bool:
    """Whether one search by `figure` can now find an item, or a Supporting Character."""
    if kind == "item" and boosts_at(state, figure.place, "barren"):
        return False
    return all(figure.seat in boost.notes for boost in _covers(state, figure, kind))


def survives_in_hives(card: Card) -> bool:
    """In a Hive location, only those who sleep or are cocooned are left to be found."""
    return not {"drowsy", "cocooned"}.isdisjoint(card.traits)


def can_live_at(state: State, card: Card, place: str) -> bool:
    return not state.places[place].hives or survives_in_hives(card)


def _can_find(state: State, figure: Figure, id: str) -> bool:
    card = state.cards[id]
    in_play = [f.card for f in state.figures.values()] + [i.card for i in state.items.values()]
    if card.unique and id in in_play:
        return False
    if card.kind not in _COVERS or not yields(state, figure, card.kind):
        return False
    if card.kind == "supporting":
        return can_live_at(state, card, figure.place)
    return can_carry(state, figure, card)


def turn_up(table: CardTable, figure: Figure, card: str, pile: str) -> None:
    """Marines control the characters that they find, and Aliens capture them."""
    state, seat = table.state, figure.seat
    table.emit(CardMoved(card, pile))
    for cover in _covers(state, figure, state.cards[card].kind):
        table.emit(
            Boosted(structs.replace(cover, notes=tuple(s for s in cover.notes if s != seat)))
        )
    if state.cards[card].kind == "item":
        equip(table, figure, card, discards(seat))
        return
    faction = state.faction(seat)
    found = bring_in(
        table, card, seat if faction == "marines" else "", figure.place, discards(seat)
    )
    if faction == "aliens" and not found.captor:
        capture(table, found, seat)
    table.emit(Marked(found.id, JUST_FOUND))


def gathered(state: State, figure: Figure) -> list[str]:
    """All the Supporting Characters in its player's hand that it could find."""
    held = [id for id in state.piles[hand(figure.seat)] if state.cards[id].kind == "supporting"]
    able = [
        id for id in held if meets(state, figure, state.cards[id]) and _can_find(state, figure, id)
    ]
    return [id for at, id in enumerate(able) if not (state.cards[id].unique and id in able[:at])]


def gather(table: CardTable, figure: Figure) -> None:
    for card in gathered(table.state, figure):
        turn_up(table, figure, card, hand(figure.seat))


def dig(table: CardTable, figure: Figure, count: int) -> None:
    """Of the top cards of the deck, Supporting Characters are found and the others discarded."""
    state, pile = table.state, deck(figure.seat)
    for _ in range(min(count, len(state.piles[pile]))):
        card = table.dice.pick(state.piles[pile])
        if state.cards[card].kind == "supporting" and _can_find(state, figure, card):
            turn_up(table, figure, card, pile)
        else:
            table.emit(CardMoved(card, pile, discards(figure.seat)))


def _is_called(card: Card, wanted: str) -> bool:
    words = {*card.tags, *(word for need in card.needs for word in need.split("|"))}
    if card.kind == "supporting":
        words = {"Supporting"}
    return not words.isdisjoint(wanted.split("|"))


def findable(state: State, figure: Figure, wanted: str) -> list[str]:
    """The cards of its player's deck that `figure` could turn up in a search for `wanted`."""
    fitting = (id for id in state.piles[deck(figure.seat)] if _is_called(state.cards[id], wanted))
    return [card for card in fitting if _can_find(state, figure, card)]


def find_in_deck(table: CardTable, figure: Figure, wanted: str) -> None:
    """The first card that fits, which in a shuffled deck is any of them."""
    if cards := findable(table.state, figure, wanted):
        turn_up(table, figure, table.dice.pick(cards), deck(figure.seat))
    else:
        table.emit(NothingFound(figure.seat))


class Fetch(CardAction, frozen=True):
    figure: str
    card: str

    def label(self, state: State) -> str:
        return f"Take {name(state, self.card)}"

    def perform(self, table: CardTable, seat: str) -> None:
        turn_up(table, table.state.figures[self.figure], self.card, deck(seat))


class TakeToHand(CardAction, frozen=True):
    card: str

    def label(self, state: State) -> str:
        return f"Take {name(state, self.card)}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(Drawn(seat, self.card))


class ChooseFromDeck(CardChoice, frozen=True):
    figure: str
    position: str
    """Whose items may be found. With none, any card goes to the hand."""

    def prompt(self, state: State) -> str:
        if not self.position:
            return "Choose a card from your deck for your hand."
        return f"Choose an item from your deck for {name(state, self.figure)}."

    def is_private(self, state: State) -> bool:
        return True

    def offers(self, state: State) -> Sequence[CardAction]:
        if not self.position:
            return [TakeToHand(card) for card in dict.fromkeys(state.piles[deck(self.seat)])]
        return [
            Fetch(self.figure, card)
            for card in dict.fromkeys(state.piles[deck(self.seat)])
            if (state.cards[card].kind, state.cards[card].position) == ("item", self.position)
            and _can_find(state, state.figures[self.figure], card)
        ]

    def lapse(self, table: CardTable) -> None:
        table.emit(NothingFound(self.seat))


class Search(CardAction, frozen=True):
    figure: str
    card: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to find {name(state, self.card)}"

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        rotate(table, figure)
        turn_up(table, figure, self.card, hand(seat))


class Rummage(CardAction, frozen=True):
    """The first of the two searches that a find takes under Hidden or Hidey Hole."""

    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to begin a search"

    def detail(self, state: State) -> dict[str, str]:
        return {"text": "A find here takes two searches. Your next one here can make it."}

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        table.emit(Noted("rummaged", (figure.id, figure.place)))
        rotate(table, figure)
        for cover in _covers(table.state, figure, *_COVERS):
            if seat not in cover.notes:
                table.emit(Boosted(structs.replace(cover, notes=(*cover.notes, seat))))


class FindChip(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to find the Data Chip"

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        rotate(table, figure)
        table.emit(Happened("chip-found"))
        equip(table, figure, CHIP)


def _finds_chip(state: State, figure: Figure) -> bool:
    if "chip-found" in state.facts or state.places[figure.place].card != "operations":
        return False
    if state.terms.id == "pest-control":
        return is_powered(state) and is_a(state, figure, "Main")
    return figure.card == "company-official" and len(state.seats_of("marines")) > 1


def offers(state: State, seat: str) -> list[CardAction]:
    found: list[CardAction] = []
    cards = [c for c in in_hand(state, seat) if state.cards[c].kind in ("item", "supporting")]
    for figure in state.of(seat):
        if figure.place and figure.role != "token" and can_act(state, figure):
            able = (card for card in cards if meets(state, figure, state.cards[card]))
            found += [Search(figure.id, card) for card in able if _can_find(state, figure, card)]
            found += [FindChip(figure.id)] * _finds_chip(state, figure)
            if any(seat not in cover.notes for cover in _covers(state, figure, *_COVERS)):
                found.append(Rummage(figure.id))
    return found
