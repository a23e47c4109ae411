"""Why a card in hand cannot be played. The reasons follow the tests that the offers make."""

from collections.abc import Iterator, Sequence

from engine.cardgame.base import CardAction
from engine.cardgame.cards.glossary import REQUIREMENTS
from engine.cardgame.cards.shapes import Ability, Card, Timing
from engine.cardgame.cards.wording import subject_text, target_text
from engine.cardgame.names import name
from engine.cardgame.rules import playing
from engine.cardgame.rules.geography import CHAMBER, in_play, working_chamber
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.items import can_carry
from engine.cardgame.rules.locations import placings
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.search import can_live_at, survives_in_hives, yields
from engine.cardgame.rules.stats import can_act, meets
from engine.cardgame.rules.targets import subjects
from engine.cardgame.state import Figure, State
from engine.core.agenda import Blocked
from engine.core.wording import listed

MOST_NAMED = 3
WHEN: dict[Timing, str] = {
    "move": "in Movement",
    "mature": "as Aliens mature",
    "combat": "once attacks are declared",
    "dice": "after the dice of an attack",
    "search": "in the Search round",
    "before-moves": "before anyone moves",
    "after-moves": "after an opponent has moved",
    "combat-start": "as Combat starts",
    "shooting": "with the ranged attacks",
    "found": "when a character has just been found",
    "exposure": "when a marker of yours is about to be exposed",
}
SNAGS: dict[str, str] = {
    "aloof": "No event that costs pool can be played on Sgt Hart, or on whoever attacks him.",
    "late": "It had to be played before the Aliens' cards.",
    "hide": "Nobody that it covers can hide.",
    "sweep": "There is no location left to sweep into from here.",
    "step": "Its character cannot enter any adjacent location.",
    "expose": "There is no hidden marker within its reach.",
    "reload": "No weapon needs reloading.",
    "repair": "No item needs repair.",
    "hive": "It needs enough ready Aliens at a location that is not yet their Hive.",
    "evacuate": "Nobody could evacuate from there.",
    "arm": "It cannot be set off here and now.",
    "detach": "It needs a Warrior Queen in your hand.",
    "discard": "No opponent holds a card.",
    "peek": "No opponent holds a card.",
    "pool": "The other party belongs to no player.",
    "break": "That item is damaged already.",
    "free": "There is no captive to free there.",
    "attack": "No free attack can be made.",
    "repeat": "No attack can be repeated.",
    "counter": "No attacker is within reach of a counter-attack.",
    "retarget": "The attack cannot reach anyone else.",
    "count": "No attack counts for it yet.",
    "breed": "It needs a working Breeding Chamber.",
    "capture": "Only Aliens can capture with it.",
    "cancel": "That attack is already over.",
    "find": "Nothing can be found there just now.",
    "choose": "Nothing can be found there just now.",
    "aim": "No attack that is declared can become this card's.",
    "avenge": "The killer's player has no pool to take.",
    "dash": "There is no way that is clear of opponents.",
    "demand": "No opponent has a ready character to rotate.",
    "gather": "It needs two Supporting Characters in your hand that can be found at one location.",
    "master": "It needs a Predator item, and research equal to half its Honour.",
    "purge": "Your discard pile is empty.",
    "seek": "Your deck is empty.",
    "shift": "No die can be turned that way.",
    "spring": "Its attack has nobody to strike.",
    "store": "You hold no combat event to store.",
    "swap": "No two of them can change places.",
    "hasten": "No countdown or timed effect is running.",
} | {code: f"It is played only if {text}." for code, text in REQUIREMENTS.items()}
_CROWNS = {
    "alien-queen": "A Young Queen in a Hive location matures into it, as Aliens mature.",
    "young-queen": "It is played after a hormone storm, by a hive with no other way to a Queen.",
    "warrior-queen": "An Alien Queen becomes it, by the card Egg Sack Detachment.",
}


def _restriction(card: Card) -> str:
    return listed(listed(need.split("|"), "or") for need in card.needs)


def _party(state: State, seat: str) -> list[Figure]:
    return [figure for figure in state.of(seat) if figure.role != "token" and not figure.captor]


def _suits(state: State, figure: Figure, card: Card) -> bool:
    if not meets(state, figure, card):
        return False
    if card.kind == "supporting":
        return bool(figure.place) and can_live_at(state, card, figure.place)
    return card.kind != "item" or can_carry(state, figure, card)


def _elsewhere(state: State, seat: str, card: Card) -> str:
    """For a card whose restriction none of the seat's characters meets where it stands."""
    party = _party(state, seat)
    if not party:
        return "You have no free character in play."
    places = [
        place.id
        for place in in_play(state)
        if any(
            _suits(state, Figure(f.id, f.card, seat, place.id, items=f.items), card) for f in party
        )
    ]
    if places:
        where = listed((name(state, id) for id in places[:MOST_NAMED]), "or")
        lacks = f"It needs {_restriction(card)}" if card.needs else "Nobody is found in a Hive"
        return f"{lacks}: take a character to {where}."
    if card.kind == "supporting" and not card.needs:
        return "Nobody is found in a Hive location, and there is no other."
    if card.kind != "event":
        outside = " outside a Hive" * (card.kind == "supporting" and not survives_in_hives(card))
        return f"It needs {_restriction(card)}{outside}, and no location in play offers that."
    return f"It needs {_restriction(card)}, and no character of yours qualifies."


