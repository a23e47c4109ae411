"""The `search` bot: it plays its best few options ahead, in games that could lie behind its view.

Every option meets the same sampled secrets and the same dice, so that luck cancels out of the
comparison, and the weaker half is dropped after each round. Interruptions are not searched.
"""

from collections.abc import Callable, Sequence
from random import Random

from engine.core.agenda import Question, Table
from engine.core.bots import Deliberating
from engine.core.dice import SeededDice
from engine.hunt.base import Answer, HuntTable
from engine.hunt.bots.evaluation import evaluate
from engine.hunt.bots.pressing import PressingBot
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.rules.activation import (
    ChooseAction,
    EndActivation,
    NextActivation,
)
from engine.hunt.rules.attacks import AttackOnTile
from engine.hunt.rules.movement import Going
from engine.hunt.rules.turn import activation_order, end_of_turn
from engine.hunt.rules.windows import PlayCard
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

ROLLOUTS = 48
"""For each of an activation's choices."""
WIDTH = 4
CONTACT = 5
"""With no enemy this near, there is nothing to look ahead to."""
TRUST = 0.04
"""How much better another option must look before it replaces the first choice."""


class SearchBot(Deliberating):
    def __init__(self, rng: Random, rollouts: int = ROLLOUTS) -> None:
        self._rng, self._rollouts = rng, rollouts
        self._habit = PressingBot(rng)
        self._own, self._others = PressingBot(Random(0)), TacticalBot(Random(0))

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        view = look()
        state = sample(view, self._rng)
        choice = question.choice
        if not (isinstance(choice, ChooseAction) and _in_contact(state, choice.figure)):
            return self._habit.choose(state, question)
        ranked = [
            option
            for option in self._habit.rank(state, question)
            if not (isinstance(option, PlayCard) and state.cards[option.card].words)
        ]
        return self._best(view, question, _shortlist(ranked))

    def _best(self, view: View, question: Question[State], candidates: list[Answer]) -> Answer:
        totals = [0.0] * len(candidates)
        alive = list(range(len(candidates)))
        rounds = (len(candidates) - 1).bit_length()
        for _ in range(rounds):
            for _ in range(max(1, self._rollouts // rounds // len(alive))):
                if self.out_of_time():
                    break
                seed = self._rng.getrandbits(32)
                for place in alive:
                    totals[place] += self._rollout(view, question, candidates[place], seed)
                totals[0] += TRUST
            alive.sort(key=lambda place: (-totals[place], place))
            del alive[(len(alive) + 1) // 2 :]
        return candidates[alive[0]]

    def _rollout(self, view: View, question: Question[State], action: Answer, seed: int) -> float:
        """Play to the end of the turn after this one."""
        rng = Random(seed)
        table = _resume(sample(view, rng), question, rng)
        state, own, others = table.state, self._own, self._others
        own.reseed(seed)
        others.reseed(seed)
        errands = own.errands(state, question.seat)
        last_turn = state.turn + 1
        table.act(question.seat, action)
        while (asked := table.question) is not None and state.turn <= last_turn:
            policy = own if asked.seat == question.seat else others
            table.act(asked.seat, policy.choose(state, asked))
        return evaluate(state, question.seat, errands, own.routes(state))


def _resume(state: State, question: Question[State], rng: Random) -> HuntTable:
    """The agenda is a secret, but here it follows from the turn sequence."""
    choice = question.choice
    assert isinstance(choice, ChooseAction)
    for side in state.sides.values():
        side.prompts = "routine"
    queue = activation_order(state)
    place = queue.index(choice.seat) + 1
    table = Table(state, [], SeededDice(rng))
    table.then(NextActivation(queue[place:] + queue[:place]), *end_of_turn(state))
    table.then(choice, EndActivation(choice.figure))
    table.question = question
    return table


def _in_contact(state: State, id: str) -> bool:
    figure = state.figures[id]
    return any(
        foe.team != figure.team and state.board.within(CONTACT, figure.tile, foe.tile, True)
        for foe in state.figures.values()
    )


def _shortlist(ranked: Sequence[Answer]) -> list[Answer]:
    """The best of each kind of action for each tile, best first."""
    kinds: dict[tuple[type, str], Answer] = {}
    for option in ranked:
        tile = option.path[-1] if isinstance(option, Going | AttackOnTile) else ""
        kinds.setdefault((type(option), tile), option)
    return list(kinds.values())[:WIDTH]
