import pytest

from engine.core.errors import IllegalAction
from engine.skirmish.rules.movement import Move
from engine.skirmish.rules.space import adjacent, range_to, sees
from engine.skirmish.state import Door
from tests.engine.skirmish.scene import (
    HATCH,
    LAB_DOOR,
    WIDE_DOOR,
    Scene,
    drone,
    facehugger,
    marine,
    pool,
    trucker,
)


def sight(*cast):
    """Whether the first sees the last."""
    scene = Scene(*cast)
    return sees(scene.state, scene[1], scene[len(cast)])


def sealed(*cast, **settings):
    scene = Scene(*cast, **settings)
    scene.state.doors[LAB_DOOR] = Door("sealed")
    return scene


@pytest.mark.parametrize(
    ("zone", "band"),
    [("h1", "short"), ("h2", "medium"), ("h3", "long"), ("h5", "long"), ("h6", "extreme")],
)
def test_range_bands(zone, band):
    scene = Scene(marine("h1"), drone(zone))
    assert range_to(scene.state, scene[1], scene[2]) == band


def test_sight_runs_through_open_borders_only_in_a_straight_line():
    assert sight(marine("h1"), drone("h4"))
    assert sight(marine("h2"), drone("yard"))
    assert not sight(marine("h1"), drone("passage"))
    assert not sight(marine("lab"), drone("loft"))


def test_a_door_blocks_sight_unless_one_stands_at_it():
    assert not sight(marine("lab"), drone("h1"))
    assert sight(marine("lab", door=LAB_DOOR), drone("h1"))
    assert sight(marine("lab"), drone("h1", door=LAB_DOOR))
    assert not sight(marine("lab", door=LAB_DOOR), drone("h2"))


def test_a_seal_blocks_sight_and_contact():
    scene = sealed(marine("lab", door=LAB_DOOR), drone("h1", door=LAB_DOOR))
    assert not sees(scene.state, scene[1], scene[2])


def test_blocking_enemies_block_sight_and_friends_do_not():
    assert not sight(marine("h2"), drone("passage"), drone("yard"))
    assert not sight(marine("passage"), drone("passage"), drone("passage"))
    assert not sight(marine("lab", door=LAB_DOOR), drone("h1", door=LAB_DOOR), drone("h1"))
    assert sight(marine("h2"), marine("passage"), drone("yard"))


def test_in_a_crawlspace_friends_block_sight_unless_broken():
    assert not sight(marine("duct"), marine("duct"), drone("duct"))
    assert sight(marine("duct"), marine("duct", broken=True), drone("duct"))


def test_doors_hatches_and_stairs_each_take_one_move():
    assert Scene(marine("lab")).turn(1).ways == {"h1", "store", "loft"}
    scene = Scene(marine("lab")).turn(1).do("move", zone="h1").do("move", zone="duct")
    assert (scene[1].zone, scene.asked) == ("duct", None)


def test_a_move_and_an_action_come_in_either_order():
    scene = Scene(marine("lab", door=LAB_DOOR)).turn(1).do("seal", pool(5, 1))
    assert scene.kinds == {"move", "take-doorway", "step-back", "finish"}
    assert scene.do("move", zone="store").asked is None
    assert "seal" in Scene(marine("lab")).turn(1).do("take-doorway", door=LAB_DOOR).kinds


def test_moving_between_short_and_adjacent():
    scene = Scene(marine("h1"), drone("h1")).turn(1).do("approach", target=2)
    assert adjacent(scene.state, scene[1], scene[2])
    scene.do("step-back")
    assert not adjacent(scene.state, scene[1], scene[2])


def test_an_enemy_blocks_a_doorway_and_a_friend_does_not():
    assert "h1" in Scene(marine("lab"), marine("lab", door=LAB_DOOR)).turn(1).ways
    scene = Scene(marine("lab"), drone("h1", door=LAB_DOOR)).turn(1)
    with pytest.raises(IllegalAction, match="Someone blocks that door"):
        scene.table.act("humans", Move("1", "h1"))


def test_a_wide_doorway_takes_two_to_block():
    guard = drone("store", door=WIDE_DOOR)
    assert "store" in Scene(marine("lab"), guard).turn(1).ways
    assert "store" not in Scene(marine("lab"), guard, guard).turn(1).ways


