"""Turns, activations and the end of the game."""

from msgspec import structs

from engine.core.asking import Prompts
from engine.core.outcome import Ending
from engine.core.wording import listed
from engine.hunt.base import PublicEvent
from engine.hunt.names import name, side_name
from engine.hunt.state import Activation, State


class TurnBegan(PublicEvent, frozen=True):
    highlight = "turn"
    turn: int

    def apply(self, state: State) -> None:
        state.turn = self.turn
        state.boosts = ()
        state.environment = ""
        for side in state.sides.values():
            side.plays = 0
            side.rerolled = ()
            side.barred, side.last_activated = side.last_activated, ""
        for id in state.figures:
            state.change(id, activated=False, sentry=False, used=(), moved=0)

    def narrate(self, state: State) -> str:
        return f"Turn {self.turn} begins."


class InitiativeRolled(PublicEvent, frozen=True):
    rolls: dict[str, tuple[int, ...]]
    """Each seat's roll, and after it any that broke a tie."""
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.order = self.order

    def narrate(self, state: State) -> str:
        rolls = (
            f"{side_name(state, seat)} {' then '.join(map(str, self.rolls[seat]))}"
            for seat in self.order
            if seat in self.rolls
        )
        return f"Initiative: {', '.join(rolls)}."


class InitiativeGiven(PublicEvent, frozen=True):
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.order = self.order

    def narrate(self, state: State) -> str:
        giver, taker = side_name(state, state.order[0]), side_name(state, self.order[0])
        return f"{giver} give the initiative to {taker}."


class ActivationBegan(PublicEvent, frozen=True):
    figure: str
    points: int
    moved_before: int = 0

    def apply(self, state: State) -> None:
        state.active = Activation(self.figure, self.points, self.moved_before)
        side = state.sides[state.figures[self.figure].seat]
        side.last_activated, side.barred = self.figure, ""


class ActionTaken(PublicEvent, frozen=True):
    figure: str
    uses: tuple[str, ...]
    cost: int = 0

    def apply(self, state: State) -> None:
        state.change(self.figure, used=state.figures[self.figure].used + self.uses)
        if self.cost and state.active:
            state.active = structs.replace(state.active, points=state.active.points - self.cost)

    def narrate(self, state: State) -> str:
        did = {"aim": "aims", "rage": "flies into a Rage"}.get(self.uses[0] if self.uses else "")
        return f"{name(state, self.figure)} {did}." if did else ""


class PointsSet(PublicEvent, frozen=True):
    """The active model's action points change by a card, a fumble or a Pass."""

    points: int
    quietly: bool = False

    def apply(self, state: State) -> None:
        if state.active:
            state.active = structs.replace(state.active, points=self.points)

    def narrate(self, state: State) -> str:
        if self.quietly or state.active is None:
            return ""
        points = f"{self.points or 'no'} action point{'s' * (self.points != 1)}"
        return f"{name(state, state.active.figure)} has {points} left."


class ActivationEnded(PublicEvent, frozen=True):
    def apply(self, state: State) -> None:
        if state.active and state.active.figure in state.figures:
            state.change(state.active.figure, activated=True)
        state.active = None


class Exhausted(PublicEvent, frozen=True):
    """A model gets an activation token without acting."""

    figure: str
    quietly: bool = False

    def apply(self, state: State) -> None:
        state.change(self.figure, activated=True)

    def narrate(self, state: State) -> str:
        return "" if self.quietly else f"{name(state, self.figure)} cannot act this turn."


class SentrySet(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, sentry=True)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} is on Sentry."


class SentrySpent(PublicEvent, frozen=True):
    figure: str

    def apply(self, state: State) -> None:
        state.change(self.figure, sentry=False)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} reacts."


class PromptsSet(PublicEvent, frozen=True):
    seat: str
    prompts: Prompts

    def apply(self, state: State) -> None:
        state.sides[self.seat].prompts = self.prompts


class SideOut(PublicEvent, frozen=True):
    highlight = "objective"
    seat: str
    conceded: bool = False

    def apply(self, state: State) -> None:
        side = state.sides[self.seat]
        side.out = True
        for id in side.decks:
            state.piles[id].deck = sorted(state.piles[id].deck + side.held(id))
        side.reserve, side.guns, side.hand = [], [], []
        state.order = tuple(seat for seat in state.order if seat != self.seat)
        for figure in state.of(self.seat):
            state.take(figure.id)

    def narrate(self, state: State) -> str:
        return f"{side_name(state, self.seat)} {'concede' if self.conceded else 'are wiped out'}."


class GameEnded(PublicEvent, frozen=True):
    highlight = "objective"
    ending: Ending

    def apply(self, state: State) -> None:
        state.ending = self.ending
        state.active = None

    def narrate(self, state: State) -> str:
        winners = listed(side_name(state, seat) for seat in self.ending.winners)
        return f"{f'{winners} win' if winners else 'The game is a draw'}: {self.ending.reason}."
