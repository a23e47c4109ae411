"""Stealth Mode and Rounds & Initiative: the order of play, from deployment on."""

from collections.abc import Sequence

from engine.skirmish.base import (
    Answer,
    Decline,
    SkirmishAction,
    SkirmishChoice,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.events.harm import Rallied
from engine.skirmish.events.rolls import TableRolled
from engine.skirmish.events.turn import CombatEnded, RoundBegan, TokenDrawn
from engine.skirmish.names import own_name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.rules.activation import TakeStock, Turn
from engine.skirmish.rules.arrivals import ChooseRespawn
from engine.skirmish.rules.damage import kill
from engine.skirmish.rules.overwatch import ready_shots
from engine.skirmish.rules.pings import conceal_all
from engine.skirmish.rules.reasons import one_die
from engine.skirmish.rules.space import in_sight
from engine.skirmish.rules.victory import score
from engine.skirmish.state import Character, State

RALLIES_AFTER_COMBAT = 4


def bag(state: State) -> list[str]:
    """The initiative tokens still to be drawn. One in overwatch has its token on the table."""
    if state.mode != "combat":
        return []
    return [c.seat for c in state.characters.values() if not (c.activated or c.overwatch)]


class NextRound(SkirmishStep, frozen=True):
    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if 0 < state.settings.round_limit <= state.round:
            score(table)
            return
        table.emit(RoundBegan(state.round + 1))
        if state.mode == "stealth":
            table.then(*map(ChooseSneaker, state.order), self)
        else:
            table.then(DrawInitiative(), EndCombatRound(), TakeStock(), self)
            if state.ambusher:
                table.then(Turn(state.ambusher, ambush=True))
        table.then(*map(ChooseRespawn, state.order), TakeStock())


class Activate(SkirmishAction, frozen=True):
    character: str

    def label(self, state: State) -> str:
        zone = zone_name(state, state.characters[self.character].zone)
        return f"Activate {own_name(state, self.character)} in {zone}"


class ChooseCharacter(SkirmishChoice, frozen=True):
    def ready(self, state: State) -> list[Character]:
        return [each for each in state.of(self.seat) if not each.activated]

    def refusal(self, state: State, action: Answer) -> str:
        if not isinstance(action, Activate):
            return super().refusal(state, action)
        chosen = state.characters.get(action.character)
        if chosen is None or chosen.seat != self.seat:
            return "That is not one of your characters."
        if chosen.activated:
            return "Each character is activated only once in a round."
        return "That character is broken."


class ChooseSneaker(ChooseCharacter, frozen=True):
    """Movement Order: one whole team, in any order. Combat cuts it short."""

    def ready(self, state: State) -> list[Character]:
        return [c for c in super().ready(state) if not c.broken and state.mode == "stealth"]

    def prompt(self, state: State) -> str:
        return "Stealth mode: choose who goes next."

    def options(self, state: State) -> Sequence[Answer]:
        ready = [Activate(each.id) for each in self.ready(state)]
        return [*ready, Decline("stealth")] if ready else []

    def usual(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """The last character can still do nothing once activated, unless it is in overwatch."""
        first, *others = self.ready(state)
        return None if others or first.overwatch else options[0]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, Activate):
            table.then(Turn(action.character), self)
        else:
            table.then(*(Turn(each.id, idle=True) for each in self.ready(table.state)))


class DrawInitiative(SkirmishStep, frozen=True):
    def run(self, table: SkirmishTable) -> None:
        state = table.state
        if tokens := bag(state):
            seat = tokens[0] if len(set(tokens)) == 1 else table.dice.pick(tokens)
            table.emit(TokenDrawn(seat))
            table.then(ChooseFighter(seat), self)
        else:
            table.then(ChooseWatcher(state.order[0], then_ask=state.order[1]))


class ChooseFighter(ChooseCharacter, frozen=True):
    def prompt(self, state: State) -> str:
        return "Your initiative token is drawn: choose who is activated."

    def options(self, state: State) -> Sequence[Answer]:
        return [Activate(each.id) for each in self.ready(state)]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, Activate)
        table.then(Turn(action.character))


class ChooseWatcher(ChooseCharacter, frozen=True):
    """The bag is empty. Those still in overwatch from an earlier round may give it up and act."""

    then_ask: str = ""

    def prompt(self, state: State) -> str:
        return "The bag is empty. Does anyone leave overwatch to act?"

    def options(self, state: State) -> Sequence[Answer]:
        return [*(Activate(each.id) for each in self.ready(state)), Decline("leave-overwatch")]

    def usual(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """Those who watch an empty corridor go on watching it."""
        return None if any(ready_shots(state, c) for c in self.ready(state)) else options[-1]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if isinstance(action, Activate):
            table.then(Turn(action.character), DrawInitiative())
        elif self.then_ask:
            table.then(ChooseWatcher(self.then_ask))


class EndCombatRound(SkirmishStep, frozen=True):
    """Ending Combat, and End Of Combat for those who lie broken."""

    def run(self, table: SkirmishTable) -> None:
        state, seat = table.state, table.state.order[0]
        if any(in_sight(state, a, b) for a in state.of(seat) for b in state.enemies(seat)):
            return
        table.emit(CombatEnded())
        for fallen in list(state.characters.values()):
            if fallen.broken and state.kit(fallen).kind == "human":
                die = one_die(table, fallen.id, "why.after-combat", RALLIES_AFTER_COMBAT)
                lives = die >= RALLIES_AFTER_COMBAT
                table.emit(
                    TableRolled(
                        fallen.id,
                        say("table.broken"),
                        (die,),
                        say("result.rallies") if lives else say("result.dies"),
                    )
                )
                if lives:
                    table.emit(Rallied(fallen.id))
                else:
                    kill(table, fallen.id)
        conceal_all(table)
