"""Declaring attacks: who may attack whom, with what, and who must."""

from collections.abc import Iterator
from typing import Any

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Weapon
from engine.cardgame.events.combat import AttackDeclared
from engine.cardgame.events.figures import Marked
from engine.cardgame.names import name
from engine.cardgame.rules.basics import DIE, join_hunt, rotate
from engine.cardgame.rules.geography import ring, working_chamber
from engine.cardgame.rules.hiding import reveal, true_place
from engine.cardgame.rules.honour import honour_needed, is_hunted_by, judge_attack, worth
from engine.cardgame.rules.items import ROPE
from engine.cardgame.rules.stats import (
    aura,
    bonus,
    can_act,
    can_use,
    defence,
    gear,
    has,
    is_a,
    power,
    protection,
    queens,
    tags,
    token_damage,
    token_hit,
)
from engine.cardgame.state import THROWN, Attack, Figure, Mode, State

CLUB_DAMAGE = 1
CAPTURE_HIT, LETHAL_CAPTURE_HIT = -2, -1
RANGES = {"close": 0, "short": 0, "long": 1, "far": 2}


def weapon_of(state: State, attack: Attack) -> Weapon:
    if attack.weapon < 0:
        club = attack.item and attack.mode != "lasso"
        return Weapon("close", CLUB_DAMAGE if club else 0, adds_power=True)
    if attack.item:
        return state.acts_as(state.items[attack.item]).weapons[attack.weapon]
    return state.cards[attack.card or state.figures[attack.attacker].card].weapons[attack.weapon]


def in_range(state: State, attack: Attack, place: str) -> bool:
    start = state.figures[attack.attacker].place
    most = RANGES[weapon_of(state, attack).reach] + attack.further
    return any(place in ring(state, start, steps) for steps in range(most + 1))


def _counted(state: State, attack: Attack, added: int) -> int:
    """As much of what its attacker adds as counts. An emplaced gun aims itself."""
    if "emplaced" in weapon_of(state, attack).traits:
        return 0
    return min(0, added) if added and has(state, state.figures[attack.attacker], "plain") else added


def hit_bonus(state: State, attack: Attack) -> int:
    attacker = state.figures[attack.attacker]
    total = attack.hit + weapon_of(state, attack).hit
    if attack.mode == "capture":
        total += LETHAL_CAPTURE_HIT if "Lethal" in tags(state, attacker) else CAPTURE_HIT
    added = bonus(state, attacker, "hit", attack) + aura(state, attacker)
    return total + _counted(state, attack, added + token_hit(state, attacker))


def damage_of(state: State, attack: Attack) -> int:
    """Before the target's resistance and armour."""
    attacker, weapon = state.figures[attack.attacker], weapon_of(state, attack)
    total = weapon.damage + power(state, attacker) * weapon.adds_power
    added = bonus(state, attacker, "damage", attack) + token_damage(state, attacker)
    return total + _counted(state, attack, added)


def is_noticed(state: State, figure: Figure) -> bool:
    """By Aliens: a Synthetic must have moved or rotated during or since the last Combat round."""
    stirred = "stirred" in figure.marks or "stirred-before" in figure.marks
    return stirred or not is_a(state, figure, "Synthetic")


def _is_shielded(state: State, figure: Figure) -> bool:
    """Under Cover Formation each Marine shields one Supporting Character."""
    if not figure.seat or not is_a(state, figure, "Supporting"):
        return False
    friends = [each for each in state.at(figure.place) if state.allied(each.seat, figure.seat)]
    shields = sum(is_a(state, f, "Main") and has(state, f, "shields") for f in friends)
    return figure in [each for each in friends if is_a(state, each, "Supporting")][:shields]


