"""Setting the table: starting locations, characters, gear, the Central Module and the hands."""

from collections.abc import Iterable, Sequence

from engine.cardgame.base import CardAction, CardChoice, CardStep, CardTable, Done
from engine.cardgame.events.cards import Dealt, ItemMarked
from engine.cardgame.events.figures import Entered, Marked, TokensChanged
from engine.cardgame.events.game import Tallied
from engine.cardgame.events.places import LocationPlayed
from engine.cardgame.forces.casts import SHIP_PENALTIES, rescues_needed
from engine.cardgame.forces.outfits import allot, is_barred_to_students
from engine.cardgame.names import name
from engine.cardgame.rules.basics import change_pool
from engine.cardgame.rules.breeding import WARRIOR, add_tokens
from engine.cardgame.rules.draft import SettleCasts
from engine.cardgame.rules.geography import CHAMBER
from engine.cardgame.rules.hands import refill
from engine.cardgame.rules.items import ROPE, equip
from engine.cardgame.rules.locations import lay
from engine.cardgame.rules.stats import can_use, mains
from engine.cardgame.rules.turn import Turn
from engine.cardgame.state import (
    AUTOMATIC,
    CENTRAL,
    SURVIVORS,
    Figure,
    Item,
    Place,
    Side,
    State,
    discards,
    module_deck,
)

LIFTS = ("stairwell", "elevator")
KEY_LOCATIONS = ("operations", "docking-bay")
STANDARD_CENTRE = ("cargo-bay", "corridor", "meeting-hall", "power-plant")
AMBUSH_POINT = "ambush-point"
SURVIVOR_COUNT = 20


def _some(table: CardTable, cards: Iterable[str], count: int) -> list[str]:
    left = sorted(cards)
    return [left.pop(table.dice.draw(len(left)) - 1) for _ in range(count)]


def _lay_line(table: CardTable, seat: str, module: str, cards: Sequence[str], home: str) -> None:
    anchor = ""
    for card in cards:
        anchor = lay(table, seat, card, module, anchor, home).id


def _central_cards(table: CardTable) -> list[str]:
    state = table.state
    if not state.terms.automatic and not state.settings.random_centre:
        return [*KEY_LOCATIONS, *STANDARD_CENTRE]
    special = (*LIFTS, *KEY_LOCATIONS, AMBUSH_POINT)
    plain = {
        id: card
        for id, card in state.cards.items()
        if card.kind == "location" and not card.beside and not card.manual and id not in special
    }
    if not state.terms.automatic:
        return [*KEY_LOCATIONS, *_some(table, plain, len(STANDARD_CENTRE))]
    hives = (id for id, card in plain.items() if "Hive" in card.tags)
    return [*KEY_LOCATIONS, AMBUSH_POINT, *_some(table, hives, len(STANDARD_CENTRE) - 1)]


def _scramble_station(table: CardTable, central: list[str]) -> None:
    """Pest Control: every module deck but the Entry Module's is shuffled together and redealt."""
    state = table.state
    lone_lift = (seat for seat, side in state.sides.items() if len(side.start) == 1)
    decks = {pile: state.piles[pile] for pile in map(module_deck, lone_lift)}
    decks[module_deck(CENTRAL)] = central
    stack = [card for cards in decks.values() for card in cards]
    stack = _some(table, stack, len(stack))
    for pile, cards in decks.items():
        table.emit(Dealt(pile, tuple(stack.pop() for _ in range(len(cards)))))
    people = [
        id
        for id, card in state.cards.items()
        if card.kind == "supporting" and "Human" in card.tags and card.speed
        for _ in range(1 if card.unique else 3)
    ]
    table.emit(Dealt(SURVIVORS, tuple(_some(table, people, SURVIVOR_COUNT))))


def _build_centre(table: CardTable) -> None:
    pile, cards = module_deck(CENTRAL), _central_cards(table)
    if table.state.terms.id == "pest-control":
        _lay_line(table, "", CENTRAL, LIFTS[:1], pile)
        _scramble_station(table, [*cards, *LIFTS[1:]])
    else:
        _lay_line(table, "", CENTRAL, LIFTS, pile)
        table.emit(Dealt(pile, tuple(cards)))


def _enter(table: CardTable, side: Side, place: str) -> list[Figure]:
    state = table.state
    for number, card in enumerate(side.cast):
        figure = Figure(state.new_id("c"), card, side.seat, place, discards(side.seat))
        if side.faction != "aliens":
            figure.home = ""
        if side.party == "unblooded":
            figure.role = "student" if number else "leader"
        table.emit(Entered(figure))
    return state.of(side.seat)


