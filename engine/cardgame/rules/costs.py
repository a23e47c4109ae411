"""What a play costs in pool: its printed price, and what cards in play make of that."""

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Ability
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.harm import wound
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import dearer, has, life
from engine.cardgame.state import State


def amounts(play: Play, ability: Ability) -> range:
    """The numbers of points that its player may pay for. A price that has no points gives 0."""
    if ability.price == "wound":
        return range(1, play.figure.damage + 1)
    if ability.price == "blow":
        blow = next(
            b for b in blows(play.state) if (b.number, b.victim.id) == (play.attack, play.foe)
        )
        return range(1, min(2 * blow.damage, life(play.state, blow.victim) - blow.damage) + 1)
    return range(1)


def price(play: Play, ability: Ability, again: bool = False) -> int:
    """The printed price. One that a die decides is given at its lowest."""
    state = play.state
    if again and not ability.price:
        return 0
    if ability.price == "target":
        return state.boosts[play.target].paid + ability.pool
    if ability.price == "occupant":
        places = (play.target, play.other)
        there = {figure.id for place in places for figure in state.at(place)}
        there |= {marker.figure for place in places for marker in state.markers_at(place)}
        return len(there) * ability.pool
    return ability.pool * (play.amount or 1)


def _is_berserk(state: State, seat: str, figure: str) -> bool:
    subject = state.figures.get(figure)
    return subject is not None and subject.seat == seat and has(state, subject, "berserk")


def charged(state: State, seat: str, figure: str, pool: int) -> int:
    """What `seat` pays for something that is priced at `pool`, and is done by or for `figure`."""
    pool = dearer(state, seat, pool)
    return pool // 2 if pool and _is_berserk(state, seat, figure) else pool


def strain(table: CardTable, seat: str, figure: str, paid: int) -> None:
    """A berserk character suffers a point of damage for each point of pool paid."""
    if paid and _is_berserk(table.state, seat, figure):
        wound(table, table.state.figures[figure], paid)
