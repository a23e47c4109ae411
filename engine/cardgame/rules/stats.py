"""What a character or a location is just now: its resources, traits and figures."""

from collections.abc import Iterable, Iterator

from engine.cardgame.cards.shapes import Card, Modifier, Stat
from engine.cardgame.state import Attack, Boost, Figure, Item, Place, State


def boosts_on(state: State, figure: Figure) -> Iterator[Boost]:
    for boost in state.boosts.values():
        if (
            boost.figure in ("", figure.id)
            and boost.place in ("", figure.place)
            and (not boost.seats or figure.seat in boost.seats)
            and not boost.wait
        ):
            yield boost


def side_boosts(state: State, seat: str) -> list[Boost]:
    """Those on a whole side, or on the whole table."""
    wide = (b for b in state.boosts.values() if not (b.figure or b.place or b.wait))
    return [boost for boost in wide if not boost.seats or seat in boost.seats]


def side_has(state: State, seat: str, trait: str) -> bool:
    return any(trait in boost.traits for boost in side_boosts(state, seat))


def boosts_at(state: State, place: str, trait: str) -> list[Boost]:
    return [b for b in state.boosts.values() if b.place == place and trait in b.traits]


def dearer(state: State, seat: str, pool: int) -> int:
    """What `seat` pays for something that costs `pool`."""
    return pool * 2 if pool and side_has(state, seat, "dear") else pool


def _boosted(state: State, figure: Figure, stat: Stat) -> int:
    """A quick `bonus`, for a stat that only an event on the figure itself can change."""
    own = (boost for boost in state.boosts.values() if boost.figure == figure.id)
    return sum(m.amount for boost in own for m in boost.modifiers if m.stat == stat)


def rotation_cost(state: State, figure: Figure) -> int:
    """The pool that its player pays to rotate it."""
    return dearer(state, figure.seat, _boosted(state, figure, "rotation-cost"))


def is_outage(state: State) -> bool:
    traits = [trait for boost in state.boosts.values() for trait in boost.traits]
    return "outage" in traits and "powered" not in traits


def tags(state: State, figure: Figure) -> set[str]:
    found = set(state.card(figure).tags)
    for boost in state.boosts.values():
        if boost.figure == figure.id:
            found.update(boost.grants)
            found.difference_update(boost.removes)
    if figure.items and has(state, figure, "emboldens"):
        found = found - {"Coward"} if "Coward" in found else found | {"Brave"}
    if not figure.seat and not figure.captor:
        found.add("Uncontrolled")
    if figure.role == "student":
        found.add("Unblooded")
    if "dishonoured" in figure.marks:
        found.add("Dishonoured")
    return found


def is_a(state: State, figure: Figure, tag: str) -> bool:
    """By its printed card alone: for species and kinds, which no effect changes."""
    return tag in state.cards[figure.card].tags


def mains(state: State, seat: str) -> list[Figure]:
    """Its Main Characters. Tokens in a Breeding Chamber count."""
    return [figure for figure in state.of(seat) if is_a(state, figure, "Main")]


def queens(state: State, seat: str) -> list[Figure]:
    return [figure for figure in state.of(seat) if is_a(state, figure, "Queen")]


def strength(figures: Iterable[Figure]) -> int:
    """Cards and tokens together."""
    return sum(1 + figure.tokens for figure in figures)


def place_tags(state: State, place: Place) -> set[str]:
    found = set(state.card(place).tags) - {"Damaged"}
    if place.hives:
        found.add("Hive")
    if place.damaged:
        found.add("Damaged")
    for boost in state.boosts.values():
        if boost.place == place.id:
            found.update(boost.grants)
    return found - {"Communications", "Computers"} if is_outage(state) else found


def _is_marine(state: State, figure: Figure) -> bool:
    """By its card and the effects on it. `tags` asks what gear it can use, so this cannot."""
    own = [boost for boost in state.boosts.values() if boost.figure == figure.id]
    if any("Marine" in boost.removes for boost in own):
        return False
    return is_a(state, figure, "Marine") or any("Marine" in boost.grants for boost in own)


def item_tags(state: State, item: Item) -> frozenset[str]:
    return state.card(item).tags | state.acts_as(item).tags


def can_use(state: State, figure: Figure, item: Item) -> bool:
    card, user = state.card(item), state.card(figure)
    if "damaged" in item.marks or "Alien" in user.tags:
        return False
    if ("Predator" in user.tags) != (card.position == "predators"):
        return f"mastered:{figure.seat}" in item.marks and _is_marine(state, figure)
    if "Military Arms" in card.needs:
        return "military" in user.traits or _is_marine(state, figure)
    return True


