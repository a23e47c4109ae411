"""Combat pool, and resolving the declared attacks. The attacks of one stage fall together."""

from collections import Counter
from typing import Literal, NamedTuple

from engine.cardgame.base import CardAction, CardStep, CardTable
from engine.cardgame.cards.shapes import Modifier, Weapon
from engine.cardgame.events.cards import Boosted, ItemMarked, ItemMoved, RopeHeld
from engine.cardgame.events.figures import AttackRolled, CombatEnded, Marked
from engine.cardgame.events.game import Remarked
from engine.cardgame.names import name
from engine.cardgame.rules.attacks import damage_of, hit_bonus, weapon_of
from engine.cardgame.rules.basics import DIE, change_pool
from engine.cardgame.rules.custody import capture
from engine.cardgame.rules.geography import working_chamber
from engine.cardgame.rules.harm import let_go_of_ropes, splash, wound
from engine.cardgame.rules.hiding import expose
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.stats import defence, has, is_a, life, mains, protection
from engine.cardgame.state import Attack, Boost, Figure, State

PUMP_COST = 2
Stage = Literal["first", "ranged", "close"]


class Pump(CardAction, frozen=True):
    """Two pool buy a Main Character +1 damage or +1 resistance, once a turn."""

    figure: str
    stat: Literal["damage", "resistance"]

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: +1 {self.stat} for {PUMP_COST} pool"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        table.emit(Remarked(f"{name(state, self.figure)} gains 1 {self.stat} for this turn."))
        change_pool(table, seat, -PUMP_COST)
        table.emit(Marked(self.figure, "pumped"))
        more = (Modifier(self.stat, 1),)
        table.emit(
            Boosted(Boost(state.new_id("b"), "", seat, state.turn, self.figure, modifiers=more))
        )


def pumps(state: State, seat: str) -> list[Pump]:
    if state.sides[seat].pool < PUMP_COST:
        return []
    fresh = [figure.id for figure in mains(state, seat) if "pumped" not in figure.marks]
    attackers, targets = {a.attacker for a in state.attacks}, {a.target for a in state.attacks}
    found = [Pump(id, "damage") for id in fresh if id in attackers]
    return found + [Pump(id, "resistance") for id in fresh if id in targets]


class Hit(NamedTuple):
    attack: Attack
    attacker: Figure
    victim: Figure
    damage: int
    weapon: Weapon


def _stage_of(state: State, attack: Attack, attacker: Figure) -> Stage:
    if has(state, attacker, "first-strike"):
        return "first"
    lair = attacker.place and "ambush" in state.card(state.places[attacker.place]).traits
    early = attack.mode in ("ranged", "lasso") or (lair and is_a(state, attacker, "Alien"))
    return "ranged" if early else "close"


def _is_due(state: State, attack: Attack, stage: Stage) -> bool:
    attacker = state.figures.get(attack.attacker)
    target = state.figures.get(attack.target) or state.markers.get(attack.target)
    if not attacker or not target or not attacker.place or attacker.captor:
        return False
    if (attack.item and attack.item not in attacker.items) or has(state, attacker, "no-attack"):
        return False
    near = state.places[attacker.place].exits if weapon_of(state, attack).reach == "long" else ()
    return target.place in (attacker.place, *near) and _stage_of(state, attack, attacker) == stage


def _die(table: CardTable, attacker: Figure) -> int:
    state = table.state
    value = table.dice.roll(DIE)
    if has(state, attacker, "best-of-two"):
        value = max(value, table.dice.roll(DIE))
    if has(state, attacker, "worst-of-two"):
        value = min(value, table.dice.roll(DIE))
    return value


def _hit(table: CardTable, attack: Attack, victim: Figure, value: int) -> Hit | None:
    state = table.state
    attacker = state.figures[attack.attacker]
    plus, needed = hit_bonus(state, attack), defence(state, victim, attack)
    margin = value + plus - needed
    table.emit(AttackRolled(attacker.id, victim.id, value, plus, needed, margin >= 0))
    if margin < 0:
        return None
    pierced = has(state, attacker, "pierces")
    damage = damage_of(state, attack) + margin * has(state, attacker, "rend")
    damage -= state.card(victim).power if pierced else protection(state, victim, attack)
    damage *= 2 if has(state, attacker, "twice") else 1
    return Hit(attack, attacker, victim, max(0, damage), weapon_of(state, attack))


