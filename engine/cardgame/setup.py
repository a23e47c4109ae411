"""From a request to the state before any roll."""

from collections import Counter
from collections.abc import Mapping

from msgspec import structs

from engine.cardgame.cards.loading import library
from engine.cardgame.forces.construction import SECONDARY_SIZE
from engine.cardgame.forces.muster import LIFTS, MARINE_STARTS, Muster, muster
from engine.cardgame.forces.rules import DeckRules
from engine.cardgame.forces.starters import default_deck
from engine.cardgame.scenarios import ALIEN_DECKS, BASE, FACTIONS, TERMS, USUAL_DIFFICULTY, Terms
from engine.cardgame.state import (
    AUTOMATIC,
    CENTRAL,
    COMBAT,
    HARD_MEAT,
    SPENT,
    Settings,
    Side,
    State,
    deck,
    discards,
    hand,
    module_deck,
)
from engine.core.errors import BadSetup
from engine.core.problems import malformed
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of
from engine.core.wording import listed

_BROOD = ("alien-warrior",) * 3


def _checked(rules: DeckRules, terms: Terms, wanted: SeatRequest, rivals: bool) -> Muster:
    seat, faction = wanted.seat, faction_of(wanted.seat)
    default = default_deck(terms.id, faction)
    if default is None:
        sides = listed(FACTIONS[each] for each in terms.factions)
        raise BadSetup(f"{terms.name} is played by {sides}, so it has no seat {seat}.")
    roster = wanted.roster or default
    problems = list(malformed(rules.catalogue, roster))
    if not problems and rules.position(roster) != faction:
        raise BadSetup(f"The seat {seat} needs a deck of {FACTIONS[faction]}.")
    force = muster(default if problems else roster, faction, terms.id)
    if problems := problems or list(rules.faults(roster, force, rivals)):
        raise BadSetup(f"The deck of {seat} is not legal in {terms.name}. {problems[0].text}")
    return force


def _side(seat: str, force: Muster) -> Side:
    terms, faction = force.terms, force.faction
    number = seat.removeprefix(faction).replace("-", " ")
    kind = {"": faction, "solo": "solo"}.get(force.party, "pack")
    return Side(
        seat,
        faction,
        team=faction if terms.cooperative else seat,
        name=FACTIONS[faction] + number,
        hand_size=terms.hands[kind],
        party=force.party,
        cast=("alien-queen", *_BROOD) if faction == "aliens" else tuple(force.cast),
        gear=tuple(force.gear),
        start=force.start,
    )


def _share_station(state: State) -> None:
    """Pest Control: the first deck with both lifts is the Entry Module. The others keep five."""
    piles = {seat: state.piles[module_deck(seat)] for seat in state.sides}
    entry = next((seat for seat, cards in piles.items() if set(LIFTS) <= set(cards)), None)
    if entry is None:
        raise BadSetup("One deck must be an Entry Module, with both a Stairwell and an Elevator.")
    for seat, cards in piles.items():
        if seat == entry:
            state.sides[seat].start = MARINE_STARTS[1]
            continue
        lift = next(card for card in cards if card in LIFTS)
        cards.remove(lift)
        cards.sort(key=lambda card: (card in LIFTS, "Hive" not in library()[card].tags))
        state.sides[seat].start, cards[:] = (lift,), sorted(cards[:SECONDARY_SIZE])


def _young_queen(state: State, side: Side, nest: str) -> None:
    state.piles[deck(side.seat)] = sorted(
        [*state.piles[deck(side.seat)], side.cast[0], side.start[0]]
    )
    side.cast, side.start = ("young-queen", *_BROOD), (nest, side.start[1])


def _add_automatic_aliens(state: State) -> None:
    state.sides[AUTOMATIC] = Side(
        AUTOMATIC, "aliens", AUTOMATIC, "Aliens", 0, cast=("alien-queen",)
    )
    state.piles[HARD_MEAT] = sorted(Counter(ALIEN_DECKS.hard_meat).elements())
    combat = ALIEN_DECKS.combat | ALIEN_DECKS.difficulties[state.settings.difficulty].combat
    state.piles[COMBAT], state.piles[SPENT] = sorted(Counter(combat).elements()), []


def _vary(state: State, big_ships: bool) -> None:
    terms = state.terms
    for number, side in enumerate(state.sides.values()):
        if terms.id == "queenhunt":
            side.start = ("predator-shuttle" if number else "predator-ship", side.start[1])
        elif side.party and side.start[0] != "predator-shuttle" and not big_ships:
            raise BadSetup(
                f"In this game all Predators start in a Shuttle, and {side.seat} do not."
            )
    if terms.id == "pest-control":
        _share_station(state)


def _settings(terms: Terms, options: Mapping[str, OptionValue]) -> Settings:
    chosen = {key: value for key, value in options.items() if key in Settings.__struct_fields__}
    settings = structs.replace(Settings(terms, BASE), **chosen)
    if not terms.automatic:
        return structs.replace(settings, difficulty="")
    difficulty = settings.difficulty or USUAL_DIFFICULTY
    level = ALIEN_DECKS.difficulties[difficulty]
    base = structs.replace(
        BASE, most_token_hit=level.most_token_hit, most_token_damage=level.most_token_damage
    )
    return structs.replace(settings, base=base, difficulty=difficulty)


def build(request: GameRequest, options: Mapping[str, OptionValue], rules: DeckRules) -> State:
    terms = TERMS[request.scenario]
    state = State(settings=_settings(terms, options), sides={}, cards={}, piles={})
    rivals = sum(faction_of(wanted.seat) == "marines" for wanted in request.seats) > 1
    for wanted in sorted(
        request.seats, key=lambda each: list(FACTIONS).index(faction_of(each.seat))
    ):
        seat, force = wanted.seat, _checked(rules, terms, wanted, rivals)
        state.sides[seat], state.strings[seat] = _side(seat, force), ()
        state.piles[deck(seat)] = sorted((Counter(force.deck) - Counter(force.module)).elements())
        state.piles[hand(seat)], state.piles[discards(seat)] = [], []
        if terms.modules:
            state.piles[module_deck(seat)] = sorted(force.module)
        if force.nest and state.settings.young_queen:
            _young_queen(state, state.sides[seat], force.nest)
    _vary(state, bool(options["big_ships"]))
    if terms.modules:
        state.strings[CENTRAL] = ()
    if terms.automatic:
        _add_automatic_aliens(state)
    state.order = tuple(state.sides)
    brought = {card for pile in state.piles.values() for card in pile}
    brought.update(card for side in state.sides.values() for card in side.gear)
    copied = {library()[id].copies for id in brought} - {""}
    brought.update(id for id, card in library().items() if copied.intersection(card.needs))
    # Any character may be drafted or met, and any location dealt to the Central Module.
    state.cards = {
        id: card
        for id, card in library().items()
        if id in brought or card.kind not in ("item", "event") or not card.in_decks
    }
    return state
