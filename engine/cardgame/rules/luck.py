"""The dice to hit that cards keep, share or turn, and the die that decides how a weapon fires."""

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.combat import AttackCancelled, DieShifted, Rearmed
from engine.cardgame.events.game import Noted
from engine.cardgame.rules.attacks import weapon_of
from engine.cardgame.rules.basics import DIE, end_boost, roll
from engine.cardgame.rules.harm import strike
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import bonus, has, side_boosts


def fires(table: CardTable, number: int) -> bool:
    """Whether the attack goes on to its roll to hit, once a die has chosen among its weapons."""
    state = table.state
    attack = state.attacks[number]
    if not weapon_of(state, attack).faces:
        return True
    item = state.items[attack.item]
    face = roll(table, "weapon", attack.attacker, item.id)
    index, weapon = next(
        (n, w) for n, w in enumerate(state.acts_as(item).weapons) if face in w.faces
    )
    if {"dud", "bursts"}.isdisjoint(weapon.traits):
        table.emit(Rearmed(number, index))
        return True
    table.emit(AttackCancelled(number))
    if "bursts" in weapon.traits:
        destroy_item(table, item)
        strike(table, state.figures[attack.attacker], weapon.damage)
    return False


def given_die(table: CardTable, number: int) -> int:
    """The face that an attack takes without a roll, or 0."""
    state = table.state
    attack = state.attacks[number]
    attacker = state.figures[attack.attacker]
    if not attack.roll and has(state, attacker, "shares-die"):
        for other in state.attacks:
            partner = state.figures.get(other.attacker)
            if not other.roll or partner is None or partner is attacker:
                continue
            if partner.seat == attacker.seat and has(state, partner, "shares-die"):
                table.emit(Noted("shared-die", (attacker.id, partner.id)))
                return other.roll
    for boost in side_boosts(state, attacker.seat):
        if "keeps-die" in boost.traits:
            table.emit(Noted("kept-die", (attacker.id, boost.card)))
            end_boost(table, boost)
            return boost.amount
    return 0


def _turn(table: CardTable, number: int, amount: int) -> None:
    face = table.state.attacks[number].roll
    if (turned := min(DIE, max(1, face + amount))) != face:
        table.emit(DieShifted(number, turned))


def favour(table: CardTable, number: int) -> None:
    """Luck turns a character's own die up, and a die against it down."""
    state = table.state
    attack = state.attacks[number]
    victim = state.figures.get(attack.target)
    against = bonus(state, victim, "luck") if victim else 0
    _turn(table, number, bonus(state, state.figures[attack.attacker], "luck") - against)


def can_shift(play: Play, effect: Effect) -> bool:
    return 1 <= play.state.attacks[play.attack].roll + effect.amount <= DIE


def shift(table: CardTable, play: Play, effect: Effect) -> None:
    _turn(table, play.attack, effect.amount)
