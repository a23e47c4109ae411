import pytest

from engine.skirmish.rules.damage import Blow, Hurt
from engine.skirmish.rules.space import adjacent
from tests.engine.skirmish.scene import (
    LAB_DOOR,
    Scene,
    chestburster,
    commando,
    drone,
    facehugger,
    marine,
    pool,
    trucker,
)

FOE = {"seat": "humans-2"}
BANDS = {"A": "h1", "S": "h1", "M": "h2", "L": "h5", "E": "h6"}


def at_range(band, shooter):
    return Scene(shooter, marine(BANDS[band], touching=[1] * (band == "A"), **FOE)).turn(1)


# A Trucker has Close Combat 5 and Ranged Combat 3, and the target has armor 2.
@pytest.mark.parametrize(
    ("weapon", "dice", "damage", "armor"),
    [
        ("service-pistol", {"A": 7, "S": 5, "M": 5}, 2, 2),
        ("magnum", {"A": 4, "S": 4, "M": 4}, 3, 2),
        ("bolt-gun", {"A": 4, "S": 2}, 3, 1),
        ("pulse-rifle", {"A": 5, "S": 5, "M": 5, "L": 5}, 2, 1),
        ("grenade-launcher", {"S": 2, "M": 4, "L": 4}, 2, 2),
        ("shotgun", {"A": 7, "S": 5}, 3, 2),
        ("incinerator", {"A": 4, "S": 4}, 2, 2),
        ("hand-grenade", {"S": 3, "M": 3}, 2, 2),
        ("unarmed", {"A": 5}, 1, 2),
        ("maintenance-jack", {"A": 6}, 1, 2),
        ("blunt-instrument", {"A": 6}, 1, 2),
        ("combat-knife", {"A": 6}, 2, 2),
        ("fire-axe", {"A": 5}, 2, 1),
        ("cutting-torch", {"A": 4}, 3, 1),
    ],
)
def test_each_weapon_at_each_range(weapon, dice, damage, armor):
    for band in BANDS:
        scene = at_range(band, trucker("h1", gear=(weapon,) * (weapon != "unarmed")))
        if band in dice:
            scene.do("attack", pool(dice[band], 2), weapon=weapon)
            assert scene[2].lost == damage + 1 - armor
        else:
            assert not scene.offers("attack", weapon=weapon)


def test_the_incinerator_meets_less_armor_and_draws_no_acid():
    scene = Scene(trucker("h1", "incinerator"), drone("h1", touching=[1])).turn(1)
    scene.do("attack", pool(5 + 1 - 2, 2), weapon="incinerator")
    assert (scene[2].lost, scene[1].lost) == (3 - 1, 0)


def test_the_work_loader_adds_three_dice_and_hits_for_three():
    scene = at_range("A", trucker("h1", "work-loader")).do("attack", pool(8, 1), weapon="unarmed")
    assert scene[2].lost == 1


@pytest.mark.parametrize(("band", "dice"), [("A", 3), ("S", 3)])
def test_a_weak_spot_costs_two_dice_and_adds_to_armor_piercing(band, dice):
    scene = at_range(band, trucker("h1", "pulse-rifle"))
    assert scene.do("attack", pool(dice, 1), weapon="pulse-rifle", weak_spot=True)[2].lost == 2


def test_the_unarmored_have_no_weak_spot():
    assert not Scene(marine("h1"), trucker("h2", **FOE)).turn(1).offers("attack", weak_spot=True)


def test_aiming_adds_two_dice_in_place_of_all_movement():
    scene = at_range("M", trucker("h1", "magnum")).do("aim")
    assert scene.kinds == {"attack", "finish"}
    assert scene.do("attack", pool(6, 1)).asked is None
    assert "aim" not in at_range("M", trucker("h1", "magnum")).do("move", zone="h2").kinds


@pytest.mark.parametrize("small", [facehugger, chestburster])
def test_small_targets_are_harder_to_shoot_and_not_to_hit(small):
    assert Scene(marine("h1"), small("h1")).turn(1).odds("attack", weapon="pulse-rifle").base == 7
    near = Scene(marine("h1"), small("h1", touching=[1])).turn(1)
    assert near.odds("attack", weapon="unarmed").base == 7


def test_a_doorway_gives_cover_only_from_the_zone_beyond():
    target = drone("lab", door=LAB_DOOR)
    assert Scene(marine("h1"), target).turn(1).odds("attack", weapon="pulse-rifle").base == 7
    assert Scene(marine("lab"), target).turn(1).odds("attack", weapon="pulse-rifle").base == 9


def test_a_short_weapon_reaches_through_the_door_that_one_stands_at():
    assert Scene(trucker("lab", "shotgun", door=LAB_DOOR), drone("h1")).turn(1).offers("attack")
    assert not Scene(trucker("lab", "shotgun"), drone("h1", door=LAB_DOOR)).turn(1).offers("attack")


def test_an_ambush_adds_two_dice_once_and_ignores_minimum_range():
    scene = Scene(marine("h1"), drone("h1", touching=[1])).turn(1, ambush=True)
    assert scene.odds("attack", weapon="pulse-rifle").base == 7 + 2 + 2
    scene = Scene(marine("h1"), drone("h2")).turn(1, ambush=True)
    assert scene.do("attack", pool(11, 1), weapon="pulse-rifle").odds("fire").base == 7 + 2