def test_an_enemy_blocks_a_narrow_zone():
    scene = Scene(marine("h2"), drone("passage")).turn(1).do("move", zone="passage")
    assert scene.ways == {"h2"}
    scene = Scene(marine("h2"), marine("passage")).turn(1).do("move", zone="passage")
    assert scene.ways == {"h2", "yard"}


def test_nobody_passes_even_a_friend_in_a_crawlspace():
    assert Scene(marine("duct"), marine("duct")).turn(1).ways == {"h1"}
    assert "duct" not in Scene(marine("h1"), marine("duct", door=HATCH)).turn(1).ways


def test_a_small_space_forces_contact_and_then_is_full():
    scene = (
        Scene(marine("store"), drone("closet"), marine("store")).turn(1).do("move", zone="closet")
    )
    assert adjacent(scene.state, scene[1], scene[2])
    assert "step-back" not in scene.kinds
    assert "closet" not in scene.turn(3).ways


def test_the_broken_take_no_room():
    fallen = marine("closet", broken=True)
    scene = Scene(marine("store"), fallen, fallen).turn(1).do("move", zone="closet")
    assert scene[1].touching == ()


def test_a_sealed_door_stops_movement():
    with pytest.raises(IllegalAction, match="That door is sealed"):
        sealed(marine("lab")).turn(1).table.act("humans", Move("1", "h1"))


def test_an_access_point_is_sealed_like_a_door():
    assert "duct" not in Scene(trucker("h1", door=HATCH)).turn(1).do("seal", pool(7, 1)).ways


def test_heavy_machinery_breaches_for_good():
    scene = sealed(trucker("lab", door=LAB_DOOR)).turn(1).do("breach", pool(7, 1))
    assert "h1" in scene.ways
    assert "seal" not in scene.turn(1).kinds


def test_a_door_is_attacked_with_two_more_dice_and_breaks_at_ten():
    scene = sealed(trucker("lab", "fire-axe", door=LAB_DOOR))
    scene.turn(1).do("batter", pool(7, 7), weapon="fire-axe")
    scene.turn(1).do("batter", pool(7, 1), weapon="unarmed")
    assert scene.state.doors[LAB_DOOR] == Door("sealed", 9)
    scene.turn(1).do("batter", pool(7, 1), weapon="unarmed")
    assert scene.state.doors[LAB_DOOR].status == "breached"


def test_a_breach_in_stealth_puts_two_in_contact_and_calls_for_detection():
    scene = sealed(trucker("lab", door=LAB_DOOR), drone("h1", door=LAB_DOOR), mode="stealth")
    scene.turn(1).do("breach", pool(7, 1) + pool(3) + pool(8))
    assert adjacent(scene.state, scene[1], scene[2])
    assert scene.state.mode == "combat"


@pytest.mark.parametrize("mode", ["stealth", "combat"])
def test_a_drone_bites_through_doors_and_small_xenomorphs_cannot(mode):
    scene = sealed(drone("lab", door=LAB_DOOR), mode=mode).turn(1).do("bite", pool(11, 3))
    assert scene.state.doors[LAB_DOOR].damage == 4
    assert "bite" not in sealed(facehugger("lab", door=LAB_DOOR), mode=mode).turn(1).kinds


def test_xenomorphs_do_not_seal():
    assert "seal" not in Scene(drone("lab", door=LAB_DOOR)).turn(1).kinds


def test_dragging_the_broken_is_one_action():
    scene = Scene(marine("lab"), marine("lab", broken=True)).turn(1).do("drag", zone="store")
    assert (scene[1].zone, scene[2].zone) == ("store", "store")
    assert "drag" not in scene.kinds
    assert "move" in scene.kinds


def test_gear_is_given_across_a_zone_and_a_rifle_takes_its_launcher():
    scene = Scene(marine("lab"), trucker("lab")).turn(1).do("give", gear="pulse-rifle")
    assert scene[1].gear == ("m3-armor",)
    assert scene[2].gear == ("blunt-instrument", "pulse-rifle", "grenade-launcher")
