"""The verbs that take something of an opponent's: a rotation, pool, or the use of an item."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.cards import ItemMarked
from engine.cardgame.events.game import Noted, Tallied
from engine.cardgame.names import name
from engine.cardgame.rules.basics import change_pool, exhaust
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import can_move
from engine.cardgame.state import State


class RotateIdly(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"Rotate {name(state, self.figure)}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(Noted("demanded", (self.figure,)))
        exhaust(table, table.state.figures[self.figure])


def idlers(state: State, seat: str) -> list[RotateIdly]:
    placed = (f for f in state.of(seat) if not f.place or state.places[f.place].module)
    return [RotateIdly(f.id) for f in placed if f.role != "token" and can_move(state, f)]


class ChooseRotation(CardChoice, frozen=True):
    card: str

    def prompt(self, state: State) -> str:
        return (
            f"{name(state, self.card)} makes you rotate one of your characters. "
            "It can then neither move, attack nor search this turn. Which one?"
        )

    def offers(self, state: State) -> Sequence[CardAction]:
        return idlers(state, self.seat)


def demand(table: CardTable, play: Play, effect: Effect) -> None:
    """The automatic Aliens choose by lot."""
    if play.state.is_automatic(play.target):
        table.dice.pick(idlers(play.state, play.target)).perform(table, play.target)
    else:
        table.then(ChooseRotation(play.target, play.card))


def blood_price(play: Play, effect: Effect) -> int:
    """Half the subject's honour, or else half its Power, as far as the killer's player can pay."""
    state, card = play.state, play.state.card(play.figure)
    killer = state.figures[play.foe].seat
    if not killer or killer in play.team:
        return 0
    return min((card.honour or card.power + play.figure.tokens) // 2, state.sides[killer].pool)


def avenge(table: CardTable, play: Play, effect: Effect) -> None:
    amount = blood_price(play, effect)
    change_pool(table, play.state.figures[play.foe].seat, -amount)
    change_pool(table, play.seat, amount)


def _research_needed(play: Play) -> int:
    return play.state.card(play.state.items[play.target]).honour // 2


def can_master(play: Play, effect: Effect) -> bool:
    item, side = play.state.items[play.target], play.state.sides[play.seat]
    foreign = play.state.card(item).position == "predators"
    known = f"mastered:{play.seat}" in item.marks
    return foreign and not known and _research_needed(play) <= side.research


def master(table: CardTable, play: Play, effect: Effect) -> None:
    if cost := _research_needed(play):
        table.emit(Tallied(play.seat, "research", -cost))
    table.emit(ItemMarked(play.target, f"mastered:{play.seat}"))
    table.emit(Noted("mastered", (play.seat, play.target)))
