"""§3.1, §10.2: forces, deployment, and custom games."""

from random import Random
from typing import get_args

import pytest

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.errors import BadSetup
from engine.core.roster import Rank, Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.base import Decline
from engine.hunt.board import spread
from engine.hunt.cards.loading import house_mission_deck
from engine.hunt.cards.shapes import Aim, Condition, MissionCard, Task
from engine.hunt.missions import building
from engine.hunt.missions.loading import built_in_mission
from engine.hunt.rules.deaths import spawn_kit
from engine.hunt.rules.deployment import ChooseDeployment, Deploy, DeployTheRest
from engine.hunt.rules.map_building import ChooseTile, LayArea
from engine.hunt.rules.mission_cards import DrawMission, MarkTarget
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

PATROL = Roster(
    "hunt",
    (
        RosterUnit("marine-captain", options={"knife": 1, "pulse-rifle": 1}, level=2, bonus="RS"),
        RosterUnit("colonial-marines-squad", "First Section", ref="first"),
    ),
)


def request(scenario="mission-1", seats=("marines", "aliens", "predators"), **options):
    seats = tuple(seat if isinstance(seat, SeatRequest) else SeatRequest(seat) for seat in seats)
    return GameRequest(scenario, seats, options)


def opened(wanted, seed=0):
    """The state when the first turn begins, with every choice before it made at random."""
    rng = Random(seed)
    table = Table(HUNT.setup(wanted), [], SeededDice(rng))
    HUNT.start(table)
    while table.state.turn == 0:
        table.act(table.question.seat, rng.choice(table.question.options))
    return table.state


@pytest.mark.parametrize(
    ("starter", "models"), list(zip(HUNT.starters, (5, 14, 13, 3, 4, 4), strict=True))
)
def test_each_starter_force_can_be_fielded(starter, models):
    other = "aliens" if starter.faction == "marines" else "marines"
    state = opened(request(seats=(SeatRequest(starter.faction, starter.roster), other)))
    assert (len(state.of(starter.faction)), state.settings.points) == (models, 0)


def test_a_list_brings_its_levels_and_its_enemies_are_filled_to_the_limit():
    state = HUNT.setup(request(seats=(SeatRequest("marines", PATROL), "aliens"), points=200))
    captain, rifleman = (state.kits[state.sides["marines"].force[n]] for n in (0, -1))
    assert (captain.level, captain.bonus, rifleman.ref) == (2, "RS", "first")
    assert [weapon.id for weapon in captain.weapons] == ["knife", "pulse-rifle", "grenade-launcher"]
    assert any(state.kits[kit].role == "hq" for kit in state.sides["aliens"].force)


def test_spawned_aliens_have_the_hives_level():
    hive = Roster("hunt", HUNT.starters[1].roster.units, ranks={"medium": Rank(3, "CC")})
    state = HUNT.setup(request(seats=(SeatRequest("aliens", hive), "marines")))
    assert [state.kits[spawn_kit("aliens", m)].level for m in ("predalien", "stalker")] == [3, 1]


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (request("mission-11"), "no scenario 'mission-11'"),
        (request(seats=("marines",)), "2 to 3 seats"),
        (request(seats=("marines", "marines")), "named twice"),
        (request(seats=("marines", "smurfs")), "no seat 'smurfs'"),
        (request(cards="yes"), "true or false"),
        (request(colour=1), "no option 'colour'"),
        (request(seats=(SeatRequest("marines", PATROL), "aliens"), points=100), "over the limit"),
        (request(seats=(SeatRequest("aliens", PATROL), "marines")), "needs a force of Aliens"),
        (GameRequest("custom", request().seats, files={"map": ""}), "no file 'map'"),
    ],
)
def test_a_bad_request_names_the_cause(wanted, message):
    with pytest.raises(BadSetup, match=message):
        HUNT.setup(wanted)


def test_two_seats_of_one_faction_are_enemies_with_their_own_decks_and_tiles():
    state = HUNT.setup(request(seats=("marines", "aliens", "marines-2")))
    first, second = state.sides["marines"], state.sides["marines-2"]
    assert second.deployment == built_in_mission("mission-1").deployment["predators"]
    assert (first.team != second.team, first.objectives == second.objectives) == (True, True)
    assert state.piles["marines"] is not state.piles["marines-2"]


def test_a_game_may_have_no_cards():
    state = opened(request(cards=False))
    assert (state.cards, state.piles, state.sides["marines"].hand) == ({}, {}, [])