def may_attack(state: State, attacker: Figure, victim: Figure) -> bool:
    if state.allied(attacker.seat, victim.seat):
        return (
            attacker.role == "leader" and victim.role == "student" and attacker.seat == victim.seat
        )
    if state.allied(attacker.seat, victim.captor) and not is_a(state, victim, "Queen"):
        return False
    if is_a(state, attacker, "Alien") and not is_noticed(state, victim):
        return False
    if is_a(state, victim, "Alien") and "spares-aliens" in state.card(attacker).traits:
        return False
    if is_hunted_by(state, victim, attacker.seat):
        side = state.sides[attacker.seat]
        return side.honour + worth(state, attacker, victim) >= honour_needed(side)
    return not _is_shielded(state, victim)


def targets_at(state: State, attacker: Figure, place: str) -> list[str]:
    """Figures, then markers."""
    found = [(figure.id, figure) for figure in state.at(place)]
    found += [(marker.id, state.figures[marker.figure]) for marker in state.markers_at(place)]
    return [id for id, victim in found if may_attack(state, attacker, victim)]


def _arms(state: State, figure: Figure) -> Iterator[tuple[str, int, Weapon]]:
    """Each usable weapon, with the item that it belongs to and its number there."""
    loaded = (item for item in gear(state, figure) if {"empty", "spent"}.isdisjoint(item.marks))
    items = {(item.card, item.copies): item.id for item in loaded}
    for (card, copied), item in {(figure.card, ""): "", **items}.items():
        for number, weapon in enumerate(state.cards[copied or card].weapons):
            if number and weapon.faces:
                continue
            trained = not weapon.needs or weapon.needs in tags(state, figure)
            if trained and "emplaced" not in weapon.traits:
                yield item, number, weapon


def _club(state: State, figure: Figure) -> str:
    """Any rifle or shotgun will do, loaded or not."""
    if is_a(state, figure, "Alien"):
        return ""
    held = (state.items[id] for id in figure.items)
    return next(
        (i.id for i in held if any("club" in w.traits for w in state.acts_as(i).weapons)), ""
    )


def _may_capture(state: State, attacker: Figure, target: str) -> bool:
    victim = state.figures.get(target)
    if victim is None or victim.captor or victim.role == "token":
        return False
    if is_a(state, victim, "Queen") or victim.seat == attacker.seat:
        return False
    return not state.is_automatic(attacker.seat) and not working_chamber(state, attacker.seat)


def _lassos(state: State, figure: Figure, place: str, weapon: int) -> Iterator[Attack]:
    ropes = (state.items[id] for id in figure.items)
    rope = next((i for i in ropes if i.card == ROPE and "spent" not in i.marks), None)
    for queen in state.at(place) if rope and can_use(state, figure, rope) else ():
        if rope and is_a(state, queen, "Queen") and may_attack(state, figure, queen):
            yield Attack(figure.id, queen.id, "lasso", rope.id, weapon)


def _close_attacks(state: State, figure: Figure, place: str) -> Iterator[Attack]:
    targets = targets_at(state, figure, place)
    if not targets:
        return
    club = _club(state, figure)
    arms = [(item, number) for item, number, w in _arms(state, figure) if w.reach == "close"]
    for target in targets:
        ways = [Attack(figure.id, target, "close", *arm) for arm in [*arms, (club, -1)]]
        yield max(ways, key=lambda attack: weapon_of(state, attack).damage)
        if _may_capture(state, figure, target):
            yield Attack(figure.id, target, "capture", club)
    yield from _lassos(state, figure, place, -1)


def _ranged_attacks(state: State, figure: Figure, place: str) -> Iterator[Attack]:
    arms = [arm for arm in _arms(state, figure) if arm[2].reach != "close"]
    for item, number, weapon in arms:
        places = ring(state, place, RANGES["far"] if weapon.reach == "far" else 0)
        if weapon.reach == "long":
            has_short_mode = any(i == item and w.reach == "short" for i, _, w in arms)
            places = [*([] if has_short_mode else places), *state.places[place].exits]
        for target in (id for there in places for id in targets_at(state, figure, there)):
            yield Attack(figure.id, target, "ranged", item, number)
    yield from _lassos(state, figure, place, THROWN)


def attacks_from(state: State, figure: Figure, place: str, ranged: bool) -> list[Attack]:
    if not can_act(state, figure):
        return []
    found = list((_ranged_attacks if ranged else _close_attacks)(state, figure, place))
    return [] if found and has(state, figure, "no-attack") else found


