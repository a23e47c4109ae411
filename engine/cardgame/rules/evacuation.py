"""Leaving the game alive, and rescues."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.events.game import Tallied
from engine.cardgame.names import name
from engine.cardgame.rules.basics import achieve, change_pool
from engine.cardgame.rules.custody import captives
from engine.cardgame.rules.harm import carry_off
from engine.cardgame.rules.items import CHIP
from engine.cardgame.rules.stats import can_act, has, is_a, side_has
from engine.cardgame.state import CENTRAL, Figure, Place, State

CONESTOGA = "conestoga-class"


def _has_way_out(state: State, figure: Figure, seat: str, place: Place, pod: bool) -> bool:
    if state.faction(seat) == "predators":
        return figure.seat == seat and {"Ship", "Predator Item"} <= state.card(place).tags
    if state.faction(seat) != "marines":
        return False
    if state.terms.id == "pest-control":
        return place.card == CONESTOGA and not pod
    if state.terms.modules and is_a(state, figure, "Supporting") and place.module != CENTRAL:
        return False
    if pod:
        return not state.terms.modules or place.module == CENTRAL
    return place.card in (CONESTOGA, "docking-bay")


def leavers(state: State, seat: str, place: str, pod: bool = False) -> list[Figure]:
    """Those whom `seat` can evacuate from `place`. With `pod`, by an Emergency Escape Vessel."""
    own = [f for f in state.at(place) if f.seat == seat and (can_act(state, f) or pod)]
    willing = [f for f in own if not (f.captor or f.rival or "dishonoured" in f.marks)]
    held = [figure for figure in captives(state, seat) if figure.place == place]
    here = state.places[place]
    return [figure for figure in willing + held if _has_way_out(state, figure, seat, here, pod)]


def rescues_in(state: State, figure: Figure) -> int:
    return is_a(state, figure, "Supporting") * (2 if has(state, figure, "worth-two") else 1)


def evacuate(table: CardTable, seat: str, figures: Sequence[Figure]) -> None:
    state = table.state
    for figure in figures:
        if any(state.items[id].card == CHIP for id in figure.items):
            achieve(table, seat, "chip")
        rescued = rescues_in(state, figure)
        carry_off(table, figure)
        if rescued:
            table.emit(Tallied(seat, "rescued", rescued))
            change_pool(table, seat, side_has(state, seat, "pool-per-rescue") * 1)
        elif figure.seat == seat:
            achieve(table, seat, "leader-left" if figure.role == "leader" else "evacuated")


class Evacuate(CardAction, frozen=True):
    figures: tuple[str, ...]

    def label(self, state: State) -> str:
        if len(self.figures) == 1:
            return f"Evacuate {name(state, self.figures[0])}"
        place = state.figures[self.figures[0]].place
        return f"Evacuate all {len(self.figures)} at {name(state, place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        evacuate(table, seat, [table.state.figures[id] for id in self.figures])


def offers(state: State, seat: str) -> list[CardAction]:
    found: list[CardAction] = []
    for place in dict.fromkeys(figure.place for figure in state.of(seat) if figure.place):
        ids = tuple(figure.id for figure in leavers(state, seat, place))
        found += [Evacuate((id,)) for id in ids] + [Evacuate(ids)] * (len(ids) > 1)
    return found
