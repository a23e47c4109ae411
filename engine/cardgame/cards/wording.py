"""A card's text, generated from its data, so that what it says is what the engine does."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.cardgame.cards.glossary import (
    AGAIN,
    AWAITED,
    CONDITIONS,
    COUNTED,
    DEEDS,
    ENDINGS,
    PER,
    PRICES,
    REQUIREMENTS,
    ROUNDS,
    SCOPES,
    STATS,
    TARGETS,
    TIMERS,
    TRAITS,
    TRIGGERS,
    VARIANTS,
    VERBS,
    WEAPON_TRAITS,
    WHO,
)
from engine.cardgame.cards.shapes import (
    Ability,
    Aura,
    Card,
    Effect,
    Modifier,
    Weapon,
)
from engine.cardgame.state import Boost
from engine.core.wording import counted, listed


def _conditions(conditions: Iterable[str], lead: str = "") -> str:
    def one(condition: str) -> str:
        word, _, wanted = condition.removeprefix("not ").partition(":")
        text = CONDITIONS.get(word, word).format(listed(wanted.split("|"), "or"))
        if not condition.startswith("not "):
            return text
        return text.replace(" is ", " is not ") if word == "foe-at" else f"not {text}"

    return f" ({lead}{text})" if (text := " and ".join(map(one, conditions))) else ""


def _modifier(modifier: Modifier) -> str:
    per = f" for each {PER[modifier.per]}" if modifier.per else ""
    amount = f"{modifier.amount:+}".replace("-", "−")
    when = _conditions(modifier.when, "if ")
    if modifier.becomes:
        return f"Power becomes {modifier.amount}"
    return f"{amount} {STATS.get(modifier.stat, modifier.stat)}{per}{when}"


def lasting_text(
    modifiers: Iterable[Modifier],
    traits: Iterable[str],
    grants: Iterable[str],
    removes: Iterable[str] = (),
) -> str:
    words = {str(trait): text for trait, text in TRAITS.items()}
    parts = [*map(_modifier, modifiers), *(words[trait] for trait in traits)]
    parts += [f"gains {resource}" for resource in grants]
    return ", ".join([*parts, *(f"loses {resource}" for resource in removes)])


def _effect(effect: Effect) -> str:
    exposed = "the hidden markers here and adjacent" if effect.amount else "the hidden markers"
    text = VARIANTS.get((effect.do, effect.what), VERBS[effect.do]).format(
        amount=effect.amount,
        what="the roll" if effect.what == "hit" else listed(effect.what.split("|"), "or"),
        boost=lasting_text(effect.modifiers, effect.traits, effect.grants, effect.removes),
        markers=counted(effect.amount, "marker"),
        deck="Module" if effect.what == "module" else "play",
        exposed="one hidden marker here" if effect.what == "one" else exposed,
        timer=TIMERS.get(effect.what, "").format(amount=effect.amount, turns=effect.turns),
        draw=f"draw {effect.amount}" if effect.amount else "refill your hand",
        token=f"{effect.what.replace('-', ' ').title()} token{'s' * (effect.amount > 1)}",
        sooner="sooner" if effect.amount > 0 else "later",
        way="up" if effect.amount > 0 else "down",
        healed=effect.amount or "all damage",
        chosen="find an item of your choice in your deck"
        if effect.what
        else "take any card from your deck into your hand",
        less=f" less {-effect.amount}" if effect.amount else "",
        span=f" for {counted(effect.turns, 'turn')}" if effect.turns else "",
        attack="ranged attack" if effect.what == "ranged" else "attack",
        at=f", at {_modifier(Modifier('hit', effect.amount))}" if effect.amount else "",
        attackers="each of its close attackers" if effect.what == "ranged" else "its attacker",
        counted=COUNTED.get(effect.what, ""),
    )
    whom = " for its target" if effect.ends and effect.on == "foe" else SCOPES.get(effect.on, "")
    scope = whom + _conditions(effect.when, "if ")
    if effect.do != "boost":
        return text.replace("-", "−", text.startswith("-")) + scope
    more = f" and {counted(effect.turns - 1, 'more turn')}" * (effect.turns > 1)
    span = ENDINGS[effect.ends] or f"this turn{more}" * bool(effect.turns)
    if effect.after:
        span = (
            "next turn" if effect.after == "turn" else AWAITED[effect.after].format(effect.amount)
        )
    terms = [span, scope.strip(), text + " against the same target" * effect.against]
    return ", ".join(filter(None, terms))


def effects_text(ability: Ability) -> str:
    return "; ".join(map(_effect, ability.effects))


def deed_text(ability: Ability, whom: str) -> str:
    """What a card in play does, as its button says it. `whom` names its targets."""
    first, *others = ability.effects
    if whom and first.do in DEEDS and not others:
        return DEEDS[first.do].format(whom=whom, effect=_effect(first), n=first.amount or "all")
    text = effects_text(ability)
    if whom and "the chosen character" in text:
        return text.replace("the chosen character", whom, 1)
    return f"{text}, for {whom}" if whom else text


def _who(ability: Ability) -> str:
    hiding = {"too": ", hidden or not", "only": " in hiding"}.get(ability.hiding, "")
    return WHO[ability.who] + hiding + _conditions(ability.when)


def subject_text(ability: Ability) -> str:
    return f"{_who(ability)} {TRIGGERS[ability.upon]}" if ability.upon else _who(ability)


def target_text(ability: Ability) -> str:
    second = ", and a second" * ability.pair
    return TARGETS[ability.target] + _conditions(ability.target_when) + second


def ability_text(ability: Ability, in_play: bool) -> str:
    costs = [
        *["rotate"] * ability.rotates,
        *["discard it" if in_play else "it leaves the game"] * ability.spends,
        *[PRICES[ability.price].format(ability.pool)] * bool(ability.pool),
        *[f"on a roll of {ability.roll} or more"] * bool(ability.roll),
        *[f"{ability.honour} honour"] * bool(ability.honour),
        *[f"once a {ability.limit}"] * bool(ability.limit),
    ]
    head = ", ".join([listed((ROUNDS[each] for each in ability.timing), "or"), *costs])
    if ability.lasting:
        head = f"Once in play: {head}"
    if ability.upon:
        head += f", {TRIGGERS[ability.upon]}"
    chosen = []
    if not in_play and ability.who != "nobody":
        chosen.append(_who(ability))
    else:
        head += _conditions(ability.when)
    if ability.target:
        chosen.append(target_text(ability))
    effects = effects_text(ability)
    if chosen:
        head += f". Choose {' and '.join(chosen)}"
    only = f"Only if {listed(REQUIREMENTS[each] for each in ability.only)}." if ability.only else ""
    return " ".join(filter(None, (f"{head}: {effects}.", only, AGAIN[ability.again])))


def _weapon(weapon: Weapon, title: str = "") -> str:
    reach = {"close": "Close", "far": "Two locations away"}.get(
        weapon.reach, f"{weapon.reach.title()} range"
    )
    if weapon.faces:
        reach += f", if a die shows {listed(map(str, weapon.faces), 'or')}"
    harmless = not weapon.damage and not weapon.adds_power
    parts = [f"damage {'Power + ' * weapon.adds_power}{weapon.damage}"] * (not harmless)
    parts += [_modifier(Modifier("hit", weapon.hit))] * bool(weapon.hit)
    parts += [f"+{weapon.acid} acid splash"] * bool(weapon.acid)
    parts += [f"{weapon.needs} only"] * bool(weapon.needs)
    return f"{title or reach}: {', '.join([*parts, *(WEAPON_TRAITS[t] for t in weapon.traits)])}."


def _aura(aura: Aura) -> str:
    whom = "While it lies dropped, everyone has" if aura.dropped else "Its holder's side here has"
    return f"{whom} {_modifier(Modifier('hit', aura.hit, aura.when))}."


def _sentences(card: Card) -> Iterator[str]:
    if card.needs:
        yield f"Needs {listed(listed(need.split('|'), 'or') for need in card.needs)}."
    if card.beside:
        yield f"Adjoins only {card.beside} locations."
    if card.travel:
        yield f"{counted(card.travel, 'move')} to any other {card.name}."
    if card.kind != "event":
        yield from map(_weapon, card.weapons)
    if lasting := lasting_text(card.modifiers, card.traits, ()):
        yield f"{lasting[0].upper()}{lasting[1:]}."
    yield from map(_aura, card.auras)
    if card.copies:
        yield f"Its finder names a {card.copies} weapon, which it copies."
    if card.feeds:
        yield f"If its holder's {listed(card.feeds, 'or')} is damaged, both cards are discarded."
    yield from (ability_text(each, card.kind != "event" or each.lasting) for each in card.abilities)
    if card.kind == "event":
        yield from (_weapon(weapon, "Its attack") for weapon in card.weapons)
    if card.on_hit:
        yield f"Its hit deals no damage. Instead: {'; '.join(map(_effect, card.on_hit))}."
    if card.manual:
        yield f"Manual{f', {card.pool} pool' * bool(card.pool)}: {card.manual}"


def printed_text(card: Card) -> str:
    """Its figures and resources, as one sentence."""
    figures = [f"Speed {card.speed}", f"Power {card.power}"] * bool(card.power)
    figures += [f"Honour {card.honour}"] * bool(card.honour)
    marks = ["Unique"] * card.unique + ["Permanent"] * card.permanent
    return f"{text}." if (text := ", ".join([*figures, *card.resources, *marks])) else ""


@lru_cache(maxsize=1024)
def card_text(card: Card) -> str:
    return " ".join(_sentences(card))


def boost_text(boost: Boost, other: str) -> str:
    """What an effect in play does, and how far its counter is. `other` names whom it watches."""
    text = lasting_text(boost.modifiers, boost.traits, boost.grants, boost.removes)
    notes = [
        AWAITED[boost.after].format(f"{boost.wait} more") if boost.wait else "",
        ENDINGS[boost.ends],
        other,
        f"it is {boost.amount}" if not {"capped", "keeps-die"}.isdisjoint(boost.traits) else "",
    ]
    return f"{text} ({'; '.join(filter(None, notes))})" if any(notes) else text
