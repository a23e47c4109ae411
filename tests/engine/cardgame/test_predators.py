"""Supplementary Rules for Predators."""

import pytest

from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.hands import hand_size
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.honour import Challenge, honour_needed
from engine.cardgame.rules.items import Drop, PickUp, Reload
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from tests.engine.cardgame.lists import default, edited, starter
from tests.engine.cardgame.scene import Scene, dealt


@pytest.fixture
def scene():
    return Scene("prey", "predators", "predators-2")


def slay(scene, hunter, victim):
    victim.damage = scene.state.card(victim).power - 1
    scene.until("close", hunter.seat)
    scene.do(Declare(hunter.id, victim.id, "close", hunter.items[0], 0))
    scene.finish_turn()
    assert not scene.alive(victim)


@pytest.mark.parametrize(("rival", "honour"), [("young-tusk", 5 + 1), ("outcast", 10 + 1)])
def test_a_challenge_is_worth_the_losers_honour_and_that_of_his_items(scene, rival, honour):
    hall = scene.line("predators", "mess-hall")
    hunter = scene.put("predators", "gray-stripe", hall, "naginata")
    victim = scene.put("predators-2", rival, hall, "darts")
    scene.put("predators-2", "eager-youth", scene.line("predators-2", "tavern"))
    scene.start("search", "predators")
    scene.do(Challenge(hunter.id, victim.id))
    slay(scene, hunter, victim)
    assert scene.state.sides["predators"].honour == honour
    assert (hunter.rival, hunter.marks) == ("", ())


def test_a_challenge_reaches_an_adjacent_marker_and_rotates_and_reveals_the_challenger(scene):
    ship, pad, far = scene.line("predators", "predator-ship", "landing-pad", "tavern")
    hunter, rival = (
        scene.put("predators", "gray-stripe", ship),
        scene.put("predators-2", "young-tusk", far),
    )
    scene.put("predators-2", "eager-youth", far)
    hide(scene.table, hunter, 2)
    hide(scene.table, rival, 2)
    assert not scene.offers("predators", "move", Challenge)
    scene.state.markers_of(rival.id)[1].place = pad
    scene.start("move", "predators")
    scene.do(Challenge(hunter.id, rival.id))
    assert (hunter.place, hunter.rotated, rival.rival) == (ship, True, hunter.id)
    hunter.rotated = False
    assert not scene.offers("predators", "evacuate", Evacuate)
    assert not scene.offers("predators-2", "move", Challenge)
    kill(scene.table, rival)
    assert scene.offers("predators", "evacuate", Evacuate)
    assert scene.state.sides["predators"].honour == 0


@pytest.mark.parametrize(("marks", "honour"), [((), 0), (("dishonoured",), 3)])
def test_an_unblooded_never_challenges_and_is_worth_nothing_unless_dishonoured(
    scene, marks, honour
):
    hall = scene.line("predators", "mess-hall")
    hunter = scene.put("predators", "gray-stripe", hall, "naginata")
    student = scene.put("predators-2", "eager-youth", hall, role="student", marks=marks)
    assert not scene.offers("predators-2", "move", Challenge)
    scene.start("move", "predators")
    scene.do(Challenge(hunter.id, student.id))
    assert hunter.rotated == (not marks)
    hunter.rotated = False
    slay(scene, hunter, student)
    assert scene.state.sides["predators"].honour == honour


def test_an_attack_without_a_challenge_dishonours_for_good_and_bars_evacuation(scene):
    ship = scene.line("predators", "predator-ship")
    hunter, rival = (
        scene.put("predators", "gray-stripe", ship),
        scene.put("predators-2", "fast-claw", ship),
    )
    scene.start("close", "predators")
    scene.do(Declare(hunter.id, rival.id, "close"))
    scene.finish_turn()
    assert "dishonoured" in hunter.marks
    assert not scene.offers("predators", "evacuate", Evacuate)


def test_a_predator_reloads_at_an_undamaged_ship(scene):
    ship = scene.line("predators", "predator-ship")
    hunter = scene.put("predators", "gray-stripe", ship, "darts")
    darts = scene.state.items[hunter.items[0]]
    darts.marks, scene.state.places[ship].damaged = ("empty",), True
    assert not scene.offers("predators", "search", Reload)
    scene.state.places[ship].damaged = False
    scene.start("search", "predators")
    scene.do(Reload(hunter.id, darts.id))
    assert darts.marks == ()


