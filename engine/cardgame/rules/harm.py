"""Damage, death, acid, and all that follows when a character leaves play."""

from typing import Literal

from engine.cardgame.base import CardTable
from engine.cardgame.events.cards import ItemLost, ItemMoved, RopeHeld
from engine.cardgame.events.figures import (
    Became,
    Hurt,
    Killed,
    Left,
    RivalChanged,
    TokensChanged,
)
from engine.cardgame.events.game import Happened, UsedUp
from engine.cardgame.rules.basics import achieve, change_pool, end_boost, put_away, roll
from engine.cardgame.rules.hiding import reveal
from engine.cardgame.rules.honour import score_kill
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.stats import (
    bonus,
    boosts_on,
    can_act,
    has,
    is_a,
    life,
    protection,
    side_has,
    tags,
)
from engine.cardgame.state import Figure, Item, State

SPATTER_DAMAGE = 6
POINT_BLANK_DAMAGE = 3


def let_go_of_ropes(table: CardTable, figure: Figure) -> None:
    for item in table.state.items.values():
        if item.held_by == figure.id:
            table.emit(RopeHeld(item.id))


def _untie(table: CardTable, figure: Figure, keeps_items: bool) -> None:
    state = table.state
    reveal(table, figure)
    let_go_of_ropes(table, figure)
    for id in figure.items:
        table.emit(ItemLost(id) if keeps_items else ItemMoved(id, figure.place))
    if figure.rival in state.figures:
        table.emit(RivalChanged(figure.rival))
    for boost in [b for b in state.boosts.values() if figure.id in (b.figure, b.other, b.foe)]:
        end_boost(table, boost)


def withdraw(table: CardTable, figure: Figure, how: Literal["", "sacrificed"] = "") -> None:
    """Off the table without a fight. Its items stay, and its card goes home."""
    _untie(table, figure, keeps_items=False)
    table.emit(Left(figure.id, how))
    put_away(table, figure.card, figure.home)


def carry_off(table: CardTable, figure: Figure) -> None:
    """Out of the game, with all that it carries."""
    _untie(table, figure, keeps_items=True)
    table.emit(Left(figure.id, "evacuated"))


def kill(table: CardTable, figure: Figure) -> None:
    state = table.state
    if figure.seat and "Leader" in tags(state, figure):
        achieve(table, figure.seat, "leader-died")
    _untie(table, figure, keeps_items=False)
    table.emit(Killed(figure.id))
    put_away(table, figure.card, figure.home)
    if state.terms.automatic and is_a(state, figure, "Queen"):
        table.emit(Happened("queen-killed"))


def shed_tokens(table: CardTable, figure: Figure, count: int) -> None:
    """Take tokens off a card, which dies if the rest cannot bear its damage."""
    table.emit(TokensChanged(figure.id, -count))
    if life(table.state, figure) <= 0:
        kill(table, figure)


def become(table: CardTable, figure: Figure, card: str, home: str = "") -> None:
    old, old_home = figure.card, figure.home
    table.emit(Became(figure.id, card, home))
    put_away(table, old, old_home)


def reward_hive(table: CardTable, seat: str) -> None:
    if seat and side_has(table.state, seat, "pool-per-kill"):
        change_pool(table, seat, 1)


def _guard_dies_instead(table: CardTable, queen: Figure) -> bool:
    state = table.state
    for guard in state.at(queen.place):
        if guard.seat == queen.seat and has(state, guard, "guard") and can_act(state, guard):
            if guard.tokens:
                shed_tokens(table, guard, 1)
            else:
                withdraw(table, guard, "sacrificed")
            return True
    return False


def wound(table: CardTable, figure: Figure, amount: int, by: Figure | None = None) -> bool:
    """Place `amount` damage counters. Returns whether the figure died, with all its tokens."""
    state = table.state
    reprieve = next((b for b in boosts_on(state, figure) if "survives" in b.traits), None)
    if reprieve and amount >= life(state, figure):
        amount = life(state, figure) - 1
        end_boost(table, reprieve)
    if amount <= 0:
        return False
    if amount < life(state, figure):
        table.emit(Hurt(figure.id, amount))
        if figure.card == "alien-queen" and state.is_automatic(figure.seat):
            become(table, figure, "warrior-queen")
        return False
    if by and is_a(state, figure, "Queen") and _guard_dies_instead(table, figure):
        return False
    if by:
        score_kill(table, by, figure)
        reward_hive(table, by.seat)
    kill(table, figure)
    return True


def strike(table: CardTable, figure: Figure, damage: int) -> None:
    """Damage that nobody deals: resistance and armour count."""
    wound(table, figure, damage - protection(table.state, figure))


def _is_spared(table: CardTable, figure: Figure) -> bool:
    """Of a hardy side's Aliens at one location, the toughest bears all this turn's harm."""
    state = table.state
    if not is_a(state, figure, "Alien") or not has(state, figure, "hardy"):
        return False
    key = f"brunt:{figure.seat}:{figure.place}:"
    if not any(used.startswith(key) for used in state.used):
        kin = (f for f in state.at(figure.place) if f.seat == figure.seat)
        table.emit(UsedUp(key + max(kin, key=lambda each: life(state, each)).id))
    return key + figure.id not in state.used


def poison(table: CardTable, figure: Figure, damage: int, gas: bool = False) -> None:
    """Environmental damage, which only armour reduces."""
    state = table.state
    immune = has(state, figure, "sealed") or (gas and has(state, figure, "gas-proof"))
    if not immune and not _is_spared(table, figure):
        wound(table, figure, damage - bonus(state, figure, "armour"))


def _burn(table: CardTable, figure: Figure, damage: int) -> None:
    """Acid damage, from which protection has already been taken."""
    if not has(table.state, figure, "neutralised"):
        wound(table, figure, damage)


def _frail_items(state: State, figure: Figure) -> list[Item]:
    items = (state.items[id] for id in figure.items)
    return [item for item in items if "acid-proof" not in state.card(item).traits]


def splash(table: CardTable, killer: Figure, extra: int) -> None:
    """The acid of an Alien that `killer` slew at their own location."""
    state = table.state
    frail = _frail_items(state, killer)
    if frail and roll(table, "acid", killer.id) <= state.base.acid_ruin_roll:
        destroy_item(table, table.dice.pick(frail))
    _burn(table, killer, state.base.acid_splash + extra - protection(state, killer))


def spatter(table: CardTable, figure: Figure) -> None:
    """The card Acid Splash, on the target of an Alien that has died."""
    frail = _frail_items(table.state, figure)
    _burn(table, figure, SPATTER_DAMAGE - protection(table.state, figure))
    if frail:
        destroy_item(table, table.dice.pick(frail))


def drench(table: CardTable, figure: Figure) -> None:
    """The acid of a shot at point-blank range. Armour reduces it, and is eaten away."""
    state = table.state
    frail = _frail_items(state, figure)
    _burn(table, figure, POINT_BLANK_DAMAGE - bonus(state, figure, "armour"))
    for item in frail:
        if any(modifier.stat == "armour" for modifier in state.acts_as(item).modifiers):
            destroy_item(table, item)
