"""On whom a card may be played, and at what it may be aimed."""

from collections.abc import Callable, Iterator

from engine.cardgame.cards.shapes import Ability, Target, Trigger
from engine.cardgame.rules.attacks import ways_to_attack
from engine.cardgame.rules.blows import Blow, blows
from engine.cardgame.rules.geography import distances, in_play
from engine.cardgame.rules.stats import fits, foes_at, place_tags, tags
from engine.cardgame.state import Boost, Figure, State, discards

CLEAN_HIT = 3
_SPECIES = ("Alien", "Predator", "Synthetic", "Animal")
_TRIGGERS: dict[Trigger, Callable[[Blow], bool]] = {
    "miss": lambda blow: not blow.hits,
    "hit": lambda blow: blow.hits,
    "clean-hit": lambda blow: blow.margin >= CLEAN_HIT,
    "wound": lambda blow: blow.damage > 0 and not blow.kills and blow.attack.mode != "capture",
    "kill": lambda blow: blow.kills,
}


def _changes_a_roll(boost: Boost) -> bool:
    two_dice = any(trait.endswith("-of-two") for trait in boost.traits)
    return two_dice or any(modifier.stat == "hit" for modifier in boost.modifiers)


_EVENTS: dict[Target, Callable[[State, Boost], object]] = {
    "lasting": lambda state, boost: boost.home,
    "ongoing": lambda state, boost: not 0 < boost.until <= state.turn,
    "roll-event": lambda state, boost: _changes_a_roll(boost),
    "paid-event": lambda state, boost: boost.paid,
    "defence-event": lambda state, boost: any(
        modifier.stat == "defence" and modifier.amount > 0 for modifier in boost.modifiers
    ),
}


def _attacks(state: State, ability: Ability) -> list[int]:
    if not ability.upon:
        return list(range(len(state.attacks)))
    aimed = (blow for blow in blows(state) if blow.victim.id == blow.attack.target)
    return [blow.number for blow in aimed if _TRIGGERS[ability.upon](blow)]


def subjects(state: State, seat: str, ability: Ability) -> Iterator[tuple[Figure, int]]:
    """Each with the number of its attack, or -1. Teammates' characters count as a player's own."""
    who, numbers = ability.who, _attacks(state, ability)
    for figure in state.figures.values():
        if who == "captive":
            suits = figure.captor == seat
        elif who == "party":
            suits = (figure.captor or figure.seat) == seat
        else:
            own = state.allied(seat, figure.seat)
            suits = not figure.captor and own != who.startswith("foe")
        if figure.place:
            suits = suits and ability.hiding != "only" and bool(state.places[figure.place].module)
        if not suits or not (figure.place or ability.hiding):
            continue
        if who.endswith("attacker"):
            yield from ((figure, n) for n in numbers if state.attacks[n].attacker == figure.id)
        elif who == "defender":
            yield from ((figure, n) for n in numbers if state.attacks[n].target == figure.id)
        else:
            yield figure, -1


def _place_fits(
    state: State, seat: str, place: str, conditions: tuple[str, ...], figure: Figure | None
) -> bool:
    def is_so(word: str) -> bool:
        if word == "contested":
            return bool(foes_at(state, seat, place))
        if word == "connected":
            return figure is not None and place in distances(state, figure.place)
        return word.removeprefix("at:") in place_tags(state, state.places[place])

    return all(is_so(each.removeprefix("not ")) != each.startswith("not ") for each in conditions)


def _is_named(state: State, card: str, ability: Ability) -> bool:
    return all(each.removeprefix("is:") in state.cards[card].tags for each in ability.target_when)


def _near(state: State, seat: str, ability: Ability, figure: Figure) -> list[str]:
    """The targets that depend on where the subject stands and on what it holds."""
    if ability.target == "adjacent":
        exits = state.places[figure.place].exits
        return [id for id in exits if _place_fits(state, seat, id, ability.target_when, figure)]
    if ability.target == "item":
        return [id for id in figure.items if _is_named(state, state.items[id].card, ability)]
    if ability.target == "here":
        heals = ability.effects[0].do == "heal"
        there = (f for f in state.at(figure.place) if heals or (f is not figure and not f.captor))
        return [other.id for other in there if fits(state, other, ability.target_when)]
    if ability.target == "friend":
        there = (f for f in state.at(figure.place) if state.allied(f.seat, seat) and not f.captor)
        return [other.id for other in there if fits(state, other, ability.target_when)]
    aimed = dict.fromkeys(attack.target for attack in ways_to_attack(state, figure))
    victims = (id for id in aimed if fits(state, state.figures[id], ability.target_when))
    return [id for id in victims if ability.target == "victim" or state.figures[id].seat == seat]


def _of_foe(state: State, ability: Ability, attack: int) -> list[str]:
    """The targets that belong to the victim of an attack."""
    foe = state.figures.get(state.attacks[attack].target)
    if foe is None:
        return []
    if ability.target == "foe-item":
        return list(foe.items)
    granted = (each for b in state.boosts.values() if b.figure == foe.id for each in b.grants)
    owned = {*state.card(foe).resources, *granted} & tags(state, foe)
    return sorted(owned.difference(_SPECIES))


def targets(
    state: State, seat: str, ability: Ability, figure: Figure | None, attack: int = -1
) -> list[str]:
    match ability.target:
        case "":
            return [""]
        case "place":
            ids = (place.id for place in in_play(state))
            return [id for id in ids if _place_fits(state, seat, id, ability.target_when, figure)]
        case "opponent":
            return [s for s in state.order if not state.allied(s, seat) and not state.sides[s].out]
        case "character":
            placed = (f for f in state.figures.values() if f.place and state.places[f.place].module)
            return [f.id for f in placed if fits(state, f, ability.target_when)]
        case "marker":
            return [m.id for m in state.markers.values() if state.figures[m.figure].seat == seat]
        case "foe-item" | "resource":
            return _of_foe(state, ability, attack)
        case "discard":
            return list(dict.fromkeys(state.piles[discards(seat)]))
        case kind if kind in _EVENTS:
            events = (
                b for b in state.boosts.values() if b.card and state.cards[b.card].kind == "event"
            )
            return [
                b.id
                for b in events
                if _EVENTS[kind](state, b) and _is_named(state, b.card, ability)
            ]
    return _near(state, seat, ability, figure) if figure else []
