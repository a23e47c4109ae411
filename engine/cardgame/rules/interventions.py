"""The verbs that grant, change or count attacks."""

from msgspec import structs

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.combat import AttackDeclared, Retargeted
from engine.cardgame.rules.attacks import damage_of, ways_to_attack
from engine.cardgame.rules.basics import change_pool, join_hunt
from engine.cardgame.rules.blows import blows, cast_die, is_open
from engine.cardgame.rules.honour import judge_attack
from engine.cardgame.rules.scope import Play, reached
from engine.cardgame.state import Attack


def _best_ways(play: Play, effect: Effect, targets: list[str]) -> list[Attack]:
    modes = ("ranged",) if effect.what == "ranged" else ("ranged", "close")
    ways = [way for way in ways_to_attack(play.state, play.figure) if way.mode in modes]
    ways.sort(key=lambda way: damage_of(play.state, way))
    return list({way.target: way for way in ways if way.target in targets}.values())


def _repeats(play: Play, effect: Effect) -> list[Attack]:
    state = play.state
    if effect.on == "subject":
        made = [state.attacks[play.attack]]
    else:
        ids = [figure.id for figure in reached(play, effect)]
        made = list({a.attacker: a for a in state.attacks[::-1] if a.attacker in ids}.values())[
            ::-1
        ]
    return [a for a in made if a.mode in ("close", "ranged") and is_open(state, a)]


def free_attacks(play: Play, effect: Effect) -> list[Attack]:
    if effect.do == "repeat":
        return _repeats(play, effect)
    if effect.do == "attack":
        return _best_ways(play, effect, [play.target])
    if play.attack >= 0:
        return _best_ways(play, effect, [play.foe])
    close = (a for a in play.state.attacks if a.target == play.subject and a.mode != "ranged")
    return _best_ways(play, effect, [attack.attacker for attack in close])


def attack_freely(table: CardTable, play: Play, effect: Effect) -> None:
    """One granted after the dice is rolled at once, and lands with them."""
    state = play.state
    for attack in free_attacks(play, effect):
        attacker = state.figures[attack.attacker]
        join_hunt(table, attacker)
        table.emit(AttackDeclared(structs.replace(attack, hit=effect.amount, roll=0)))
        if victim := state.figures.get(attack.target):
            judge_attack(table, attacker, victim)
        if state.round == "dice":
            cast_die(table, len(state.attacks) - 1)


def can_retarget(play: Play, effect: Effect) -> bool:
    """The same kind of attack, with the same weapon, must reach the new target."""
    old = play.state.attacks[play.attack]
    new = structs.replace(old, target=play.target, hit=0)
    return old.target != play.target and new in ways_to_attack(play.state, play.figure)


def retarget(table: CardTable, play: Play, effect: Effect) -> None:
    table.emit(Retargeted(play.attack, play.target))
    judge_attack(table, play.figure, play.state.figures[play.target])


def counted_attacks(play: Play, effect: Effect) -> int:
    state = play.state
    if effect.what == "suffered":
        own = {play.subject, *(marker.id for marker in state.markers_of(play.subject))}
        return sum(attack.target in own for attack in state.attacks)
    if effect.what == "seen":
        place = state.places[play.figure.place]
        near = {figure.id for id in (place.id, *place.exits) for figure in state.at(id)}
        return sum(attack.attacker in near for attack in state.attacks)
    own = {figure.id for figure in state.of(play.seat)}
    made = [a for a in state.attacks if a.result == effect.what]
    made += [blow.attack for blow in blows(state) if blow.hits == (effect.what == "hit")]
    return len({attack.target for attack in made if attack.attacker in own})


def count_attacks(table: CardTable, play: Play, effect: Effect) -> None:
    change_pool(table, play.seat, counted_attacks(play, effect))
