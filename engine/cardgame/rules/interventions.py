"""The verbs that grant, change or count attacks."""

from msgspec import structs

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect
from engine.cardgame.events.combat import Aimed, AttackDeclared, Retargeted
from engine.cardgame.rules.attacks import (
    damage_of,
    in_range,
    long_shots,
    may_attack,
    shots_at_markers,
    ways_to_attack,
)
from engine.cardgame.rules.basics import change_pool, join_hunt
from engine.cardgame.rules.blows import blows, cast_die, is_open
from engine.cardgame.rules.geography import ring
from engine.cardgame.rules.honour import judge_attack
from engine.cardgame.rules.scope import Play, reached
from engine.cardgame.rules.stats import item_tags
from engine.cardgame.state import Attack


def _best_ways(play: Play, effect: Effect, targets: list[str]) -> list[Attack]:
    modes = ("ranged",) if effect.what == "ranged" else ("ranged", "close")
    find = long_shots if effect.what == "further" else ways_to_attack
    ways = [way for way in find(play.state, play.figure) if way.mode in modes]
    ways.sort(key=lambda way: damage_of(play.state, way))
    return list({way.target: way for way in ways if way.target in targets}.values())


def _repeats(play: Play, effect: Effect) -> list[Attack]:
    state = play.state
    if effect.on == "subject":
        made = [state.attacks[play.attack]]
        made = [structs.replace(made[0], target=play.target)] if play.target else made
        made *= play.figure.tokens // 2 if effect.what == "tokens" else 1
    else:
        ids = [figure.id for figure in reached(play, effect)]
        made = list({a.attacker: a for a in state.attacks[::-1] if a.attacker in ids}.values())[
            ::-1
        ]
    return [a for a in made if a.mode in ("close", "ranged") and is_open(state, a)]


def _sentry_cards(play: Play) -> list[str]:
    """Those of the working guns that are set up within their own range of the target."""
    state = play.state
    place = state.figures[play.target].place
    lying = (
        state.items[i] for id in (place, *ring(state, place, 1)) for i in state.places[id].items
    )
    return [gun.card for gun in lying if "deployed" in gun.marks and "damaged" not in gun.marks]


def _borrowed(play: Play, effect: Effect) -> list[Attack]:
    """A shot with the weapon of the card itself, or with a Sentry Gun that the subject directs."""
    state, victim = play.state, play.state.figures[play.target]
    sentry = effect.what == "sentry"
    shots = [
        Attack(play.subject, victim.id, "ranged", weapon=0, card=card, further=int(sentry))
        for card in (_sentry_cards(play) if sentry else [play.card])
    ]
    allowed = may_attack(state, play.figure, victim)
    return [shot for shot in shots[:1] if allowed and in_range(state, shot, victim.place)]


def _at_markers(play: Play) -> list[Attack]:
    """With the weapon that the card needs."""
    state = play.state
    needs = state.cards[play.card].needs
    shots = (shot for shot in shots_at_markers(state, play.figure) if shot.item)
    return [shot for shot in shots if item_tags(state, state.items[shot.item]).issuperset(needs)]


def free_attacks(play: Play, effect: Effect) -> list[Attack]:
    if effect.what in ("card", "sentry"):
        return _borrowed(play, effect)
    if effect.what == "markers":
        return _at_markers(play)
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
    rider = play.card if state.cards[play.card].on_hit else ""
    for attack in free_attacks(play, effect):
        attacker = state.figures.get(attack.attacker)
        if attacker is None or attack.item not in ("", *attacker.items):
            continue  # The weapon has burst in an earlier one of these attacks.
        hit = effect.amount + attack.hit * (effect.what == "chain")
        join_hunt(table, attacker)
        free = structs.replace(attack, hit=hit, roll=0, rider=rider or attack.rider)
        table.emit(AttackDeclared(free))
        victim = state.figures.get(attack.target)
        if victim and not state.allied(attacker.seat, victim.seat):
            judge_attack(table, attacker, victim)
        if state.round == "dice":
            cast_die(table, len(state.attacks) - 1)


def can_aim(play: Play, effect: Effect) -> bool:
    attack = play.state.attacks[play.attack]
    plain = attack.mode in ("close", "ranged") and not attack.rider
    return plain and attack.target in play.state.figures and is_open(play.state, attack)


def aim(table: CardTable, play: Play, effect: Effect) -> None:
    hit = play.state.attacks[play.attack].hit + effect.amount
    table.emit(Aimed(play.attack, play.card, play.target, hit))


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