def gear(state: State, figure: Figure) -> list[Item]:
    """The items that it carries and can use."""
    held = (state.items[id] for id in figure.items)
    return [item for item in held if can_use(state, figure, item)]


def gear_tags(state: State, figure: Figure) -> set[str]:
    return {tag for item in gear(state, figure) for tag in item_tags(state, item)}


def _modifying(state: State, figure: Figure) -> list[Card]:
    """Its own card, and its gear that has modifiers. A second copy of an item adds nothing."""
    found = {figure.card: state.cards[figure.card]}
    for id in figure.items:
        item = state.items[id]
        for card in (item.card, item.copies) if item.copies else (item.card,):
            if state.cards[card].modifiers and can_use(state, figure, item):
                found[card] = state.cards[card]
    return list(found.values())


def has(state: State, figure: Figure, trait: str) -> bool:
    """Every blow asks this many times, so the trait is looked for before anything slower."""
    if trait in state.cards[figure.card].traits:
        return True
    for id in figure.items:
        item = state.items[id]
        if trait in state.cards[item.card].traits and can_use(state, figure, item):
            return True
    for boost in state.boosts.values():
        if trait in boost.traits:
            return any(trait in each.traits for each in boosts_on(state, figure))
    return False


def can_move(state: State, figure: Figure) -> bool:
    if figure.rotated or figure.captor:
        return False
    return not any("still" in boost.traits for boost in boosts_on(state, figure))


def can_act(state: State, figure: Figure) -> bool:
    """Whether it is free to rotate, and its player can pay what that costs."""
    if not can_move(state, figure):
        return False
    return not figure.seat or rotation_cost(state, figure) <= state.sides[figure.seat].pool


def foes_at(state: State, seat: str, place: str) -> list[Figure]:
    """The unhidden, free characters of other teams."""
    there = (figure for figure in state.at(place) if figure.seat and not figure.captor)
    return [figure for figure in there if not state.allied(seat, figure.seat)]


def meets(state: State, figure: Figure, card: Card) -> bool:
    """A restriction is met by the name or resources of the character, its gear or its location."""
    if not card.needs:
        return True
    offered = tags(state, figure) | gear_tags(state, figure)
    if figure.place:
        offered |= place_tags(state, state.places[figure.place])
    if "Weaponry" in offered and "scrounges" in state.card(figure).traits:
        offered |= {"Equipment", "Military Arms"}
    return all(offered.intersection(need.split("|")) for need in card.needs)


def _foe(state: State, figure: Figure, attack: Attack | None) -> Figure | None:
    if attack is None:
        return None
    return state.figures.get(attack.target if attack.attacker == figure.id else attack.attacker)


def _named(state: State, figure: Figure, word: str, attack: Attack | None) -> set[str]:
    if word.startswith("foe"):
        foe = _foe(state, figure, attack)
        return _named(state, foe, "at" if word == "foe-at" else "is", None) if foe else set()
    if word == "at":
        return place_tags(state, state.places[figure.place]) if figure.place else set()
    if word == "with":
        item = state.items.get(attack.item) if attack and attack.weapon >= 0 else None
        return set(item_tags(state, item)) if item else set()
    if word == "near":
        return {tag for other in state.at(figure.place) for tag in tags(state, other)}
    if word == "beside":
        friends = (f for f in state.at(figure.place) if state.allied(f.seat, figure.seat))
        return {tag for friend in friends for tag in tags(state, friend)}
    return gear_tags(state, figure) if word == "holds" else tags(state, figure)


def _attackers(state: State, target: str) -> list[str]:
    """Each once, however many attacks it makes."""
    return list(dict.fromkeys(each.attacker for each in state.attacks if each.target == target))


def _stands_so(state: State, figure: Figure, word: str, attack: Attack | None) -> bool:
    """The conditions on where it stands."""
    if word == "alone":
        return not any(f is not figure and is_a(state, f, "Human") for f in state.at(figure.place))
    foe = _foe(state, figure, attack)
    if foe is None or not figure.place:
        return False
    if word == "face-to-face":
        return foe.place == figure.place
    return foe.place not in (figure.place, *state.places[figure.place].exits)


