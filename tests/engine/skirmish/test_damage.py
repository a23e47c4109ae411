import pytest

from engine.core.outcome import Casualty
from engine.skirmish.rules.damage import Blow, Hurt
from engine.skirmish.rules.panic import PanicRoll
from engine.skirmish.state import Door
from tests.engine.skirmish.scene import (
    LAB_DOOR,
    Scene,
    chestburster,
    commando,
    drone,
    facehugger,
    false_ping,
    marine,
    pool,
    trucker,
)


def hurt(scene, damage, dice="", **traits):
    return scene.run(Hurt("1", Blow(damage, "2", **traits)), dice)


@pytest.mark.parametrize(
    ("target", "traits", "lost"),
    [
        (trucker("h1"), {"piercing": True}, 2),
        (marine("h1"), {}, 0),
        (marine("h1"), {"piercing": True}, 1),
        (commando("h1"), {}, 1),
        (trucker("h1", "work-loader"), {}, 1),
        (commando("h1", "work-loader"), {}, 1),
        (drone("h1"), {}, 0),
        (drone("h1"), {"fire": True}, 1),
        (facehugger("h1"), {}, 1),
    ],
)
def test_armor_against_two_damage(target, traits, lost):
    assert hurt(Scene(target), 2, **traits)[1].lost == lost


def test_a_chestburster_has_no_armor():
    assert hurt(Scene(chestburster("h1")), 1)[1].lost == 1


def test_zero_health_breaks_a_human_and_kills_a_wounded_one():
    assert hurt(Scene(trucker("h1")), 9)[1].broken
    assert hurt(Scene(trucker("h1", wounded=True)), 4).dead(1)


def test_a_broken_human_dies_on_a_one_and_drops_its_gear():
    scene = Scene(marine("h1", broken=True), trucker("h1")).turn(1, "1")
    assert scene.state.casualties == (
        Casualty("humans", "ref-1", "colonial-marine", 1, "xenomorphs"),
    )
    scene.turn(2).do("pick-up")
    assert scene[2].gear == ("blunt-instrument", "m3-armor", "pulse-rifle", "grenade-launcher")


@pytest.mark.parametrize("die", "2345")
def test_a_broken_human_stays_down(die):
    scene = Scene(marine("h1", broken=True)).turn(1, die)
    assert (scene[1].broken, scene.asked) == (True, None)


def test_a_broken_human_rallies_on_a_six_and_acts():
    scene = Scene(marine("h1", broken=True, stress=3)).turn(1, "6")
    assert (scene[1].lost, scene[1].stress, scene[1].wounded) == (0, 0, True)
    assert {"move", "overwatch"} <= scene.kinds


@pytest.mark.parametrize(("die", "dead"), [("1", True), ("6", False)])
def test_more_damage_while_broken(die, dead):
    assert hurt(Scene(trucker("h1", broken=True)), 1, die).dead(1) == dead


def test_first_aid_rallies_the_broken():
    scene = Scene(trucker("h1"), marine("h1", broken=True, stress=2, touching=[1])).turn(1)
    scene.do("first-aid", pool(4, 1))
    assert (scene[2].broken, scene[2].lost, scene[2].stress, scene[2].wounded) == (
        False,
        0,
        0,
        True,
    )


@pytest.mark.parametrize(
    "others",
    [
        [marine("h1", lost=3, touching=[1])],
        [marine("h1", broken=True)],
        [marine("h1", broken=True, touching=[1]), drone("h1", touching=[2])],
        [marine("h1", "synthetic", broken=True, touching=[1])],
    ],
    ids=["not broken", "not adjacent", "an enemy adjacent", "a synthetic"],
)
def test_first_aid_is_not_possible(others):
    assert "first-aid" not in Scene(trucker("h1"), *others).turn(1).kinds


def test_health_is_recovered_only_in_stealth_and_not_by_synthetics():
    assert Scene(marine("h1", lost=2), mode="stealth").turn(1).do("recover")[1].lost == 1
    beast = drone("h1", lost=2, hidden=False, ping=True)
    assert Scene(beast, mode="stealth").turn(1).do("recover")[1].lost == 1
    assert "recover" not in Scene(marine("h1", lost=2)).turn(1).kinds
    assert "recover" not in Scene(marine("h1", "synthetic", lost=2), mode="stealth").turn(1).kinds


def test_a_synthetic_is_destroyed_on_a_one_or_else_waits_for_repair():
    assert hurt(Scene(trucker("h1", "synthetic")), 7, "1").dead(1)
    scene = hurt(Scene(trucker("h1", "synthetic"), trucker("h1", touching=[1])), 7, "6")
    assert hurt(scene, 1).turn(1)[1].broken
    scene.turn(2).do("repair", pool(7, 1))
    assert (scene[1].broken, scene[1].lost, scene[1].wounded) == (False, 0, False)


def test_an_upright_synthetic_is_repaired_unless_an_enemy_is_adjacent():
    cast = trucker("h1"), trucker("h1", "synthetic", lost=3, touching=[1])
    assert Scene(*cast).turn(1).do("repair", pool(7, 1))[2].lost == 0
    assert "repair" not in Scene(*cast, drone("h1", touching=[2])).turn(1).kinds


@pytest.mark.parametrize("mode", ["stealth", "combat"])
def test_a_whole_round_of_rest_removes_all_stress(mode):
    scene = Scene(marine("h1", stress=4), mode=mode).turn(1).do("calm-down")
    assert (scene[1].stress, scene.asked) == (0, None)


def test_there_is_no_rest_after_moving_or_with_an_enemy_in_the_zone():
    assert "calm-down" not in Scene(marine("h1", stress=4)).turn(1).do("move", zone="h2").kinds
    assert "calm-down" not in Scene(marine("h1", stress=4), drone("h1")).turn(1).kinds