def _find(state: State, seat: str, id: str) -> str:
    card, party = state.cards[id], _party(state, seat)
    copies = [f.card for f in state.figures.values()] + [i.card for i in state.items.values()]
    if card.unique and id in copies:
        return "It is Unique, and a copy is in play."
    if card.kind == "item" and not any(can_carry(state, figure, card) for figure in party):
        return "None of your characters can carry it."
    able = [figure for figure in party if _suits(state, figure, card)]
    if not able:
        return _elsewhere(state, seat, card)
    if not (able := [figure for figure in able if figure.place]):
        return "A hidden character must come out of hiding to find it."
    if not (able := [figure for figure in able if yields(state, figure, card.kind)]):
        return "A card in force at that location hinders the search."
    if not any(can_act(state, figure) for figure in able):
        return "Everyone who could find it is rotated. They ready next turn."
    return ""


def _location(state: State, seat: str, id: str) -> str:
    card = state.cards[id]
    if placings(state, seat, id):
        return "It is played in the next New locations round."
    if id == CHAMBER:
        has_one = working_chamber(state, seat)
        return "You have a working Breeding Chamber." if has_one else "Only Aliens can play it."
    own = (p for p in in_play(state) if p.module == seat or p.id in state.strings[seat])
    if "distinct" not in card.traits and any(p.card == id and not p.starting for p in own):
        return "Your string already has this location."
    if card.beside:
        return f"It adjoins only {card.beside} locations, and your string ends in none."
    return "Neither end of your string can adjoin it."


def _obstacles(state: State, seat: str, id: str, number: int) -> Iterator[tuple[int, str]]:
    """What stops one ability, each with the number of tests that were passed before it."""
    card, ability = state.cards[id], state.cards[id].abilities[number]
    side = state.sides[seat]
    if not playing.is_available(state, seat, id, "", ability):
        poor = ability.honour > max(0, side.honour)
        dear = f"It costs {ability.honour} honour, and you have {side.honour}."
        yield 0, dear if poor else f"It can be played only once a {ability.limit}."
        return
    if not playing.is_allowed(state, seat, card):
        yield 1, _elsewhere(state, seat, card)
        if ability.who not in playing.OWN:
            return
    uses = list(playing.on_subjects(state, seat, Use(id, number), ability))
    if not uses and playing.is_allowed(state, seat, card):
        yield 2, _no_subject(state, seat, card, ability)
    for use in uses:
        if not playing.is_free(state, use, ability):
            yield 3, "Its character must be ready, and free to move."
            continue
        if ability.target:
            yield 4, f"It needs a target, and has none: {target_text(ability)}."
        for aimed in playing.aims(state, seat, use, ability):
            play = aimed.play(state, seat)
            if snag := playing.snag(play, aimed, ability):
                yield 5, SNAGS[snag]
            elif (cost := playing.total_cost(play, ability)) > side.pool:
                yield 6, f"It costs {cost} pool, and you have {side.pool}."


def _no_subject(state: State, seat: str, card: Card, ability: Ability) -> str:
    found = [figure for figure, _ in subjects(state, seat, ability)]
    unfit = found and ability.who in playing.OWN and not any(meets(state, f, card) for f in found)
    having = f", who has {_restriction(card)}" if unfit else ""
    return f"It needs {subject_text(ability)}{having}, and there is none."


def _event(state: State, seat: str, id: str, timing: Timing | None) -> str:
    card = state.cards[id]
    if card.unique and any(boost.card == id for boost in state.boosts.values()):
        return "It is Unique, and a copy is in force."
    playable = [(n, ability) for n, ability in enumerate(card.abilities) if not ability.lasting]
    timely = [number for number, ability in playable if timing in ability.timing]
    if found := [each for number in timely for each in _obstacles(state, seat, id, number)]:
        return max(found, key=lambda each: each[0])[1]
    if timely:
        return "It would change nothing just now."
    moments = [WHEN[each] for _, ability in playable for each in ability.timing]
    when = f"It is played {' or '.join(dict.fromkeys(moments or [WHEN['move'], WHEN['search']]))}."
    return (
        when if playing.is_allowed(state, seat, card) else f"{when} {_elsewhere(state, seat, card)}"
    )


def why_not(state: State, seat: str, id: str, timing: Timing | None = None) -> str:
    """Why `seat` is not offered a card of its hand, in a window with this `timing` or in none."""
    kind = state.cards[id].kind
    if kind == "event":
        return _event(state, seat, id, timing)
    if kind == "location":
        return _location(state, seat, id)
    if kind == "main":
        return _CROWNS.get(id, "It takes the place of a token of its kind, as Aliens mature.")
    return _find(state, seat, id) or "A ready character can find it in the Search round."


def idle_cards(
    state: State, seat: str, offered: Sequence[CardAction], timing: Timing | None
) -> list[Blocked]:
    """Each card in hand that no offer names, under its own name."""
    named = {getattr(each, "card", "") for each in offered if not getattr(each, "source", "")}
    idle = (id for id in in_hand(state, seat) if id not in named)
    return [Blocked(state.cards[id].name, why_not(state, seat, id, timing)) for id in idle]
