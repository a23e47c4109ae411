"""Rounds, modes, activations and the end of the game."""

from engine.core.outcome import Ending
from engine.skirmish.base import PublicEvent
from engine.skirmish.names import name
from engine.skirmish.state import Activation, State


class OrderRolled(PublicEvent, frozen=True):
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.order = self.order

    def narrate(self, state: State) -> str:
        return f"{state.sides[self.order[0]].name} will move first in stealth mode."


class RoundBegan(PublicEvent, frozen=True):
    highlight = "turn"
    round: int

    def apply(self, state: State) -> None:
        state.round = self.round
        for id in state.characters:
            state.change(id, activated=False)

    def narrate(self, state: State) -> str:
        return f"Round {self.round} begins, in {state.mode}."


class CombatBegan(PublicEvent, frozen=True):
    highlight = "objective"
    ambusher: str = ""

    def apply(self, state: State) -> None:
        state.mode, state.ambusher = "combat", self.ambusher

    def narrate(self, state: State) -> str:
        if self.ambusher:
            return f"{name(state, self.ambusher)} springs an ambush. Combat starts."
        return "Each side spots the other. Combat starts."


class CombatEnded(PublicEvent, frozen=True):
    def apply(self, state: State) -> None:
        state.mode = "stealth"

    def narrate(self, state: State) -> str:
        return "No enemy is in sight. Stealth mode resumes."


class TokenDrawn(PublicEvent, frozen=True):
    seat: str

    def narrate(self, state: State) -> str:
        return f"Initiative: {state.sides[self.seat].name}."


class ActivationBegan(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.active, state.ambusher = Activation(self.character), ""
        state.change(self.character, activated=True)


class ActivationChanged(PublicEvent, frozen=True):
    activation: Activation

    def apply(self, state: State) -> None:
        state.active = self.activation

    def narrate(self, state: State) -> str:
        aims = self.activation.aimed and state.active and not state.active.aimed
        return f"{name(state, self.activation.character)} takes careful aim." if aims else ""


class ActivationEnded(PublicEvent, frozen=True):
    def apply(self, state: State) -> None:
        state.active = None


class OverwatchSet(PublicEvent, frozen=True):
    character: str

    def apply(self, state: State) -> None:
        state.change(self.character, overwatch=True)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.character)} goes into overwatch."


class OverwatchEnded(PublicEvent, frozen=True):
    character: str
    fired: bool = False

    def apply(self, state: State) -> None:
        state.change(self.character, overwatch=False)

    def narrate(self, state: State) -> str:
        what = "fires from overwatch" if self.fired else "is no longer in overwatch"
        return f"{name(state, self.character)} {what}."


class TimeCalled(PublicEvent, frozen=True):
    seat: str
    called: bool

    def apply(self, state: State) -> None:
        state.change_side(self.seat, calls_time=self.called)

    def narrate(self, state: State) -> str:
        what = "Time called" if self.called else "The call of time is taken back"
        return f"{what} by {state.sides[self.seat].name}."


class GameEnded(PublicEvent, frozen=True):
    highlight = "objective"
    ending: Ending

    def apply(self, state: State) -> None:
        state.ending, state.active = self.ending, None

    def narrate(self, state: State) -> str:
        winners = [state.sides[seat].name for seat in self.ending.winners]
        return f"{f'Victory for {winners[0]}' if winners else 'A draw'}: {self.ending.reason}."
