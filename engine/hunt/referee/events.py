"""The changes that only a correction at a real table makes."""

from engine.hunt.base import PublicEvent
from engine.hunt.names import side_name
from engine.hunt.state import Figure, State


class Returned(PublicEvent, frozen=True):
    """A casualty is back on the board, and no longer counts as one."""

    figure: Figure
    casualty: int
    """Its place among the state's casualties."""
    frags: int = 0
    """What the credited side had scored for it."""

    def apply(self, state: State) -> None:
        dead = list(state.casualties)
        if credited := dead.pop(self.casualty).by_seat:
            state.sides[credited].frags -= self.frags
        state.casualties = tuple(dead)
        state.numbered += 1
        state.put(self.figure)

    def narrate(self, state: State) -> str:
        figure, place = self.figure, state.board.name(self.figure.tile)
        return f"{state.kits[figure.kit].name} is back in play as #{figure.id}, in {place}."


class ObjectiveMarked(PublicEvent, frozen=True):
    seat: str
    objective: int
    tile: str
    amount: int

    def apply(self, state: State) -> None:
        for side in state.sides.values():
            if side.team == state.sides[self.seat].team:
                marks = side.progress[self.objective]
                marks[self.tile] = marks.get(self.tile, 0) + self.amount
                if not marks[self.tile]:
                    del marks[self.tile]

    def narrate(self, state: State) -> str:
        verb = "gain" if self.amount > 0 else "lose"
        text = state.sides[self.seat].objectives[self.objective].text
        place = state.board.name(self.tile) if self.tile in state.board.tiles else self.tile
        return f"{side_name(state, self.seat)} {verb} a step at {place}: {text}"


class FragsChanged(PublicEvent, frozen=True):
    seat: str
    amount: int

    def apply(self, state: State) -> None:
        state.sides[self.seat].frags += self.amount

    def narrate(self, state: State) -> str:
        verb = "gain" if self.amount > 0 else "lose"
        return f"{side_name(state, self.seat)} {verb} a frag toward their objectives."
