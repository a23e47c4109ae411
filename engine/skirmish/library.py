"""Players' own scenarios, checked as a new game would check them."""

from collections.abc import Sequence

from engine.core.errors import BadData, BadSetup
from engine.core.library import FileContents, FileItem, FileKind, Library, Template
from engine.core.setup import GameRequest, SeatRequest, fill_options
from engine.core.wording import listed
from engine.skirmish.options import OPTIONS, SCENARIOS
from engine.skirmish.profiles import FACTIONS, data_text
from engine.skirmish.scenarios import read_scenario
from engine.skirmish.setup import SCENARIO_FILE, build
from engine.skirmish.teams.rules import TeamRules


class ScenarioLibrary(Library):
    def __init__(self, teams: TeamRules) -> None:
        self.kinds = {SCENARIO_FILE: FileKind("Scenario")}
        self._teams = teams

    def templates(self) -> Sequence[Template]:
        return [
            Template(id, SCENARIO_FILE, scenario.name, data_text(f"scenarios/{id}.toml"))
            for id, scenario in SCENARIOS.items()
        ]

    def read(self, key: str, name: str, text: str) -> FileContents:
        file = read_scenario(name, text).file
        request = GameRequest("", tuple(map(SeatRequest, FACTIONS)), files={key: text})
        try:
            build(request, fill_options(OPTIONS, {}), self._teams)
        except BadSetup as fault:
            raise BadData(f"{name}: {fault}") from fault
        levels = [
            FileItem(level, listed(zone.name for zone in file.map.zones if zone.level == number))
            for number, level in enumerate(file.map.levels)
        ]
        return FileContents(file.name, f"{len(file.map.zones)} zones, {file.points} points", levels)
