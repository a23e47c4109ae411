"""The rounds in which passing is so usual that a page need not ask. Only open facts decide it."""

from collections.abc import Sequence

from engine.cardgame.base import Answer, Done
from engine.cardgame.plans.needs import unmet_needs
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.custody import HandOver
from engine.cardgame.rules.evacuation import Evacuate, leavers, rescues_in
from engine.cardgame.rules.honour import Challenge
from engine.cardgame.rules.items import CHIP, Drop
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.ropes import LetGo, quarry
from engine.cardgame.rules.stats import foes_at
from engine.cardgame.state import Figure, State


def _has_chip(state: State, figure: Figure) -> bool:
    return any(state.items[id].card == CHIP for id in figure.items)


def _is_worth_leaving(state: State, seat: str, figures: Sequence[Figure]) -> bool:
    if any(rescues_in(state, figure) or _has_chip(state, figure) for figure in figures):
        return True
    if state.terms.id == "pest-control":
        nobody_out = all("evacuated" not in side.deeds for side in state.sides.values())
        return nobody_out or "countdown" in state.facts or not unmet_needs(state, seat)
    return not unmet_needs(state, seat)


def _may_flee(state: State, figure: Figure) -> bool:
    return bool(figure.place) and figure in leavers(state, figure.seat, figure.place)


def _is_beset(state: State, figure: Figure) -> bool:
    near = (figure.place, *state.places[figure.place].exits)
    return any(foe is not quarry(state) for id in near for foe in foes_at(state, figure.seat, id))


def _matters(state: State, seat: str, round: str, action: Answer) -> bool:
    match action:
        case Evacuate():
            return _is_worth_leaving(state, seat, [state.figures[id] for id in action.figures])
        case Challenge() if round == "evacuate":
            # It can wait for Movement, unless it would keep the rival from leaving.
            return _may_flee(state, state.figures[action.target])
        case LetGo():
            return _is_beset(state, state.figures[action.figure])
        case Drop():
            item = state.items[action.item]
            return item.card == CHIP or "open-only" in state.card(item).traits
        case Pump(stat="damage"):
            doomed = {blow.victim.id for blow in blows(state) if blow.kills}
            own = (blow for blow in blows(state) if blow.attacker.id == action.figure)
            return any(blow.hits and blow.victim.id not in doomed for blow in own)
        case HandOver():
            return bool(action.to)
    return not isinstance(action, Done)


def usual_answer(state: State, seat: str, round: str, options: Sequence[Answer]) -> Answer | None:
    """The answer that ends the seat's part, if nothing else on offer could help it."""
    passing = options[0]
    if not isinstance(passing, Done) or state.settings.prompts == "every":
        return None
    return None if any(_matters(state, seat, round, each) for each in options) else passing
