"""Objectives are set and advanced, and tokens are carried."""

from engine.hunt.base import PublicEvent
from engine.hunt.missions.shapes import Objective
from engine.hunt.names import name, side_name
from engine.hunt.state import State, Token


class MissionCardDrawn(PublicEvent, frozen=True):
    reveals = True
    seat: str
    card: str

    def narrate(self, state: State) -> str:
        title = next(card.name for card in state.mission_deck if card.id == self.card)
        return f"{side_name(state, self.seat)} draw the Mission card “{title}”."


class ObjectiveSet(PublicEvent, frozen=True):
    seat: str
    objective: Objective

    def apply(self, state: State) -> None:
        state.sides[self.seat].objectives.append(self.objective)
        state.sides[self.seat].progress.append({})

    def narrate(self, state: State) -> str:
        return f"Objective for {side_name(state, self.seat)}: {self.objective.text}"


class Progressed(PublicEvent, frozen=True):
    highlight = "objective"
    figure: str
    objective: int
    tile: str

    def apply(self, state: State) -> None:
        for side in state.sides.values():
            if side.team == state.figures[self.figure].team:
                marks = side.progress[self.objective]
                marks[self.tile] = marks.get(self.tile, 0) + 1

    def narrate(self, state: State) -> str:
        objective = state.sides[state.figures[self.figure].seat].objectives[self.objective]
        return f"{name(state, self.figure)} advances an objective: {objective.text}"


class Ventured(PublicEvent, frozen=True):
    """A model is away from the tiles to which an objective wants it back."""

    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, ventured=True)


class BodyTaken(PublicEvent, frozen=True):
    figure: str
    body: str

    def apply(self, state: State) -> None:
        state.bodies = tuple(body for body in state.bodies if body.id != self.body)

    def narrate(self, state: State) -> str:
        body = next(body for body in state.bodies if body.id == self.body)
        return f"{name(state, self.figure)} claims the fallen {body.name}."


class TokenPlaced(PublicEvent, frozen=True):
    token: Token

    def apply(self, state: State) -> None:
        state.tokens[self.token.id] = self.token

    def narrate(self, state: State) -> str:
        token = self.token
        return f"{name(state, token.carrier)} carries the {token.name}." if token.carrier else ""


class TokenLifted(PublicEvent, frozen=True):
    figure: str
    token: str

    def apply(self, state: State) -> None:
        state.change_token(self.token, carrier=self.figure, tile="", lifted=state.turn)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} picks up the {state.tokens[self.token].name}."


class TokenDropped(PublicEvent, frozen=True):
    token: str
    tile: str

    def apply(self, state: State) -> None:
        state.change_token(self.token, carrier="", tile=self.tile)

    def narrate(self, state: State) -> str:
        token = state.tokens[self.token]
        return f"{name(state, token.carrier)} drops the {token.name}."


class TokenDelivered(PublicEvent, frozen=True):
    highlight = "objective"
    token: str
    tile: str

    def apply(self, state: State) -> None:
        state.change_token(self.token, carrier="", tile=self.tile, delivered=True)

    def narrate(self, state: State) -> str:
        token, place = state.tokens[self.token], state.board.name(self.tile)
        return f"{name(state, token.carrier)} delivers the {token.name} to {place}."
