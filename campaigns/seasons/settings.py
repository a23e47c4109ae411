"""A season's settings: their usual values, and their checks.

Each setting is declared once, as an editable field of `Season`.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import Any, Final

from django.db.models import Field, IntegerField
from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.games.clocks import MINUTE, Clock
from campaigns.seasons.facts import Mission, pack
from campaigns.seasons.models import MOST_MISSIONS, Season
from engine.core.errors import EngineError
from engine.core.problems import MOST_POINTS
from engine.core.setup import GameRequest, OptionValue, SeatRequest, fill_options
from engine.core.system import System
from engine.war.maps import WRITTEN_FOR_LIMIT, WarMap, built_in_map

LEAGUE_TURN_LIMIT = 30
LIMIT_OPTION = "points"
"""The option through which a game that has it learns the season's points limit."""
SETTINGS: dict[str, "Field[Any, Any]"] = {
    field.name: field for field in Season._meta.fields if field.editable and not field.primary_key
}
"""The plain settings. The others are `options`, `missions`, `files`, `limits`, `phases`, `map`."""


def _range_of(field: "IntegerField[Any, Any]") -> tuple[int, int]:
    least, most = field.deconstruct()[3]["validators"]
    return least.limit_value, most.limit_value


RANGES = {name: _range_of(f) for name, f in SETTINGS.items() if isinstance(f, IntegerField)}


def game_options(season: Season, limit: int | None = None) -> dict[str, OptionValue]:
    """The options of a game that is played at `limit`, which is by default the season's first."""
    limit = season.limit if limit is None else limit
    offered = {option.id for option in season.rules.options}
    return {**season.options, **({LIMIT_OPTION: limit} if LIMIT_OPTION in offered else {})}


def game_clock(season: Season) -> Clock | None:
    """The clock of the season's online games. One with real dice takes none."""
    if not season.move_minutes:
        return None
    then: Final = "forfeit" if season.forfeit_on_time else "bot"
    return Clock(season.move_minutes * MINUTE, then, season.bank_minutes * MINUTE)


def blank_season(kind: str, system: str) -> Season:
    """An unsaved season with the usual settings."""
    season = Season(kind=kind, system=system)
    rules = season.rules
    usual = [rules.scenarios[id] for id in rules.experience.sequence(list(rules.scenarios))]
    season.missions_text = pack([Mission(scenario.id, scenario.name) for scenario in usual])
    season.limit = rules.forces.catalogue.usual_limit if rules.forces else 0
    season.mixed_tables = len(rules.factions) == 3
    season.options = dict(rules.experience.season_options)
    if season.is_campaign:
        season.table_size = min(3, *(scenario.most_seats for scenario in usual))
    else:
        season.options["turn_limit"] = LEAGUE_TURN_LIMIT
    return season


def apply_settings(season: Season, settings: Mapping[str, Any]) -> None:
    """Check `settings` and put them on `season`, unsaved."""
    for name, value in settings.items():
        if name in RANGES and not RANGES[name][0] <= value <= RANGES[name][1]:
            least, most = RANGES[name]
            raise Refused(f"The {name.replace('_', ' ')} must be from {least} to {most}.", name)
        if name == "missions":
            season.missions_text = pack(_checked_missions(season.rules, value))
        elif name == "files":
            season.files_text = pack(value) if value else ""
        elif name == "map":
            season.map_text = pack(_checked_map(season, value)) if value else ""
        elif name == "options":
            season.options = {**season.options, **value}
        elif name == "phases":
            season.phases = _checked_phases(value)
        else:
            setattr(season, name, value)
    _check_limits(season, settings)
    _check_whole(season, settings)


def _checked_map(season: Season, chosen: WarMap | str) -> WarMap:
    """A built-in map is named by its id, and its boons are scaled to the game's usual limit."""
    if not season.is_campaign:
        raise Refused("Only a campaign has a map.", "map")
    if isinstance(chosen, WarMap):
        return chosen
    try:
        war_map, forces = built_in_map(chosen), season.rules.forces
    except EngineError as fault:
        raise Refused(str(fault), "map") from fault
    usual = forces.catalogue.usual_limit if forces else 0
    return war_map.with_limits_scaled(usual / WRITTEN_FOR_LIMIT)


def _checked_phases(days: Sequence[date]) -> list[str]:
    if len(days) > MOST_MISSIONS:
        raise Refused(f"There are at most {MOST_MISSIONS} phases.", "phases")
    if not all(2000 <= day.year <= 2200 for day in days):
        raise Refused("A phase must begin between the years 2000 and 2200.", "phases")
    if any(later <= earlier for earlier, later in pairwise(days)):
        raise Refused("Each phase must begin after the one before it.", "phases")
    return [day.isoformat() for day in days]


def _check_limits(season: Season, settings: Mapping[str, Any]) -> None:
    """`limit` is always the first of any `limits`. A new `limit` alone changes that first one."""
    limits = list(season.limits)
    if len(limits) > MOST_MISSIONS or not all(0 <= limit <= MOST_POINTS for limit in limits):
        raise Refused(
            f"Give at most {MOST_MISSIONS} limits, each from 0 to {MOST_POINTS:,}.", "limits"
        )
    if limits and "limits" not in settings:
        limits[0] = season.limit
    season.limits, season.limit = limits, limits[0] if limits else season.limit


def _check_whole(season: Season, settings: Mapping[str, Any]) -> None:
    if LIMIT_OPTION in settings.get("options", ()):
        raise Refused(f"Give the points as the limit, not as the option {LIMIT_OPTION}.", "options")
    if settings.get("files"):
        _check_files(season, Mission(season.missions[0].scenario, "Files", season.files), "files")
    if season.bank_minutes and not 0 < season.move_minutes <= season.bank_minutes:
        raise Refused("A bank needs a time for a move, and holds at least that.", "bank_minutes")
    if season.knockout == 1:
        raise Refused("A knockout needs at least two.", "knockout")
    for limit in season.limits or [season.limit]:
        fill_options(season.rules.options, game_options(season, limit))
    for mission in season.missions:
        if season.rules.scenarios[mission.scenario].most_seats < season.table_size:
            raise Refused(f"{mission.name} cannot seat {season.table_size}.", "table_size")
        if mission.files and "missions" in settings:
            _check_files(season, mission, "missions")


def _check_files(season: Season, mission: Mission, field: str) -> None:
    """A broken map or deck is refused now, and not on the evening that it is to be played."""
    seats = map(SeatRequest, season.rules.scenarios[mission.scenario].default_seats)
    try:
        season.rules.setup(GameRequest(mission.scenario, tuple(seats), files=mission.files))
    except EngineError as fault:
        raise Refused(f"{mission.name}: {fault}", field) from fault


def _checked_missions(rules: System[Any], missions: Sequence[Mission]) -> list[Mission]:
    if not 1 <= len(missions) <= MOST_MISSIONS:
        raise Refused(f"A sequence has from 1 to {MOST_MISSIONS} missions.", "missions")
    for mission in missions:
        if mission.scenario not in rules.scenarios:
            known = ", ".join(rules.scenarios)
            raise Refused(f"There is no scenario {mission.scenario!r}. Use: {known}.", "missions")
    return [structs.replace(m, name=m.name or rules.scenarios[m.scenario].name) for m in missions]
