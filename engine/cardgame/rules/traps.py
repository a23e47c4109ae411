"""Attacks that are rolled and land at once, with no time for anyone to answer them."""

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.rules.attacks import damage_of, hit_bonus, ways_to_attack
from engine.cardgame.rules.basics import roll
from engine.cardgame.rules.custody import capture
from engine.cardgame.rules.harm import strike
from engine.cardgame.rules.scope import Play, reached
from engine.cardgame.rules.stats import defence, has
from engine.cardgame.rules.timers import everyone_at
from engine.cardgame.state import Figure


def _hits(table: CardTable, source: str, seat: str, victim: Figure, needed: int) -> bool:
    needed = max(1, needed)
    return roll(table, "trap", source, victim.id, bound=needed, seat=seat) >= needed


def _captor(play: Play) -> str:
    """The player's own Aliens, or else those whose hive it is, or else the first in the game."""
    state = play.state
    standing = [seat for seat in state.seats_of("aliens") if not state.sides[seat].out]
    seats = (play.seat, *state.places[play.figure.place].hives, *standing)
    return next((seat for seat in seats if seat in standing), "")


def can_spring(play: Play, effect: Effect) -> bool:
    return "seizes" not in play.state.cards[play.card].weapons[0].traits or bool(_captor(play))


def spring(table: CardTable, play: Play, effect: Effect) -> None:
    """The card itself attacks, with its own weapon."""
    state = play.state
    weapon = state.cards[play.card].weapons[0]
    at_a_place = play.target in state.places
    for victim in everyone_at(table, [play.target]) if at_a_place else reached(play, effect):
        if _hits(table, play.card, play.seat, victim, defence(state, victim) - weapon.hit):
            if "seizes" in weapon.traits:
                capture(table, victim, _captor(play))
            else:
                strike(table, victim, weapon.damage)


def lash_out(table: CardTable, comer: Figure) -> None:
    """Each character who attacks whoever enters does so, with the weapon that deals most."""
    state = table.state
    if not any("lashes-out" in boost.traits for boost in state.boosts.values()):
        return
    for figure in state.at(comer.place):
        if figure is comer or figure.captor or not has(state, figure, "lashes-out"):
            continue
        ways = [way for way in ways_to_attack(state, figure) if way.target == comer.id]
        if ways := [way for way in ways if way.mode in ("close", "ranged")]:
            attack = max(ways, key=lambda way: damage_of(state, way))
            needed = defence(state, comer, attack) - hit_bonus(state, attack)
            if _hits(table, figure.id, figure.seat, comer, needed):
                strike(table, comer, damage_of(state, attack))
