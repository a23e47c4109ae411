"""Bringing locations into play, and the Play New Locations step."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.events.cards import CardMoved
from engine.cardgame.events.places import ChamberOpened, Hived, Linked, LocationPlayed, Strung
from engine.cardgame.names import name
from engine.cardgame.rules.basics import roll, take
from engine.cardgame.rules.custody import bring_in
from engine.cardgame.rules.geography import CHAMBER, in_play, working_chamber
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.stats import place_tags
from engine.cardgame.state import EVERY_HIVE, SURVIVORS, Place, State, discards, hand


def shared_place(state: State, card: str) -> Place | None:
    """The place that another copy of `card` would be. Starting locations are Distinct."""
    if state.terms.modules or card == CHAMBER or "distinct" in state.cards[card].traits:
        return None
    return next((p for p in in_play(state) if p.card == card and not p.starting), None)


def may_adjoin(state: State, card: str, place: Place) -> bool:
    new, old = state.cards[card], state.card(place)
    return (not new.beside or new.beside in place_tags(state, place)) and (
        not old.beside or old.beside in new.tags
    )


def can_play(state: State, seat: str, card: str, module: str, anchor: str) -> bool:
    """Whether `card` may go beside `anchor`, which is empty for a string with nothing left."""
    if card == CHAMBER:
        if state.faction(seat) != "aliens" or working_chamber(state, seat):
            return False
    elif "distinct" not in state.cards[card].traits:
        own = (p for p in in_play(state) if p.module == module or p.id in state.strings[module])
        if any(p.card == card and not p.starting for p in own):
            return False
    if (shared := shared_place(state, card)) and shared.id == anchor:
        return False
    return not anchor or may_adjoin(state, card, state.places[anchor])


def end_of(state: State, module: str, left: bool) -> str:
    line = state.strings[module]
    return line[0 if left else -1] if line else ""


def _join_hubs(table: CardTable, place: Place) -> None:
    """A Main Corridor adjoins every Central location, but never across modules."""
    state = table.state
    for other in in_play(state):
        cards = state.card(place), state.card(other)
        central = all("Central" in card.tags for card in cards)
        near = not state.terms.modules or other.module == place.module
        new = other is not place and other.id not in place.exits
        if central and near and new and any("hub" in card.traits for card in cards):
            table.emit(Linked(place.id, other.id))


def _find_survivors(table: CardTable, place: Place) -> None:
    """Pest Control."""
    state = table.state
    if place.hives or state.card(place).travel or place.starting:
        return
    value = roll(table, "survivors", place.id) if state.piles[SURVIVORS] else 0
    count = value if place.card == "docking-bay" else value == 1
    for _ in range(min(count, len(state.piles[SURVIVORS]))):
        bring_in(table, take(table, SURVIVORS), "", place.id, SURVIVORS)


def _on_entering(table: CardTable, seat: str, place: Place) -> None:
    state = table.state
    _join_hubs(table, place)
    if SURVIVORS in state.piles:
        _find_survivors(table, place)
    if "ambush" in state.card(place).traits:
        for chamber in [each for each in state.places.values() if not each.module]:
            table.emit(ChamberOpened(chamber.id, place.id))
            table.emit(Linked(place.id, chamber.id))
    if "shaft" in state.card(place).traits and seat:
        table.then(ChooseShaft(seat, place.id))


def lay(
    table: CardTable, seat: str, card: str, module: str, anchor: str, home: str, left: bool = False
) -> Place:
    """Put `card` beside `anchor`: on the string if that is one of its ends, else as a branch."""
    state = table.state
    ends = end_of(state, module, left), end_of(state, module, not left)
    branch = "" if anchor in ends else anchor
    hives: tuple[str, ...] = ()
    if "Hive" in state.cards[card].tags:
        hives = (seat if state.faction(seat) == "aliens" else EVERY_HIVE,)
    shared = shared_place(state, card) if state.turn else None
    id = shared.id if shared else state.new_id("p")
    if shared is None:
        damaged, starting = "Damaged" in state.cards[card].tags, not state.turn
        place = Place(id, card, module, home, (), branch, starting, hives, damaged)
        table.emit(LocationPlayed(place, fresh=bool(hives) and state.terms.automatic))
    elif hives and hives[0] not in shared.hives:
        table.emit(Hived(id, hives[0]))
    if not branch:
        table.emit(Strung(id, module, left if anchor == ends[0] else not left))
    if anchor:
        table.emit(Linked(anchor, id))
    if shared is None:
        _on_entering(table, seat, state.places[id])
    return state.places[id]


class PlayLocation(CardAction, frozen=True):
    card: str
    left: bool
    place: str = ""
    """The end of the string that it goes beside."""

    def label(self, state: State) -> str:
        beside = f" beside {name(state, self.place)}" if self.place else ""
        return f"Play {name(state, self.card)}{beside}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(CardMoved(self.card, hand(seat)))
        lay(table, seat, self.card, seat, self.place, discards(seat), self.left)


def placings(state: State, seat: str, card: str) -> list[PlayLocation]:
    ends = {end_of(state, seat, left): left for left in (True, False)}
    able = (end for end in ends if can_play(state, seat, card, seat, end))
    return [PlayLocation(card, ends[end], end) for end in able]


def offers(state: State, seat: str) -> list[CardAction]:
    """Every playable location must be played. Others wait, or go in the Draw round."""
    held = (card for card in in_hand(state, seat) if state.cards[card].kind == "location")
    return [placing for card in held for placing in placings(state, seat, card)]


class JoinShaft(CardAction, frozen=True):
    shaft: str
    place: str

    def label(self, state: State) -> str:
        return f"Join it to {name(state, self.place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(Linked(self.shaft, self.place))


class ChooseShaft(CardChoice, frozen=True):
    shaft: str

    def prompt(self, state: State) -> str:
        return f"Choose one more location for the {name(state, self.shaft)} to adjoin."

    def offers(self, state: State) -> Sequence[CardAction]:
        shaft = state.places[self.shaft]
        return [
            JoinShaft(shaft.id, place.id)
            for place in in_play(state)
            if place is not shaft and place.id not in shaft.exits
            if not state.terms.modules or place.module == shaft.module
            if may_adjoin(state, shaft.card, place)
        ]
