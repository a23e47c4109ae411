"""A card of words is carried out by its player, who corrects the board and says when it is done."""

from collections.abc import Sequence
from textwrap import shorten

from msgspec import structs

from engine.core.dice import Reason
from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntTable
from engine.hunt.corrections.base import Correction
from engine.hunt.corrections.offers import corrections
from engine.hunt.events.corrections import CardCarriedOut, RolledForCard
from engine.hunt.names import side_name
from engine.hunt.phrases import say
from engine.hunt.state import State

MOST_CORRECTIONS = 50
"""For one card, rolls included, so that every card comes to an end."""
_LONGEST_PROMPT = 200


class RollForCard(HuntAction, frozen=True):
    def label(self, state: State) -> str:
        return "Roll a D20"


class ChooseCorrection(HuntChoice, frozen=True):
    card: str
    made: int = 0

    def prompt(self, state: State) -> str:
        card = state.cards[self.card]
        words = shorten(card.words, _LONGEST_PROMPT, placeholder="… The log has the rest.")
        return f"Carry out “{card.name}” by correcting the board. {words}"

    def options(self, state: State) -> Sequence[Answer]:
        more = [RollForCard(), *corrections(state)] if self.made < MOST_CORRECTIONS else []
        return [Decline(offer="correction"), *more]

    def refusal(self, state: State, action: Answer) -> str:
        if isinstance(action, Correction):
            return "The board has no such model, tile, door or token, or it cannot be changed so."
        return super().refusal(state, action)

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Decline):
            table.emit(CardCarriedOut(self.seat, self.card, self.made))
            return
        table.then(structs.replace(self, made=self.made + 1))
        if isinstance(action, Correction):
            action.perform(table, self.seat)
        else:
            side, card = side_name(table.state, self.seat), table.state.cards[self.card].name
            roll = table.dice.throw(20, lambda: Reason(self.seat, say("why.card", side, card)))
            table.emit(RolledForCard(self.seat, roll))


def carrying_out(state: State, seat: str, card: str) -> list[ChooseCorrection]:
    """An Environmental card has no player, so each has a turn at it, in order of initiative."""
    if not state.cards[card].words:
        return []
    return [ChooseCorrection(each, card) for each in ((seat,) if seat else state.players)]
