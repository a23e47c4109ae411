"""The scenarios and settings that a game can be started with."""

from engine.core.asking import PROMPTS
from engine.core.problems import MOST_POINTS
from engine.core.setup import GameOption, Scenario
from engine.hunt.missions.loading import MISSION_IDS, STAND_MAP, built_in_mission
from engine.hunt.phrases import say
from engine.hunt.profiles import FACTIONS
from engine.hunt.rules.map_building import MOST_SEED

CUSTOM = "custom"
LAST_STAND = "last-stand"
MAP_OPTIONS = ("map", "map_seed", "tile_turns", "vent_turns", "door_turns")
"""The options that make a custom game's map, when no mission file gives it."""


def _scenario(id: str, name: str, summary: str) -> Scenario:
    return Scenario(id, name, summary, tuple(FACTIONS), fewest_seats=2, most_seats=3)


SCENARIOS = {
    id: _scenario(id, f"Mission {number}: {mission.name}", mission.summary)
    for number, id in enumerate(MISSION_IDS, start=1)
    for mission in [built_in_mission(id)]
} | {
    CUSTOM: _scenario(CUSTOM, "Custom game", str(say("summary.custom"))),
    LAST_STAND: Scenario(
        LAST_STAND,
        "The Last Stand",
        str(say("summary.last-stand")),
        ("marines", "predators"),
        fewest_seats=1,
        most_seats=5,
    ),
}
_MAPS = {id: SCENARIOS[id].name for id in MISSION_IDS}

OPTIONS = (
    GameOption("cards", "Play with cards", True, "Strategy and Environmental house decks."),
    GameOption(
        "points",
        "Points limit",
        0,
        "0 is a basic game with starter forces. If a seat brings a list, it means the list's cost.",
        most=MOST_POINTS,
    ),
    GameOption("turn_limit", "Turn limit", 0, "A draw after this turn. 0 is no limit.", most=999),
    GameOption(
        "prompts",
        "Questions",
        "usual",
        "How every seat starts. Each can change its own during the game.",
        choices=PROMPTS,
    ),
    GameOption(
        "spawn_limit",
        "Spare Alien models",
        0,
        "The most hatched Aliens on the board at once. 0 is no limit.",
        most=99,
    ),
    GameOption(
        "map",
        "Map",
        "generated",
        choices={"generated": "Generated", "built": "Built by turns"} | _MAPS,
        scenarios=(CUSTOM,),
    ),
    GameOption(
        "map_seed",
        "Map seed",
        0,
        "0 is a new map each game.",
        most=MOST_SEED,
        scenarios=(CUSTOM, LAST_STAND),
    ),
    GameOption("tile_turns", "Tile turns", 10, least=5, most=20, scenarios=(CUSTOM,)),
    GameOption("vent_turns", "Air vent turns", 2, least=2, most=6, scenarios=(CUSTOM,)),
    GameOption("door_turns", "Door turns", 2, least=2, most=6, scenarios=(CUSTOM,)),
    GameOption(
        "mission_cards",
        "Mission cards each",
        1,
        "Not for a mission of yours that has its own objectives.",
        least=1,
        most=2,
        scenarios=(CUSTOM,),
    ),
    GameOption(
        "stand_map",
        "Map",
        STAND_MAP,
        choices={STAND_MAP: built_in_mission(STAND_MAP).name} | _MAPS | {"generated": "Generated"},
        scenarios=(LAST_STAND,),
    ),
    GameOption(
        "difficulty",
        "Difficulty",
        "normal",
        choices={
            "casual": "Casual: barricade all but two breaches",
            "normal": "Normal: barricade all but one",
            "hard": "Hard: barricade them all",
        },
        scenarios=(LAST_STAND,),
    ),
    GameOption(
        "hive",
        "The hive's models",
        "box",
        choices={"box": "Those in the box", "expanded": "With add-ons, up to a Queen"},
        scenarios=(LAST_STAND,),
    ),
    GameOption(
        "share",
        "Share out the models",
        False,
        "Decide who controls each model, whatever its faction.",
        scenarios=(LAST_STAND,),
    ),
)
