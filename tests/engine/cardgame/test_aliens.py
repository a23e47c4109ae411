"""Supplementary Rules for Aliens, and breeding."""

import pytest

from engine.cardgame.base import Done
from engine.cardgame.events.places import Hived
from engine.cardgame.rules.attacks import Declare, damage_of, hit_bonus
from engine.cardgame.rules.breeding import Enthrone, Hatch, Hive, HormoneStorm, Mature, Merge
from engine.cardgame.rules.geography import Atlas
from engine.cardgame.rules.harm import kill, wound
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.search import Search
from engine.cardgame.state import Attack
from tests.engine.cardgame.scene import Scene


@pytest.fixture
def scene():
    return Scene("prey", "marines", "aliens")


def test_an_alien_with_an_unhidden_target_must_attack(scene):
    hall = scene.line("aliens", "hived-hall")
    marine, alien = scene.put("marines", "ripley", hall), scene.put("aliens", "alien-warrior", hall)
    assert not scene.offers("aliens", "close", Done)
    hide(scene.table, marine, 2)
    assert scene.offers("aliens", "close", Done)
    scene.put("marines", "dallas", hall)
    hide(scene.table, alien, 2)
    assert scene.offers("aliens", "close", Done)


def test_a_queen_and_the_guards_beside_her_need_not_attack(scene):
    hall, lounge = scene.line("aliens", "hived-hall", "hived-lounge")
    scene.put("marines", "ripley", hall)
    queen = scene.put("aliens", "warrior-queen", hall)
    scene.put("aliens", "royal-guard", hall)
    assert scene.offers("aliens", "close", Done)
    queen.place = lounge
    assert not scene.offers("aliens", "close", Done)


def test_with_two_hives_the_two_move_tunnel_serves_only_your_own():
    scene = Scene("prey", "marines", "aliens", "aliens-2")
    chamber, *_ = scene.line("aliens", "breeding-chamber", "hived-hall", "kitchen", "armory")
    _, theirs = scene.line("aliens-2", "armory", "hived-shop")
    _, anyones = scene.line("marines", "armory", "hived-plant")

    def cost(place):
        return sum(leg.cost for leg in Atlas(scene.state, "aliens").routes(chamber)[place])

    assert (cost(anyones), cost(theirs)) == (2, 4)
    scene.table.emit(Hived(theirs, "aliens"))
    assert cost(theirs) == 2


def test_hiving_takes_four_aliens_tokens_included(scene):
    kitchen = scene.line("aliens", "mess-hall")
    alien = scene.put("aliens", "alien-warrior", kitchen, tokens=2)
    assert not scene.offers("aliens", "search", Hive)
    alien.tokens = 3
    scene.start("search", "aliens")
    scene.do(Hive(kitchen))
    assert scene.state.places[kitchen].hives == ("aliens",)


def test_a_hormone_storm_makes_a_young_queen_of_one_alien_that_lives(scene):
    hall = scene.line("aliens", "hived-hall")
    alien, _ = (scene.put("aliens", "alien-warrior", hall) for _ in range(2))
    scene.hold("aliens", "young-queen")
    scene.start("mature", "aliens")
    scene.do(HormoneStorm(alien.id))
    assert alien.rotated
    assert not scene.offers("aliens", "mature", HormoneStorm)
    scene.until("storm", "aliens")
    scene.do(Enthrone(alien.id, "young-queen"))
    assert scene.cards_at(hall) == ["young-queen", "alien-warrior"]


@pytest.mark.parametrize("bar", ["no card", "warrior-queen", "chest-burster", "breeding-chamber"])
def test_there_is_no_storm_without_the_card_or_with_another_way_to_a_queen(scene, bar):
    hall = scene.line("aliens", "hived-hall")
    scene.put("aliens", "alien-warrior", hall)
    scene.hold("aliens", *["young-queen"] * (bar != "no card"))
    if bar == "breeding-chamber":
        scene.line("aliens", bar)
    elif bar != "no card":
        scene.put("aliens", bar, hall)
    assert not scene.offers("aliens", "mature", HormoneStorm)


