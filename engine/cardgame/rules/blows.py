"""The dice of one stage of combat, and what they will do unless someone steps in."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Weapon
from engine.cardgame.events.combat import DieCast
from engine.cardgame.names import name
from engine.cardgame.phrases import say
from engine.cardgame.rules import luck
from engine.cardgame.rules.attacks import damage_of, hit_bonus, in_range, weapon_of
from engine.cardgame.rules.basics import DIE
from engine.cardgame.rules.hiding import expose, is_unseen
from engine.cardgame.rules.stats import bonus, boosts_on, defence, has, is_a, life, protection
from engine.cardgame.state import Attack, Figure, State
from engine.core.dice import Reason

Stage = Literal["first", "ranged", "close"]
MOST_ATTACKERS = 2
HEAD_SHOT_ROTATES, HEAD_SHOT_STUNS, HEAD_SHOT_KILLS, HEAD_SHOT_DAMAGE = 1, 3, 5, 2


class Blow(NamedTuple):
    number: int
    attack: Attack
    attacker: Figure
    victim: Figure
    weapon: Weapon
    bonus: int
    defence: int
    hits: bool
    excess: int
    """Its damage less the victim's protection, which can be below zero."""
    kills: bool = False

    @property
    def margin(self) -> int:
        return self.attack.roll + self.bonus - self.defence

    @property
    def damage(self) -> int:
        return max(0, self.excess) if self.hits and self.attack.mode != "lasso" else 0

    def text(self, state: State) -> str:
        who, whom = name(state, self.attacker.id), name(state, self.victim.id)
        dice = f"{self.attack.roll}{f'{self.bonus:+}' if self.bonus else ''} against {self.defence}"
        if not self.hits:
            return f"{who} misses {whom} ({dice})."
        harm = f" for {self.damage}" * (self.attack.mode != "lasso") + ", a kill" * self.kills
        if self.attack.rider:
            harm = f" with {name(state, self.attack.rider)}"
        return f"{who} hits {whom} ({dice}){harm}."


def _is_held_off(state: State, attack: Attack, victim: Figure) -> bool:
    """By Standoff, Close Quarters or Secure Position."""
    if has(state, victim, "entangled") and is_a(state, state.figures[attack.attacker], "Human"):
        chosen = {each.target for each in state.attacks if each.attacker == victim.id}
        if attack.attacker not in chosen:
            return True
    idle = all(each.attacker != victim.id for each in state.attacks)
    alien = is_a(state, state.figures[attack.attacker], "Alien")
    if idle and alien and has(state, victim, "stands-off"):
        return True
    crowd = list(dict.fromkeys(each.attacker for each in state.attacks if each.target == victim.id))
    return attack.attacker in crowd[MOST_ATTACKERS:] and has(state, victim, "backs-to-wall")


def is_open(state: State, attack: Attack) -> bool:
    """Whether it is still to be resolved, and still can be."""
    attacker, victim = state.figures.get(attack.attacker), state.figures.get(attack.target)
    target = victim or state.markers.get(attack.target)
    if attack.result or not attacker or not target or not attacker.place or attacker.captor:
        return False
    if (attack.item and attack.item not in attacker.items) or has(state, attacker, "no-attack"):
        return False
    if _is_held_off(state, attack, victim) if victim else is_unseen(state, attack.target):
        return False
    return in_range(state, attack, target.place)


def _stage_of(state: State, attack: Attack) -> Stage:
    attacker = state.figures[attack.attacker]
    if has(state, attacker, "first-strike"):
        return "first"
    lair = "ambush" in state.card(state.places[attacker.place]).traits
    early = attack.at_range or (lair and is_a(state, attacker, "Alien"))
    return "ranged" if early else "close"


