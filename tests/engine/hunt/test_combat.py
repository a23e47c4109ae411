"""§4, §6: modifiers, Power Shots, fumbles, acid and the special attacks."""

import pytest

from engine.hunt.rules.attacks import (
    BurningInferno,
    Fight,
    LaunchGrenade,
    Paroxysm,
    PointBlankShot,
    RapidFire,
    Shoot,
    ShotgunBlast,
    ThrowDisc,
)
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.postures import Aim
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.wounds import Suffer
from tests.engine.hunt.scene import Scene

DISC = ("smart-disc", "thrown-smart-disc")


@pytest.mark.parametrize(
    ("tile", "model", "value"),
    [
        ("x", "infant-warrior", 8),
        ("x", "colonial-marine", 12),
        ("o", "colonial-marine", 10),
        ("o", "sentry-gun", 12),
        ("o", "infant-warrior", 12),
        ("A", "colonial-marine", 12),
    ],
)
def test_terrain(tile, model, value):
    game = Scene(f"o-o-{tile}")
    warrior = game.put("predator-warrior", "A1", arms=["wrist-dart"])
    game.act(Shoot(warrior, "wrist-dart", game.put(model, "C1")), 19)
    assert game.values("rs") == [value]


@pytest.mark.parametrize(("fights", "value"), [("D1", 0), ("B1", 8), ("B1 C1", 6), ("A1", 8)])
def test_shooting_into_through_and_out_of_fights(fights, value):
    game = Scene("o-o-o-x")
    marine, alien = game.put("colonial-marine", "A1"), game.put("infant-warrior", "D1")
    for tile in fights.split():
        game.put("stalker", tile)
        game.put("colonial-marine", tile)
    game.act(Shoot(marine, "pulse-rifle", alien), 19)
    assert game.values("rs") == [value]


def test_aim_helps_only_the_first_die():
    game = Scene("o-o-x")
    lynn, alien = game.put("lynn", "A1"), game.put("infant-warrior", "C1")
    game.act(Aim(lynn))
    game.do(Shoot(lynn, "rapid-fire-pistol", alien), 19, 19)
    assert game.values("rs") == [14, 10]


def test_rapid_fire_adds_a_die_at_minus_four():
    game = Scene("o-o-A")
    marine = game.put("colonial-marine", "A1")
    game.act(RapidFire(marine, "pulse-rifle", game.put("royal-guard", "C1")), 11, 11)
    assert game.values("rs") == [10, 10]


def test_a_power_shot_skips_armour_and_heal_but_not_dodge():
    game = Scene("o-A")
    warrior, lynn = game.put("predator-warrior", "A1", arms=["wrist-dart"]), game.put("lynn", "B1")
    game.put("marine-medic", "B1")
    game.act(Shoot(warrior, "wrist-dart", lynn), 1, 5)
    assert game.unhurt(lynn)
    game.act(Shoot(warrior, "wrist-dart", lynn), 1, 6)
    assert game[lynn].lost == 1


def test_a_natural_twenty_fails_any_armour_and_is_no_fumble():
    game = Scene("o-A")
    sergeant, guard = game.put("marine-sergeant", "A1"), game.put("royal-guard", "B1")
    game.act(ShotgunBlast(sergeant, "shotgun", ("B1",)), 2, 20, 7)
    assert (game[guard].lost, game[guard].activated) == (1, False)


@pytest.mark.parametrize(("model", "lost"), [("royal-guard", 2), ("queen", 1)])
def test_a_grenade_costs_two_wounds_unless_the_target_is_resilient(model, lost):
    game = Scene("o-o-A")
    marine, alien = game.put("colonial-marine", "A1"), game.put(model, "C1")
    game.act(LaunchGrenade(marine, "grenade-launcher", alien), 2, 19, *[7] * lost)
    assert (game[alien].lost, game[marine].activated) == (lost, True)


def test_hot_plasma_makes_a_passed_save_be_rolled_again():
    game = Scene("o-A")
    elder = game.put("hunter-elder", "A1", arms=["plasma-cannon"])
    dutch = game.put("dutch", "B1")
    game.act(Shoot(elder, "plasma-cannon", dutch), 2, 12, 13)
    assert (game.values("armour"), game[dutch].lost) == ([12, 12], 1)


def test_flames_burn_friends_on_the_target_tile_and_spare_the_tile_between():
    game = Scene("o-o-o")
    loader, between = game.put("power-loader", "A1"), game.put("stalker", "B1")
    friend, alien = game.put("commando", "C1"), game.put("stalker", "C1")
    game.act(BurningInferno(loader, "flamethrower", ("C1",)), 19, 2)
    assert game.dead(friend)
    assert game.unhurt(between, alien)
    assert game.state.casualties[0].by_seat is None


def test_ping_reaches_through_a_door_and_into_a_vent_but_flames_cross_neither():
    game = Scene("o#o-v-o\n  #\n  o")
    medic = game.put("marine-medic", "B1")
    for tile in ("C1", "D1", "B2"):
        game.put("facehugger", tile)
    assert game.options_of(medic, BurningInferno) == []
    game.put("marine-tracker", "A1")
    assert [burn.path for burn in game.options_of(medic, BurningInferno)] == [("C1",)]


