"""The Model Activation Phase (§3.1.3): seats take turns to spend one model's action points."""

from collections.abc import Sequence

from engine.core.agenda import Blocked
from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.turn import ActionTaken, ActivationBegan, ActivationEnded
from engine.hunt.names import name, own_name
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.boosts import boost_total
from engine.hunt.rules.card_targets import PLAYS_A_TURN, playable
from engine.hunt.rules.deaths import NO_ONE
from engine.hunt.rules.doors import AtDoor
from engine.hunt.rules.likeness import in_like_places
from engine.hunt.rules.movement import TacticalMove
from engine.hunt.rules.repertoire import actions_of, repertoire, why_not
from engine.hunt.rules.sentries import SentryRound
from engine.hunt.rules.victory import CountSurvivors
from engine.hunt.rules.windows import Moment, PlayCard, announce, window
from engine.hunt.rules.wounds import HealTest
from engine.hunt.stand.hive_order import DISTANT, next_in_line
from engine.hunt.state import State

ACTION_POINTS = 2
LAST_ACTIVATED = "The last model that you activated in one turn cannot be your first in the next."


class NextActivation(HuntStep, frozen=True):
    queue: tuple[str, ...]
    """The seats, starting with the one whose go it is."""

    def run(self, table: HuntTable) -> None:
        waiting = {figure.seat for figure in table.state.figures.values() if not figure.activated}
        for place, seat in enumerate(self.queue, start=1):
            if seat in waiting:
                onward = NextActivation(self.queue[place:] + self.queue[:place])
                table.then(_chooser(table.state, seat, before=self.queue[place - 2]), onward)
                return


def _chooser(state: State, seat: str, before: str) -> HuntChoice:
    """In The Last Stand the player whom the hive answers also picks its model (§10.3.3)."""
    if seat in state.players:
        return ChooseModel(seat)
    return ChooseHiveModel(before if before in state.players else state.players[0], seat)


class Activate(HuntAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        """A token of the hive is offered to a player, who may not know what it is."""
        figure = state.figures[self.figure]
        who = (own_name if figure.seat in state.players else name)(state, figure.id)
        return f"Activate {who} in {state.board.name(figure.tile)}"


def _activate(table: HuntTable, action: Answer) -> None:
    assert isinstance(action, Activate)
    figure = table.state.figures[action.figure]
    extra = boost_total(table.state, figure, "action-points")
    table.emit(ActivationBegan(figure.id, ACTION_POINTS + extra, figure.moved))
    table.then(ChooseAction(figure.seat, figure.id), EndActivation(figure.id))


class ChooseModel(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "Choose a model to activate."

    def options(self, state: State) -> Sequence[Answer]:
        ready = [figure.id for figure in state.of(self.seat) if not figure.activated]
        # Hive Instinct sets the order of the hive in The Last Stand.
        barred = state.sides[self.seat].barred if self.seat in state.players else ""
        return [Activate(id) for id in ready if id != barred or len(ready) == 1]

    def refusal(self, state: State, action: Answer) -> str:
        if not isinstance(action, Activate):
            return super().refusal(state, action)
        figure = state.figures.get(action.figure)
        if figure is None or figure.seat != self.seat:
            return "That is not one of your models."
        return "That model has been activated this turn." if figure.activated else LAST_ACTIVATED

    def blocked(self, state: State) -> Sequence[Blocked]:
        barred = state.figures.get(state.sides[self.seat].barred)
        if barred is None or barred.activated or Activate(barred.id) in self.options(state):
            return []
        return [Blocked(Activate(barred.id).label(state), LAST_ACTIVATED)]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        _activate(table, action)


class ChooseHiveModel(HuntChoice, frozen=True):
    """§10.3.3. The active player picks among the Aliens that Hive Instinct ranks alike."""

    hive: str

    def prompt(self, state: State) -> str:
        return "The hive acts next, and these Aliens are tied. You choose which one goes."

    def options(self, state: State) -> Sequence[Answer]:
        return [*map(Activate, next_in_line(state, self.hive)[1])]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def makes_no_difference(self, state: State) -> bool:
        """Aliens that can reach no fight go nearest first, unless the seat wants every window."""
        clause, ids = next_in_line(state, self.hive)
        tied = [state.figures[id] for id in ids]
        kinds = {figure.kit if figure.revealed else "" for figure in tied}
        return clause == DISTANT or (len(kinds) == 1 and in_like_places(state, tied))

    def resolve(self, table: HuntTable, action: Answer) -> None:
        _activate(table, action)


class ChooseAction(HuntChoice, frozen=True):
    """Asked again after each action, until the model has no action points left."""

    private = True
    figure: str

    def prompt(self, state: State) -> str:
        points = state.active.points if state.active else 0
        return f"{own_name(state, self.figure)} has {points} action point{'s' * (points != 1)}."

    def _stance(self, state: State) -> Stance:
        return Stance(state, state.figures[self.figure])

    def _moment(self) -> Moment:
        return Moment("action", self.figure)

    def options(self, state: State) -> Sequence[Answer]:
        if self.figure not in state.figures or not (state.active and state.active.points):
            return []
        cards = playable(state, self.seat, self._moment())
        return [*actions_of(self._stance(state)), *map(PlayCard, cards)]

    def refusal(self, state: State, action: Answer) -> str:
        if isinstance(action, PlayCard):
            side = state.sides[self.seat]
            if action.card not in side.hand:
                return "That card is not in your hand."
            if side.plays >= PLAYS_A_TURN:
                return f"You have played your {PLAYS_A_TURN} cards this turn."
            return "That card's condition is not met, or it has no target."
        if not isinstance(action, ModelAction):
            return super().refusal(state, action)
        if action.figure != self.figure:
            return f"The active model is {own_name(state, self.figure)}."
        return why_not(self._stance(state), type(action)) or (
            f"{action.title}: that target is out of reach, out of sight, or has no room."
        )

    def blocked(self, state: State) -> Sequence[Blocked]:
        stance = self._stance(state)
        return [
            Blocked(kind.title.partition(":")[0], reason)
            for kind in repertoire(stance.kit)
            if kind.mentioned(stance) and (reason := why_not(stance, kind))
        ]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        state = table.state
        if isinstance(action, PlayCard):
            table.then(CountSurvivors(), self)
            announce(table, self.seat, action.card, self._moment())
            return
        assert isinstance(action, ModelAction)
        if action.uses or action.cost:
            table.emit(ActionTaken(self.figure, action.uses, action.cost))
        table.then(self)
        if action.cost:
            actors = (self.figure,)
            moment = Moment("move" if action.moves else "action", self.figure)
            sentries = SentryRound(state.order, actors, door=isinstance(action, AtDoor))
            table.then(*window(state, moment), CountSurvivors(), sentries)
            if isinstance(action, TacticalMove):
                table.then(SentryRound((self.seat,), actors, only=self.figure))
        action.begin(table)


class EndActivation(HuntStep, frozen=True):
    figure: str

    def run(self, table: HuntTable) -> None:
        table.emit(ActivationEnded())
        figure = table.state.figures.get(self.figure)
        if figure is not None and "rage" in figure.used:
            table.then(HealTest(figure.id, NO_ONE), CountSurvivors())
