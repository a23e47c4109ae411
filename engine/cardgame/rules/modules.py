"""Module decks: sweeping for new locations, and the forced expansion of Total War."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardStep, CardTable
from engine.cardgame.events.cards import CardMoved, NothingFound
from engine.cardgame.events.game import Noted
from engine.cardgame.names import name
from engine.cardgame.rules.basics import DIE, put_away, roll, rotate, take
from engine.cardgame.rules.geography import in_play
from engine.cardgame.rules.locations import can_play, end_of, lay, placings
from engine.cardgame.rules.movement import step_to
from engine.cardgame.rules.stats import can_act, is_a
from engine.cardgame.state import CENTRAL, Figure, State, deck, discards, module_deck

OWN_EXPANSION = 2
"""The highest roll on which a player's own module grows. On a 6, everyone's does."""


def cards_left(state: State, module: str) -> int:
    return len(state.piles.get(module_deck(module), ()))


def _turn_up(table: CardTable, seat: str, module: str, anchors: dict[str, bool]) -> str:
    """Play the top card of a module deck beside the first of `anchors` that takes it."""
    state, pile = table.state, module_deck(module)
    card = take(table, pile)
    if any(place.card == card and place.module == module for place in in_play(state)):
        table.emit(Noted("twin", (card,)))
        return ""
    for anchor, left in anchors.items():
        if can_play(state, seat, card, module, anchor):
            return lay(table, seat, card, module, anchor, pile, left).id
    table.emit(Noted("misfit", (card,)))
    put_away(table, card, pile)
    return ""


def expand(table: CardTable, module: str) -> None:
    """A die picks the end: 1 to 3 is the left. If that end is closed, the other one serves."""
    state = table.state
    left = roll(table, "end", module) <= DIE // 2
    ends = {end_of(state, module, left): left}
    ends.setdefault(end_of(state, module, not left), not left)
    _turn_up(table, module if module in state.players() else "", module, ends)


def _location_from_deck(table: CardTable, seat: str) -> str:
    state = table.state
    cards = [card for card in state.piles[deck(seat)] if state.cards[card].kind == "location"]
    return table.dice.pick(cards) if cards else ""


def can_sweep(state: State, figure: Figure) -> bool:
    """Its own module, the Central Module, or, in Pest Control, any."""
    module = state.places[figure.place].module
    if module == CENTRAL:
        allowed = is_a(state, figure, "Main")
    else:
        allowed = module == figure.seat or state.terms.id == "pest-control"
    return allowed and cards_left(state, module) > 0 and is_mobile(state, figure)


def is_mobile(state: State, figure: Figure) -> bool:
    return state.card(figure).speed > 0 and figure.role != "token"


def sweep(table: CardTable, figures: Sequence[Figure]) -> None:
    """Each turns up a location and moves in. Whoever found none follows the first who did."""
    state, seat, start = table.state, figures[0].seat, figures[0].place
    module = state.places[start].module
    found = [
        _turn_up(table, seat, module, {start: False}) if cards_left(state, module) else ""
        for _ in figures
    ]
    if first := next(filter(None, found), ""):
        for figure, place in zip(figures, found, strict=True):
            step_to(table, [figure], place or first)


def sweep_from_deck(table: CardTable, seat: str, figure: Figure) -> None:
    state = table.state
    card = _location_from_deck(table, seat)
    module = state.places[figure.place].module if state.terms.modules else seat
    if not card or not can_play(state, seat, card, module, figure.place):
        table.emit(NothingFound(seat))
        return
    table.emit(CardMoved(card, deck(seat)))
    step_to(table, [figure], lay(table, seat, card, module, figure.place, discards(seat)).id)


class Explore(CardAction, frozen=True):
    """Play the top location of the play deck, or of the module deck."""

    module: bool

    def label(self, state: State) -> str:
        return f"From my {'Module' if self.module else 'play'} deck"

    def perform(self, table: CardTable, seat: str) -> None:
        if self.module:
            expand(table, seat)
            return
        card = _location_from_deck(table, seat)
        if not card or not (ways := placings(table.state, seat, card)):
            table.emit(NothingFound(seat))
            return
        way = table.dice.pick(ways)
        table.emit(CardMoved(card, deck(seat)))
        lay(table, seat, card, seat, way.place, discards(seat), way.left)


class ChooseDeck(CardChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "You play your next location. From which deck?"

    def offers(self, state: State) -> Sequence[CardAction]:
        return [Explore(module=False), *[Explore(module=True)] * bool(cards_left(state, self.seat))]


class Sweep(CardAction, frozen=True):
    figures: tuple[str, ...]

    def label(self, state: State) -> str:
        who = name(state, self.figures[0])
        if len(self.figures) > 1:
            who = f"All {len(self.figures)} at {name(state, state.figures[self.figures[0]].place)}"
        return f"{who}: rotate to sweep for a new location"

    def perform(self, table: CardTable, seat: str) -> None:
        figures = [table.state.figures[id] for id in self.figures]
        rotate(table, *figures)
        sweep(table, figures)


def offers(state: State, seat: str) -> list[CardAction]:
    able = [f for f in state.of(seat) if f.place and can_act(state, f) and can_sweep(state, f)]
    places = dict.fromkeys(figure.place for figure in able)
    groups = [tuple(f.id for f in able if f.place == place) for place in places]
    return [Sweep(ids) for ids in [(f.id,) for f in able] + [g for g in groups if len(g) > 1]]


def _must_grow(table: CardTable, seat: str) -> None:
    for module in (seat, CENTRAL):
        if cards_left(table.state, module):
            expand(table, module)
            return


class Expansion(CardStep, frozen=True):
    """The start of the Play New Locations step."""

    def run(self, table: CardTable) -> None:
        state = table.state
        lifts = [p for p in in_play(state) if p.module == CENTRAL and state.card(p).travel]
        lost = len(lifts) < 2 and "centre-lost-a-lift" in state.facts
        if lost and cards_left(state, CENTRAL):
            expand(table, CENTRAL)
        for seat in state.players() if state.terms.expands else ():
            if not any(cards_left(state, module) for module in (*state.players(), CENTRAL)):
                return
            value = roll(table, "expansion", seat)
            for grower in state.players() if value == DIE else [seat] * (value <= OWN_EXPANSION):
                _must_grow(table, grower)
