"""Cards change piles, items change hands, and effects begin and end."""

from bisect import insort
from copy import copy
from typing import Self

from engine.cardgame.base import CardEvent, PublicEvent
from engine.cardgame.cards.wording import effects_text
from engine.cardgame.names import name, names
from engine.cardgame.state import (
    Boost,
    Figure,
    Item,
    Place,
    State,
    Timer,
    deck,
    discards,
    hand,
    under,
)
from engine.core.shapes import Viewer

_ITEM_MARKS = {
    ("empty", True): "is out of ammunition",
    ("empty", False): "is reloaded",
    ("damaged", True): "is damaged",
    ("damaged", False): "is repaired",
    ("deployed", True): "is set up and watching",
    ("spent", False): "is ready again",
}
_TIMERS = {
    "gas": "Nerve gas spreads from {place}",
    "charge": "A charge goes off in {place}",
    "weld": "A way out of {place} is welded shut",
    "explosion": "{place} explodes",
    "self-destruct": "A Predator's Self Destruct goes off",
    "sequence": "The station blows up",
    "repair": "{item} works again",
    "vacuum": "{place} is opened to vacuum",
    "ghost": "A Ghost Image fades",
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
        held = self.source == hand(seat) or self.source.startswith(under(seat, ""))
        if held and self.to == discards(seat):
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


def use_text(
    state: State, card: str, source: str, figure: str, target: str, other: str = ""
) -> str:
    """Which card is used, by or on whom, and at what."""
    aim = f" ({names(state, filter(None, (target, other)))})" if target else ""
    if source:
        means = "" if source == figure else f" with {name(state, card)}"
        return f"{name(state, figure)}{means}{aim}"
    return name(state, card) + (f" on {name(state, figure)}" if figure else "") + aim


class CardUsed(PublicEvent, frozen=True):
    """An event is played, or a card in play is used. What it does follows as further events."""

    seat: str
    card: str
    ability: int = 0
    source: str = ""
    figure: str = ""
    target: str = ""
    other: str = ""
    again: bool = False

    def narrate(self, state: State) -> str:
        verb = "go on with" if self.again else "play"
        lead = "" if self.source else f"{name(state, self.seat)} {verb} "
        used = use_text(state, self.card, self.source, self.figure, self.target, self.other)
        return f"{lead}{used}: {effects_text(state.abilities(self.seat, self.card)[self.ability])}."


class Stored(CardEvent, frozen=True):
    """An event goes from a hand to lie face down under a character."""

    seat: str
    figure: str
    card: str = ""

    def apply(self, state: State) -> None:
        state.piles[hand(self.seat)].remove(self.card)
        insort(state.piles.setdefault(under(self.seat, self.figure), []), self.card)

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else type(self)(self.seat, self.figure)

    def narrate(self, state: State) -> str:
        card = name(state, self.card) if self.card else "a card"
        return f"{name(state, self.seat)} store {card} under {name(state, self.figure)}."


class HandShown(CardEvent, frozen=True):
    reveals = True
    seat: str
    to: str
    cards: tuple[str, ...] = ()

    def redact(self, viewer: Viewer) -> Self:
        known = viewer.knows(self.seat) or viewer.knows(self.to)
        return self if known else type(self)(self.seat, self.to)

    def narrate(self, state: State) -> str:
        cards = f": {names(state, self.cards)}" if self.cards else ""
        return f"{name(state, self.seat)} show their hand to {name(state, self.to)}{cards}."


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


class ItemCopied(PublicEvent, frozen=True):
    item: str
    card: str

    def apply(self, state: State) -> None:
        state.items[self.item].copies = self.card

    def narrate(self, state: State) -> str:
        return f"{name(state, self.item)} works as {name(state, self.card)}."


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


def timer_text(state: State, timer: Timer) -> str:
    place = name(state, timer.place) if timer.place in state.places else "a lost location"
    other = name(state, timer.other) if timer.other in state.items else "An item"
    when = "as combat starts in" if timer.is_early else "at the end of"
    return f"{_TIMERS[timer.kind].format(place=place, item=other)} {when} turn {timer.due}"


class TimerSet(PublicEvent, frozen=True):
    timer: Timer

    def apply(self, state: State) -> None:
        state.numbered += self.timer.id not in state.timers
        state.timers[self.timer.id] = copy(self.timer)

    def narrate(self, state: State) -> str:
        return f"{timer_text(state, self.timer)}."


class TimerEnded(PublicEvent, frozen=True):
    timer: str

    def apply(self, state: State) -> None:
        del state.timers[self.timer]