def _is_so(state: State, figure: Figure, word: str, attack: Attack | None) -> bool:
    match word:
        case "close" | "ranged":
            return attack is not None and attack.at_range == (word == "ranged")
        case "ganged":
            return attack is not None and len(_attackers(state, attack.target)) > 1
        case "alone" | "face-to-face" | "distant":
            return _stands_so(state, figure, word, attack)
        case "unopposed":
            return attack is not None and all(a.attacker != attack.target for a in state.attacks)
        case "mutual":
            backs = (a for a in state.attacks if attack and a.attacker == attack.target)
            return any(back.target == figure.id and back.mode != "ranged" for back in backs)
        case "attacking":
            return any(each.attacker == figure.id for each in state.attacks)
        case "hidden":
            return "ambushing" in figure.marks
        case "armoured":
            return bonus(state, figure, "armour") > 0
        case "contested":
            return bool(foes_at(state, figure.seat, figure.place))
    return figure.damage > 0 if word == "hurt" else figure.rotated


def fits(
    state: State, figure: Figure, conditions: Iterable[str], attack: Attack | None = None
) -> bool:
    for condition in conditions:
        word, _, wanted = condition.removeprefix("not ").partition(":")
        if wanted:
            so = not _named(state, figure, word, attack).isdisjoint(wanted.split("|"))
        else:
            so = _is_so(state, figure, word, attack)
        if so == condition.startswith("not "):
            return False
    return True


def _times(state: State, figure: Figure, modifier: Modifier, attack: Attack | None) -> int:
    if not modifier.per:
        return 1
    if modifier.per == "token":
        return figure.tokens
    foe = _foe(state, figure, attack)
    if attack is None or foe is None:
        return 0
    if modifier.per == "foe-token":
        return foe.tokens
    on_foe = _attackers(state, foe.id)
    if modifier.per == "coverer":
        return len(on_foe)
    kind = state.card(figure).position
    kin = [
        id
        for id in on_foe
        if id in state.figures and state.card(state.figures[id]).position == kind
    ]
    return kin.index(figure.id) if figure.id in kin else 0


def bonus(state: State, figure: Figure, stat: Stat, attack: Attack | None = None) -> int:
    """The sum of all modifiers to `stat`, from its card, gear, location and effects."""
    sources: list[Card | Boost] = [*_modifying(state, figure)]
    for boost in boosts_on(state, figure):
        if not boost.foe or (attack and attack.target == boost.foe):
            sources.append(boost)
    if figure.place:
        sources.append(state.card(state.places[figure.place]))
    return sum(
        (modifier.amount - modifier.becomes * state.card(figure).power)
        * _times(state, figure, modifier, attack)
        for source in sources
        for modifier in source.modifiers
        if modifier.stat == stat and fits(state, figure, modifier.when, attack)
    )


def aura(state: State, figure: Figure) -> int:
    """What items that it may not hold itself add to its rolls to hit. Each card counts once."""
    found = {}
    for item in state.items.values():
        holder = state.figures.get(item.at)
        for each in state.card(item).auras:
            shown = bool(
                holder
                and (holder.seat, holder.place) == (figure.seat, figure.place)
                and can_use(state, holder, item)
            )
            if (holder is None if each.dropped else shown) and fits(state, figure, each.when):
                found[item.card, each.dropped] = each.hit
    return sum(found.values())


def speed(state: State, figure: Figure) -> int:
    return max(0, state.card(figure).speed + bonus(state, figure, "speed"))


def power(state: State, figure: Figure) -> int:
    return state.card(figure).power + bonus(state, figure, "power")


def moves(state: State, figure: Figure) -> int:
    """Its moves for a whole turn."""
    if not state.card(figure).speed or figure.role == "token":
        return 0
    total = speed(state, figure) + bonus(state, figure, "moves")
    return total * 2 if has(state, figure, "sprints") else total


def defence(state: State, figure: Figure, attack: Attack | None = None) -> int:
    if has(state, figure, "no-defence"):
        return 0
    total = speed(state, figure) + bonus(state, figure, "defence", attack)
    return total * 2 if has(state, figure, "cowers") else total


def protection(state: State, figure: Figure, attack: Attack | None = None) -> int:
    """Resistance and armour: what is taken off the damage of a hit."""
    resistance = power(state, figure) + bonus(state, figure, "resistance", attack)
    return resistance + bonus(state, figure, "armour", attack)


def life(state: State, figure: Figure) -> int:
    """The further damage counters that would kill it. Each token on it bears one more."""
    return (
        state.card(figure).power + figure.tokens + _boosted(state, figure, "life") - figure.damage
    )


def token_hit(state: State, figure: Figure) -> int:
    """What the tokens on a card add to its attack rolls."""
    return min(figure.tokens * state.base.token_hit, state.base.most_token_hit)


def token_damage(state: State, figure: Figure) -> int:
    """What the tokens on a card add to its damage."""
    return min(figure.tokens * state.base.token_damage, state.base.most_token_damage)
