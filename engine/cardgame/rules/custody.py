"""Who controls a Supporting Character, and who holds a captive."""

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Modifier
from engine.cardgame.events.cards import Boosted
from engine.cardgame.events.figures import CaptorChanged, ControlChanged, Entered, Moved
from engine.cardgame.names import name
from engine.cardgame.rules.basics import exhaust
from engine.cardgame.rules.geography import CHAMBER, chambers, working_chamber
from engine.cardgame.rules.harm import let_go_of_ropes, reward_hive
from engine.cardgame.rules.stats import has, is_a
from engine.cardgame.state import Boost, Figure, State


def keepers(state: State, place: str) -> list[str]:
    """The seats with a free Main Character at `place`, in turn order."""
    seats = {f.seat for f in state.at(place) if is_a(state, f, "Main") and not f.captor}
    return [seat for seat in state.order if seat in seats]


def captives(state: State, seat: str) -> list[Figure]:
    """A roped Queen is held by other rules."""
    held = (figure for figure in state.figures.values() if figure.captor == seat)
    return [figure for figure in held if not is_a(state, figure, "Queen")]


def capture(table: CardTable, figure: Figure, seat: str) -> None:
    """Aliens with a working Breeding Chamber carry their captive there at once."""
    state = table.state
    if is_a(state, figure, "Supporting") and figure.seat:
        table.emit(ControlChanged(figure.id))
    table.emit(CaptorChanged(figure.id, seat))
    exhaust(table, figure)
    let_go_of_ropes(table, figure)
    reward_hive(table, seat)
    chamber = working_chamber(state, seat)
    if chamber and chamber.id != figure.place:
        table.emit(Moved((figure.id,), chamber.id))


def bring_in(table: CardTable, card: str, seat: str, place: str, home: str) -> Figure:
    """A Supporting Character enters play."""
    state = table.state
    id, traits = state.new_id("c"), state.cards[card].traits
    table.emit(Entered(Figure(id, card, seat, place, home)))
    if "drowsy" in traits:
        until = state.turn + (state.round != "locations")
        still = (Modifier("speed", -state.cards[card].speed),)
        table.emit(Boosted(Boost(state.new_id("b"), card, seat, until, id, modifiers=still)))
    if "cocooned" in traits and state.places[place].card == CHAMBER:
        capture(table, state.figures[id], state.places[place].hives[0])
    return state.figures[id]


def _is_held(state: State, figure: Figure) -> bool:
    in_chamber = any(place.id == figure.place for place in chambers(state, figure.captor))
    if state.sides[figure.captor].out:
        return False
    return in_chamber or figure.captor in keepers(state, figure.place)


def settle_custody(table: CardTable, losses: bool = True) -> None:
    """Without `losses`, nobody is let go: a side may move its characters one by one."""
    state = table.state
    for figure in state.figures.values():
        if not figure.place or is_a(state, figure, "Queen"):
            continue
        if losses and figure.captor and not _is_held(state, figure):
            table.emit(CaptorChanged(figure.id))
        if not is_a(state, figure, "Supporting") or figure.captor:
            continue
        if has(state, figure, "masterless"):
            if figure.seat:
                table.emit(ControlChanged(figure.id))
        elif losses or not figure.seat:
            marines = [s for s in keepers(state, figure.place) if state.faction(s) == "marines"]
            if figure.seat not in (marines or [""]):
                table.emit(ControlChanged(figure.id, next(iter(marines), "")))


class HandOver(CardAction, frozen=True):
    """Give a captive or a Supporting Character to another seat, or let a captive go."""

    figure: str
    to: str = ""

    def label(self, state: State) -> str:
        who = name(state, self.figure)
        return f"Hand {who} over to {name(state, self.to)}" if self.to else f"Release {who}"

    def perform(self, table: CardTable, seat: str) -> None:
        held = table.state.figures[self.figure].captor
        table.emit((CaptorChanged if held else ControlChanged)(self.figure, self.to))


def offers(state: State, seat: str) -> list[CardAction]:
    found: list[CardAction] = []
    for figure in captives(state, seat):
        others = [s for s in keepers(state, figure.place) if s not in (seat, figure.seat)]
        found += [HandOver(figure.id, to) for to in ("", *others)]
    for figure in state.of(seat):
        if is_a(state, figure, "Supporting"):
            others = [s for s in keepers(state, figure.place) if s != seat]
            found += [HandOver(figure.id, s) for s in others if state.faction(s) == "marines"]
    return found
