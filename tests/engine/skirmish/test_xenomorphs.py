import pytest

from engine.skirmish.rules.rounds import bag
from tests.engine.skirmish.scene import (
    WIDE_DOOR,
    Scene,
    chestburster,
    commando,
    drone,
    facehugger,
    marine,
    pool,
    trucker,
)


def attack(dice, beast=drone, victim=None, *others, ambush=False):
    scene = Scene(beast("h2"), victim or trucker("h2"), *others).turn(1, ambush=ambush)
    return scene.do("signature-attack", dice, target=2)


def test_each_point_of_speed_is_one_attack_or_two_moves():
    scene = Scene(drone("h1"), trucker("h3")).turn(1).do("move", zone="h2").do("move", zone="h3")
    assert scene.do("signature-attack", "5" + pool(10)).asked is None
    scene = Scene(drone("h1"), trucker("h4")).turn(1)
    for zone in ("h2", "h3", "h4"):
        scene.do("move", zone=zone)
    assert "signature-attack" not in scene.kinds
    assert scene.do("move", zone="h5").asked is None


def test_a_signature_attack_includes_the_move_into_contact_but_not_across_zones():
    assert attack("5" + pool(10))[1].touching == ("2",)
    assert "signature-attack" not in Scene(drone("h1"), trucker("h2")).turn(1).kinds


def test_an_ambush_helps_only_the_first_attack():
    scene = attack("5" + pool(12, 1), ambush=True).do("signature-attack", "5" + pool(10))
    assert scene[2].lost == 2


def test_hypnotizing_gaze_works_at_short_range():
    scene = attack("1").do("decline", "5")
    assert (scene[2].stress, scene[1].touching) == (2, ())
    assert attack("1").do("close-in", "1")[1].touching == ("2",)


def test_playing_with_its_prey_drops_a_random_item_and_causes_panic():
    scene = attack("2" + "1" + "6", drone, marine("h2", "flashlight"))
    assert [item.gear for item in scene.state.items.values()] == [
        ("pulse-rifle", "grenade-launcher")
    ]
    assert (scene[2].gear, scene[2].stress) == (("m3-armor", "flashlight"), 1)


def test_playing_with_its_prey_strips_no_armor():
    scene = attack("2" + "1", drone, trucker("h2", gear=("work-loader", "apesuit")))
    assert (scene[2].gear, scene.state.items) == (("work-loader", "apesuit"), {})


def test_deadly_grab_may_drag_its_victim_for_free():
    scene = attack("3" + pool(8, 2)).do("haul", zone="h3")
    assert (scene[1].zone, scene[2].zone, scene[2].lost) == ("h3", "h3", 2)
    assert "signature-attack" in scene.kinds
    assert "haul" not in attack("3" + pool(8)).kinds


def test_ready_to_kill_does_one_damage_frightens_friends_and_leads_to_a_headbite():
    scene = attack("4" + pool(10, 3) + "6" + pool(9), drone, None, trucker("h2"), trucker("h3"))
    assert (scene[2].lost, scene[3].stress, scene[4].stress) == (1, 1, 0)
    assert (scene.state.rolls[-1].purpose, scene.state.rolls[-1].target) == ("Headbite", "2")
    assert scene.state.gripper(scene[2]) is None


def test_armor_stops_the_damage_of_ready_to_kill_and_not_the_hold():
    scene = Scene(drone("h2", wounded=True), commando("h2")).turn(1, "3")
    scene.do("signature-attack", "4" + pool(10, 4))
    assert (scene[2].lost, scene.state.gripper(scene[2])) == (0, scene[1])


def test_tail_spike_pierces_armor():
    assert attack("5" + pool(10, 2), drone, marine("h2"))[2].lost == 2


def test_a_headbite_that_does_any_damage_kills_and_the_team_in_the_zone_rolls_for_panic():
    scene = attack("6" + pool(9, 1) + "6", drone, marine("h2"), trucker("h2"), trucker("h3"))
    assert (scene.dead(2), scene[3].stress, scene[4].stress) == (True, 1, 0)


def test_a_headbite_only_damages_a_synthetic():
    assert attack("6" + pool(9, 2), drone, trucker("h2", "synthetic"))[2].lost == 3


def gripped():
    scene = Scene(drone("h2", wounded=True), trucker("h2"), trucker("h3"))
    return scene.turn(1, "3").do("signature-attack", "4" + pool(10, 1))


def test_the_immobilized_can_only_try_to_break_loose():
    scene = gripped().turn(2)
    assert scene.kinds == {"break-loose", "finish"}
    assert "move" in scene.do("break-loose", pool(5, 1)).kinds
    assert "move" in scene.turn(1, "3").kinds


def test_a_door_sealed_between_them_ends_the_hold():
    pair = trucker("lab", door=WIDE_DOOR), trucker("lab", door=WIDE_DOOR)
    scene = Scene(drone("store", door=WIDE_DOOR, wounded=True), *pair)
    scene.turn(1, "3").do("signature-attack", "4" + pool(10, 1) + "1", target=2)
    assert not scene.turn(2).ways
    scene.turn(3).do("seal", pool(7, 1))
    assert scene.turn(2).ways == {"h1", "loft"}


def test_the_headbite_follows_in_the_next_round():
    assert gripped().turn(1, "3" + pool(9, 1)).dead(2)


@pytest.mark.parametrize("die", "12")
def test_skittering_menace(die):
    assert attack(die + "5", facehugger)[2].stress == 2


@pytest.mark.parametrize("die", "34")
def test_face_grapple_terrifies_and_the_final_embrace_follows(die):
    scene = attack(die + pool(6, 1) + pool(8), facehugger)
    assert (scene[2].terrified, scene[2].lost, scene.asked) == (True, 0, None)
    assert attack(die + pool(6, 1) + pool(8, 1), facehugger)[2].implanted_by == "1"
    assert not attack(die + pool(6), facehugger)[2].terrified


@pytest.mark.parametrize("die", "56")
def test_the_final_embrace_ignores_all_armor_but_the_apesuit(die):
    victim = attack(die + pool(8, 1), facehugger, marine("h2"))[2]
    assert (victim.broken, victim.implanted_by) == (True, "1")
    assert not attack(die, facehugger, commando("h2"))[2].broken


def test_a_synthetic_is_broken_by_the_embrace_and_hosts_nothing():
    victim = attack("6" + pool(8, 1) + "2", facehugger, marine("h2", "synthetic"), marine("h6"))[2]
    assert (victim.broken, victim.implanted_by) == (True, "")


def test_from_facehugger_to_chestburster_to_drone():
    scene = attack("6" + pool(8, 1), facehugger, None, marine("attic"))
    assert not scene.turn(2, "2" + "6")[2].broken
    scene.turn(2, "1")
    assert (scene.dead(2), scene[4].kit, scene[4].zone) == (True, "chestburster", "h2")
    assert bag(scene.state).count("xenomorphs") == 1
    assert scene.turn(4, "6")[4].kit == "chestburster"
    assert (scene.turn(4, "1")[4].kit, scene.state.active.actions) == ("drone", 2)


def test_a_chestburster_only_moves():
    scene = Scene(chestburster("h2"), trucker("h2")).turn(1, "2")
    assert scene.kinds == {"move", "approach", "finish"}
