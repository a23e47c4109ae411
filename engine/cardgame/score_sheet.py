"""A plain score sheet for a game on a real table. The cards in play keep their own damage."""

from engine.cardgame.briefing import briefing
from engine.cardgame.scenarios import Terms
from engine.cardgame.state import State
from engine.core.briefing import Orders
from engine.core.score_sheet import ScoreSheet, SheetCounter, SheetSide, SheetStep, plain_side
from engine.core.setup import GameRequest, faction_of

_SCORES = {"marines": "Rescues", "predators": "Honour", "aliens": "Locations hived"}
_STEPS = (
    SheetStep("Ready", "Ready every character, and add to each combat pool."),
    SheetStep("Evacuate"),
    SheetStep("Locations", "Play every location that you can."),
    SheetStep("Move", "Move your characters. Aliens then mature."),
    SheetStep("Draw"),
    SheetStep("Combat", "Declare attacks, play cards, and then fight."),
    SheetStep("Search"),
    SheetStep("End of turn", "Run down the timers, and check for victory."),
)


def score_sheet(state: State, request: GameRequest) -> ScoreSheet:
    sides = briefing(state, request).sides
    return ScoreSheet(tuple(_side(state.terms, orders) for orders in sides), _STEPS)


def _side(terms: Terms, orders: Orders) -> SheetSide:
    seat, faction = orders.seat, faction_of(orders.seat)
    return plain_side(
        orders,
        SheetCounter(f"{seat}/score", _SCORES[faction]),
        SheetCounter(f"{seat}/pool", "Combat pool", start=terms.pools[faction]),
        SheetCounter(f"{seat}/kills", "Characters killed"),
    )
