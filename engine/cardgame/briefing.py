"""A scenario as players set it up on a real table. It has no map, and each deck is a secret."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from engine.cardgame.cards.loading import library
from engine.cardgame.forces.casts import SHIP_PENALTIES, rescues_needed
from engine.cardgame.forces.catalogue import START
from engine.cardgame.rules.station import objectives
from engine.cardgame.rules.victory import HONOUR_LEAD, MARGINAL_VICTORY
from engine.cardgame.scenarios import ALIEN_DECKS, PROVENANCE
from engine.cardgame.state import COMBAT, Side, State
from engine.core.briefing import Briefing, Orders
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest
from engine.core.wording import counted, listed

_QUEENHUNT = (
    "Cut the Queen from her egg sac, and do not kill her.",
    "Hold her with ropes, and drag her to the Predator Ship.",
    "Clear the ship and evacuate her.",
)


def briefing(state: State, request: GameRequest) -> Briefing:
    sides = tuple(_orders(state, seat) for seat in request.seats)
    return Briefing(state.terms.summary, sides, tuple(_rules(state)))


def _orders(state: State, seat: SeatRequest) -> Orders:
    """A seat with no deck was set up with a default one, of which nothing may be told."""
    side, terms, known = state.sides[seat.seat], state.terms, seat.roster is not None
    places = listed(library()[card].name for card in side.start) if known else "its own locations"
    hand = f" and a hand of {side.hand_size}" if known or side.faction != "predators" else ""
    return Orders(
        seat.seat,
        f"Starts with {places}, a pool of {terms.pools[side.faction]}{hand}.",
        tuple(_objectives(state, side, known)),
        _face_up(seat.roster, side) if seat.roster else None,
        "Only what starts in play is shown. The rest of the deck is secret." if known else "",
    )


def _face_up(deck: Roster, side: Side) -> Roster:
    """A Young Queen's hive shuffles two of its starting cards into the deck."""
    in_play = {*side.cast, *side.gear, *side.start}
    rows = (
        row
        for row in deck.units
        if row.unit in in_play
        and (row.options.get(START) or (side.faction != "aliens" and row.unit in side.cast))
    )
    return structs.replace(deck, units=tuple(rows))


def _objectives(state: State, side: Side, known: bool) -> Iterator[str]:
    rivals = len(state.seats_of(side.faction)) > 1
    if state.terms.id == "pest-control":
        yield from (f"{goal}." for goal in objectives(state))
    elif state.terms.id == "queenhunt":
        yield from _QUEENHUNT
    elif side.faction == "aliens":
        yield "Hive every location in play."
        yield from ["Have the only Queen."] * rivals
    elif side.faction == "marines":
        rescues = rescues_needed(state.terms, state.cards, side.cast)
        needed = counted(rescues, "rescue") if known else "the rescues that the squad needs"
        yield f"Evacuate with {needed}."
        yield from ["Evacuate the Data Chip, unless it is destroyed."] * rivals
    else:
        own = f"{_honour(state, side)} honour" if known else "the hunters' own honour"
        yield f"Evacuate with {own}, plus that of the items that they take."
        yield from [f"Lead every other Predator player by {HONOUR_LEAD} honour."] * rivals
        if any(state.faction(seat) != "predators" for seat in state.players()):
            yield "Kill a Main Character who is not a Predator."


def _honour(state: State, side: Side) -> int:
    """The Leader of an Unblooded pack counts only if he joins in."""
    hunters = side.cast[1:] if side.party == "unblooded" else side.cast
    return SHIP_PENALTIES[side.start[0]] + sum(state.cards[card].honour for card in hunters)


def _difficulty(state: State) -> Iterator[str]:
    level, base = ALIEN_DECKS.difficulties[state.settings.difficulty], state.base
    yield (
        f"The difficulty is {level.name}, which is Theseus's own. Each token lets its card bear "
        f"one more damage, and a card's tokens add at most {base.most_token_hit} to hit and "
        f"{base.most_token_damage} to damage."
    )
    counts = Counter(state.piles[COMBAT])
    cards = ", ".join(f"{count} {library()[id].name}" for id, count in counts.items())
    yield f"Their combat deck is {cards}."


def _rules(state: State) -> Iterator[str]:
    terms, settings = state.terms, state.settings
    if terms.id == "pest-control":
        yield f"{MARGINAL_VICTORY} objectives are a marginal victory, and all are a total one."
    if terms.cooperative:
        yield "The players win or lose together."
    else:
        yield "Victory is checked at the end of each turn. The last side alive also wins."
    if terms.modules:
        yield "Each side has a module of its own, and lifts lead to the Central Module."
    if terms.expands:
        yield "The station opens up by itself as the game goes on."
    if terms.automatic:
        yield "The Aliens are automatic, and need their Hard Meat deck and their combat deck."
        yield from _difficulty(state)
    elif settings.young_queen and state.seats_of("aliens"):
        yield "The Aliens start with a Young Queen, and with no Breeding Chamber."
    if settings.turn_limit:
        yield f"The game ends after turn {settings.turn_limit}."
    yield PROVENANCE