def test_a_player_places_tokens_and_what_does_not_fit_goes_out_of_enemy_sight():
    game = Scene("o-o-o#o\n|\no\n|\no")
    kit = game.kit("royal-guard").id
    game.side("aliens").reserve, game.side("aliens").deployment = [kit] * 5, ("A1",)
    game.side("marines").deployment = ("C1",)
    game.run(ChooseDeployment("aliens"))
    game.do(Deploy(kit, "A1"))
    game.do(DeployTheRest(), 1, 1, 1, 1)
    assert [figure.tile for figure in game.state.of("aliens")] == ["A1"] * 4 + ["A2"]


@pytest.mark.parametrize("how", ["built", "generated"])
@pytest.mark.parametrize("seed", range(6))
def test_a_custom_map_is_closed_and_joined_up_with_a_place_for_everyone(how, seed):
    state = opened(request("custom", map=how, tile_turns=5 + seed), seed)
    board = state.board
    assert building.open_cells(board) == {}
    assert set(spread(board.links, ["M13"])) == set(board.tiles)
    assert len(board.tiles["M13"].joins) == 4
    assert all(board.tiles[tile].infested for tile in state.sides["aliens"].deployment)
    assert board.tiles[state.sides["predators"].deployment[0]].room == "predator-pod"
    homes = {*state.sides["marines"].deployment, *state.sides["predators"].deployment}
    assert not any(board.tiles[tile].vents for tile in homes)
    assert all(side.objectives and not side.reserve for side in state.sides.values())


def test_a_seed_gives_one_map():
    boards = [
        opened(request("custom", map_seed=map_seed, cards=False), seed).board
        for map_seed, seed in ((7, 1), (7, 2), (8, 1))
    ]
    assert boards[0] == boards[1] != boards[2]


@pytest.mark.parametrize(
    ("points", "rooms", "joins"), [(12, 1, None), (20, 1, 2), (32, 2, 3), (44, 3, 4)]
)
def test_the_marines_starting_area_grows_with_their_force(points, rooms, joins):
    area = building.starting_areas(building.crossroads(), "marines", points, ())["M12"]
    corridors = [len(tile.joins) for tile in area.tiles if not tile.room]
    assert sum(bool(tile.room) for tile in area.tiles) == rooms
    assert (corridors, len(area.doors)) == (([joins], 1) if joins else ([], 0))


@pytest.mark.parametrize(("points", "tiles"), [(7, 1), (8, 2), (17, 3)])
def test_the_predators_starting_area_holds_more_than_their_force(points, tiles):
    area = building.starting_areas(building.crossroads(), "predators", points, ())["M12"]
    assert len(area.deployment) == tiles


def test_a_starting_area_must_be_laid_by_the_last_turn():
    state = HUNT.setup(request("custom", map="built"))
    assert all(isinstance(o, LayArea) for o in ChooseTile("marines", last=True).options(state))


def test_the_mission_deck_has_every_condition_and_every_kind_of_target():
    tasks = [card.task(faction) for card in house_mission_deck().card for faction in HUNT.factions]
    assert {task.condition for task in tasks} == set(get_args(Condition))
    assert {task.target for task in tasks} == {None, *get_args(Aim)}


def test_an_opponent_marks_the_first_target_and_the_owner_the_second_five_tiles_out():
    game = Scene("o-A-o-o-o-B-E-H")
    game.side("marines").deployment = ("A1",)
    game.side("aliens")
    task = Task("carry-back", "rooms")
    game.state.mission_deck = (MissionCard("card", "Card", task, task, task),)
    game.run(DrawMission("marines"), dice=[1, 1])
    assert (game.asked, [mark.tile for mark in game.offered(MarkTarget)]) == (
        "aliens",
        ["F1", "G1", "H1"],
    )
    game.do(MarkTarget("H1"))
    assert (game.asked, game.offered(Decline)) == ("marines", [])
    game.do(MarkTarget("F1"))
    [objective] = game.side("marines").objectives
    assert (objective.sources, objective.tiles, objective.need) == (("H1", "F1"), ("A1",), 2)


def test_two_mission_cards_ask_for_different_things_on_a_missions_map():
    for seed in range(5):
        state = opened(request("custom", map="mission-10", mission_cards=2), seed)
        assert not state.settings.collapsing
        assert all(len({o.kind for o in side.objectives}) == 2 for side in state.sides.values())