def _wear(table: CardTable, attack: Attack, value: int, place: str) -> None:
    """What an attack does to the attacker and the weapon."""
    state = table.state
    attacker, weapon = state.figures[attack.attacker], weapon_of(state, attack)
    if value == 1 and has(state, attacker, "falters"):
        table.emit(Marked(attacker.id, "faltering"))
    if not attack.item or attack.weapon < 0:
        return
    item = state.items[attack.item]
    endless = "endless" in state.card(item).traits or any(
        "endless" in boost.traits and boost.figure == attacker.id for boost in state.boosts.values()
    )
    if "single-use" in weapon.traits:
        destroy_item(table, item)
    elif "thrown" in weapon.traits:
        table.emit(ItemMoved(item.id, place))
    elif value == 1 and has(state, attacker, "jams"):
        table.emit(ItemMarked(item.id, "damaged"))
    elif value <= state.base.empty_roll and attack.mode == "ranged" and not endless:
        table.emit(ItemMarked(item.id, "empty"))


def _throw_rope(table: CardTable, attack: Attack, hit: bool) -> None:
    if hit:
        let_go_of_ropes(table, table.state.figures[attack.attacker])
        table.emit(ItemMoved(attack.item, attack.target))
        table.emit(RopeHeld(attack.item, attack.attacker))
    else:
        table.emit(ItemMarked(attack.item, "spent"))


def _roll_attack(table: CardTable, attack: Attack) -> list[Hit]:
    state = table.state
    attacker, target = state.figures[attack.attacker], state.figures[attack.target]
    victims = [target]
    if "blast" in weapon_of(state, attack).traits:
        victims = [figure for figure in state.at(target.place) if figure is not attacker]
    value = _die(table, attacker)
    hits = [hit for victim in victims if (hit := _hit(table, attack, victim, value))]
    _wear(table, attack, value, target.place)
    if attack.mode == "lasso":
        _throw_rope(table, attack, bool(hits))
        return []
    return hits


def _takes_alive(state: State, hit: Hit) -> bool:
    """Whether a killing blow captures: by a card, or because a hive wants hosts."""
    attacker, victim = hit.attacker, hit.victim
    if hit.attack.mode != "close" or victim.tokens or is_a(state, victim, "Alien"):
        return False
    breeding = is_a(state, victim, "Supporting") and working_chamber(state, attacker.seat)
    return bool(breeding or has(state, attacker, "captures")) and hit.damage >= life(state, victim)


def _land(table: CardTable, hits: list[Hit]) -> None:
    state = table.state
    grips: Counter[tuple[str, str]] = Counter()
    places = {hit.victim.id: hit.victim.place for hit in hits}
    for hit in hits:
        attacker, victim = hit.attacker, hit.victim
        if victim.id not in state.figures or victim.place != places[victim.id]:
            continue
        if hit.attack.mode == "capture":
            grips[victim.id, attacker.seat] += hit.damage
        elif _takes_alive(state, hit):
            capture(table, victim, attacker.seat)
        elif wound(table, victim, hit.damage, attacker):
            near = attacker.id in state.figures and attacker.place == victim.place
            if near and is_a(state, victim, "Alien") and not is_a(state, attacker, "Alien"):
                splash(table, attacker, hit.weapon.acid)
    for (id, seat), damage in grips.items():
        held = state.figures.get(id)
        if held and not held.captor and damage >= life(state, held):
            capture(table, held, seat)


class Resolve(CardStep, frozen=True):
    stage: Stage

    def run(self, table: CardTable) -> None:
        state = table.state
        for attack in state.attacks:
            if attack.target in state.markers and _is_due(state, attack, self.stage):
                expose(table, state.markers[attack.target])
        due = [attack for attack in state.attacks if _is_due(state, attack, self.stage)]
        _land(table, [hit for attack in due for hit in _roll_attack(table, attack)])


class CombatBegins(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        for figure in table.state.figures.values():
            if "stirred" in figure.marks:
                table.emit(Marked(figure.id, "stirred", on=False))
                table.emit(Marked(figure.id, "stirred-before"))


class CombatEnds(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        if table.state.attacks:
            table.emit(CombatEnded())
        for figure in table.state.figures.values():
            if "stirred-before" in figure.marks:
                table.emit(Marked(figure.id, "stirred-before", on=False))