def _field_aliens(table: CardTable, side: Side) -> None:
    state = table.state
    if state.is_automatic(side.seat):
        place = state.new_id("p")
        table.emit(LocationPlayed(Place(place, CHAMBER, "", hives=(AUTOMATIC,))))
    else:
        place = state.strings[side.seat][0]
    figures = _enter(table, side, place)
    if state.places[place].card == CHAMBER:
        add_tokens(table, side.seat, place, WARRIOR, state.terms.tokens)
    else:
        table.emit(TokensChanged(figures[1].id, state.terms.tokens))


def _set_honour(table: CardTable, side: Side, figures: Sequence[Figure]) -> None:
    state = table.state
    outcast = any("dishonoured" in state.card(figure).traits for figure in figures)
    table.emit(Tallied(side.seat, "goal", SHIP_PENALTIES[side.start[0]]))
    for figure in figures:
        honour = state.card(figure).honour
        table.emit(Tallied(side.seat, "leader_goal" if figure.role == "leader" else "goal", honour))
        if outcast:
            table.emit(Marked(figure.id, "dishonoured"))
        if state.terms.id == "queenhunt":
            equip(table, figure, ROPE)


def _field_party(table: CardTable, side: Side) -> None:
    state = table.state
    host = side.seat
    if len(side.start) == 1:
        host = next(seat for seat, each in state.sides.items() if len(each.start) > 1)
    figures = _enter(table, side, state.strings[host][0])
    if side.faction == "marines":
        table.emit(Tallied(side.seat, "goal", rescues_needed(state.terms, state.cards, side.cast)))
    else:
        _set_honour(table, side, figures)
    allotment = allot(state.terms, state.cards, side.party, len(figures), side.gear)
    for number, card in allotment.fixed:
        item = equip(table, figures[number], card, discards(side.seat))
        if figures[number].role == "leader" and is_barred_to_students(state.cards[card]):
            table.emit(ItemMarked(item.id, f"reserved:{side.seat}"))


class Give(CardAction, frozen=True):
    card: str
    figure: str

    def label(self, state: State) -> str:
        return f"Give it to {name(state, self.figure)}"

    def perform(self, table: CardTable, seat: str) -> None:
        equip(table, table.state.figures[self.figure], self.card, discards(seat))


def _best_bearer(state: State, seat: str, card: str) -> Figure:
    """Someone who can use it and has nothing like it, with the least to carry."""
    arms = state.cards[card].weapons

    def drawback(figure: Figure) -> tuple[bool, bool, int]:
        held = [state.card(state.items[id]) for id in figure.items]
        trained = all(w.needs in ("", *state.card(figure).tags) for w in arms)
        alike = any(each.weapons if arms else each is state.cards[card] for each in held)
        return not (trained and can_use(state, figure, Item("", card, ""))), alike, len(held)

    return min(mains(state, seat), key=drawback)


class ShareGear(CardChoice, frozen=True):
    cards: tuple[str, ...]

    def prompt(self, state: State) -> str:
        return f"Who starts with {name(state, self.cards[0])}? {len(self.cards)} to hand out."

    def offers(self, state: State) -> Sequence[CardAction]:
        bearers = (Give(self.cards[0], figure.id) for figure in mains(state, self.seat))
        return [Done("share-out"), *bearers]

    def answered(self, table: CardTable, action: CardAction) -> None:
        if isinstance(action, Done):
            for card in self.cards:
                Give(card, _best_bearer(table.state, self.seat, card).id).perform(table, self.seat)
            return
        action.perform(table, self.seat)
        if self.cards[1:]:
            table.then(ShareGear(self.seat, self.cards[1:]))


class FirstHands(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        for seat in table.state.players():
            refill(table, seat)


class Deploy(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        state = table.state
        for seat, side in state.sides.items():
            _lay_line(table, seat, seat, side.start, discards(seat))
        if state.terms.modules:
            _build_centre(table)
        sharing = []
        for seat, side in state.sides.items():
            if side.out:
                continue
            (_field_aliens if side.faction == "aliens" else _field_party)(table, side)
            change_pool(table, seat, state.terms.pools[side.faction])
            if free := allot(state.terms, state.cards, side.party, len(side.cast), side.gear).free:
                sharing.append(ShareGear(seat, tuple(free)))
        table.then(*sharing)


OPENING = (SettleCasts("marines"), SettleCasts("predators"), Deploy(), FirstHands(), Turn())
