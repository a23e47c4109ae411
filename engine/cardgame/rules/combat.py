"""Landing the blows of one stage of combat. They fall together."""

from collections import Counter

from engine.cardgame.base import CardStep, CardTable
from engine.cardgame.events.cards import ItemMarked, ItemMoved, RopeHeld
from engine.cardgame.events.combat import AttackResolved, CombatEnded
from engine.cardgame.events.figures import Marked
from engine.cardgame.rules.basics import change_pool, exhaust
from engine.cardgame.rules.blows import HEAD_SHOT_ROTATES, HEAD_SHOT_STUNS, Blow, blows
from engine.cardgame.rules.custody import capture
from engine.cardgame.rules.digging import discard_stored
from engine.cardgame.rules.effects import carry_out
from engine.cardgame.rules.endings import end_with_blows
from engine.cardgame.rules.geography import working_chamber
from engine.cardgame.rules.harm import drench, let_go_of_ropes, spatter, splash, wound
from engine.cardgame.rules.items import damage_item, destroy_item
from engine.cardgame.rules.memory import note_fights
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import has, is_a, life
from engine.cardgame.state import Attack, State


def _wear(table: CardTable, blow: Blow) -> None:
    """What an attack does to the attacker and the weapon."""
    state, attack, attacker = table.state, blow.attack, blow.attacker
    if attack.roll == 1 and has(state, attacker, "falters"):
        table.emit(Marked(attacker.id, "faltering"))
    if attack.item not in attacker.items or attack.weapon < 0:
        return
    item, traits = state.items[attack.item], blow.weapon.traits
    endless = "endless" in state.card(item).traits or any(
        "endless" in boost.traits and boost.figure == attacker.id for boost in state.boosts.values()
    )
    dry = attack.roll <= state.base.empty_roll or has(state, attacker, "empties")
    if "single-use" in traits:
        destroy_item(table, item)
    elif "thrown" in traits or ("returns" in traits and not blow.hits):
        table.emit(ItemMoved(item.id, blow.victim.place))
    elif attack.roll == 1 and has(state, attacker, "jams"):
        damage_item(table, item)
    elif dry and attack.mode == "ranged" and not endless:
        table.emit(ItemMarked(item.id, "empty"))
    if "slow" in traits and item.id in state.items:
        table.emit(ItemMarked(item.id, "spent"))


def _throw_rope(table: CardTable, attack: Attack, hit: bool) -> None:
    if hit:
        let_go_of_ropes(table, table.state.figures[attack.attacker])
        table.emit(ItemMoved(attack.item, attack.target))
        table.emit(RopeHeld(attack.item, attack.attacker))
    else:
        table.emit(ItemMarked(attack.item, "spent"))


def _shake(table: CardTable, blow: Blow) -> None:
    """What a card makes a hit do besides damage."""
    state, victim = table.state, blow.victim
    if (card := blow.attack.rider) and victim.id == blow.attack.target:
        attacker = blow.attacker
        play = Play(state, attacker.seat, card, "", attacker.id, blow.attack.aim, blow.number)
        carry_out(table, play, state.cards[card].on_hit)
    if victim.seat and has(state, blow.attacker, "drains"):
        change_pool(table, victim.seat, -max(0, blow.margin))
    if has(state, blow.attacker, "head-shot") and blow.margin >= HEAD_SHOT_ROTATES:
        exhaust(table, victim)
        if blow.margin >= HEAD_SHOT_STUNS:
            table.emit(Marked(victim.id, "faltering"))


def _takes_alive(state: State, blow: Blow) -> bool:
    """Whether a killing blow captures: by a card, or because a hive wants hosts."""
    attacker, victim = blow.attacker, blow.victim
    if blow.attack.mode != "close" or is_a(state, victim, "Alien"):
        return False
    breeding = is_a(state, victim, "Supporting") and working_chamber(state, attacker.seat)
    return bool(breeding or has(state, attacker, "captures")) and blow.damage >= life(state, victim)


def _harm(table: CardTable, blow: Blow) -> None:
    state, attacker, victim = table.state, blow.attacker, blow.victim
    spatters = has(state, victim, "spatters")
    if not wound(table, victim, blow.damage, attacker):
        return
    near = attacker.id in state.figures and attacker.place == victim.place
    if near and is_a(state, victim, "Alien") and not is_a(state, attacker, "Alien"):
        splash(table, attacker, blow.weapon.acid)
    targets = (a.target for a in state.attacks if spatters and a.attacker == victim.id)
    if target := state.figures.get(next(targets, "")):
        spatter(table, target)


def _land(table: CardTable, hits: list[Blow]) -> None:
    state = table.state
    grips: Counter[tuple[str, str]] = Counter()
    places = {hit.victim.id: hit.victim.place for hit in hits}
    taken = set()
    for hit in hits:
        attacker, victim = hit.attacker, hit.victim
        if victim.id not in state.figures or victim.place != places[victim.id]:
            continue
        if hit.attack.mode == "capture":
            grips[victim.id, attacker.seat] += hit.damage
        elif (victim.id, attacker.seat) in taken:
            continue
        elif _takes_alive(state, hit):
            capture(table, victim, attacker.seat)
            taken.add((victim.id, attacker.seat))
        else:
            _harm(table, hit)
    for (id, seat), damage in grips.items():
        held = state.figures.get(id)
        if held and not held.captor and damage >= life(state, held):
            capture(table, held, seat)


class BlowsLand(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        struck = blows(table.state)
        for blow in struck:
            attack, victim = blow.attack, blow.victim.id
            table.emit(
                AttackResolved(
                    blow.number, victim, attack.roll, blow.bonus, blow.defence, blow.hits
                )
            )
            if attack.mode == "lasso":
                _throw_rope(table, attack, blow.hits)
            elif victim == attack.target:
                _wear(table, blow)
            if blow.hits:
                _shake(table, blow)
        _land(table, [blow for blow in struck if blow.hits and blow.attack.mode != "lasso"])
        for id in dict.fromkeys(blow.attacker.id for blow in struck):
            if (figure := table.state.figures.get(id)) and has(table.state, figure, "point-blank"):
                drench(table, figure)
        end_with_blows(table)


class CombatBegins(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        for figure in table.state.figures.values():
            if "stirred" in figure.marks:
                table.emit(Marked(figure.id, "stirred", on=False))
                table.emit(Marked(figure.id, "stirred-before"))


class CombatEnds(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        note_fights(table)
        discard_stored(table, {id for a in table.state.attacks for id in (a.attacker, a.target)})
        if table.state.attacks:
            table.emit(CombatEnded())
        for figure in table.state.figures.values():
            if "stirred-before" in figure.marks:
                table.emit(Marked(figure.id, "stirred-before", on=False))
