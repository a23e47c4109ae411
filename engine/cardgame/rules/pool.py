"""Two combat pool for a point of damage or resistance (General Rules)."""

from typing import Literal

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Modifier
from engine.cardgame.events.cards import Boosted
from engine.cardgame.events.figures import Marked
from engine.cardgame.events.game import Noted
from engine.cardgame.names import name
from engine.cardgame.rules.basics import change_pool
from engine.cardgame.rules.blows import Blow, blows
from engine.cardgame.rules.costs import charged, strain
from engine.cardgame.rules.stats import is_a, mains, protection
from engine.cardgame.state import Boost, State

PUMP_COST = 2


class Pump(CardAction, frozen=True):
    """Two pool buy a Main Character +1 damage or +1 resistance, once a turn."""

    figure: str
    stat: Literal["damage", "resistance"]

    def label(self, state: State) -> str:
        cost = charged(state, state.figures[self.figure].seat, self.figure, PUMP_COST)
        return f"{name(state, self.figure)}: +1 {self.stat} for {cost} pool"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        table.emit(Noted("pumped", (self.figure, self.stat)))
        cost = charged(state, seat, self.figure, PUMP_COST)
        change_pool(table, seat, -cost)
        table.emit(Marked(self.figure, "pumped"))
        more = (Modifier(self.stat, 1),)
        table.emit(
            Boosted(Boost(state.new_id("b"), "", seat, state.turn, self.figure, modifiers=more))
        )
        strain(table, seat, self.figure, cost)


def _unpumped(state: State, seat: str) -> list[str]:
    pool = state.sides[seat].pool
    fresh = (figure.id for figure in mains(state, seat) if pool and "pumped" not in figure.marks)
    return [id for id in fresh if charged(state, seat, id, PUMP_COST) <= pool]


def _is_splashed(state: State, blow: Blow) -> bool:
    """Whether the acid of its victim would hurt the attacker."""
    killer = blow.attacker
    bleeds = is_a(state, blow.victim, "Alien") and not is_a(state, killer, "Alien")
    if not (blow.kills and bleeds and killer.place == blow.victim.place):
        return False
    return state.base.acid_splash + blow.weapon.acid > protection(state, killer)


def bracing_offers(state: State, seat: str) -> list[Pump]:
    """Resistance in Movement, against a Sentry Gun that is set up or a charge that is laid."""
    guns = any("deployed" in item.marks for item in state.items.values())
    charges = any(timer.kind == "charge" for timer in state.timers.values())
    threatened = charges or (guns and state.faction(seat) != "marines")
    return [Pump(id, "resistance") for id in _unpumped(state, seat)] if threatened else []


def pumps(state: State, seat: str) -> list[Pump]:
    """Once the dice are known, and only where a point would count.

    The automatic Aliens add damage whenever they can, even to a blow that already kills.
    """
    if not (fresh := _unpumped(state, seat)):
        return []
    hits = [blow for blow in blows(state) if blow.hits and blow.attack.mode != "lasso"]
    lavish = state.is_automatic(seat)
    attackers = {b.attacker.id for b in hits if b.excess >= 0 and (lavish or not b.kills)}
    victims = {blow.victim.id for blow in hits if blow.damage}
    victims |= {b.attacker.id for b in hits if _is_splashed(state, b)}
    found = [Pump(id, "damage") for id in fresh if id in attackers]
    return found + [Pump(id, "resistance") for id in fresh if id in victims]
