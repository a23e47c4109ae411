"""The chance to win is fitted to the pauses between activations, and is best asked for there."""

from engine.core.agenda import Question
from engine.hunt.rules.activation import ChooseAction, ChooseModel
from engine.hunt.state import State


class Pauses:
    """Is shown each question of a game in turn, and picks those at which a player's go begins."""

    def __init__(self) -> None:
        self._acting: tuple[int, str] | None = None
        self._choosing = False

    def at(self, state: State, question: Question[State]) -> bool:
        choice = question.choice
        if choice.seat not in state.players:
            return False
        if isinstance(choice, ChooseModel):
            self._choosing = True
            return True
        if not isinstance(choice, ChooseAction) or self._acting == (state.turn, choice.figure):
            return False
        # A seat with one model left to activate is not asked to choose it.
        unasked, self._choosing = not self._choosing, False
        self._acting = state.turn, choice.figure
        return unasked
