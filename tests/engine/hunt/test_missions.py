"""§9: the ten missions, their maps, and a way to win each for every faction."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.hunt.base import Decline
from engine.hunt.board import cell_of
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.missions.loading import MISSION_IDS, STAND_MAP, built_in_mission
from engine.hunt.rules.attacks import Attack
from engine.hunt.rules.movement import Move
from engine.hunt.rules.objectives import open_objectives
from engine.hunt.rules.postures import Pass
from engine.hunt.system import HUNT

BOX = {"straight": 14, "corner": 8, 3: 8, 4: 12, 1: 12, "vent": 12, "room": 6}
"""§1.1, and the Predator Pod."""


def shape(tile):
    if tile.kind != "corridor":
        return tile.kind
    if len(tile.joins) != 2:
        return len(tile.joins)
    (x1, y1), (x2, y2) = map(cell_of, tile.joins)
    return "straight" if x1 == x2 or y1 == y2 else "corner"


@pytest.mark.parametrize("id", [*MISSION_IDS, STAND_MAP])
def test_a_map_can_be_laid_from_the_box(id):
    mission = built_in_mission(id)
    tiles = mission.board.tiles
    assert Counter(map(shape, tiles.values())) <= Counter(BOX)
    assert all(len(tile.joins) == 1 for tile in tiles.values() if tile.room)
    assert len(mission.board.doors) <= 12
    assert not {"escape-pod", "laboratory"} <= {tile.room for tile in tiles.values()}
    assert [shape(tiles[tile]) in ("room", "corner") for tile in mission.breaches] == [True] * 4


def wants_blood(state, side):
    claimed = len(state.bodies) + len(state.tokens)
    return any(
        o.kind in ("kills", "trophies") or (o.kind == "capture" and claimed < o.need)
        for _, o in open_objectives(state, side)
    )


def against_wanderers(mission, faction, seed):
    """Its enemies only walk about. Wiping them out would win too, but not by the objectives, so
    in every other game it attacks only while an objective wants blood."""
    rng = Random(seed)
    request = GameRequest(mission, tuple(map(SeatRequest, HUNT.factions)), {"turn_limit": 20})
    table, bot = Table(HUNT.setup(request), [], SeededDice(rng)), TacticalBot(rng)
    HUNT.start(table)
    while (question := table.question) is not None:
        options = question.options
        if question.seat != faction:
            idle = [option for option in options if isinstance(option, Move | Pass | Decline)]
            action = rng.choice(idle or options[:1])
        else:
            if seed % 2 and not wants_blood(table.state, table.state.sides[faction]):
                options = [option for option in options if not isinstance(option, Attack)]
            look = partial(HUNT.view, table.state, Viewer(faction))
            action = bot.decide(question._replace(options=options), look)
        table.act(question.seat, action)
    return HUNT.outcome(table.state)


@pytest.mark.parametrize("faction", HUNT.factions)
@pytest.mark.parametrize("mission", MISSION_IDS)
def test_each_faction_can_win_by_its_objectives(mission, faction):
    outcomes = (against_wanderers(mission, faction, seed) for seed in range(30))
    assert any((o.winners, o.reason) == ((faction,), "objectives complete") for o in outcomes)