@pytest.mark.parametrize("mover", [drone, false_ping])
def test_a_ping_that_stops_next_door_stresses_upright_humans(mover):
    cast = marine("lab"), marine("lab", "synthetic"), marine("lab", broken=True), marine("store")
    scene = Scene(mover("h3"), *cast, drone("attic"), mode="stealth").turn(1)
    scene.do("move", zone="h2").do("move", zone="h1")
    assert [scene[n].stress for n in (2, 3, 4, 5)] == [1, 0, 0, 0]


def test_no_stress_comes_through_a_seal_from_passing_by_or_from_ones_own_move():
    scene = Scene(drone("h2"), marine("lab"))
    scene.state.doors[LAB_DOOR] = Door("sealed")
    assert scene.turn(1).do("move", zone="h1").do("finish")[2].stress == 0
    scene = Scene(drone("h2"), marine("lab"), mode="stealth").turn(1)
    assert scene.do("move", zone="h1").do("move", zone="h2")[2].stress == 0
    assert Scene(marine("store"), drone("h1")).turn(1).do("move", zone="lab")[1].stress == 0


@pytest.mark.parametrize(
    ("total", "stress", "terrified", "zone"),
    [
        (5, 4, False, "yard"),
        (6, 5, False, "yard"),
        (7, 5, False, "yard"),
        (8, 4, True, "yard"),
        (9, 4, True, "yard"),
        (10, 4, True, "passage"),
    ],
)
def test_the_panic_table(total, stress, terrified, zone):
    scene = Scene(marine("yard", stress=4, overwatch=True), drone("yard"))
    me = scene.run(PanicRoll("1", "2"), str(total - 4))[1]
    assert (me.stress, me.terrified, me.zone, me.overwatch) == (stress, terrified, zone, total == 5)


def test_the_player_chooses_where_to_flee_and_one_who_cannot_is_only_terrified():
    scene = Scene(marine("h2", stress=9), drone("h2")).run(PanicRoll("1", "2"), "1")
    assert {flee.zone for flee in scene.offers("flee")} == {"h1", "h3", "passage"}
    cornered = Scene(marine("attic", stress=9), drone("attic", door="attic:loft"))
    assert cornered.run(PanicRoll("1", "2"), "1")[1].zone == "attic"
    assert cornered[1].terrified


def test_terror_costs_one_activation():
    scene = Scene(marine("h1", terrified=True)).turn(1)
    assert (scene[1].terrified, scene.asked) == (False, None)


@pytest.mark.parametrize(
    "calm", [marine("h1", "synthetic"), marine("h1", broken=True), drone("h1")]
)
def test_only_upright_humans_roll_for_panic(calm):
    assert Scene(calm).run(PanicRoll("1", "2")).table.events == []


def test_acid_splashes_each_who_is_adjacent_and_the_apesuit_resists_it():
    near = [kind("h1", touching=[1]) for kind in (trucker, marine, commando)]
    scene = hurt(Scene(drone("h1"), *near, trucker("h1")), 4, pool(8 + 2, 3) * 3)
    assert [scene[n].lost for n in (2, 3, 4, 5)] == [3, 2, 1, 0]


@pytest.mark.parametrize("small", [facehugger, chestburster])
def test_acid_counts_damage_only_up_to_health(small):
    scene = hurt(Scene(small("h1"), trucker("h1", touching=[1])), 9, pool(4 + 2, 1))
    assert (scene.dead(1), scene[2].lost) == (True, 1)


def test_neither_fire_nor_a_stopped_blow_splashes():
    scene = Scene(drone("h1"), trucker("h1", touching=[1]))
    assert hurt(hurt(scene, 2), 4, fire=True)[2].lost == 0


@pytest.mark.parametrize("small", [facehugger, chestburster])
def test_small_xenomorphs_die_at_zero_health(small):
    assert hurt(Scene(small("h1")), 2, fire=True).dead(1)


def felled(dice, human="h2"):
    return hurt(Scene(drone("h2"), trucker(human)), 9, dice)


def test_rise_again_attacks_out_of_turn():
    scene = felled("1" + "5" + pool(10, 1))
    assert (scene[1].lost, scene[1].activated, scene[2].lost) == (6, False, 2)


def test_rise_again_moves_twice_with_nobody_near():
    scene = felled("1", human="h5").do("move", zone="h3").do("move", zone="h4")
    assert (scene[1].zone, scene[2].stress, scene.asked) == ("h4", 1, None)


def test_a_wounded_xenomorph_is_slower_and_may_perish_each_turn():
    scene = felled("2")
    assert (scene[1].lost, scene[1].wounded) == (6, True)
    assert scene.turn(1, "2").state.active.actions == 1
    assert hurt(scene, 9, "2").turn(1, "6").state.active.actions == 1
    assert scene.turn(1, "1").dead(1)


def test_desperate_escape_flees_two_zones_from_the_threat():
    scene = felled("3", human="h1")
    assert scene.ways == {"h3", "passage"}
    me = scene.do("move", zone="h3")[1]
    assert (me.zone, me.wounded, me.lost, me.activated) == ("h4", True, 6, False)


def test_last_breath_attacks_and_then_dies():
    scene = felled("4" + "5" + pool(10, 1))
    assert (scene.dead(1), scene[2].lost) == (True, 2)
    assert felled("4", human="h1").dead(1)


@pytest.mark.parametrize("die", "56")
def test_torn_apart(die):
    scene = felled(die)
    assert scene.state.casualties == (Casualty("xenomorphs", "", "drone", 1, "humans", "ref-2"),)
