"""The six scenarios, the reconstructed base values, and the settings of a game."""

import tomllib
from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.cardgame.cards.loading import data_text
from engine.core.asking import PROMPTS
from engine.core.datafiles import read_toml
from engine.core.setup import GameOption, Scenario

FACTIONS = {"marines": "Marines", "predators": "Predators", "aliens": "Aliens"}
"""In the order in which they act."""
PROVENANCE = "The base rules are reconstructed, and the card data is model-transcribed."
USUAL_DIFFICULTY = "normal"


class BaseRules(Struct, frozen=True, forbid_unknown_fields=True):
    move_cost: int
    passing_cost: int
    hive_move_cost: int
    hiving_aliens: int
    recycling_cost: int
    adaptable_hand: int
    token_hit: int
    token_damage: int
    empty_roll: int
    acid_splash: int
    acid_ruin_roll: int
    # A game keeps the values that it began with, and release 0.1.0 had no limits.
    most_token_hit: int = 99
    most_token_damage: int = 99


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What one scenario lays down."""

    id: str
    name: str
    summary: str
    factions: tuple[str, ...]
    default_seats: tuple[str, ...]
    fewest_seats: int
    most_seats: int
    pools: dict[str, int]
    hands: dict[str, int]
    tokens: int
    marine_items: int
    rescues: int
    deck_size: int
    outfit: Literal["prey", "war", "total-war"]
    copies: dict[str, int]
    modules: bool = False
    expands: bool = False
    automatic: bool = False
    cooperative: bool = False


class Difficulty(Struct, frozen=True, forbid_unknown_fields=True):
    """How dangerous the automatic Aliens are. It changes only what is Theseus's own."""

    name: str
    summary: str
    most_token_hit: int
    most_token_damage: int
    combat: dict[str, int] = {}
    """The cards of which its combat deck has another number than the usual one."""


class AlienDecks(Struct, frozen=True, forbid_unknown_fields=True):
    hard_meat: dict[str, int]
    combat: dict[str, int]
    difficulties: dict[str, Difficulty] = {}


def _read_terms() -> dict[str, Terms]:
    tables: dict[str, dict[str, Any]] = {}
    for id, table in tomllib.loads(data_text("scenarios.toml")).items():
        tables[id] = tables.get(table.pop("like", ""), {}) | table | {"id": id}
    return msgspec.convert(tables, dict[str, Terms])


BASE = read_toml("base.toml", data_text("base.toml"), BaseRules)
ALIEN_DECKS = read_toml("aliens.toml", data_text("aliens.toml"), AlienDecks)
TERMS = _read_terms()
SCENARIOS = {
    id: Scenario(
        id, t.name, f"{t.summary} {PROVENANCE}", t.default_seats, t.fewest_seats, t.most_seats
    )
    for id, t in TERMS.items()
}

OPTIONS = (
    GameOption(
        "difficulty",
        "Difficulty",
        USUAL_DIFFICULTY,
        "How hard the automatic Aliens fight. The levels are Theseus's own.",
        choices={id: f"{d.name}: {d.summary}" for id, d in ALIEN_DECKS.difficulties.items()},
        scenarios=tuple(id for id, terms in TERMS.items() if terms.automatic),
    ),
    GameOption(
        "turn_limit", "Turn limit", 60, "The game ends after this turn. 0 is no limit.", most=999
    ),
    GameOption(
        "prompts",
        "Questions",
        "usual",
        "Being asked only when you hold a card to play is quicker, and tells opponents as much.",
        choices={mode: PROMPTS[mode] for mode in ("usual", "every")},
    ),
    GameOption(
        "selection",
        "When lists share a character",
        "draft",
        choices={"draft": "Draft the characters", "replacement": "Marines become Privates"},
    ),
    GameOption(
        "young_queen",
        "Aliens start with a Young Queen",
        False,
        "And with no Breeding Chamber, which is harder.",
        scenarios=("prey", "war", "total-war"),
    ),
    GameOption(
        "big_ships",
        "Allow Predator Ships and Motherships",
        True,
        "Starting in one adds 5 or 7 to the honour needed.",
        scenarios=("prey", "war", "total-war", "hard-meat"),
    ),
    GameOption(
        "random_centre",
        "Random Central Module",
        True,
        "Otherwise it has a Cargo Bay, a Corridor, a Meeting Hall and a Power Plant.",
        scenarios=("war", "total-war"),
    ),
)