def test_a_shotgun_rolls_for_four_models_of_a_tile_at_most_and_its_player_picks():
    game = Scene("o-A")
    sergeant, aliens = game.put("marine-sergeant", "A1"), game.crowd("infant-warrior", "B1", 5)
    game.state.change(aliens[0], activated=True)
    game.act(ShotgunBlast(sergeant, "shotgun", ("B1",)))
    for left in (5, 4, 3, 2):
        assert [die.target for die in game.offered(AimDie)] == aliens[:left]
        game.do(game.offered(AimDie)[-1], 19)
    assert len(game.values("rs")) == 4


def test_point_blank_shot_is_a_cc_test_at_st_12_and_rules_out_shotgun():
    game = Scene("o-A-o")
    sergeant, aliens = game.put("marine-sergeant", "B1"), game.crowd("infant-warrior", "B1", 3)
    game.put("stalker", "C1")
    game.act(PointBlankShot(sergeant, "shotgun", aliens[0]), 14, 11, 15, 15)
    assert (game.values("cc"), game.values("armour")) == ([14] * 3, [11])
    assert "Point Blank" in game.why_not("Shotgun!")


def test_a_smart_disc_needs_no_sight_and_wounds_a_model_once():
    game = Scene("o-o\n  |\n  A")
    warrior = game.put("predator-warrior", "A1", arms=DISC)
    guard = game.put("royal-guard", "B2", hidden=True)
    game.act(ThrowDisc(warrior, "thrown-smart-disc", ("B1", "B2")), 2, 19, 7)
    assert (game[guard].lost, game[guard].revealed, len(game.values("rs"))) == (1, True, 1)


def test_paroxysm_uses_the_claws_and_then_the_tail():
    game = Scene("A")
    alien, dutch = game.put("infant-warrior", "A1"), game.put("marine-captain", "A1")
    game.act(Paroxysm(alien, "tail-strike", dutch), *[2] * 6)
    assert game.values("armour") == [15, 15, 14]


def test_acid_marks_the_tile_and_hits_whom_the_alien_player_picks():
    game = Scene("o-A")
    marine, guard = game.put("colonial-marine", "A1"), game.put("royal-guard", "B1")
    dutch, hunter = game.put("dutch", "B1"), game.put("predator-hunter", "B1")
    game.act(Shoot(marine, "pulse-rifle", guard), 1, 6)
    assert (game.asked, game.offered(Suffer)) == ("aliens", [Suffer(dutch), Suffer(hunter)])
    game.do(Suffer(hunter), 16)
    assert (game.state.acid, game[hunter].lost) == ({"B1": 1}, 1)


@pytest.mark.parametrize(("acid", "company", "after"), [(2, 0, 2), (0, 1, 0)])
def test_a_tile_takes_two_acid_tokens_and_none_when_it_is_full(acid, company, after):
    game = Scene("o-o")
    marine, guard = game.put("colonial-marine", "A1"), game.put("royal-guard", "B1")
    game.crowd("royal-guard", "B1", company)
    game.state.acid["B1"] = acid
    game.act(Shoot(marine, "pulse-rifle", guard), 1, 1)
    assert game.state.acid["B1"] == after


@pytest.mark.parametrize(
    ("host", "hatched"),
    [
        ("commando", "infant-warrior"),
        ("dutch", "alien-warrior"),
        ("power-loader", "alien-warrior"),
        ("hellhound", "stalker"),
        ("predator-hunter", "predalien"),
    ],
)
def test_what_a_facehug_hatches(host, hatched):
    game = Scene("A#x")
    hugger, victim = game.put("facehugger", "A1"), game.put(host, "A1")
    game.state.change(victim, lost=game.state.kit(victim).stats.wounds - 1)
    game.act(Fight(hugger, "facehug", victim), 1, *[20] * (host == "hellhound"))
    game.do(Nest("B1"))
    [new] = game.state.on("B1")
    kit = game.state.kit(new.id)
    assert (kit.model, kit.stats.wounds - new.lost) == (hatched, 1)
    assert game.state.casualties[1].by_seat is None, "the spent Facehugger credits no one"


def test_a_sentry_gun_passes_the_con_test_of_a_facehug():
    game = Scene("A#o")
    hugger, gun = game.put("facehugger", "A1"), game.put("sentry-gun", "A1")
    game.put("dutch", "B1")
    game.act(Fight(hugger, "facehug", gun), 2)
    assert game.unhurt(gun, hugger)


@pytest.mark.parametrize(("con", "nests"), [(9, 0), (10, 1)])
def test_egg_injection_hatches_on_a_failed_con_test(con, nests):
    game = Scene("A#x#o")
    predalien, marine = game.put("predalien", "A1"), game.put("colonial-marine", "A1")
    game.put("dutch", "C1")
    game.act(Fight(predalien, "predalien-claws", marine), 1, con)
    assert len(game.offered(Nest)) == nests


def test_the_limit_on_spare_models_stops_a_hatching():
    game = Scene("A#x#o", spawn_limit=1)
    predalien, marines = (
        game.put("predalien", "A1"),
        game.crowd("dutch", "A1", 2, flags={"lost": 3}),
    )
    game.put("dutch", "C1")
    game.act(Fight(predalien, "predalien-claws", marines[0]), 1, 19)
    game.do(Nest("B1"), 1, 19)
    assert game.dead(*marines)
    assert len(game.state.on("B1")) == 1
