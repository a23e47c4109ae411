"""Characters and their markers arrive, move, suffer and leave."""

from copy import copy
from typing import Literal, Self

from msgspec import structs

from engine.cardgame.base import CardEvent, PublicEvent
from engine.cardgame.names import name, names
from engine.cardgame.state import Figure, Marker, State
from engine.core.shapes import Viewer
from engine.core.wording import counted

_MARKS = {
    "dishonoured": "is dishonoured",
    "storming": "begins a hormone storm",
    "faltering": "will miss the next readying",
}


class Entered(PublicEvent, frozen=True):
    figure: Figure

    def apply(self, state: State) -> None:
        state.numbered += 1
        state.figures[self.figure.id] = copy(self.figure)

    def narrate(self, state: State) -> str:
        figure = self.figure
        who = name(state, figure.card) + (" token" if figure.role == "token" else "")
        tokens = f" with {counted(figure.tokens, 'token')}" if figure.tokens else ""
        return f"{who} enters play at {name(state, figure.place)}{tokens}." if state.turn else ""


class Left(PublicEvent, frozen=True):
    """Out of play alive: evacuated, merged into a group, or withdrawn."""

    figure: str
    how: Literal["", "evacuated", "sacrificed"] = ""

    def apply(self, state: State) -> None:
        del state.figures[self.figure]

    def narrate(self, state: State) -> str:
        news = "is evacuated" if self.how == "evacuated" else "gives itself for the Queen"
        return f"{name(state, self.figure)} {news}." if self.how else ""


class Killed(PublicEvent, frozen=True):
    highlight = "kill"
    figure: str

    def apply(self, state: State) -> None:
        del state.figures[self.figure]

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is killed."


class Became(PublicEvent, frozen=True):
    figure: str
    card: str
    home: str = ""
    token: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        figure.card, figure.home, figure.damage = self.card, self.home, 0
        figure.role = "token" if self.token else ""

    def narrate(self, state: State) -> str:
        token = " token" if self.token else ""
        return f"{name(state, self.figure)} becomes {name(state, self.card)}{token}."


class Moved(PublicEvent, frozen=True):
    pieces: tuple[str, ...]
    """Figures or markers."""
    to: str
    cost: int = 0

    def apply(self, state: State) -> None:
        for id in self.pieces:
            piece = state.figures.get(id) or state.markers[id]
            piece.place = self.to
            piece.moved += self.cost

    def narrate(self, state: State) -> str:
        verb = "moves" if len(self.pieces) == 1 else "move"
        who = names(state, self.pieces)
        return f"{who[0].upper()}{who[1:]} {verb} to {name(state, self.to)}."


class Rotated(PublicEvent, frozen=True):
    figures: tuple[str, ...]
    on: bool = True

    def apply(self, state: State) -> None:
        for id in self.figures:
            state.figures[id].rotated = self.on


class Marked(PublicEvent, frozen=True):
    figure: str
    mark: str
    on: bool = True

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        figure.marks = tuple(m for m in figure.marks if m != self.mark) + (self.mark,) * self.on

    def narrate(self, state: State) -> str:
        news = _MARKS.get(self.mark) if self.on else None
        return f"{name(state, self.figure)} {news}." if news else ""


class Hurt(PublicEvent, frozen=True):
    figure: str
    amount: int
    """Damage counters, or, below zero, healing."""

    def apply(self, state: State) -> None:
        state.figures[self.figure].damage += self.amount

    def narrate(self, state: State) -> str:
        verb = "suffers" if self.amount > 0 else "heals"
        return f"{name(state, self.figure)} {verb} {abs(self.amount)} damage."


class TokenKilled(PublicEvent, frozen=True):
    highlight = "kill"
    figure: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        figure.tokens, figure.damage = figure.tokens - 1, 0

    def narrate(self, state: State) -> str:
        return f"A token on {name(state, self.figure)} is killed."


class TokensChanged(PublicEvent, frozen=True):
    figure: str
    amount: int

    def apply(self, state: State) -> None:
        state.figures[self.figure].tokens += self.amount

    def narrate(self, state: State) -> str:
        verb = "gains" if self.amount > 0 else "gives up"
        return f"{name(state, self.figure)} {verb} {counted(abs(self.amount), 'token')}."


class ControlChanged(PublicEvent, frozen=True):
    figure: str
    seat: str = ""

    def apply(self, state: State) -> None:
        state.figures[self.figure].seat = self.seat

    def narrate(self, state: State) -> str:
        who = name(state, self.seat) if self.seat else "nobody"
        return f"{name(state, self.figure)} now follows {who}."


class CaptorChanged(PublicEvent, frozen=True):
    figure: str
    captor: str = ""

    def apply(self, state: State) -> None:
        state.figures[self.figure].captor = self.captor

    def narrate(self, state: State) -> str:
        fate = f"the captive of {name(state, self.captor)}" if self.captor else "free"
        return f"{name(state, self.figure)} is {fate}."


class RivalChanged(PublicEvent, frozen=True):
    figure: str
    rival: str = ""

    def apply(self, state: State) -> None:
        state.figures[self.figure].rival = self.rival


class WentHidden(CardEvent, frozen=True):
    figure: str
    markers: tuple[str, ...]
    real: str = ""
    seat: str = ""

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        state.numbered += len(self.markers)
        for id in self.markers:
            state.markers[id] = Marker(id, figure.id, figure.place, figure.moved)
        figure.place, state.real[figure.id] = "", self.real

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else structs.replace(self, real="")

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} hides among {counted(len(self.markers), 'marker')}."


class MarkerSplit(CardEvent, frozen=True):
    """A new marker joins an old one. If the old one was the true one, either may now be."""

    marker: str
    new: str
    seat: str
    real: str = ""

    def apply(self, state: State) -> None:
        old = state.markers[self.marker]
        state.numbered += 1
        state.markers[self.new] = structs.replace(old, id=self.new)
        state.real[old.figure] = self.real

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else structs.replace(self, real="")

    def narrate(self, state: State) -> str:
        return f"A new marker joins {name(state, self.marker)}."


class MarkersSwapped(PublicEvent, frozen=True):
    """An attack on either now falls on the marker that has taken its place."""

    one: str
    other: str

    def apply(self, state: State) -> None:
        one, other = state.markers[self.one], state.markers[self.other]
        one.place, other.place = other.place, one.place
        swap = {self.one: self.other, self.other: self.one}
        state.attacks = tuple(
            structs.replace(attack, target=swap.get(attack.target, attack.target))
            for attack in state.attacks
        )

    def narrate(self, state: State) -> str:
        return f"The {names(state, (self.one, self.other))} change places."


class Revealed(PublicEvent, frozen=True):
    reveals = True
    marker: str

    def apply(self, state: State) -> None:
        marker = state.markers[self.marker]
        figure = state.figures[marker.figure]
        figure.place, figure.moved = marker.place, marker.moved
        del state.real[figure.id]
        for each in state.markers_of(figure.id):
            del state.markers[each.id]
        state.attacks = tuple(
            structs.replace(attack, target=figure.id) if attack.target == marker.id else attack
            for attack in state.attacks
        )

    def narrate(self, state: State) -> str:
        marker = state.markers[self.marker]
        return f"{name(state, marker.figure)} is revealed at {name(state, marker.place)}."


class DecoyRemoved(PublicEvent, frozen=True):
    reveals = True
    marker: str

    def apply(self, state: State) -> None:
        del state.markers[self.marker]

    def narrate(self, state: State) -> str:
        return f"The {name(state, self.marker)} was a decoy."