@pytest.mark.parametrize(("stray", "lost"), [("33", 0), ("63", 3), ("66", 4)])
def test_a_miss_may_hit_whoever_is_adjacent_to_the_target(stray, lost):
    scene = Scene(trucker("h1", "magnum"), drone("h2"), trucker("h2", touching=[2])).turn(1)
    assert scene.do("attack", pool(4)).do("decline", stray)[3].lost == lost


def test_friendly_fire_falls_on_one_of_several_at_random():
    friend = trucker("h2", touching=[2])
    scene = Scene(trucker("h1", "magnum"), drone("h2"), friend, friend).turn(1)
    scene.do("attack", pool(4)).do("decline", "63" + "2")
    assert (scene[3].lost, scene[4].lost) == (0, 3)


def test_full_auto_gives_three_rolls_with_stress_and_aim_only_on_the_first():
    scene = Scene(marine("h1"), drone("h2"), drone("h3")).turn(1).do("aim")
    scene.do("attack", pool(11, 1), weapon="pulse-rifle", target=2)
    assert scene.odds("fire", target=3).stress == 1
    scene.do("fire", pool(9 + 1, 1), target=3).do("fire", pool(9 + 2, 1), target=2)
    assert (scene[1].stress, scene[2].lost, scene[3].lost, scene.asked) == (2, 2, 1, None)


def test_a_miss_or_a_push_ends_the_burst():
    def missed():
        return Scene(marine("h1"), drone("h2")).turn(1).do("attack", pool(9), weapon="pulse-rifle")

    assert "fire" not in missed().do("decline").kinds
    assert "fire" not in missed().do("push", pool(10, 1)).kinds


def test_an_explosion_hurts_everyone_in_the_zone_and_is_used_up():
    scene = Scene(marine("h1"), drone("h3"), trucker("h3"), trucker("h2")).turn(1)
    scene.do("attack", pool(8, 2), weapon="grenade-launcher")
    assert [scene[n].lost for n in (2, 3, 4)] == [1, 3, 0]
    assert scene[1].gear == ("m3-armor", "pulse-rifle")


def test_an_explosive_that_misses_hurts_nobody():
    scene = Scene(trucker("h1", "hand-grenade"), drone("h2"), trucker("h2", touching=[2])).turn(1)
    scene.do("attack", pool(3)).do("decline")
    assert (scene[3].lost, scene[1].gear) == (0, ("blunt-instrument",))


def test_passing_uses_no_weapon_dice_and_does_no_damage():
    scene = Scene(trucker("passage", "combat-knife"), drone("passage", touching=[1])).turn(1)
    scene.do("pass", pool(5, 3))
    assert (scene.ways, scene[2].lost) == ({"yard"}, 0)


@pytest.mark.parametrize(
    "cast",
    [
        (trucker("lab", door=LAB_DOOR), drone("h1", door=LAB_DOOR)),
        (trucker("lab"), drone("lab", door=LAB_DOOR, touching=[1])),
    ],
)
def test_passing_one_who_blocks_a_doorway_leads_through_it(cast):
    scene = Scene(*cast).turn(1).do("pass", pool(5, 1))
    assert scene[1].zone == "h1"
    assert adjacent(scene.state, scene[1], scene[2])


def test_one_who_blocks_nothing_cannot_be_passed():
    assert "pass" not in Scene(trucker("h1"), drone("h1", touching=[1])).turn(1).kinds


@pytest.mark.parametrize(("through", "zone"), [("", "lab"), ("h1", "h1")])
def test_a_shove_pushes_away_or_through_the_door(through, zone):
    scene = Scene(trucker("lab"), drone("lab", door=LAB_DOOR, touching=[1])).turn(1)
    scene.do("shove", pool(5, 1), zone=through)
    assert (scene[2].zone, scene[2].door, scene[2].touching, scene[2].lost) == (zone, "", (), 0)


def caught(**fields):
    scene = Scene(commando("h2"), drone("h2", touching=[1], **fields))
    return scene.turn(1).do("catch", pool(7, 2))


def test_a_captor_only_moves_once_and_its_captive_comes_along():
    scene = caught().turn(1)
    assert scene.kinds == {"move", "release", "finish"}
    scene.do("move", zone="h3")
    assert (scene[2].zone, scene[2].lost) == ("h3", 0)
    assert scene.kinds == {"release", "finish"}
    assert not scene.do("release")[2].caught_by


def test_a_captive_rolls_a_stress_die_for_each_point_of_speed():
    scene = caught().turn(2)
    assert scene.kinds == {"struggle", "finish"}
    assert scene.do("struggle", "62")[2].caught_by == "1"
    assert caught(wounded=True).turn(2, "3").do("struggle", "2")[2].caught_by == "1"


def test_a_captive_that_breaks_loose_attacks_at_once():
    scene = caught().turn(2).do("struggle", "31" + "5" + pool(10, 1))
    assert (scene[2].caught_by, scene[1].lost, scene.asked) == ("", 2, None)


def test_a_captor_who_is_broken_lets_go():
    assert not caught().run(Hurt("1", Blow(9, "2")))[2].caught_by


def test_only_a_catch_pole_catches():
    assert "catch" not in Scene(marine("h2"), drone("h2", touching=[1])).turn(1).kinds
