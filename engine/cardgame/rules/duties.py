"""What a player must do before they may end their part of a round."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction
from engine.cardgame.names import names
from engine.cardgame.rules import bans
from engine.cardgame.rules.attacks import must_attack
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.movement import Move, MoveMarker
from engine.cardgame.rules.stats import side_has
from engine.cardgame.state import State


def _to_move(state: State, seat: str, offered: Sequence[CardAction]) -> str:
    movers = {id for each in offered if isinstance(each, Move) for id in each.figures}
    for one, other in bans.rivals(state):
        if one.place == other.place and movers & {one.id, other.id}:
            pair = names(state, (one.id, other.id))
            return f"Rivals cannot end the round together: move {pair} apart."
    starts = {state.figures[id].place for id in movers}
    starts |= {state.markers[m.marker].place for m in offered if isinstance(m, MoveMarker)}
    if any(bans.is_leaving(state, seat, start) for start in starts):
        return "Your side is leaving: everyone who can must move toward the Docking Bay."
    return ""


def duty(state: State, seat: str, round: str, offered: Sequence[CardAction]) -> str:
    """Why `seat` cannot end `round` while it has the actions `offered`, if it cannot."""
    if round == "close":
        obliged = [figure.id for figure in state.of(seat) if must_attack(state, figure)]
        if obliged:
            return f"An Alien with an unhidden target must attack: {names(state, obliged)}."
    if round == "evacuate" and side_has(state, seat, "leaving"):
        places = (state.figures[e.figures[0]].place for e in offered if isinstance(e, Evacuate))
        if any(state.places[id].card == bans.BAY for id in places):
            return "Your side is leaving: everyone at the Docking Bay must evacuate."
    return _to_move(state, seat, offered) if round == "move" else ""