def _reason(state: State, attack: Attack, best: bool, worst: bool) -> Reason:
    who, whom = name(state, attack.attacker), name(state, attack.target)
    if victim := state.figures.get(attack.target):
        needs = max(1, defence(state, victim, attack) - hit_bonus(state, attack))
        label = say("why.attack", who, whom, needs)
    else:
        label = say("why.attack-on-marker", who, whom)
    if best and worst:
        label = say("why.best-then-worst", label)
    elif best or worst:
        label = say("why.best-of-two" if best else "why.worst-of-two", label)
    return Reason(state.figures[attack.attacker].seat, label)


def _throw(table: CardTable, attack: Attack) -> int:
    state = table.state
    attacker = state.figures[attack.attacker]
    best, worst = has(state, attacker, "best-of-two"), has(state, attacker, "worst-of-two")
    faces = table.dice.handful(1 + best + worst, DIE, lambda: _reason(state, attack, best, worst))
    value = max(faces[: 1 + best])
    return min(value, faces[-1]) if worst else value


def cast_die(table: CardTable, number: int) -> None:
    if table.state.attacks[number].roll or luck.fires(table, number):
        face = luck.given_die(table, number) or _throw(table, table.state.attacks[number])
        table.emit(DieCast(number, face))
        luck.favour(table, number)


def cast_dice(table: CardTable, stage: Stage) -> None:
    """An attack on a marker first shows what is there."""
    state = table.state

    def is_due(attack: Attack) -> bool:
        return is_open(state, attack) and _stage_of(state, attack) == stage

    for attack in state.attacks:
        if attack.target in state.markers and is_due(attack):
            expose(table, state.markers[attack.target])
    for number, attack in enumerate(state.attacks):
        if is_due(attack):
            cast_die(table, number)


def _excess(state: State, attack: Attack, victim: Figure, margin: int) -> int:
    attacker = state.figures[attack.attacker]
    if attack.rider or has(state, attacker, "drains"):
        return -protection(state, victim, attack)
    aimed = has(state, attacker, "head-shot")
    if aimed and margin >= HEAD_SHOT_KILLS:
        return life(state, victim)
    rends = has(state, attacker, "rend") or "keen" in weapon_of(state, attack).traits
    total = damage_of(state, attack) + margin * rends
    total += HEAD_SHOT_DAMAGE * (aimed and margin >= HEAD_SHOT_STUNS)
    total //= 2 if has(state, attacker, "halves") else 1
    pierced = has(state, attacker, "pierces")
    total -= state.card(victim).power if pierced else protection(state, victim, attack)
    total *= 2 if has(state, attacker, "twice") else 1
    wounds = bonus(state, attacker, "wounds", attack)
    return max(0, total) + wounds if wounds else total


def _of_attack(state: State, number: int, attack: Attack) -> Iterator[Blow]:
    attacker, target = state.figures[attack.attacker], state.figures[attack.target]
    weapon, plus = weapon_of(state, attack), hit_bonus(state, attack)
    caught = state.at(target.place) if "blast" in weapon.traits else [target]
    for victim in (figure for figure in caught if figure is not attacker):
        needed = defence(state, victim, attack)
        margin = attack.roll + plus - needed
        hits = margin >= 0 or (attack.roll == DIE and has(state, victim, "overconfident"))
        excess = _excess(state, attack, victim, max(0, margin))
        yield Blow(number, attack, attacker, victim, weapon, plus, needed, hits, excess)


def blows(state: State) -> list[Blow]:
    """Those whose dice lie on the table, in the order in which they will land."""
    found = []
    suffered: Counter[str] = Counter()
    reprieves: Counter[str] = Counter()
    for number, attack in enumerate(state.attacks):
        for blow in (
            _of_attack(state, number, attack) if attack.roll and is_open(state, attack) else ()
        ):
            victim = blow.victim
            before = suffered[victim.id]
            suffered[victim.id] += blow.damage * (attack.mode != "capture")
            fatal = before < life(state, victim) <= suffered[victim.id]
            lives = sum("survives" in boost.traits for boost in boosts_on(state, victim))
            if fatal and reprieves[victim.id] < lives:
                reprieves[victim.id] += 1
                suffered[victim.id], fatal = life(state, victim) - 1, False
            found.append(blow._replace(kills=fatal))
    return found
