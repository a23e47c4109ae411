"""The state before the first roll (§3.1): forces, map, objectives and decks, all copied in."""

from collections.abc import Mapping
from math import ceil
from random import Random

import msgspec
from msgspec import Struct

from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, faction_of
from engine.hunt.cards import loading as decks
from engine.hunt.forces.starters import STARTERS
from engine.hunt.missions.building import crossroads
from engine.hunt.missions.loading import built_in_mission, read_mission
from engine.hunt.missions.shapes import Mission
from engine.hunt.muster import fielded_kits, spawn_kits
from engine.hunt.options import CUSTOM, SCENARIOS
from engine.hunt.profiles import FACTIONS, OCCUPATION
from engine.hunt.rules.objectives import fitted
from engine.hunt.state import Building, Kit, Pile, Prompts, Settings, Side, State

FILES = ("mission", *(f"deck:{deck}" for deck in decks.DECKS))
"""The keys of `GameRequest.files`."""
_CORRIDOR = 8


class _Options(Struct):
    cards: bool
    points: int
    turn_limit: int
    prompts: Prompts
    spawn_limit: int
    map: str
    map_seed: int
    tile_turns: int
    vent_turns: int
    door_turns: int
    mission_cards: int


def build(request: GameRequest, values: Mapping[str, OptionValue], forces: ForceRules) -> State:
    options = msgspec.convert(values, _Options)
    for key in request.files:
        if key not in FILES:
            raise BadSetup(f"There is no file {key!r} to replace. They are: {', '.join(FILES)}.")
    given = [seat.roster for seat in request.seats if seat.roster is not None]
    points = options.points or max(map(forces.natural_limit, given), default=0)
    kits: dict[str, Kit] = {}
    sides = {}
    for seat in request.seats:
        roster = _roster(forces, seat.seat, seat.roster, points)
        sides[seat.seat] = _side(seat.seat, roster, kits, options.prompts)
    mission = _mission(request, options)
    own_objectives = (
        mission is not None
        and mission.objectives
        and (request.scenario != CUSTOM or "mission" in request.files)
    )
    named = mission if mission and "mission" in request.files else SCENARIOS[request.scenario]
    settings = Settings(
        scenario=request.scenario,
        name=named.name,
        summary=named.summary,
        points=points,
        turn_limit=options.turn_limit,
        cards=options.cards,
        collapsing=bool(mission and own_objectives and mission.collapsing),
        spawn_limit=options.spawn_limit,
        mission_cards=0 if own_objectives else options.mission_cards,
        building=None if mission else _building(options, sides, kits),
    )
    state = State(settings, mission.board if mission else crossroads(), sides, kits, tuple(sides))
    if mission:
        _lay_out(state, mission)
    _add_decks(state, request.files)
    return state


def _roster(forces: ForceRules, seat: str, roster: Roster | None, points: int) -> Roster:
    faction = faction_of(seat)
    if roster is None and not points:
        return next(starter.roster for starter in STARTERS if starter.faction == faction)
    if roster is None:
        return forces.fill(Roster("hunt"), faction, points, Random(f"{seat}:{points}"))
    if problems := forces.problems(roster, points):
        raise BadSetup(f"The force of {seat} cannot be fielded. {problems[0].text}")
    if forces.faction(roster) != faction:
        raise BadSetup(f"The seat {seat} needs a force of {FACTIONS[faction]}.")
    return roster


def _side(seat: str, roster: Roster, kits: dict[str, Kit], prompts: Prompts) -> Side:
    models = list(fielded_kits(seat, roster))
    faction = models[0].faction
    spawns = list(spawn_kits(seat, roster, models)) if faction == "aliens" else []
    kits.update((kit.id, kit) for kit in models + spawns)
    return Side(
        seat=seat,
        faction=faction,
        team=seat,
        name=FACTIONS[faction] + seat.removeprefix(faction).replace("-", " "),
        force=tuple(kit.id for kit in models),
        reserve=[kit.id for kit in models if "infiltration" not in kit.skills],
        guns=[kit.id for kit in models if "infiltration" in kit.skills],
        prompts=prompts,
    )


def _mission(request: GameRequest, options: _Options) -> Mission | None:
    if "mission" in request.files:
        return read_mission("the mission file", request.files["mission"])
    id = options.map if request.scenario == CUSTOM else request.scenario
    return None if id in ("generated", "built") else built_in_mission(id)


def _occupation(side: Side, kits: Mapping[str, Kit]) -> int:
    return sum(OCCUPATION[kits[kit].base] for kit in side.force)


def _building(options: _Options, sides: dict[str, Side], kits: dict[str, Kit]) -> Building:
    """There are at least as many tile turns as the largest hive needs tiles to stand on."""
    hives = [_occupation(side, kits) for side in sides.values() if side.faction == "aliens"]
    turns = max(options.tile_turns, ceil(max(hives, default=0) / _CORRIDOR))
    seed = options.map_seed if options.map == "generated" else None
    return Building(turns, options.vent_turns, options.door_turns, seed)


def _lay_out(state: State, mission: Mission) -> None:
    """A second seat of one faction deploys where an absent faction would."""
    needed = sum(_occupation(side, state.kits) for side in state.sides.values())
    floor = sum(t.capacity for t in mission.board.tiles.values() if t.kind != "vent")
    if needed > floor:
        raise BadSetup(f"The forces need {needed} occupation points, and the map has {floor}.")
    state.breaches = mission.breaches
    present = {side.faction for side in state.sides.values()}
    absent = [faction for faction in mission.deployment if faction not in present]
    for side in state.sides.values():
        side.deployment = mission.deployment[
            side.faction if side.faction in present else absent.pop()
        ]
        present.discard(side.faction)
        if not state.settings.mission_cards:
            own = [each for each in mission.objectives if each.faction == side.faction]
            side.objectives = [fitted(state, side, objective) for objective in own]
            side.progress = [{} for _ in own]


def _add_decks(state: State, files: Mapping[str, str]) -> None:
    if state.settings.mission_cards:
        text = files.get(f"deck:{decks.MISSION}")
        deck = (
            decks.read_mission_deck("the Mission deck", text)
            if text
            else decks.house_mission_deck()
        )
        state.mission_deck = deck.card
    if not state.settings.cards:
        return
    piles = {seat: str(side.faction) for seat, side in state.sides.items()}
    for pile, name in (piles | {decks.ENVIRONMENT: decks.ENVIRONMENT}).items():
        text = files.get(f"deck:{name}")
        found = decks.read_deck(f"the {name} deck", text, name) if text else decks.house_deck(name)
        cards = {f"{name}/{card.id}": card for card in found.card}
        state.cards.update(cards)
        ids = sorted(id for id, card in cards.items() for _ in range(card.copies))
        state.piles[pile] = Pile(found.name, ids)