def ways_to_attack(state: State, figure: Figure) -> list[Attack]:
    """Against unhidden characters, whether or not it is ready: for what a card grants."""
    ways = (
        *_close_attacks(state, figure, figure.place),
        *_ranged_attacks(state, figure, figure.place),
    )
    return [attack for attack in ways if attack.target in state.figures]


def long_shots(state: State, figure: Figure) -> Iterator[Attack]:
    """Its shots at unhidden characters one location beyond each weapon's range."""
    for item, number, weapon in _arms(state, figure):
        beyond = ring(state, figure.place, RANGES[weapon.reach] + 1)
        for place in beyond if weapon.reach != "close" else ():
            for target in targets_at(state, figure, place):
                if target in state.figures:
                    yield Attack(figure.id, target, "ranged", item, number, further=1)


def shots_at_markers(state: State, figure: Figure) -> list[Attack]:
    shots = _ranged_attacks(state, figure, figure.place)
    here = {marker.id for marker in state.markers_at(figure.place)}
    return [attack for attack in shots if attack.target in here]


def must_attack(state: State, figure: Figure) -> bool:
    """An unhidden Alien with an unhidden target must, but for a Queen and the guards with her."""
    if not figure.place or not is_a(state, figure, "Alien") or is_a(state, figure, "Queen"):
        return False
    with_queen = any(queen.place == figure.place for queen in queens(state, figure.seat))
    if with_queen and has(state, figure, "guard"):
        return False
    attacks = attacks_from(state, figure, figure.place, ranged=False)
    return any(attack.target in state.figures for attack in attacks)


def declare(table: CardTable, attack: Attack) -> None:
    state = table.state
    attacker = state.figures[attack.attacker]
    if not attacker.place:
        reveal(table, attacker)
        table.emit(Marked(attacker.id, "ambushing"))
    rotate(table, attacker)
    join_hunt(table, attacker)
    table.emit(AttackDeclared(attack))
    marker = state.markers.get(attack.target)
    judge_attack(table, attacker, state.figures[marker.figure if marker else attack.target])


class Declare(CardAction, frozen=True):
    figure: str
    target: str
    mode: Mode
    item: str = ""
    weapon: int = -1

    @property
    def attack(self) -> Attack:
        return Attack(self.figure, self.target, self.mode, self.item, self.weapon)

    def label(self, state: State) -> str:
        verb = {"close": "attack", "ranged": "fire on"}.get(self.mode, self.mode)
        means = f" with {name(state, self.item)}" if self.item else ""
        club = " as a club" if self.item and self.weapon < 0 and self.mode != "lasso" else ""
        return f"{name(state, self.figure)}: {verb} {name(state, self.target)}{means}{club}"

    def detail(self, state: State) -> dict[str, Any] | None:
        """The odds as things stand, before any card is played."""
        attack, victim = self.attack, state.figures.get(self.target)
        if victim is None:
            return None
        needed = defence(state, victim, attack) - hit_bonus(state, attack)
        faces = min(DIE, max(0, DIE + 1 - needed))
        net = max(0, damage_of(state, attack) - protection(state, victim, attack))
        net *= self.mode != "lasso"
        text = f"Hits on {faces} of {DIE} faces" + (
            f", for {net} damage." if net else ", harmlessly."
        )
        if weapon_of(state, attack).faces:
            text += " That is its usual shot: a die decides first, and it can fail or burst."
        return {"chance": faces / DIE, "damage": net, "text": text}

    def perform(self, table: CardTable, seat: str) -> None:
        declare(table, self.attack)


def declares_late(state: State, figure: Figure) -> bool:
    return not figure.place and not has(state, figure, "early")


def offers(state: State, seat: str, ranged: bool, late: bool) -> list[CardAction]:
    return [
        Declare(a.attacker, a.target, a.mode, a.item, a.weapon)
        for figure in state.of(seat)
        if declares_late(state, figure) == late
        for a in attacks_from(state, figure, true_place(state, figure), ranged)
    ]
