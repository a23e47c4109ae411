"""What a scenario has against one seat, whoever else plays."""

from engine.core.problems import Problem
from engine.core.setup import GameRequest
from engine.skirmish.setup import scenario_of
from engine.skirmish.teams.rules import TeamRules


def objections(request: GameRequest, rules: TeamRules) -> list[Problem]:
    team = request.seats[0].roster
    if team is None or request.options.get("any_team"):
        return []
    file = scenario_of(request).file
    too_dear = [] if request.options.get("points") else rules.problems(team, file.points)
    return [*rules.barred(team, file), *too_dear]
