"""Cards change piles, items change hands, and effects begin and end."""

from bisect import insort
from copy import copy
from typing import Self

from engine.cardgame.base import CardEvent, PublicEvent
from engine.cardgame.names import name
from engine.cardgame.state import Boost, Figure, Item, Place, State, Timer, deck, discards, hand
from engine.core.shapes import Viewer

_ITEM_MARKS = {
    ("empty", True): "is out of ammunition",
    ("empty", False): "is reloaded",
    ("damaged", True): "is damaged",
    ("damaged", False): "is repaired",
    ("deployed", True): "is set up and watching",
    ("spent", False): "is ready again",
}


class Drawn(CardEvent, frozen=True):
    reveals = True
    seat: str
    card: str = ""

    def apply(self, state: State) -> None:
        state.piles[deck(self.seat)].remove(self.card)
        insort(state.piles[hand(self.seat)], self.card)

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else type(self)(self.seat)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} draw {name(state, self.card)}." if self.card else ""


class Dealt(CardEvent, frozen=True):
    """A face-down deck is made up. Nobody sees of what."""

    pile: str
    cards: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.piles[self.pile] = sorted(self.cards)


class CardMoved(PublicEvent, frozen=True):
    """Face up, from one pile to another. No pile means the table, or outside the game."""

    reveals = True
    card: str
    source: str = ""
    to: str = ""

    def apply(self, state: State) -> None:
        if self.source:
            state.piles[self.source].remove(self.card)
        if self.to:
            insort(state.piles[self.to], self.card)

    def narrate(self, state: State) -> str:
        seat = self.source.partition(":")[0]
        if (self.source, self.to) == (hand(seat), discards(seat)):
            return f"{name(state, seat)} discard {name(state, self.card)}."
        return ""


class Shuffled(PublicEvent, frozen=True):
    source: str
    to: str

    def apply(self, state: State) -> None:
        state.piles[self.to] = sorted(state.piles[self.to] + state.piles[self.source])
        state.piles[self.source] = []

    def narrate(self, state: State) -> str:
        seat, _, pile = self.source.partition(":")
        if not pile:
            return "The Alien combat deck is reshuffled."
        return f"{name(state, seat)} shuffle their {pile} into their deck."


class NothingFound(PublicEvent, frozen=True):
    reveals = True
    seat: str

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} find nothing."


def _holder(state: State, id: str) -> Figure | Place:
    return state.figures.get(id) or state.places[id]


def _let_go(state: State, item: Item) -> None:
    holder = _holder(state, item.at)
    holder.items = tuple(id for id in holder.items if id != item.id)


class ItemFound(PublicEvent, frozen=True):
    item: Item

    def apply(self, state: State) -> None:
        state.numbered += 1
        state.items[self.item.id] = copy(self.item)
        _holder(state, self.item.at).items += (self.item.id,)

    def narrate(self, state: State) -> str:
        verb = "finds" if state.turn else "starts with"
        return f"{name(state, self.item.at)} {verb} {name(state, self.item.card)}."


class ItemMoved(PublicEvent, frozen=True):
    item: str
    to: str

    def apply(self, state: State) -> None:
        item = state.items[self.item]
        _let_go(state, item)
        item.at, item.held_by = self.to, ""
        _holder(state, self.to).items += (self.item,)

    def narrate(self, state: State) -> str:
        where = "lies at" if self.to in state.places else "goes to"
        return f"{name(state, self.item)} {where} {name(state, self.to)}."


class ItemLost(PublicEvent, frozen=True):
    item: str

    def apply(self, state: State) -> None:
        _let_go(state, state.items.pop(self.item))

    def narrate(self, state: State) -> str:
        return f"{name(state, self.item)} leaves play."


class ItemMarked(PublicEvent, frozen=True):
    item: str
    mark: str
    on: bool = True

    def apply(self, state: State) -> None:
        item = state.items[self.item]
        item.marks = tuple(m for m in item.marks if m != self.mark) + (self.mark,) * self.on

    def narrate(self, state: State) -> str:
        news = _ITEM_MARKS.get((self.mark, self.on))
        return f"{name(state, self.item)} {news}." if news else ""


class RopeHeld(PublicEvent, frozen=True):
    item: str
    by: str = ""

    def apply(self, state: State) -> None:
        state.items[self.item].held_by = self.by

    def narrate(self, state: State) -> str:
        if self.by:
            return f"{name(state, self.by)} holds a rope."
        return f"{name(state, state.items[self.item].held_by)} lets go of the rope."


class Boosted(PublicEvent, frozen=True):
    """An effect begins, or one that is there is changed."""

    boost: Boost

    def apply(self, state: State) -> None:
        state.numbered += self.boost.id not in state.boosts
        state.boosts[self.boost.id] = copy(self.boost)


class BoostEnded(PublicEvent, frozen=True):
    boost: str

    def apply(self, state: State) -> None:
        del state.boosts[self.boost]

    def narrate(self, state: State) -> str:
        return f"{name(state, self.boost)} ends." if state.boosts[self.boost].home else ""


class TimerSet(PublicEvent, frozen=True):
    timer: Timer

    def apply(self, state: State) -> None:
        state.numbered += self.timer.id not in state.timers
        state.timers[self.timer.id] = copy(self.timer)

    def narrate(self, state: State) -> str:
        return f"The {self.timer.kind} is due in turn {self.timer.due}."


class TimerEnded(PublicEvent, frozen=True):
    timer: str

    def apply(self, state: State) -> None:
        del state.timers[self.timer]
