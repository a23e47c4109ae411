"""Taking up a game from a seat's view. A view has no agenda, but the order of play implies one."""

from engine.core.agenda import Choice, Question, Step, Table
from engine.core.dice import PairedDice
from engine.skirmish.base import SkirmishTable
from engine.skirmish.rules.activation import ChooseDeed, EndTurn, TakeStock
from engine.skirmish.rules.detection import ChooseAmbush, Detect
from engine.skirmish.rules.rounds import (
    ChooseCharacter,
    ChooseFighter,
    ChooseSneaker,
    DrawInitiative,
    EndCombatRound,
    NextRound,
)
from engine.skirmish.state import State


def can_resume(choice: Choice[State]) -> bool:
    """Whether the view tells what follows. In mid-roll, as for a push, it does not."""
    return isinstance(choice, ChooseDeed | ChooseCharacter | ChooseAmbush)


def resume(state: State, question: Question[State], seed: int) -> SkirmishTable:
    def activation() -> tuple[int, str]:
        return state.round, state.active.character if state.active else ""

    table = Table(state, [], PairedDice(seed, activation))
    table.then(question.choice, *_steps_after(state, question.choice))
    table.question = question
    return table


def _steps_after(state: State, choice: Choice[State]) -> list[Step[State]]:
    steps: list[Step[State]] = []
    moving = choice.seat
    if state.active:
        id = state.active.character
        moving = state.anyone(id).seat
        if isinstance(choice, ChooseAmbush):
            steps += [TakeStock(), ChooseDeed(moving, id)]
        steps += [Detect(id, moved=False), EndTurn(id), TakeStock()]
    if state.mode == "stealth":
        first = state.order.index(moving) + isinstance(choice, ChooseSneaker)
        return [*steps, *map(ChooseSneaker, state.order[first:]), NextRound()]
    if isinstance(choice, ChooseDeed | ChooseFighter):
        steps.append(DrawInitiative())
    return [*steps, EndCombatRound(), TakeStock(), NextRound()]
