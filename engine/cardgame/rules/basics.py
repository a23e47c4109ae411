"""The small deeds that every other rule is made of."""

from collections.abc import Sequence

from msgspec import structs

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Awaited
from engine.cardgame.events.cards import Boosted, BoostEnded, CardMoved
from engine.cardgame.events.figures import Marked, Rotated
from engine.cardgame.events.game import Achieved, Rolled, Tallied
from engine.cardgame.names import name
from engine.cardgame.phrases import say
from engine.cardgame.rules.stats import boosts_at, is_a, place_tags, rotation_cost, side_boosts
from engine.cardgame.state import AUTOMATIC, Boost, Figure, State
from engine.core.dice import Reason

DIE = 6
_ROLLS_OF_THE_HIVE = ("spawn", "group", "pool", "struggle")


def _reason(state: State, why: str, about: Sequence[str], bound: int, seat: str) -> Reason:
    first = about[0] if about else ""
    if why in _ROLLS_OF_THE_HIVE:
        seat = AUTOMATIC
    elif first in state.figures:
        seat = seat or state.figures[first].seat
    elif first in state.sides:
        seat = seat or first
    return Reason(seat, say(f"why.{why}", *(name(state, id) for id in about), bound))


def roll(table: CardTable, why: str, *about: str, bound: int = 0, seat: str = "") -> int:
    """Roll and log a die. `why` is a code in the log's wording, and "why.CODE" is its phrase.

    The die is that of `seat`, or else of the side or the figure that `about` begins with.
    """
    value = table.dice.throw(DIE, lambda: _reason(table.state, why, about, bound, seat))
    table.emit(Rolled(why, value, about, bound))
    return value


def lowest_first(table: CardTable, seats: Sequence[str], why: str) -> list[str]:
    """`seats` in the order of a die each. Ties are drawn by lot."""
    if len(seats) < 2:
        return list(seats)
    rolls = {seat: roll(table, why, seat) for seat in seats}
    order = []
    while rolls:
        tied = [seat for seat, value in rolls.items() if value == min(rolls.values())]
        order.append(tied[0] if len(tied) == 1 else table.dice.pick(tied))
        del rolls[order[-1]]
    return order


def take(table: CardTable, pile: str) -> str:
    """Turn up the top card of `pile`."""
    card = table.dice.pick(table.state.piles[pile])
    table.emit(CardMoved(card, pile))
    return card


def put_away(table: CardTable, card: str, home: str) -> None:
    """A card that leaves play goes to `home`, unless that pile has left the game."""
    if home in table.state.piles:
        table.emit(CardMoved(card, to=home))


def achieve(table: CardTable, seat: str, deed: str) -> None:
    if deed not in table.state.sides[seat].deeds:
        table.emit(Achieved(seat, deed))


def change_pool(table: CardTable, seat: str, amount: int) -> None:
    state = table.state
    if amount > 0 and any("doubles-pool" in state.card(f).traits for f in state.of(seat)):
        amount *= 2
    for cap in side_boosts(state, seat) if amount > 0 else ():
        if "capped" in cap.traits:
            amount = min(amount, max(0, cap.amount - state.sides[seat].pool))
    if amount := max(amount, -state.sides[seat].pool):
        table.emit(Tallied(seat, "pool", amount))


def count_toward(table: CardTable, awaited: Awaited, seat: str, amount: int = 1) -> None:
    """Bring nearer the effects of `seat` that wait for `awaited`."""
    for boost in list(table.state.boosts.values()):
        if boost.wait and (boost.after, boost.owner) == (awaited, seat):
            table.emit(Boosted(structs.replace(boost, wait=max(0, boost.wait - amount))))


def make_research(table: CardTable, seat: str, amount: int) -> None:
    table.emit(Tallied(seat, "research", amount))
    count_toward(table, "research", seat, amount)


def stir(table: CardTable, figure: Figure) -> None:
    """It has moved or rotated. Aliens notice a Synthetic only then, and some effects end."""
    if is_a(table.state, figure, "Synthetic") and "stirred" not in figure.marks:
        table.emit(Marked(figure.id, "stirred"))
    for boost in list(table.state.boosts.values()):
        if (boost.ends, boost.other) == ("stirs", figure.id):
            end_boost(table, boost)


def join_hunt(table: CardTable, figure: Figure) -> None:
    """The Leader of an Unblooded pack has moved or attacked, so his own honour is now owed."""
    if figure.role == "leader":
        achieve(table, figure.seat, "leader-joined")


def exhaust(table: CardTable, *figures: Figure) -> None:
    """Rotate them against their player's will, which costs and earns nothing."""
    table.emit(Rotated(tuple(figure.id for figure in figures)))
    for figure in figures:
        stir(table, figure)


def _rotated_at(table: CardTable, figure: Figure) -> None:
    """What the cards in play make of a rotation at its location."""
    state, place = table.state, table.state.places[figure.place]
    for boost in list(state.boosts.values()):
        waits = boost.wait and (boost.after, boost.figure) == ("hive", figure.id)
        if waits and place.id not in boost.notes and "Hive" in place_tags(state, place):
            notes = (*boost.notes, place.id)
            table.emit(Boosted(structs.replace(boost, wait=boost.wait - 1, notes=notes)))
    for _ in boosts_at(state, place.id, "desecrated"):
        hidden = (state.figures[marker.figure] for marker in state.markers_at(place.id))
        if all(each.seat != place.module for each in (*state.at(place.id), *hidden)):
            table.emit(Tallied(place.module, "honour", -1))


def rotate(table: CardTable, *figures: Figure) -> None:
    exhaust(table, *figures)
    for figure in figures:
        if figure.seat:
            change_pool(table, figure.seat, -rotation_cost(table.state, figure))
        if figure.place:
            _rotated_at(table, figure)


def end_boost(table: CardTable, boost: Boost) -> None:
    table.emit(BoostEnded(boost.id))
    put_away(table, boost.card, boost.home)