def test_a_synthetic_is_attacked_only_if_it_stirred_since_the_last_combat(scene):
    hall, kitchen = scene.line("marines", "mess-hall", "armory")
    bishop = scene.put("marines", "bishop", kitchen)
    scene.put("aliens", "chest-burster", hall)
    scene.start("move", "marines")
    scene.do(Move((bishop.id,), hall))
    scene.until("close", "marines")
    assert scene.offers("aliens", "close", Declare)
    scene.finish_turn()
    scene.until("close", "marines")
    assert not scene.offers("aliens", "close", Declare)


@pytest.mark.parametrize(
    ("host", "adult"), [("staff-worker", "alien-warrior"), ("pet", "pet-hybrid")]
)
def test_a_captive_becomes_a_chest_burster_then_an_adult_a_stage_a_turn(scene, host, adult):
    chamber, _, quarters = scene.line("aliens", "breeding-chamber", "hived-hall", "living-quarters")
    finder = scene.put("aliens", "alien-warrior", quarters)
    scene.hold("aliens", host)
    scene.start("search", "aliens")
    scene.do(Search(finder.id, host))
    stages = [scene.cards_at(chamber)]
    for _ in range(2):
        scene.until("move", "aliens")
        scene.carry_on()
        stages.append(scene.cards_at(chamber))
    assert stages == [[host], ["chest-burster"], [adult]]


def test_a_token_joins_a_card_or_becomes_one_from_the_hand(scene):
    chamber = scene.line("aliens", "breeding-chamber")
    alien = scene.put("aliens", "alien-warrior", chamber)
    first, second = (scene.put("aliens", "alien-warrior", chamber, role="token") for _ in range(2))
    scene.hold("aliens", "alien-warrior")
    scene.start("mature", "aliens")
    scene.do(Merge(first.id, alien.id))
    scene.do(Hatch(second.id, "alien-warrior"))
    assert (alien.tokens, scene.alive(first), second.role) == (1, False, "")


def test_each_token_bears_one_damage_and_adds_one_honour_and_the_group_dies_whole():
    scene = Scene("prey", "predators", "aliens")
    hall = scene.line("aliens", "hived-hall")
    hunter = scene.put("predators", "young-tusk", hall)
    group = scene.put("aliens", "alien-warrior", hall, tokens=3)
    assert not wound(scene.table, group, 5 + 2, hunter)
    assert wound(scene.table, group, 1, hunter)
    assert (scene.alive(group), scene.state.sides["predators"].honour) == (False, 5 + 3)


@pytest.mark.parametrize(("tokens", "hit", "damage"), [(0, 0, 5), (1, 1, 6), (6, 1, 7)])
def test_tokens_add_to_an_attack_up_to_a_limit(scene, tokens, hit, damage):
    hall = scene.line("aliens", "hived-hall")
    group = scene.put("aliens", "alien-warrior", hall, tokens=tokens)
    attack = Attack(group.id, scene.put("marines", "ripley", hall).id, "close")
    assert (hit_bonus(scene.state, attack), damage_of(scene.state, attack)) == (hit, damage)


def test_a_token_that_keeps_its_card_alive_cannot_become_a_card(scene):
    group = scene.put("aliens", "alien-warrior", scene.line("aliens", "hived-hall"), tokens=1)
    scene.hold("aliens", "alien-warrior")
    assert scene.offers("aliens", "mature", Hatch)
    group.damage = 5
    assert not scene.offers("aliens", "mature", Hatch)


def test_a_young_queens_hive_matures_nothing_until_she_has_become_an_alien_queen():
    scene = Scene("prey", "marines", "aliens", young_queen=True)
    chamber, hall = scene.line("aliens", "breeding-chamber", "hived-hall")
    queen = scene.put("aliens", "young-queen", hall)
    burster = scene.put("aliens", "chest-burster", chamber, role="token")
    Mature("aliens").run(scene.table)
    assert burster.card == "chest-burster"
    scene.hold("aliens", "alien-queen")
    Enthrone(queen.id).perform(scene.table, "aliens")
    kill(scene.table, queen)
    Mature("aliens").run(scene.table)
    assert burster.card == "alien-warrior"
