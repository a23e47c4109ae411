"""Scenarios: a map, what lies on it, who may play, and how each side wins."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.datafiles import read_toml
from engine.core.errors import BadData
from engine.core.roster import RosterUnit
from engine.skirmish.board import Board, Name
from engine.skirmish.maps import MapFile, draw_board
from engine.skirmish.profiles import KEY_CARD, Amount, FullShape, data_text, profiles

SCENARIO_IDS = ("last-survivors", "gauntlet", "dog-catchers")
Goal = Literal["eliminate", "key-cards", "specimen"]
Zones = Annotated[tuple[str, ...], Meta(min_length=1)]


class Deployment(FullShape, frozen=True):
    humans: Zones
    xenomorphs: Zones


class Teams(FullShape, frozen=True):
    humans: tuple[RosterUnit, ...] = ()
    xenomorphs: tuple[RosterUnit, ...] = ()


class Placed(FullShape, frozen=True):
    gear: str
    zone: str


class ScenarioFile(FullShape, frozen=True):
    name: Name
    points: Annotated[int, Meta(ge=5, le=999)]
    goal: Goal
    map: MapFile
    deploy: Deployment
    summary: str = ""
    characters: tuple[str, ...] = ()
    """The only human characters allowed, if it is not all of them."""
    ranged_weapons: bool = True
    """Whether the humans may buy any."""
    items: Annotated[tuple[Placed, ...], Meta(max_length=50)] = ()
    colonists: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    cards_needed: Amount = 0
    exit: str = ""
    respawn: str = ""
    teams: Teams = Teams()
    """For a seat that brings none."""


class Briefing(Struct, frozen=True):
    file: ScenarioFile
    board: Board


def read_scenario(name: str, text: str) -> Briefing:
    file = read_toml(name, text, ScenarioFile)
    try:
        board = draw_board(file.map)
    except BadData as fault:
        raise BadData(f"{name}: map: {fault}") from fault
    for problem in (*_place_faults(file, board), *_goal_faults(file)):
        raise BadData(f"{name}: {problem}")
    return Briefing(file, board)


def _place_faults(file: ScenarioFile, board: Board) -> Iterator[str]:
    arrivals = {
        "deploy": file.deploy.humans + file.deploy.xenomorphs,
        "respawn": (file.respawn,) if file.respawn else (),
    }
    places = arrivals | {
        "exit": (file.exit,) if file.exit else (),
        "items": tuple(item.zone for item in file.items),
        "colonists": file.colonists,
    }
    for key, ids in places.items():
        for id in ids:
            zone = board.zones.get(id)
            if zone is None:
                yield f"{key}: there is no zone {id!r}"
            elif key in arrivals and (zone.narrow or zone.holds or zone.apart):
                yield f"{key}: {id} is too small or narrow for a whole team"
    known = profiles()
    yield from (f"items: unknown gear {i.gear!r}" for i in file.items if i.gear not in known.gear)
    for id in file.characters:
        if id not in known.characters or known.characters[id].xenomorph:
            yield f"characters: there is no human character {id!r}"


def _goal_faults(file: ScenarioFile) -> Iterator[str]:
    if file.goal != "eliminate" and not file.exit:
        yield f"the goal {file.goal} needs an exit"
    if file.goal == "eliminate" and file.respawn:
        yield "Xenomorphs that respawn cannot be eliminated"
    cards = sum(item.gear == KEY_CARD for item in file.items)
    if file.goal == "key-cards" and not 1 <= file.cards_needed <= cards:
        yield f"cards_needed is {file.cards_needed}, and the map has {cards} key cards"


@cache
def built_in_scenario(id: str) -> Briefing:
    return read_scenario(f"{id}.toml", data_text(f"scenarios/{id}.toml"))
