"""Pest Control: the power, the self-destruct and the five objectives."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.game import Happened, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import rotate
from engine.cardgame.rules.modules import cards_left, expand
from engine.cardgame.rules.stats import can_act, mains
from engine.cardgame.rules.timers import arm
from engine.cardgame.state import Open, State

COUNTDOWN_TURNS = 5


def objectives(state: Open) -> dict[str, bool]:
    """The house rules' own list is lost: this one is Theseus's."""
    sides = state.sides.values()
    return {
        "Restore power in Operations": "power" in state.facts,
        "Then find the Data Chip there, and evacuate it": any(
            "chip" in side.deeds for side in sides
        ),
        "Evacuate a survivor from the Conestoga": any(side.rescued for side in sides),
        "Destroy the hive with the self-destruct in Operations": "station-destroyed" in state.facts,
        "Evacuate a Marine": any("evacuated" in side.deeds for side in sides),
    }


class RestorePower(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to restore power"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        rotate(table, state.figures[self.figure])
        table.emit(Happened("power"))
        table.emit(UsedUp("power"))
        for module in state.strings:
            # Only the Conestoga refuses a neighbour, and it closes one end, so each card goes down.
            for _ in range(cards_left(state, module)):
                expand(table, module)


class StartCountdown(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to start the self-destruct"

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        rotate(table, figure)
        arm(table, "sequence", COUNTDOWN_TURNS, figure.place)


def is_powered(state: State) -> bool:
    """Since an earlier turn."""
    return "power" in state.facts and "power" not in state.used


def offers(state: State, seat: str) -> list[CardAction]:
    if state.terms.id != "pest-control":
        return []
    present = (f for f in mains(state, seat) if f.place and can_act(state, f))
    crew = [f.id for f in present if state.places[f.place].card == "operations"]
    if "power" not in state.facts:
        return [RestorePower(id) for id in crew if state.round == "search"]
    return [
        StartCountdown(id) for id in crew if is_powered(state) and "countdown" not in state.facts
    ]