def test_the_hunt_may_name_a_dishonoured_predator_and_doubles_his_worth(scene):
    hall = scene.line("predators", "mess-hall")
    hunter = scene.put("predators", "gray-stripe", hall, "naginata")
    outcast = scene.put("predators-2", "outcast", hall, marks=("dishonoured",))
    scene.put("predators-2", "young-tusk", hall)
    scene.hold("predators", "the-hunt")
    scene.start("move", "predators")
    (hunt,) = scene.offers("predators", "move", Use)
    scene.do(hunt)
    scene.do(Challenge(hunter.id, outcast.id))
    slay(scene, hunter, outcast)
    assert scene.state.sides["predators"].honour == 2 * 10


@pytest.mark.parametrize(("party", "size"), [("solo", 5 + 1 + 1), ("blooded", 5)])
def test_a_packs_hand_never_grows(scene, party, size):
    side, hall = scene.state.sides["predators"], scene.line("predators", "mess-hall")
    side.party, side.deeds = party, ("learnt:predators-2",)
    scene.put("predators", "cunning-hunter", hall)
    assert hand_size(scene.state, "predators") == size
    scene.put("predators", "honored-elder", hall)
    assert hand_size(scene.state, "predators") == size - 1


def test_a_pack_owes_the_honour_of_its_members_dead_or_alive_and_of_each_item_once():
    game = dealt("hard-meat", "predators", decks={"predators": starter("hard-meat", "blooded")})
    game.until("search", "predators")
    first, second, third = game.state.of("predators")
    item = first.items[0]
    game.do(Drop(first.id, item))
    game.do(PickUp(second.id, item))
    kill(game.table, third)
    assert honour_needed(game.state.sides["predators"]) == (9 + 5 + 3) + 3 * 4 + 7 + 7 + 2 * 2


def test_the_outcast_dishonours_his_whole_pack():
    pack = edited(
        default("prey", "predators"), "+Outcast", "-Melee Claws", "-Camouflage Suit", "+Mask"
    )
    game = dealt("prey", "predators", "aliens", decks={"predators": pack})
    assert [figure.marks for figure in game.state.of("predators")] == [("dishonoured",)] * 2


@pytest.fixture
def blooding():
    game = dealt("hard-meat", "predators", decks={"predators": starter("hard-meat", "unblooded")})
    game.until("move", "predators")
    return game


def test_the_leaders_honour_is_owed_only_once_he_moves(blooding):
    side, leader = blooding.state.sides["predators"], blooding.state.of("predators")[0]
    assert honour_needed(side) == 3 * (3 + 4)
    blooding.do(Move((leader.id,), blooding.state.strings["predators"][1]))
    assert honour_needed(side) == 3 * (3 + 4) + 8 + 4 + 7


def test_a_leader_kills_a_student_without_dishonour_or_honour(blooding):
    leader, student, *_ = blooding.state.of("predators")
    student.damage = 4
    blooding.until("close", "predators")
    blooding.do(next(a for a in blooding.question.options[1:] if a.target == student.id))
    blooding.finish_turn()
    side = blooding.state.sides["predators"]
    assert student.id not in blooding.state.figures
    assert (leader.marks, side.honour, side.deeds) == ((), 0, ("leader-joined",))


def test_students_take_the_leaders_gun_only_once_he_is_dead(blooding):
    leader, student, *_ = blooding.state.of("predators")
    gun = next(id for id in leader.items if blooding.state.items[id].card == "scattergun")
    blooding.until("search", "predators")
    blooding.do(Drop(leader.id, gun))
    assert PickUp(student.id, gun) not in blooding.question.options
    kill(blooding.table, leader)
    assert PickUp(student.id, gun) in blooding.question.choice.offers(blooding.state)


@pytest.mark.parametrize(("role", "allowed"), [("", True), ("student", False)])
def test_an_unblooded_never_activates_the_self_destruct(scene, role, allowed):
    scene.put(
        "predators", "young-tusk", scene.line("predators", "tavern"), "self-destruct", role=role
    )
    scene.hold("predators", "activate-self-destruct")
    assert bool(scene.offers("predators", "move", Use)) == allowed
