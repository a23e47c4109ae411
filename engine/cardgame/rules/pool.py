"""Two combat pool for a point of damage or resistance (General Rules)."""

from typing import Literal

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Modifier
from engine.cardgame.events.cards import Boosted
from engine.cardgame.events.figures import Marked
from engine.cardgame.events.game import Noted
from engine.cardgame.names import name
from engine.cardgame.rules.basics import change_pool
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.stats import mains
from engine.cardgame.state import Boost, State

PUMP_COST = 2


class Pump(CardAction, frozen=True):
    """Two pool buy a Main Character +1 damage or +1 resistance, once a turn."""

    figure: str
    stat: Literal["damage", "resistance"]

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: +1 {self.stat} for {PUMP_COST} pool"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        table.emit(Noted("pumped", (self.figure, self.stat)))
        change_pool(table, seat, -PUMP_COST)
        table.emit(Marked(self.figure, "pumped"))
        more = (Modifier(self.stat, 1),)
        table.emit(
            Boosted(Boost(state.new_id("b"), "", seat, state.turn, self.figure, modifiers=more))
        )


def pumps(state: State, seat: str) -> list[Pump]:
    """Once the dice are known, and only where a point would count."""
    if state.sides[seat].pool < PUMP_COST:
        return []
    hits = [blow for blow in blows(state) if blow.hits and blow.attack.mode != "lasso"]
    attackers = {blow.attacker.id for blow in hits if blow.excess >= 0 and not blow.kills}
    victims = {blow.victim.id for blow in hits if blow.damage}
    fresh = [figure.id for figure in mains(state, seat) if "pumped" not in figure.marks]
    found = [Pump(id, "damage") for id in fresh if id in attackers]
    return found + [Pump(id, "resistance") for id in fresh if id in victims]
