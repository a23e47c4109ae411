"""The Aliens in combat: their targets, their combat cards and their pool."""

from engine.cardgame.base import CardTable
from engine.cardgame.events.cards import Shuffled
from engine.cardgame.rules.attacks import attacks_from, damage_of, declare
from engine.cardgame.rules.basics import put_away, take
from engine.cardgame.rules.combat import Pump, pumps
from engine.cardgame.rules.playing import Use, event_uses
from engine.cardgame.rules.ropes import SHIP
from engine.cardgame.rules.stats import is_a, life, protection, queens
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


def _engaged(state: State) -> list[Figure]:
    ids = {id for attack in state.attacks for id in (attack.attacker, attack.target)}
    return [figure for figure in state.of(AUTOMATIC) if figure.id in ids]


def _is_local(state: State, use: Use, place: str) -> bool:
    """A card that only a Queen can use is hers wherever she is."""
    figure = state.figures.get(use.figure)
    royal = "is:Queen" in state.cards[use.card].abilities[use.mode].when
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


def _wanted_pump(state: State, figure: Figure) -> Pump | None:
    blows = [
        damage_of(state, attack) - protection(state, figure, attack)
        for attack in state.attacks
        if attack.target == figure.id
        and attack.attacker in state.figures
        and attack.mode != "lasso"
    ]
    if max(blows, default=0) > 0 and sum(max(0, blow - 1) for blow in blows) < life(state, figure):
        return Pump(figure.id, "resistance")
    for attack in state.attacks:
        victim = state.figures.get(attack.target)
        own = attack.attacker == figure.id
        if own and victim and damage_of(state, attack) >= protection(state, victim, attack):
            return Pump(figure.id, "damage")
    return None


def play_combat_cards(table: CardTable) -> None:
    state = table.state
    for place in dict.fromkeys(figure.place for figure in _engaged(state)):
        with_queen = any(queen.place == place for queen in queens(state, AUTOMATIC))
        last_stand = (
            with_queen and state.terms.id == "queenhunt" and state.places[place].card == SHIP
        )
        for _ in range(CARDS_AT_SHIP if last_stand else CARDS):
            _play_one(table, place)
    for figure in _engaged(state):
        pump = _wanted_pump(state, figure)
        if pump and pump in pumps(state, AUTOMATIC):
            pump.perform(table, AUTOMATIC)
