"""Getting Started: the state before the first roll, with the map, teams and profiles copied in."""

from collections.abc import Mapping
from random import Random

import msgspec
from msgspec import Struct, structs

from engine.core.errors import BadSetup
from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of
from engine.skirmish.profiles import CATCH_POLE, FACTIONS, FALSE_PING, HUMANS, PING, profiles
from engine.skirmish.scenarios import Briefing, ScenarioFile, built_in_scenario, read_scenario
from engine.skirmish.state import Character, Item, Settings, Side, State
from engine.skirmish.teams.recruiting import recruit
from engine.skirmish.teams.rules import SYSTEM, TeamRules
from engine.skirmish.teams.sheets import kit_of

SCENARIO_FILE = "scenario"
"""The one key of `GameRequest.files`."""
_WAY_OUT = " Or change the options “Points limit” and “Any team may play”."


class _Options(Struct):
    points: int
    any_team: bool
    turn_limit: int


def build(request: GameRequest, values: Mapping[str, OptionValue], rules: TeamRules) -> State:
    options = msgspec.convert(values, _Options)
    briefing = scenario_of(request)
    file = briefing.file
    brought = [rules.points(s.roster) for s in request.seats if s.roster and options.any_team]
    points = options.points or max([file.points, *brought])
    seats = sorted(request.seats, key=lambda each: (faction_of(each.seat) != HUMANS, each.seat))
    settings = Settings(file.name, "eliminate", points, options.turn_limit)
    mirror = faction_of(seats[0].seat) == faction_of(seats[1].seat)
    if not mirror:
        for odd in (each.seat for each in seats if each.seat not in FACTIONS):
            raise BadSetup(f"The seat {odd} needs a seat {faction_of(odd)} beside it.")
        settings = structs.replace(
            settings,
            goal=file.goal,
            exit=file.exit,
            respawn=file.respawn,
            cards_needed=file.cards_needed,
            colonists=len(file.colonists),
        )
    known = profiles()
    kits = {id: kit for id, kit in known.characters.items() if kit.xenomorph}
    state = State(settings, briefing.board, known.gear, kits, {}, tuple(s.seat for s in seats))
    for seat, zones in zip(seats, (file.deploy.humans, file.deploy.xenomorphs), strict=True):
        _field(state, seat.seat, _team(rules, seat, file, points, options.any_team), zones)
    _furnish(state, file)
    return state


def scenario_of(request: GameRequest) -> Briefing:
    for key in request.files:
        if key != SCENARIO_FILE:
            raise BadSetup(
                f"There is no file {key!r} to replace. The one file is: {SCENARIO_FILE}."
            )
        return read_scenario(key, request.files[key])
    return built_in_scenario(request.scenario)


def _team(
    rules: TeamRules, seat: SeatRequest, file: ScenarioFile, points: int, any_team: bool
) -> Roster:
    faction = faction_of(seat.seat)
    team = seat.roster or _default_team(rules, faction, file, points)
    problems = rules.problems(team, points + seat.extra_points)
    if not problems and rules.faction(team) != faction:
        raise BadSetup(f"The team of {seat.seat} is not of {FACTIONS[faction]}.")
    if not (problems or any_team):
        problems = list(rules.barred(team, file))
    if problems:
        way_out = "" if any_team or rules.problems(team, 0) else _WAY_OUT
        cause = f"{problems[0].fault} {problems[0].mend}{way_out}"
        raise BadSetup(f"The team of {seat.seat} cannot play {file.name}. {cause}")
    return team


def _default_team(rules: TeamRules, faction: str, file: ScenarioFile, points: int) -> Roster:
    rows = getattr(file.teams, faction)
    if rows and points == file.points:
        return Roster(SYSTEM, rows)
    models = [entry.id for entry in rules.catalogue.offered_to(faction)]
    if faction == HUMANS and file.characters:
        models = list(file.characters)
    team = recruit(rules, Roster(SYSTEM), models, points, Random(points), file.ranged_weapons)
    if not team.units:
        raise BadSetup(f"No team of {FACTIONS[faction]} for {file.name} fits in {points} points.")
    return team


def _field(state: State, seat: str, team: Roster, zones: tuple[str, ...]) -> None:
    faction = faction_of(seat)
    name = FACTIONS[faction] + seat.removeprefix(faction).replace("-", " ")
    state.sides[seat] = Side(seat, faction, name, zones)
    fielded = []
    for number, row in enumerate(team.units, start=1):
        kit, key = kit_of(row), f"{seat}/{number}"
        own_name = row.name if row.name and not kit.xenomorph else kit.name
        state.kits[key] = structs.replace(kit, name=own_name, ref=row.ref or str(number))
        fielded += [key] * row.count
    for key in fielded if faction == HUMANS else [*fielded, FALSE_PING]:
        id = state.next_id()
        if faction == HUMANS:
            state.characters[id] = Character(id, seat, key, zones[0], gear=state.kits[key].gear)
        else:
            state.characters[id] = Character(id, seat, PING, zones[0], ping=True)
            state.under[id] = key


def _furnish(state: State, file: ScenarioFile) -> None:
    """A team that must catch a specimen and has no pole finds one where it starts."""
    placed = [(item.gear, item.zone) for item in file.items]
    poles = any(gear.catches for each in state.characters.values() for gear in state.carried(each))
    if state.settings.goal == "specimen" and not poles:
        placed.append((CATCH_POLE, file.deploy.humans[0]))
    for number, (gear, zone) in enumerate(placed, start=1):
        id = f"item-{number}"
        state.items[id] = Item(id, zone, (gear, *state.gear[gear].includes))
    state.items_made = len(placed)
    state.colonists = file.colonists if state.settings.colonists else ()
