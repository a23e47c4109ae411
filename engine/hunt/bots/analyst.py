"""Playing ahead from a seat's view, with `trained` in every seat and the fitted chance to win."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import inf
from random import Random
from statistics import fmean

from engine.core.agenda import Question, Table
from engine.core.analysis import Analyst
from engine.core.dice import SeededDice
from engine.hunt.base import Answer, HuntTable
from engine.hunt.bots.instinct import InstinctBot
from engine.hunt.bots.learnt.approaches import Approach
from engine.hunt.bots.learnt.pauses import Pauses
from engine.hunt.bots.learnt.winning import team_chances
from engine.hunt.bots.trained import TrainedBot
from engine.hunt.rules.activation import (
    ChooseAction,
    ChooseModel,
    EndActivation,
    NextActivation,
)
from engine.hunt.rules.attacks import AttackOnModel
from engine.hunt.rules.interacting import Drop, Interaction
from engine.hunt.rules.turn import activation_order, end_of_turn
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

HORIZON = 3
"""The players' activations that a rollout plays, counting the one in which it starts."""
WIDTH = 4


class HuntAnalyst(Analyst[State]):
    def __init__(self) -> None:
        self._rng = Random(0)
        self._player, self._hive = TrainedBot(self._rng), InstinctBot(self._rng)

    def chances(self, state: State) -> dict[str, float]:
        """Where the state does not show who acts next, take the mean over those who may."""
        self._player.reseed(0)
        active = state.figures.get(state.active.figure) if state.active else None
        ready = {figure.seat for figure in state.figures.values() if not figure.activated}
        movers = [
            seat for seat in state.order if seat in ready and not (active and active.seat == seat)
        ]
        if active and state.active and state.active.points:
            movers = [active.seat]
        found = [team_chances(self._player.reader, state, seat) for seat in movers or state.sides]
        return {
            seat: fmean(each[side.team] for each in found) for seat, side in state.sides.items()
        }

    def candidates(self, view: View, question: Question[State], rng: Random) -> Sequence[Answer]:
        if not can_resume(view, question):
            return []
        self._player.reseed(0)
        return shortlist(self._player.weigh(sample(view, rng), question))

    def rollout(self, view: View, question: Question[State], action: Answer, seed: int) -> float:
        return self.play_ahead(view, question, action, seed)

    def play_ahead(
        self,
        view: View,
        question: Question[State],
        action: Answer | None,
        seed: int,
        approach: Approach | None = None,
        horizon: int = HORIZON,
        steadfast: bool = False,
    ) -> float:
        """The seat takes `approach` for this turn, or if `steadfast` for the whole rollout."""
        player, seat, pauses = self._player, question.seat, Pauses()
        player.reseed(seed)
        dice = Random(seed + 1)
        table = _resume(sample(view, dice), question, dice)
        state = table.state
        if approach is not None:
            player.take_approach(state, seat, approach, for_good=steadfast)
        pauses.at(state, question)
        table.act(seat, action or player.choose(state, question))
        while (asked := table.question) is not None:
            horizon -= pauses.at(state, asked)
            if not horizon:
                break
            bot = player if asked.seat in state.players else self._hive
            table.act(asked.seat, bot.choose(state, asked))
        mover = asked.seat if asked else seat
        return team_chances(player.reader, state, mover)[state.sides[seat].team]


def shortlist(odds: Mapping[Answer, float], doubt: float = inf) -> list[Answer]:
    """Give the best few answers whose odds are within `doubt` of the best, and no two too alike.

    Work on an objective is always tried, since it may win the game at once.
    """
    floor = max(odds.values()) - doubt
    kinds: dict[object, Answer] = {}
    for option in (each for each in odds if odds[each] >= floor):
        alike = isinstance(option, AttackOnModel) and (type(option), option.weapon)
        kinds.setdefault(alike or option, option)
    best = [*kinds.values()][:WIDTH]
    work = (each for each in odds if isinstance(each, Interaction) and not isinstance(each, Drop))
    return [*dict.fromkeys([*best, *islice(work, 1)])]


def can_resume(view: View, question: Question[State]) -> bool:
    """Whether it is a player's choice of a model or of an action, and not an interruption."""
    stand = view.settings.stand
    hive = stand is not None and stand.hive == question.seat
    return isinstance(question.choice, ChooseModel | ChooseAction) and not hive


def _resume(state: State, question: Question[State], rng: Random) -> HuntTable:
    """The agenda is a secret, but here it follows from the turn sequence."""
    choice = question.choice
    for side in state.sides.values():
        side.prompts = "usual"
    queue = activation_order(state)
    place = queue.index(choice.seat) + 1
    table = Table(state, [], SeededDice(rng))
    table.then(NextActivation(queue[place:] + queue[:place]), *end_of_turn(state))
    if isinstance(choice, ChooseAction):
        table.then(EndActivation(choice.figure))
    table.then(choice)
    table.question = question
    return table
