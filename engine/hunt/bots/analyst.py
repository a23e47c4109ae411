"""Playing ahead from a seat's view, with `trained` in every seat and the fitted chance to win."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import fmean

from engine.core.agenda import Question, Table
from engine.core.analysis import Analyst
from engine.core.dice import PairedDice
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
WIDTH = 4


class HuntAnalyst(Analyst[State]):
    """A rollout plays `horizon` of the players' activations, counting the one where it starts."""

    def __init__(self, horizon: int = HORIZON) -> None:
        self._horizon, self._rng = horizon, Random(0)
        self._player, self._hive = TrainedBot(self._rng), InstinctBot(self._rng)

    def chances(self, state: State) -> dict[str, float]:
        self._player.reseed(0)
        found = [team_chances(self._player.reader, state, seat) for seat in _movers(state)]
        teams = {seat: side.team for seat, side in state.sides.items()}
        return {seat: fmean(each[team] for each in found) for seat, team in teams.items()}

    def candidates(self, view: View, question: Question[State], rng: Random) -> Sequence[Answer]:
        if not can_resume(view, question):
            return []
        self._player.reseed(0)
        return shortlist(self._player.rank(sample(view, rng), question))

    def rollout(
        self,
        view: View,
        question: Question[State],
        action: Answer,
        seed: int,
        approach: Approach | None = None,
    ) -> float:
        """The seat keeps to `approach` for this turn, if one is given."""
        table = self._deal(view, question, seed)
        if approach is not None:
            self._player.take_approach(table.state, question.seat, approach)
        return self._play(table, question, action, self._horizon)

    def follow(
        self, view: View, question: Question[State], approach: Approach, horizon: int, seed: int
    ) -> float:
        """Give the seat's chance after `horizon` activations in which it keeps to `approach`."""
        table = self._deal(view, question, seed)
        self._player.take_approach(table.state, question.seat, approach, for_good=True)
        return self._play(table, question, self._player.choose(table.state, question), horizon)

    def _deal(self, view: View, question: Question[State], seed: int) -> HuntTable:
        self._player.reseed(seed)
        return _resume(sample(view, Random(seed)), question, seed)

    def _play(
        self, table: HuntTable, question: Question[State], action: Answer, horizon: int
    ) -> float:
        state, player, seat, pauses = table.state, self._player, question.seat, Pauses()
        pauses.at(state, question)
        table.act(seat, action)
        while (asked := table.question) is not None:
            horizon -= pauses.at(state, asked)
            if not horizon:
                break
            bot = player if asked.seat in state.players else self._hive
            table.act(asked.seat, bot.choose(state, asked))
        mover = asked.seat if asked else seat
        return team_chances(player.reader, state, mover)[state.sides[seat].team]


def _movers(state: State) -> Sequence[str]:
    """List the seats that may act next. A state does not always show which it is."""
    active = state.active
    actor = state.figures.get(active.figure) if active else None
    if active and actor and active.points:
        return [actor.seat]
    ready = {figure.seat for figure in state.figures.values() if not figure.activated}
    others = ready - {actor.seat} if actor else ready
    return sorted(others or ready or state.sides)


def shortlist(ranked: Sequence[Answer]) -> list[Answer]:
    """Give the best few answers, and no two that are too alike.

    Work on an objective is always tried, since it may win the game at once.
    """
    kinds: dict[object, Answer] = {}
    for option in ranked:
        alike = isinstance(option, AttackOnModel) and (type(option), option.weapon)
        kinds.setdefault(alike or option, option)
    best = [*kinds.values()][:WIDTH]
    work = (one for one in ranked if isinstance(one, Interaction) and not isinstance(one, Drop))
    return [*dict.fromkeys([*best, *islice(work, 1)])]


def can_resume(view: View, question: Question[State]) -> bool:
    """Whether it is a player's choice of a model or of an action, and not an interruption."""
    stand = view.settings.stand
    hive = stand is not None and stand.hive == question.seat
    return isinstance(question.choice, ChooseModel | ChooseAction) and not hive


def _resume(state: State, question: Question[State], seed: int) -> HuntTable:
    """The agenda is a secret, but here it follows from the turn sequence."""
    choice = question.choice
    for side in state.sides.values():
        side.prompts = "usual"
    queue = activation_order(state)
    place = queue.index(choice.seat) + 1
    table = Table(
        state, [], PairedDice(seed, lambda: (state.turn, state.active and state.active.figure))
    )
    table.then(NextActivation(queue[place:] + queue[:place]), *end_of_turn(state))
    if isinstance(choice, ChooseAction):
        table.then(EndActivation(choice.figure))
    table.then(choice)
    table.question = question
    return table
