"""The Aliens in combat: their targets, their combat cards and their pool."""

from engine.cardgame.base import CardTable
from engine.cardgame.events.cards import Shuffled
from engine.cardgame.rules.attacks import attacks_from, declare
from engine.cardgame.rules.basics import put_away, take
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.playing import Use, event_uses
from engine.cardgame.rules.pool import Pump, pumps
from engine.cardgame.rules.ropes import SHIP
from engine.cardgame.rules.stats import is_a, life, queens, side_boosts
from engine.cardgame.state import AUTOMATIC, COMBAT, SPENT, Figure, State

CARDS, CARDS_AT_SHIP = 5, 10


def declare_attacks(table: CardTable) -> None:
    """Markers are attacked only where there is nobody to be seen."""
    state = table.state
    for figure in state.of(AUTOMATIC):
        attacks = attacks_from(state, figure, figure.place, ranged=False)
        attacks = [attack for attack in attacks if attack.target in state.figures] or attacks
        if attacks:
            declare(table, attacks[0] if len(attacks) == 1 else table.dice.pick(attacks))


def engaged(state: State) -> list[Figure]:
    ids = {id for attack in state.attacks for id in (attack.attacker, attack.target)}
    return [figure for figure in state.of(AUTOMATIC) if figure.id in ids]


def _is_local(state: State, use: Use, place: str) -> bool:
    """A card that only a Queen can use is hers wherever she is."""
    figure = state.figures.get(use.figure)
    royal = "is:Queen" in state.cards[use.card].abilities[use.ability].when
    return figure is None or figure.place == place or (royal and is_a(state, figure, "Queen"))


def _play_one(table: CardTable, place: str) -> None:
    state = table.state
    if not state.piles[COMBAT]:
        table.emit(Shuffled(SPENT, COMBAT))
    card = take(table, COMBAT)
    uses = event_uses(state, AUTOMATIC, card, "combat")
    if uses := [use for use in uses if _is_local(state, use, place)]:
        (uses[0] if len(uses) == 1 else table.dice.pick(uses)).perform(table, AUTOMATIC)
    else:
        put_away(table, card, SPENT)


def play_combat_cards(table: CardTable) -> None:
    """Cards that the players have made them discard come off the first hands that they draw."""
    state = table.state
    modifiers = (m for boost in side_boosts(state, AUTOMATIC) for m in boost.modifiers)
    lost = -sum(modifier.amount for modifier in modifiers if modifier.stat == "hand")
    for place in dict.fromkeys(figure.place for figure in engaged(state)):
        with_queen = any(queen.place == place for queen in queens(state, AUTOMATIC))
        last_stand = (
            with_queen and state.terms.id == "queenhunt" and state.places[place].card == SHIP
        )
        count = CARDS_AT_SHIP if last_stand else CARDS
        for _ in range(count - lost):
            _play_one(table, place)
        lost = max(0, lost - count)


def wanted_pump(state: State) -> Pump | None:
    """Resistance for an Alien that then takes less damage and lives. Failing that, damage."""
    offered = pumps(state, AUTOMATIC)
    struck = blows(state) if offered else []
    for pump in offered:
        softened = sum(max(0, blow.damage - 1) for blow in struck if blow.victim.id == pump.figure)
        if pump.stat == "resistance" and softened < life(state, state.figures[pump.figure]):
            return pump
    return next((pump for pump in offered if pump.stat == "damage"), None)


def spend_pool(table: CardTable) -> None:
    while pump := wanted_pump(table.state):
        pump.perform(table, AUTOMATIC)
