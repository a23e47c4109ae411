"""How a game ends (§3.1.3)."""

from engine.core.outcome import Ending
from engine.hunt.base import HuntStep, HuntTable
from engine.hunt.events.turn import GameEnded, SideOut
from engine.hunt.names import side_name
from engine.hunt.phrases import say
from engine.hunt.rules.objectives import all_met
from engine.hunt.rules.occupation import movable
from engine.hunt.state import State


def _end(table: HuntTable, seats: tuple[str, ...], reason: str, by_objective: bool) -> None:
    """Allies share a win, those who fell on the way included."""
    sides = table.state.sides
    teams = {sides[seat].team for seat in seats}
    winners = tuple(seat for seat, side in sides.items() if side.team in teams)
    table.emit(GameEnded(Ending(winners, reason, by_objective)))
    table.finish()


def _fighting(state: State) -> set[str]:
    """The seats with a model left. A decoy is none, and Sentry Guns alone cannot end a game."""
    models = [f for f in state.figures.values() if state.kits[f.kit].role != "token"]
    endless = not state.settings.stand and not any(movable(state, model) for model in models)
    return set() if endless else {model.seat for model in models}


def end_if_one_side_stands(table: HuntTable, conceder: str = "") -> None:
    state = table.state
    if len({state.sides[seat].team for seat in state.order}) > 1:
        return
    by_objective = any(all_met(state, state.sides[seat]) for seat in state.order)
    reason = say("end.last-standing") if state.order else say("end.no-one-left")
    if conceder:
        reason = say("end.conceded", side_name(state, conceder))
    _end(table, state.order, reason, by_objective)


class CountSurvivors(HuntStep, frozen=True):
    """Waits for the end of an action, so that a dying blow can still take the other side too."""

    def run(self, table: HuntTable) -> None:
        fighting = _fighting(table.state)
        if fallen := [seat for seat in table.state.players if seat not in fighting]:
            for seat in fallen:
                table.emit(SideOut(seat))
            end_if_one_side_stands(table)


def end_if_objectives_met(table: HuntTable) -> None:
    state = table.state
    if winners := tuple(seat for seat in state.order if all_met(state, state.sides[seat])):
        _end(table, winners, say("end.objectives-complete"), True)


class CheckVictory(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        end_if_objectives_met(table)
        state = table.state
        if state.ending is None and state.turn == state.settings.turn_limit:
            _end(table, (), say("end.turn-limit"), False)
