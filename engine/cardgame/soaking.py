"""For the soak: games of every kind, and what must hold in each of their positions."""

from random import Random

from msgspec import structs

from engine.cardgame.cards.loading import library
from engine.cardgame.forces.rules import DeckRules
from engine.cardgame.forces.starters import starters
from engine.cardgame.rules.stats import life
from engine.cardgame.scenarios import TERMS
from engine.cardgame.state import State
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of, seat_names

EXTRA_CARDS = 25


def _deck(rules: DeckRules, scenario: str, faction: str, rng: Random) -> Roster:
    """A default deck with any other cards that keep it legal."""
    decks = (s for (id, _), s in starters().items() if id == scenario and s.faction == faction)
    roster = rng.choice(list(decks)).roster
    offered = (e.id for e in rules.catalogue.offered_to(faction) if e.id in library())
    for id in rng.sample(list(offered), rng.choice((0, EXTRA_CARDS))):
        grown = structs.replace(roster, units=(*roster.units, RosterUnit(id)))
        if not rules.problems(grown, 0):
            roster = grown
    return roster


def random_request(rules: DeckRules, rng: Random) -> GameRequest:
    terms = rng.choice(list(TERMS.values()))
    count = rng.choice((terms.fewest_seats, 2, 3, 3, rng.randint(2, terms.most_seats)))
    factions = rng.choices(terms.factions, k=count)
    options: dict[str, OptionValue] = {
        "turn_limit": max(3, 16 // count),
        "prompts": rng.choice(("usual", "usual", "every")),
        "selection": rng.choice(("draft", "replacement")),
        "young_queen": rng.random() < 0.2,
        "random_centre": rng.random() < 0.8,
    }
    seats = (
        SeatRequest(s, _deck(rules, terms.id, faction_of(s), rng)) for s in seat_names(factions)
    )
    return GameRequest(terms.id, tuple(seats), options)


def faults(state: State) -> list[str]:
    found = [f"{seat} owe pool" for seat, side in state.sides.items() if side.pool < 0]
    for id, figure in state.figures.items():
        if life(state, figure) <= 0 or figure.damage < 0 or figure.tokens < 0:
            found.append(f"{id} has impossible counters")
        hidden = state.real.get(id) in state.markers
        if hidden == (figure.place in state.places) or hidden != bool(state.markers_of(id)):
            found.append(f"{id} is not in exactly one place")
        if figure.rival and state.figures[figure.rival].rival != id:
            found.append(f"{id} is in a one-sided challenge")
    for id, item in state.items.items():
        if id not in (state.figures.get(item.at) or state.places[item.at]).items:
            found.append(f"{id} is not where it says")
    for id, place in state.places.items():
        if any(id not in state.places[other].exits for other in place.exits):
            found.append(f"{id} has a one-way exit")
    return found
