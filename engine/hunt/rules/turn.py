"""The turn sequence (§3.1.3)."""

from collections.abc import Sequence

from engine.core.dice import Reason
from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.figures import Hid
from engine.hunt.events.turn import (
    Exhausted,
    InitiativeGiven,
    InitiativeRolled,
    SentrySet,
    TurnBegan,
)
from engine.hunt.names import side_name
from engine.hunt.phrases import say
from engine.hunt.rules.activation import NextActivation
from engine.hunt.rules.collapse import Collapse
from engine.hunt.rules.effects import DrawEnvironment
from engine.hunt.rules.hands import ChooseDiscard, FillHands
from engine.hunt.rules.reveals import Spot, can_hide
from engine.hunt.rules.sentries import SentryRound
from engine.hunt.rules.victory import CheckVictory, CountSurvivors
from engine.hunt.rules.windows import Moment, window
from engine.hunt.stand.promotion import GainExperience
from engine.hunt.stand.spawning import SpawnPhase
from engine.hunt.state import State


class BeginTurn(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        settings, turn = table.state.settings, table.state.turn + 1
        table.emit(TurnBegan(turn))
        table.then(
            *([SpawnPhase()] if settings.stand else []),
            InitiativePhase(),
            *([Collapse()] if settings.collapsing and turn >= 2 else []),
            *([DrawEnvironment(), FillHands()] if settings.cards else []),
            CountSurvivors(),
            Spot(),
            Refresh(),
            PlayTurn(),
        )


class InitiativePhase(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        if len(table.state.players) > 1:
            roll_initiative(table)
            table.then(ChooseInitiative(table.state.order[0]))


def _initiative_die(table: HuntTable, seat: str) -> int:
    side = side_name(table.state, seat)
    return table.dice.throw(20, lambda: Reason(seat, say("why.initiative", side)))


def roll_initiative(table: HuntTable) -> None:
    """Highest first. Those who tie roll again between themselves."""
    rolls: dict[str, tuple[int, ...]] = dict.fromkeys(table.state.players, ())
    while tied := [seat for seat in rolls if list(rolls.values()).count(rolls[seat]) > 1]:
        for seat in tied:
            rolls[seat] += (_initiative_die(table, seat),)
    order = sorted(rolls, key=rolls.__getitem__, reverse=True)
    table.emit(InitiativeRolled(rolls, (*order, *(s for s in table.state.order if s not in rolls))))


class GiveInitiative(HuntAction, frozen=True):
    seat: str

    def label(self, state: State) -> str:
        return f"Let {side_name(state, self.seat)} go first"


class ChooseInitiative(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "You won the initiative. Who goes first?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Decline(offer="give-initiative"), *map(GiveInitiative, state.players[1:])]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, GiveInitiative):
            swap = {self.seat: action.seat, action.seat: self.seat}
            table.emit(InitiativeGiven(tuple(swap.get(seat, seat) for seat in table.state.order)))


class Refresh(HuntStep, frozen=True):
    """Auto-Sentry (§7.1) and Improved Hide (§7.2), which a Ping! token cannot use."""

    def run(self, table: HuntTable) -> None:
        state = table.state
        for figure in list(state.figures.values()):
            skills = state.kits[figure.kit].skills
            if "auto-sentry" in skills:
                table.emit(SentrySet(figure.id))
                table.emit(Exhausted(figure.id, quietly=True))
            elif "improved-hide" in skills and figure.revealed and can_hide(state, figure):
                table.emit(Hid(figure.id))


def activation_order(state: State) -> tuple[str, ...]:
    """In The Last Stand the hive answers each player's activation (§10.3.3)."""
    stand = state.settings.stand
    return tuple(s for seat in state.players for s in (seat, stand.hive)) if stand else state.order


def end_of_turn(state: State) -> list[HuntStep | HuntChoice]:
    return [
        SentryRound(state.order),
        *([GainExperience()] if state.settings.stand else []),
        CheckVictory(),
        *(map(ChooseDiscard, state.players) if state.settings.cards else []),
        BeginTurn(),
    ]


class PlayTurn(HuntStep, frozen=True):
    """The rest of the turn, once the order of initiative is settled."""

    def run(self, table: HuntTable) -> None:
        state = table.state
        cards, play = window(state, Moment("turn")), NextActivation(activation_order(state))
        table.then(*cards, CountSurvivors(), play, *end_of_turn(state))
