"""Models arrive, move, show themselves and hide."""

from typing import Self

from msgspec import UNSET, structs

from engine.core.phrases import Phrases, Worded
from engine.core.shapes import Viewer
from engine.hunt.base import HuntEvent, PublicEvent
from engine.hunt.names import name, ping_name
from engine.hunt.state import Figure, State


class Deployed(HuntEvent, frozen=True):
    """A Ping! token is placed. Tokens are numbered as they are placed, so the id tells nothing."""

    id: str
    seat: str
    size: int
    tile: str
    kit: str = ""

    def apply(self, state: State) -> None:
        side = state.sides[self.seat]
        side.reserve.remove(self.kit)
        state.numbered += 1
        state.put(Figure(self.id, self.seat, side.team, self.kit, self.size, self.tile))

    def redact(self, viewer: Viewer) -> Self:
        if viewer.knows(self.seat):
            return self
        return type(self)(self.id, self.seat, self.size, self.tile)

    def narrate(self, state: State) -> str:
        return f"{ping_name(state, self.seat, self.id)} deploys in {state.board.name(self.tile)}."


class Hatched(PublicEvent, frozen=True):
    figure: Figure

    def apply(self, state: State) -> None:
        state.numbered += 1
        state.put(self.figure)

    def narrate(self, state: State) -> str:
        figure = self.figure
        return f"{state.kits[figure.kit].name} #{figure.id} hatches in {figure.tile}."


class GunSetUp(PublicEvent, frozen=True):
    figure: Figure
    carrier: str = ""
    """The Power Loader that it came from, if not from the force's own stock."""

    def apply(self, state: State) -> None:
        if self.carrier:
            cargo = list(state.figures[self.carrier].cargo)
            cargo.remove(self.figure.kit)
            state.change(self.carrier, cargo=tuple(cargo))
        else:
            state.sides[self.figure.seat].guns.remove(self.figure.kit)
        state.numbered += 1
        state.put(self.figure)

    def narrate(self, state: State) -> str:
        return f"Sentry Gun #{self.figure.id} is set up in {state.board.name(self.figure.tile)}."


class GunLifted(PublicEvent, frozen=True):
    gun: str
    carrier: str

    def apply(self, state: State) -> None:
        kit = state.take(self.gun).kit
        state.change(self.carrier, cargo=(*state.figures[self.carrier].cargo, kit))

    def narrate(self, state: State) -> str:
        return f"{name(state, self.carrier)} picks up {name(state, self.gun)}."


class Moved(Worded, PublicEvent, frozen=True):
    figure: str
    path: tuple[str, ...]
    how: str = "moves"
    """The verb for a move that is not an ordinary one."""
    phrases: Phrases = UNSET

    worded = ("how",)

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        own_steps = self.how == "moves" or state.is_active(self.figure)
        moved = figure.moved + len(self.path) * own_steps
        state.put(structs.replace(figure, tile=self.path[-1], moved=moved))

    def narrate(self, state: State) -> str:
        place = state.board.name
        by = f" through {place(self.path[0])}" if len(self.path) > 1 else ""
        return f"{name(state, self.figure)} {self.how}{by} to {place(self.path[-1])}."


class Revealed(HuntEvent, frozen=True):
    reveals = True
    figure: str
    kit: str
    seat: str
    swap: str = ""
    """Under Team Tactics and Pack Hunt: the token that had this kit, and now takes the other."""

    def apply(self, state: State) -> None:
        if self.swap:
            state.change(self.swap, kit=state.figures[self.figure].kit)
        state.change(self.figure, kit=self.kit, revealed=True)

    def redact(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else type(self)(self.figure, self.kit, self.seat)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is revealed: {state.kits[self.kit].name}."


class DecoyRemoved(PublicEvent, frozen=True):
    reveals = True
    figure: str

    def apply(self, state: State) -> None:
        state.take(self.figure)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} was only Vocal Mimicry, and is gone."


class Hid(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, hiding=True)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} hides."


class HideLost(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, hiding=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is out of Hide."
