"""A card's text, generated from its data, so that what it says is what the engine does."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.cardgame.cards.shapes import Ability, Card, Effect, Modifier, Trait, Verb, Weapon, Who
from engine.core.wording import counted, listed

TRAITS: dict[Trait, str] = {
    "acid-proof": "acid cannot destroy it",
    "aloof": "no event that costs pool can be played on him or on whoever attacks him",
    "ambush": "the close attacks of Aliens here fall together with ranged attacks",
    "backs-to-wall": "only the first two of its attackers get at it",
    "best-of-two": "rolls two dice to hit and keeps the higher",
    "breach": "whoever enters suffers 4 environmental damage",
    "captures": "a close blow that would kill captures",
    "checkpoint": "hidden markers that enter are exposed",
    "claws": "counts as Claws",
    "cocooned": "is the captive of the Chamber's Aliens as soon as it is found",
    "cowers": "defence is doubled",
    "dishonoured": "always dishonoured",
    "distinct": "each copy is a place of its own",
    "doubles-pool": "your pool gains are doubled, the starting pool too",
    "drains": "a hit deals no damage, and costs the target's player its margin in pool",
    "drowsy": "cannot move in the first Movement round after it is found",
    "early": "when hidden, its holder declares attacks with the unhidden",
    "empties": "its shot empties the weapon",
    "endless": "never runs out of ammunition",
    "falters": "stays rotated for a turn after rolling 1 to hit",
    "first-strike": "attacks before ranged attacks fall",
    "formation": "as the one formation",
    "gas-proof": "gas does no harm",
    "guard": "when ready, dies in place of its Queen",
    "guides": "Privates who move with him pass opponents as he does",
    "halves": "deals half damage",
    "head-shot": "a hit by 1 rotates the target; by 3 it adds 2 damage, and the target misses "
    "its next readying; by 5 it kills",
    "hindered": "each move costs double",
    "hub": "adjoins every Central location",
    "hunted": "is worth double honour, but safe from you until the kill would meet your goal",
    "jams": "his weapon is damaged when he rolls 1 to hit",
    "learns": "+1 hand size on first reaching a starting location of each opponent",
    "mask": "counts as a Mask",
    "military": "can use Military Arms",
    "no-attack": "makes no attack",
    "no-defence": "defence is 0",
    "no-items": "no item can be found or picked up",
    "outage": "Elevators stop, lifts between modules must be climbed, and locations lose "
    "Communications and Computers",
    "overconfident": "a roll of 6 hits it",
    "pierces": "the target has only its printed Power as protection",
    "pool-per-four": "+1 pool each Ready round for every four Marines who stand together",
    "pool-per-kill": "+1 pool for each kill or capture",
    "pool-per-rescue": "+1 pool for each rescue",
    "powered": "a Power Outage has no effect",
    "ravaged": "no Alien matures",
    "rend": "extra damage equal to the margin of the hit",
    "researches": "makes 1 research point a turn",
    "scrounges": "finds Equipment and Military Arms wherever there is Weaponry",
    "sealed": "environmental damage does no harm",
    "shaft": "its player joins it to one more location",
    "shields": "each Marine keeps one Supporting Character beside him from being attacked",
    "slips": "passes opponents at no extra cost",
    "slow": "entering or leaving costs 2 moves",
    "spares-aliens": "never attacks an Alien",
    "spatters": "if it dies, its own target suffers 6 damage and loses a random item to acid",
    "spots": "exposes hidden markers here, but not Aliens in a Hive",
    "sprints": "moves are doubled",
    "stands-off": "unless it attacks, Aliens' attacks on it come to nothing",
    "still": "can neither move nor rotate",
    "survives": "damage leaves it 1 short of death",
    "twice": "a hit deals its damage twice",
    "twins": "yields two Chest Bursters",
    "volatile": "three turns after it is damaged, it destroys itself and all connected locations",
    "wet": "exposes Predator markers that enter",
    "worst-of-two": "rolls two dice to hit and keeps the lower",
    "worth-two": "counts as two rescues",
}
VERBS: dict[Verb, str] = {
    "boost": "{boost}",
    "pool": "{amount:+} pool",
    "research": "{amount:+} research",
    "heal": "heal {healed}",
    "harm": "{amount} environmental damage",
    "hide": "hide among {markers}",
    "find": "find the next {what} card in your deck",
    "choose": "{chosen}",
    "sweep": "sweep into the next location of your {deck} deck",
    "explore": "every player plays their next location",
    "ready": "ready",
    "step": "move there at no cost",
    "expose": "expose {exposed}",
    "reload": "reload a weapon",
    "repair": "repair an item",
    "hive": "rotate {amount} Aliens here to hive the location",
    "evacuate": "evacuate all your characters here",
    "arm": "{timer}",
    "deploy": "set it up here, to fire on each non-human that enters",
    "detach": "become the Warrior Queen in your hand",
    "jelly": "become a Royal Guard if your Queen is here, or else a Young Queen",
    "refill": "{draw}",
    "redraw": "shuffle your hand away and draw a new one",
    "recover": "take it back into your hand",
    "discard": "discard {amount} at random",
    "end": "end it",
    "breed": "put {amount} {token} on your Breeding Chamber",
    "capture": "your Aliens capture it",
    "wreck": "damage the location",
    "mend": "repair the location",
    "goal": "{amount:+} honour needed to win",
    "hasten": "countdowns and timed effects end a turn {sooner}",
    "gamble": "add a die{less} to {what}",
    "tire": "it misses its next readying",
    "break": "damage it{span}",
    "scrap": "discard the item",
    "free": "free the captives of its species here",
    "peek": "see their hand",
    "dig": "turn up {amount} cards, find the Supporting Characters and discard the rest",
    "reroll": "roll the die again",
    "attack": "make a free {attack} on the chosen character{at}",
    "repeat": "a free repeat of the attack{at}",
    "counter": "make a free {attack} on {attackers}",
    "retarget": "turn the attack on the chosen character",
    "cancel": "the attack comes to nothing",
    "count": "+1 pool for each {counted}",
}
_TIMERS = {
    "gas": "as the next turn ends, {amount} gas damage to all within two locations",
    "charge": "as the next Combat round starts, {amount} damage to all here, and to the location",
    "weld": "weld the way shut as the next turn ends, if still here and ready",
    "self-destruct": "as the next turn ends, the Self Destruct destroys all connected locations",
    "sequence": "after {turns} turns, every location but the ships is destroyed",
}
_COUNTED = {
    "hit": "target that you have hit this turn",
    "miss": "target that you have missed this turn",
    "suffered": "attack on it or its markers",
    "seen": "attack here or at an adjacent location",
}
_TRIGGERS = {
    "miss": "on a miss",
    "hit": "on a hit",
    "clean-hit": "on a hit by 3 or more",
    "wound": "on a hit that wounds without killing",
    "kill": "on a hit that would kill",
}
_CONDITIONS = {
    "is": "{}",
    "at": "in {}",
    "foe": "against {}",
    "foe-at": "the target is in {}",
    "with": "using {}",
    "holds": "holding {}",
    "beside": "with a {}",
    "close": "in close combat",
    "ranged": "at range",
    "hidden": "attacking from hiding",
    "ganged": "the target has several attackers",
    "unopposed": "the target makes no attack",
    "mutual": "the target attacks it in close combat",
    "contested": "with opponents",
}
_WHO: dict[Who, str] = {
    "nobody": "",
    "own": "a character of yours",
    "attacker": "an attacker of yours",
    "defender": "a character of yours under attack",
    "foe": "a character that is not yours",
    "foe-attacker": "an opposing attacker",
    "captive": "a captive of yours",
}
_TARGETS = {
    "here": "a character at the same location",
    "adjacent": "an adjacent location",
    "place": "a location",
    "opponent": "an opponent",
    "lasting": "a permanent event",
    "ongoing": "an event that lasts beyond this turn",
    "roll-event": "an event that changes a roll to hit",
    "defence-event": "an event that raises defence",
    "discard": "one of your discards",
    "item": "an item that it holds",
    "victim": "a character that it can attack",
    "own-victim": "a character of yours that it can attack",
}
_SCOPES = {
    "here": " for the side's characters here",
    "place": " at this location",
    "side": " for the whole side",
    "foe": " for the other party",
    "opponents": " for all opponents",
    "everyone": " for everyone",
}
_STATS = {
    "hit": "to hit",
    "hand": "hand size",
    "income": "pool each Ready round",
    "wounds": "damage that nothing reduces",
    "research": "to research made here",
}
_PER = {
    "token": "token on it",
    "foe-token": "token on the target",
    "earlier-attacker": "earlier attacker of the same target",
    "coverer": "attack on its attacker",
}
_ROUNDS = {
    "move": "Movement",
    "mature": "Maturing",
    "combat": "Combat",
    "dice": "After the dice",
    "search": "Search",
}
_WEAPON_TRAITS = {
    "club": "also a club",
    "thrown": "left where it is thrown",
    "returns": "left there if it misses",
    "keen": "extra damage equal to the margin of the hit",
    "blast": "hits everyone at the location",
    "single-use": "one use",
    "emplaced": "only once set up",
}


def _conditions(conditions: Iterable[str], lead: str = "") -> str:
    def one(condition: str) -> str:
        word, _, wanted = condition.removeprefix("not ").partition(":")
        text = _CONDITIONS.get(word, word).format(listed(wanted.split("|"), "or"))
        if not condition.startswith("not "):
            return text
        return text.replace(" is ", " is not ") if word == "foe-at" else f"not {text}"

    return f" ({lead}{text})" if (text := " and ".join(map(one, conditions))) else ""


def _modifier(modifier: Modifier) -> str:
    per = f" for each {_PER[modifier.per]}" if modifier.per else ""
    amount = f"{modifier.amount:+}".replace("-", "−")
    when = _conditions(modifier.when, "if ")
    return f"{amount} {_STATS.get(modifier.stat, modifier.stat)}{per}{when}"


def lasting_text(
    modifiers: Iterable[Modifier], traits: Iterable[str], grants: Iterable[str]
) -> str:
    words = {str(trait): text for trait, text in TRAITS.items()}
    parts = [*map(_modifier, modifiers), *(words[trait] for trait in traits)]
    return ", ".join([*parts, *(f"gains {resource}" for resource in grants)])


def _effect(effect: Effect) -> str:
    exposed = "the hidden markers here and adjacent" if effect.amount else "the hidden markers"
    text = VERBS[effect.do].format(
        amount=effect.amount,
        what="the roll" if effect.what == "hit" else listed(effect.what.split("|"), "or"),
        boost=lasting_text(effect.modifiers, effect.traits, effect.grants),
        markers=counted(effect.amount, "marker"),
        deck="Module" if effect.what == "module" else "play",
        exposed="one hidden marker here" if effect.what == "one" else exposed,
        timer=_TIMERS.get(effect.what, "").format(amount=effect.amount, turns=effect.turns),
        draw=f"draw {effect.amount}" if effect.amount else "refill your hand",
        token=f"{effect.what.replace('-', ' ').title()} token{'s' * (effect.amount > 1)}",
        sooner="sooner" if effect.amount > 0 else "later",
        healed=effect.amount or "all damage",
        chosen="find an item of your choice in your deck"
        if effect.what
        else "take any card from your deck into your hand",
        less=f" less {-effect.amount}" if effect.amount else "",
        span=f" for {counted(effect.turns, 'turn')}" if effect.turns else "",
        attack="ranged attack" if effect.what == "ranged" else "attack",
        at=f", at {_modifier(Modifier('hit', effect.amount))}" if effect.amount else "",
        attackers="each of its close attackers" if effect.what == "ranged" else "its attacker",
        counted=_COUNTED.get(effect.what, ""),
    )
    scope = _SCOPES.get(effect.on, "") + _conditions(effect.when, "if ")
    if effect.do != "boost":
        return text.replace("-", "−", text.startswith("-")) + scope
    more = f" and {counted(effect.turns - 1, 'more turn')}" * (effect.turns > 1)
    terms = [f"this turn{more}" * bool(effect.turns), scope.strip(), text]
    return ", ".join(filter(None, terms))


def effects_text(ability: Ability) -> str:
    return "; ".join(map(_effect, ability.effects))


def ability_text(ability: Ability, in_play: bool) -> str:
    costs = [
        *["rotate"] * ability.rotates,
        *["discard it"] * ability.spends,
        *[f"{ability.pool} pool"] * bool(ability.pool),
        *[f"{ability.honour} honour"] * bool(ability.honour),
        *[f"once a {ability.limit}"] * bool(ability.limit),
    ]
    head = ", ".join([listed((_ROUNDS[each] for each in ability.timing), "or"), *costs])
    if ability.upon:
        head += f", {_TRIGGERS[ability.upon]}"
    chosen = []
    if not in_play and ability.who != "nobody":
        chosen.append(_WHO[ability.who] + _conditions(ability.when))
    else:
        head += _conditions(ability.when)
    if ability.target:
        chosen.append(_TARGETS[ability.target] + _conditions(ability.target_when))
    effects = effects_text(ability)
    if chosen:
        return f"{head}. Choose {' and '.join(chosen)}: {effects}."
    return f"{head}: {effects}."


def _weapon(weapon: Weapon) -> str:
    reach = "Close" if weapon.reach == "close" else f"{weapon.reach.title()} range"
    parts = [f"damage {'Power + ' * weapon.adds_power}{weapon.damage}"]
    parts += [_modifier(Modifier("hit", weapon.hit))] * bool(weapon.hit)
    parts += [f"+{weapon.acid} acid splash"] * bool(weapon.acid)
    parts += [f"{weapon.needs} only"] * bool(weapon.needs)
    return f"{reach}: {', '.join([*parts, *(_WEAPON_TRAITS[t] for t in weapon.traits)])}."


def _sentences(card: Card) -> Iterator[str]:
    if card.needs:
        yield f"Needs {listed(listed(need.split('|'), 'or') for need in card.needs)}."
    if card.beside:
        yield f"Adjoins only {card.beside} locations."
    if card.travel:
        yield f"{counted(card.travel, 'move')} to any other {card.name}."
    yield from map(_weapon, card.weapons)
    if lasting := lasting_text(card.modifiers, card.traits, ()):
        yield f"{lasting[0].upper()}{lasting[1:]}."
    yield from (ability_text(ability, card.kind != "event") for ability in card.abilities)
    if card.manual:
        yield f"Manual{f', {card.pool} pool' * bool(card.pool)}: {card.manual}"


@lru_cache(maxsize=1024)
def card_text(card: Card) -> str:
    return " ".join(_sentences(card))
