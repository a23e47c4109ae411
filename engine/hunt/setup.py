"""The state before the first roll (§3.1): forces, map, objectives and decks, all copied in."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from math import ceil
from random import Random

import msgspec
from msgspec import Struct, structs

from engine.core.asking import Prompts
from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of
from engine.core.wording import listed
from engine.hunt.board import Board
from engine.hunt.cards import loading as decks
from engine.hunt.forces.starters import STARTERS
from engine.hunt.forces.units import models_of
from engine.hunt.missions.building import crossroads
from engine.hunt.missions.loading import built_in_mission, read_mission
from engine.hunt.missions.shapes import Mission
from engine.hunt.muster import muster, starting_experience
from engine.hunt.options import CUSTOM, LAST_STAND, SCENARIOS
from engine.hunt.phrases import say
from engine.hunt.profiles import FACTIONS, OCCUPATION
from engine.hunt.rules.card_targets import HAND_SIZE
from engine.hunt.rules.objectives import fitted
from engine.hunt.stand import setup as last_stand
from engine.hunt.state import Building, Pile, Settings, Side, State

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
    stand_map: str
    difficulty: str
    hive: str
    share: bool


def build(request: GameRequest, values: Mapping[str, OptionValue], forces: ForceRules) -> State:
    options = msgspec.convert(values, _Options)
    for key in request.files:
        if key not in FILES:
            raise BadSetup(f"There is no file {key!r} to replace. They are: {', '.join(FILES)}.")
    mission = _mission(request, options)
    named = mission if mission and "mission" in request.files else SCENARIOS[request.scenario]
    has_file = named is mission or request.scenario not in (CUSTOM, LAST_STAND)
    settings = Settings(
        scenario=request.scenario,
        name=named.name,
        summary=named.summary if has_file else say(f"summary.{request.scenario}"),
        points=options.points,
        turn_limit=options.turn_limit,
        cards=options.cards,
        spawn_limit=options.spawn_limit,
    )
    state = State(settings, mission.board if mission else crossroads(), {}, {}, ())
    if request.scenario == LAST_STAND:
        _set_up_stand(state, request, options, forces, mission)
    else:
        _set_up_mission(state, request, options, forces, mission)
    state.order = tuple(state.sides)
    for side in state.sides.values():
        side.prompts = options.prompts
    if mission is None:
        _settle(state, building=_building(state, options))
    else:
        _check_room(state)
    _add_decks(state, request.files)
    return state


def _settle(state: State, **fields: object) -> None:
    state.settings = structs.replace(state.settings, **fields)


def _mission(request: GameRequest, options: _Options) -> Mission | None:
    if "mission" in request.files:
        return read_mission("the mission file", request.files["mission"])
    id = {CUSTOM: options.map, LAST_STAND: options.stand_map}.get(
        request.scenario, request.scenario
    )
    return None if id in ("generated", "built") else built_in_mission(id)


def _basic_force(faction: str) -> Roster:
    return next(starter.roster for starter in STARTERS if starter.faction == faction)


def _roster(forces: ForceRules, scenario: str, seat: SeatRequest, points: int) -> Roster:
    faction, roster = faction_of(seat.seat), seat.roster
    if roster is None and not points:
        return _basic_force(faction)
    if roster is None:
        return forces.fill(Roster("hunt"), faction, points, Random(f"{seat.seat}:{points}"))
    if problems := forces.problems_in(scenario, roster, points and points + seat.extra_points):
        raise BadSetup(f"The force of {seat.seat} cannot be fielded. {problems[0].text}")
    if forces.faction(roster) != faction:
        raise BadSetup(f"The seat {seat.seat} needs a force of {FACTIONS[faction]}.")
    return roster


def _set_up_mission(
    state: State,
    request: GameRequest,
    options: _Options,
    forces: ForceRules,
    mission: Mission | None,
) -> None:
    given = [seat.roster for seat in request.seats if seat.roster is not None]
    points = options.points or max(map(forces.natural_limit, given), default=0)
    for seat in request.seats:
        muster(state, seat.seat, seat.seat, _roster(forces, request.scenario, seat, points))
    _settle(state, points=points, mission_cards=options.mission_cards)
    if mission is None:
        return
    _assign_deployment(state, mission)
    if mission.objectives and (request.scenario != CUSTOM or "mission" in request.files):
        _settle(state, mission_cards=0, collapsing=mission.collapsing)
        for side in state.sides.values():
            own = [each for each in mission.objectives if each.faction == side.faction]
            side.objectives = [fitted(state, side, objective) for objective in own]
            side.progress = [{} for _ in own]


def _assign_deployment(state: State, mission: Mission) -> None:
    """A second seat of one faction deploys where an absent faction would."""
    unused = {side.faction for side in state.sides.values()}
    deployment = mission.deployment_for([side.faction for side in state.sides.values()])
    absent = [faction for faction in deployment if faction not in unused]
    for side in state.sides.values():
        side.deployment = deployment[side.faction if side.faction in unused else absent.pop()]
        unused.discard(side.faction)


def _set_up_stand(
    state: State,
    request: GameRequest,
    options: _Options,
    forces: ForceRules,
    mission: Mission | None,
) -> None:
    seats, total = last_stand.survivor_seats(request.seats), 0
    for seat in seats:
        if seat.roster is None and not options.points:
            roster = last_stand.box_force(seat.seat, seats)
        else:
            roster = _roster(forces, LAST_STAND, seat, options.points)
        muster(state, seat.seat, last_stand.SURVIVORS, roster)
        state.experience |= starting_experience(seat.seat, roster)
        total += forces.points(roster)
    _settle(state, stand=last_stand.stand(total, options.difficulty, options.share))
    if mission is not None:
        if len(mission.breaches) < last_stand.BREACHES:
            raise BadSetup(f"The Last Stand needs a map with {last_stand.BREACHES} breaches.")
        state.breaches = mission.breaches
        for side in state.sides.values():
            side.deployment = mission.deployment["marines"] + mission.deployment["predators"]
    muster(state, last_stand.HIVE, last_stand.HIVE, last_stand.hive_force(options.hive))


def _occupation(state: State, side: Side) -> int:
    return sum(OCCUPATION[state.kits[kit].base] for kit in side.force)


def _building(state: State, options: _Options) -> Building:
    """There are at least as many tile turns as the largest hive needs tiles to stand on."""
    hives = [_occupation(state, side) for side in state.sides.values() if side.faction == "aliens"]
    turns = max(options.tile_turns, ceil(max(hives, default=0) / _CORRIDOR))
    by_hand = options.map == "built" and state.settings.stand is None
    return Building(
        turns, options.vent_turns, options.door_turns, None if by_hand else options.map_seed
    )


def _floor(board: Board) -> int:
    return sum(tile.capacity for tile in board.tiles.values() if tile.kind != "vent")


@cache
def _basic_occupation(faction: str) -> int:
    rows = _basic_force(faction).units
    return sum(row.count * OCCUPATION[model.base] for row in rows for model in models_of(row))


def crowding(board: Board) -> str:
    """Say which of the basic game's forces do not fit on `board` together, or give ""."""
    for factions in (*combinations(FACTIONS, 2), tuple(FACTIONS)):
        needed = sum(map(_basic_occupation, factions))
        if needed > _floor(board):
            sides = listed(FACTIONS[faction] for faction in factions)
            return (
                f"The map is too small for the basic forces of {sides}: "
                f"they need {needed} occupation points, and it has {_floor(board)}."
            )
    return ""


def _check_room(state: State) -> None:
    needed = sum(_occupation(state, side) for side in state.sides.values())
    floor = _floor(state.board)
    if needed > floor:
        raise BadSetup(f"The forces need {needed} occupation points, and the map has {floor}.")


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
    piles: dict[str, str]
    if state.settings.stand:
        # The survivors of one faction share a deck, and the hive has none.
        piles = {kit.faction: kit.faction for kit in state.kits.values() if kit.faction != "aliens"}
    else:
        piles = {seat: side.faction for seat, side in state.sides.items()}
        for side in state.sides.values():
            side.decks = {side.seat: HAND_SIZE}
    for pile, name in (*piles.items(), (decks.ENVIRONMENT, decks.ENVIRONMENT)):
        text = files.get(f"deck:{name}")
        found = decks.read_deck(f"the {name} deck", text, name) if text else decks.house_deck(name)
        cards = {f"{name}/{card.id}": card for card in found.card}
        state.cards.update(cards)
        ids = sorted(id for id, card in cards.items() for _ in range(card.copies))
        state.piles[pile] = Pile(found.name, ids)
