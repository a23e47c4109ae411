"""Supplementary Rules for Marines."""

import pytest

from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.custody import HandOver
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.items import Drop, PickUp
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.search import FindChip, Search
from tests.engine.cardgame.scene import Scene


@pytest.fixture
def scene():
    return Scene("prey", "marines", "marines-2", "aliens")


def test_the_company_official_is_two_rescues(scene):
    bay = scene.line("marines", "docking-bay")
    scene.put("marines", "ripley", bay)
    official = scene.put("marines", "company-official", bay)
    scene.start("evacuate", "marines")
    scene.do(Evacuate((official.id,)))
    assert scene.state.sides["marines"].rescued == 2


def test_the_first_marines_to_arrive_control_a_character_until_they_leave(scene):
    left, middle, right = scene.line("marines", "barracks", "tavern", "armory")
    child = scene.put("", "child", middle)
    first, second = scene.put("marines", "ripley", left), scene.put("marines-2", "dallas", right)
    scene.start("move", "marines")
    scene.do(Move((first.id,), middle))
    scene.until("move", "marines-2")
    scene.do(Move((second.id,), middle))
    scene.until("move", "marines")
    assert child.seat == "marines"
    scene.do(Move((first.id,), left))
    scene.carry_on()
    assert child.seat == "marines-2"


def test_the_finder_controls_a_character_and_may_give_it_up(scene):
    kitchen = scene.line("marines", "kitchen")
    scene.put("marines", "ripley", kitchen)
    finder = scene.put("marines-2", "dallas", kitchen)
    scene.hold("marines-2", "child")
    scene.start("search", "marines-2")
    scene.do(Search(finder.id, "child"))
    child = scene.state.at(kitchen)[-1]
    assert child.seat == "marines-2"
    scene.do(HandOver(child.id, "marines"))
    assert child.seat == "marines"


def test_an_official_in_operations_finds_the_one_data_chip_which_changes_hands(scene):
    operations = scene.line("marines", "operations")
    ripley = scene.put("marines", "ripley", operations)
    official = scene.put("marines", "company-official", operations)
    scene.put("marines", "company-official", operations)
    scene.start("search", "marines")
    scene.do(FindChip(official.id))
    assert not scene.offers("marines", "search", FindChip)
    (chip,) = official.items
    scene.do(Drop(official.id, chip))
    scene.do(PickUp(ripley.id, chip))
    assert ripley.items == (chip,)


def test_a_lone_marine_player_has_no_data_chip():
    scene = Scene("prey", "marines", "aliens")
    scene.put("marines", "company-official", scene.line("marines", "operations"))
    assert not scene.offers("marines", "search", FindChip)


def test_acid_can_destroy_the_data_chip(scene):
    hall = scene.line("marines", "mess-hall")
    hicks = scene.put("marines", "cpl-hicks", hall, "data-chip")
    burster = scene.put("aliens", "chest-burster", hall)
    scene.start("close", "marines")
    scene.dice(6, 6, 1)
    scene.do(Declare(hicks.id, burster.id, "close"))
    scene.finish_turn()
    assert (hicks.items, scene.state.facts) == ((), ("chip-destroyed",))
