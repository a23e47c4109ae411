"""The default decks, which are Theseus's own. Every card in them is automated."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct, field

from engine.cardgame.cards.loading import card_id, data_text
from engine.cardgame.forces.catalogue import MODULE, START, STUDENT
from engine.cardgame.scenarios import TERMS
from engine.core.datafiles import read_toml
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import Starter


class _Deck(Struct, forbid_unknown_fields=True):
    id: str
    name: str
    faction: str
    scenarios: list[str]
    characters: list[str] = []
    students: list[str] = []
    start: list[str] = []
    module: list[str] = []
    deck: list[str] = []


class _Decks(Struct, forbid_unknown_fields=True):
    decks: list[_Deck] = field(name="list")


def _rows(lines: list[str], option: str = "") -> list[RosterUnit]:
    counted = (line.split(" ", 1) for line in lines)
    options = {option: 1} if option else {}
    return [RosterUnit(card_id(name), count=int(n), options=options) for n, name in counted]


@cache
def starters() -> Mapping[tuple[str, str], Starter]:
    """By scenario and deck. A position's first deck in a scenario is its default."""
    found = {}
    for deck in read_toml("decks.toml", data_text("decks.toml"), _Decks).decks:
        rows = [*_rows(deck.characters), *_rows(deck.students, STUDENT), *_rows(deck.start, START)]
        rows += [*_rows(deck.module, MODULE), *_rows(deck.deck)]
        for scenario in deck.scenarios:
            name = f"{TERMS[scenario].name}: {deck.name}"
            roster = Roster("cardgame", (RosterUnit(f"for-{scenario}"), *rows), name)
            found[scenario, deck.id] = Starter(
                f"{scenario}-{deck.id}", deck.faction, roster, scenario
            )
    return found


def default_deck(scenario: str, faction: str) -> Roster | None:
    fitting = (s for (id, _), s in starters().items() if id == scenario and s.faction == faction)
    return next((starter.roster for starter in fitting), None)
