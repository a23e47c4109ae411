"""For the soak: games of every kind, and what must hold in each of their positions."""

from random import Random
from typing import get_args

from engine.core.asking import PROMPTS
from engine.core.forces import ForceRules
from engine.core.roster import Rank, Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of, seat_names
from engine.hunt.cards.loading import ENVIRONMENT
from engine.hunt.cards.shapes import Trigger
from engine.hunt.forces.starters import STARTERS
from engine.hunt.missions.loading import MISSION_IDS, STAND_MAP
from engine.hunt.options import CUSTOM, LAST_STAND, SCENARIOS
from engine.hunt.profiles import FACTIONS, data_text
from engine.hunt.rules.card_targets import HAND_SIZE
from engine.hunt.rules.occupation import room
from engine.hunt.rules.wounds import wounds_left
from engine.hunt.state import State

_WORDS_RATE = 0.15


def _force(forces: ForceRules, faction: str, points: int, rng: Random) -> Roster:
    if points:
        roster = forces.fill(Roster("hunt"), faction, points, rng)
    else:
        roster = rng.choice([each.roster for each in STARTERS if each.faction == faction])
    for place, row in enumerate(roster.units):
        level = rng.choice((1, 1, 2, 3, 4))
        if level > 1 and forces.card(row).gains_levels:
            roster = forces.with_rank(roster, place, Rank(level, rng.choice(("CC", "RS"))))
    return roster


def decks_with_words() -> dict[str, str]:
    """The house decks, each with a card of words for every trigger that it can have."""
    files = {}
    for deck in (*FACTIONS, ENVIRONMENT):
        triggers = ("active",) if deck == ENVIRONMENT else get_args(Trigger)
        files[f"deck:{deck}"] = data_text(f"decks/{deck}.toml").replace("size =", "#") + "".join(
            f'[[card]]\nid = "words-{when}"\nname = "Words"\nwhen = "{when}"\nwords = "Anything."\n'
            for when in triggers
        )
    return files


def random_request(forces: ForceRules, rng: Random) -> GameRequest:
    scenario = rng.choice([*SCENARIOS, CUSTOM])
    count = rng.choice((2, 3))
    mirrors = rng.random() < 0.2
    factions = (rng.choices if mirrors else rng.sample)(list(FACTIONS), k=count)
    if scenario == LAST_STAND:
        factions = rng.choices(("marines", "predators"), k=count - 1)
    points = rng.choice((0, 200, 250, 400, 600))
    options: dict[str, OptionValue] = {
        "points": points,
        "turn_limit": 15,
        "cards": rng.random() < 0.8,
        "prompts": rng.choice(("usual", *PROMPTS)),
        "spawn_limit": rng.choice((0, 0, 2)),
        "map": rng.choice(("generated", "built", rng.choice(MISSION_IDS))),
        "tile_turns": rng.randint(5, 12),
        "mission_cards": rng.choice((1, 2)),
        "stand_map": rng.choice(("generated", STAND_MAP, *MISSION_IDS)),
        "hive": rng.choice(("box", "expanded")),
        "share": rng.random() < 0.5,
    }
    seats = (
        SeatRequest(s, _force(forces, faction_of(s), points, rng)) for s in seat_names(factions)
    )
    # This draw leaves `rng` alone, so that a seed without such cards keeps its game.
    with_words = Random(f"{scenario} {options}").random() < _WORDS_RATE
    return GameRequest(scenario, tuple(seats), options, decks_with_words() if with_words else {})


def faults(state: State) -> list[str]:
    found = [f"{tile} is overfull" for tile in state.standing if room(state, tile) < 0]
    for figure in state.figures.values():
        if wounds_left(state, figure) <= 0:
            found.append(f"#{figure.id} is on the board with no wounds")
        in_vent = state.board.tiles[figure.tile].kind == "vent"
        if in_vent and "tiny" not in state.kits[figure.kit].skills:
            found.append(f"#{figure.id} has stopped in a vent")
    # A hand is over its limit only between a card's draw and the discards that follow it.
    draws = (e.amount for card in state.cards.values() for e in card.effects if e.effect == "draw")
    most = HAND_SIZE + max(draws, default=0)
    hands = (side for side in state.sides.values() if len(side.hand) > most)
    return found + [f"{side.seat} holds too many cards" for side in hands]
