"""The scenarios, settings and ready-made teams that a game can be started with."""

from engine.core.problems import MOST_POINTS
from engine.core.roster import Roster
from engine.core.setup import GameOption, Scenario, Starter
from engine.skirmish.profiles import FACTIONS
from engine.skirmish.scenarios import SCENARIO_IDS, built_in_scenario
from engine.skirmish.teams.rules import SYSTEM

_FILES = {id: built_in_scenario(id).file for id in SCENARIO_IDS}

SCENARIOS = {
    id: Scenario(id, file.name, file.summary, tuple(FACTIONS), fewest_seats=2, most_seats=2)
    for id, file in _FILES.items()
}

STARTERS = tuple(
    Starter(
        f"{faction}-{id}",
        faction,
        Roster(SYSTEM, getattr(file.teams, faction), f"{name} for {file.name}"),
    )
    for faction, name in FACTIONS.items()
    for id, file in _FILES.items()
)

OPTIONS = (
    GameOption("points", "Points limit", 0, "0 is the scenario's own.", most=MOST_POINTS),
    GameOption(
        "any_team",
        "Any team may play",
        False,
        "Lifts the scenario's restrictions on characters and weapons.",
    ),
    GameOption(
        "turn_limit",
        "Round limit",
        0,
        "After this round, the side that has eliminated more points wins. 0 is no limit.",
        most=999,
    ),
)
