"""The changes by which a player carries out a manual card."""

from collections.abc import Iterator
from typing import Literal, cast

from msgspec.structs import force_setattr

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Modifier, Stat
from engine.cardgame.events.cards import Boosted, CardMoved, ItemMarked
from engine.cardgame.events.figures import CaptorChanged, Hurt, Moved, Rotated
from engine.cardgame.events.game import Tallied
from engine.cardgame.names import name
from engine.cardgame.rules.basics import change_pool, end_boost, rotate
from engine.cardgame.rules.custody import capture
from engine.cardgame.rules.harm import let_go_of_ropes, wound
from engine.cardgame.rules.hiding import expose
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.stats import is_a
from engine.cardgame.rules.timers import damage_location
from engine.cardgame.state import Boost, State, Tally, deck, hand
from engine.core.storing import Coded, released_wording

Kind = Literal["damage", "figure", "boost", "move", "tally", "item", "table", "fetch"]
KINDS: dict[Kind, str] = {
    "damage": "Add or heal damage",
    "figure": "Rotate, ready, capture, free or hold back a character",
    "boost": "Change a character's figures for this turn",
    "move": "Move a character",
    "tally": "Change pool, honour, research or hand size",
    "item": "Discard, damage or empty an item",
    "table": "Expose a marker, damage a location or end a lasting card",
    "fetch": "Take a card from my deck",
}
_STATS = ("hit", "damage", "wounds", "defence", "resistance", "armour", "speed", "power", "moves")
_BONUSES = {
    "hit": "to hit",
    "damage": "to the damage of its attacks",
    "wounds": "to the damage of its attacks that nothing reduces",
}
_TALLIES = ("pool", "honour", "research", "hand_size")
_CHANGES = {"no-attack": "makes no attack", "to-hand": "to hand"}
"""The words for those changes whose codes do not read as words."""
_RELEASED = released_wording("engine.cardgame", "changes")
_CODES = {words: code for code, words in _RELEASED.items()}


class Adjust(Coded, CardAction, frozen=True):
    """One change. The log stores `what` as a code, and clients get it as release 0.1.0 spelt it."""

    kind: Kind
    target: str
    what: str = ""
    amount: int = 0

    def __post_init__(self) -> None:
        if self.what in _RELEASED:
            force_setattr(self, "what", _RELEASED[self.what])

    @property
    def code(self) -> str:
        return _CODES.get(self.what, self.what)

    def drop_words(self) -> None:
        force_setattr(self, "what", self.code)

    def label(self, state: State) -> str:
        target = name(state, self.target)
        if self.kind == "item" and self.target in state.items:
            target += f" ({name(state, state.items[self.target].at)})"
        if self.kind == "move":
            return f"{target}: to {name(state, self.what)}"
        if self.kind == "damage":
            deed = "suffers" if self.amount > 0 else "heals"
            return f"{target}: {deed} {abs(self.amount)} damage"
        if self.kind == "boost":
            return f"{target}: {self.amount:+} {_BONUSES.get(self.what, self.what)} this turn"
        what = _CHANGES.get(self.code) or self.code.replace("_", " ")
        return f"{target}: {self.amount:+} {what}" if self.amount else f"{target}: {what}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        if self.kind == "tally" and self.what == "pool":
            change_pool(table, self.target, self.amount)
        elif self.kind == "tally":
            table.emit(Tallied(self.target, cast(Tally, self.what), self.amount))
        elif self.kind == "fetch":
            table.emit(CardMoved(self.target, deck(seat), hand(seat)))
        elif self.target in state.figures:
            self._on_figure(table, seat)
        elif self.target in state.markers:
            expose(table, state.markers[self.target])
        elif self.target in state.places:
            damage_location(table, state.places[self.target])
        elif self.target in state.boosts:
            end_boost(table, state.boosts[self.target])
        elif self.what == "discarded":
            destroy_item(table, state.items[self.target])
        else:
            marks = state.items[self.target].marks
            mark = "damaged" if self.what == "repaired" else self.what
            table.emit(ItemMarked(self.target, mark, on=mark not in marks))

    def _on_figure(self, table: CardTable, seat: str) -> None:
        state = table.state
        figure = state.figures[self.target]
        if self.kind == "damage" and self.amount > 0:
            wound(table, figure, self.amount)
        elif self.kind == "damage":
            table.emit(Hurt(figure.id, self.amount))
        elif self.kind == "move":
            let_go_of_ropes(table, figure)
            table.emit(Moved((figure.id,), self.what))
        elif self.kind == "boost" or self.code == "no-attack":
            boost = Boost(state.new_id("b"), "", seat, state.turn, figure.id, traits=("no-attack",))
            if self.amount:
                boost.traits, boost.modifiers = (), (Modifier(cast(Stat, self.what), self.amount),)
            table.emit(Boosted(boost))
        elif self.what == "captured":
            capture(table, figure, seat)
        elif self.what == "freed":
            table.emit(CaptorChanged(figure.id))
        elif self.what == "rotated":
            rotate(table, figure)
        else:
            table.emit(Rotated((figure.id,), on=False))


def _for_figures(state: State, seat: str, kind: Kind) -> Iterator[Adjust]:
    for figure in (each for each in state.figures.values() if each.place):
        id, queen = figure.id, is_a(state, figure, "Queen")
        if kind == "damage":
            amounts = [*range(1, state.card(figure).power + 1), *[-1] * bool(figure.damage)]
            yield from (Adjust(kind, id, "damage", amount) for amount in amounts)
        elif kind == "boost":
            yield from (Adjust(kind, id, stat, amount) for stat in _STATS for amount in (1, -1))
        elif kind == "move" and state.card(figure).speed and not (queen and figure.captor):
            yield from (Adjust(kind, id, to) for to in state.places[figure.place].exits)
        elif kind == "figure":
            changes = ["no-attack", "readied" if figure.rotated else "rotated"]
            if not queen and not figure.tokens and figure.seat != seat:
                changes.append("captured")
            changes = ["freed"] * (not queen) if figure.captor else changes
            yield from (Adjust(kind, id, change) for change in changes)


def adjustments(state: State, seat: str, kind: Kind) -> list[Adjust]:
    if kind == "tally":
        return [
            Adjust(kind, each, tally, amount)
            for each, side in state.sides.items()
            for tally in _TALLIES
            for amount in (1, -1)
            if not side.out and getattr(side, tally) + amount >= 0
        ]
    if kind == "item":
        return [
            Adjust(kind, id, change)
            for id, item in state.items.items()
            for change in (
                "discarded",
                "repaired" if "damaged" in item.marks else "damaged",
                "empty",
            )
            if change not in item.marks
        ]
    if kind == "table":
        found = [Adjust(kind, id, "exposed") for id in state.markers]
        found += [Adjust(kind, id, "damaged") for id, p in state.places.items() if not p.damaged]
        return found + [Adjust(kind, id, "ended") for id, b in state.boosts.items() if b.card]
    if kind == "fetch":
        return [Adjust(kind, card, "to-hand") for card in dict.fromkeys(state.piles[deck(seat)])]
    return list(_for_figures(state, seat, kind))
