"""Settling who fields a named character when two lists want it."""

from collections import Counter
from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardStep, CardTable
from engine.cardgame.events.game import CastChosen, Noted
from engine.cardgame.forces.casts import cast_faults
from engine.cardgame.names import MULTIPLES, name
from engine.cardgame.rules.basics import lowest_first
from engine.cardgame.state import State

STAND_INS = {"marines": "marine-private", "predators": "eager-youth"}
Picks = dict[str, tuple[str, ...]]


class Pick(CardAction, frozen=True):
    card: str
    listed: bool = False
    """Whether the seat's own list has it."""

    def label(self, state: State) -> str:
        return name(state, self.card) + (" (on your list)" if self.listed else "")


class Draft(CardChoice, frozen=True):
    queue: tuple[str, ...]
    picks: Picks

    def prompt(self, state: State) -> str:
        side, number = state.sides[self.seat], len(self.picks[self.seat]) + 1
        role = " This one is your Leader." if side.party == "unblooded" and number == 1 else ""
        return f"Draft character {number} of {len(side.cast)}.{role}"

    def offers(self, state: State) -> Sequence[CardAction]:
        side, own = state.sides[self.seat], self.picks[self.seat]
        taken = {card for cast in self.picks.values() for card in cast} - set(MULTIPLES)
        rest = (STAND_INS[side.faction],) * (len(side.cast) - len(own) - 1)
        found = [
            Pick(id, side.cast.count(id) > own.count(id))
            for id, card in state.cards.items()
            if (card.kind, card.position) == ("main", side.faction) and id not in taken
            if not any(cast_faults(state.cards, side.party, (*own, id, *rest), side.start))
        ]
        return sorted(found, key=lambda pick: (not pick.listed, pick.card))

    def _go_on(self, table: CardTable, picks: Picks) -> None:
        if self.queue:
            table.then(Draft(self.queue[0], self.queue[1:], picks))
            return
        for seat, cast in picks.items():
            table.emit(CastChosen(seat, cast))

    def lapse(self, table: CardTable) -> None:
        self._go_on(table, self.picks)

    def answered(self, table: CardTable, action: CardAction) -> None:
        assert isinstance(action, Pick)
        table.emit(Noted("drafted", (self.seat, action.card)))
        self._go_on(table, self.picks | {self.seat: (*self.picks[self.seat], action.card)})


class SettleCasts(CardStep, frozen=True):
    faction: str

    def run(self, table: CardTable) -> None:
        state = table.state
        casts = {
            s: state.sides[s].cast for s in state.players() if state.faction(s) == self.faction
        }
        wanted = Counter(card for cast in casts.values() for card in cast if card not in MULTIPLES)
        if not (clashes := {card for card, count in wanted.items() if count > 1}):
            return
        if self.faction == "marines" and state.settings.selection == "replacement":
            for seat, cast in casts.items():
                plain = tuple(STAND_INS["marines"] if card in clashes else card for card in cast)
                table.emit(CastChosen(seat, plain))
            return
        order = lowest_first(table, list(casts), "draft")[::-1]
        queue = [
            seat
            for number in range(max(map(len, casts.values())))
            for seat in (order[::-1] if number % 2 else order)
            if number < len(casts[seat])
        ]
        table.then(Draft(queue[0], tuple(queue[1:]), dict.fromkeys(casts, ())))
