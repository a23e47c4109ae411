"""Judging a position of Skirmish and playing ahead from it, for `search` and for the review."""

from collections.abc import Hashable
from random import Random

from engine.core.agenda import Question
from engine.core.analysis import Analyst
from engine.skirmish.base import Answer, SkirmishTable
from engine.skirmish.bots.chance import chance
from engine.skirmish.bots.resuming import can_resume, resume
from engine.skirmish.bots.seasoned import ranked
from engine.skirmish.events.turn import ActivationBegan
from engine.skirmish.rules.attacks import Attack
from engine.skirmish.rules.rounds import Activate, ChooseCharacter
from engine.skirmish.state import State
from engine.skirmish.view import View, sample

WIDTH = 5
HORIZON = 10


class SkirmishAnalyst(Analyst[State]):
    """It offers `width` candidates, and a rollout plays `horizon` further activations."""

    def __init__(self, width: int = WIDTH, horizon: int = HORIZON) -> None:
        self._width, self._horizon = width, horizon

    def chances(self, state: State) -> dict[str, float]:
        return {seat: chance(state, seat) for seat in state.sides}

    def candidates(self, view: View, question: Question[State], rng: Random) -> list[Answer]:
        if not can_resume(question.choice):
            return []
        state = sample(view, rng)
        unlike: dict[Hashable, Answer] = {}
        for option in ranked(state, question, rng):
            unlike.setdefault(_gist(state, option), option)
        return list(unlike.values())[: self._width]

    def rollout(self, view: View, question: Question[State], action: Answer, seed: int) -> float:
        rng = Random(seed)
        table = resume(sample(view, rng), question, seed)
        state = table.state
        table.act(question.seat, action)
        while asked := table.question:
            if isinstance(asked.choice, ChooseCharacter) and self._far_enough(table):
                break
            table.act(asked.seat, ranked(state, asked, rng)[0])
        return chance(state, question.seat)

    def _far_enough(self, table: SkirmishTable) -> bool:
        """In stealth mode a team moves as one, so only whole rounds can be compared fairly."""
        state = table.state
        if state.mode == "stealth" and any(each.activated for each in state.characters.values()):
            return False
        return sum(isinstance(event, ActivationBegan) for event in table.events) >= self._horizon


def _gist(state: State, option: Answer) -> Hashable:
    """Options with one gist are so alike that only the first is played ahead."""
    if isinstance(option, Attack):
        return Attack, option.target
    if isinstance(option, Activate):
        chosen = state.characters[option.character]
        return chosen.zone, state.true_kit(chosen).model, chosen.gear, chosen.broken
    return option
