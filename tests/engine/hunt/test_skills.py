"""§7 and the level bonuses of §9.12."""

import pytest

from engine.hunt.rules.attacks import BurningInferno, Fight, Shoot, SpitAcid
from engine.hunt.rules.modifiers import cc_check, dodge_check, heal_check, rs_check
from engine.hunt.rules.movement import Move
from engine.hunt.rules.postures import Pass, Rage, TreatWound
from engine.hunt.rules.testing import Reroll
from engine.hunt.rules.wounds import Suffer
from tests.engine.hunt.scene import Scene


def test_guided_fire_rolls_a_miss_again_even_a_twenty_and_only_once():
    game = Scene("o-A")
    gunner, guard = game.put("marine-smartgunner", "A1"), game.put("royal-guard", "B1")
    game.act(Shoot(gunner, "smartgun", guard), 20, 2, 2, 19, 19, 2, 2)
    assert (len(game.values("armour")), game.state.active.points) == (2, 1)


def test_a_seat_that_wants_every_window_is_asked_about_guided_fire():
    game = Scene("o-A")
    gunner, guard = game.put("marine-smartgunner", "A1"), game.put("royal-guard", "B1")
    game.side("marines").prompts = "every"
    game.act(Shoot(gunner, "smartgun", guard), 19)
    assert game.offered(Reroll)


@pytest.mark.parametrize(("model", "value"), [("stalker", 5), ("lynn", 5), ("facehugger", 10)])
def test_dodge(model, value):
    game = Scene("o")
    assert dodge_check(game.state, game[game.put(model, "A1")]).value == value


def test_a_medic_heals_friends_on_its_own_and_adjacent_tiles():
    game = Scene("o#o-o-o")
    medic = game.put("marine-medic", "B1")
    others = [game.put("colonial-marine", tile) for tile in ("A1", "C1", "D1")]
    gun = game.put("sentry-gun", "B1")
    checks = [heal_check(game.state, game[id]) for id in (medic, *others, gun)]
    assert [check and check.value for check in checks] == [4, None, 4, None, None]
    game.act(Fight(game.put("stalker", "C1"), "stalker-claws", others[1]), 2, 19, 4)
    assert game.unhurt(others[1])


def test_team_tactics_passes_a_wound_to_a_squad_mate_on_the_tile():
    game = Scene("A-o")
    gunner, sergeant = game.put("marine-smartgunner", "A1"), game.put("marine-sergeant", "A1")
    game.put("commando", "A1", squad="other")
    game.put("colonial-marine", "B1")
    game.act(Fight(game.put("stalker", "A1"), "stalker-claws", gunner), 1)
    assert (game.asked, game.offered(Suffer)) == ("marines", [Suffer(gunner), Suffer(sergeant)])
    game.do(Suffer(sergeant))
    assert (game[gunner].lost, game[sergeant].lost) == (0, 1)


def test_royal_pheromones_reach_two_tiles_do_not_stack_and_need_another_model():
    game = Scene("A-o-o-o")
    queen = game.put("queen", "A1")
    assert cc_check(game.state, game[queen]).value == 18
    game.put("royal-guard", "A1")
    near, far = game.put("stalker", "C1"), game.put("stalker", "D1")
    assert [cc_check(game.state, game[id]).value for id in (queen, near, far)] == [20, 12, 10]


def test_charge_gives_two_after_a_move():
    game = Scene("o-A")
    hound, alien = game.put("hellhound", "A1"), game.put("royal-guard", "B1")
    game.act(Move(hound, ("B1",)))
    game.do(Fight(hound, "bite", alien), 19, 19)
    game.act(Fight(hound, "bite", alien), 19, 19)
    assert game.values("cc") == [15, 15, 13, 13]


def test_pack_hunt_gives_one_for_each_other_youngblood_within_a_tile():
    game = Scene("o-o-o-A")
    one, *_ = [game.put("blade-youngblood", tile) for tile in ("A1", "A1", "B1", "C1")]
    target = game[game.put("stalker", "D1")]
    assert cc_check(game.state, game[one]).value == 17
    assert rs_check(game.state, game[one], target, ()).value == 13


def test_rage_adds_strength_and_rerolls_and_costs_a_wound():
    game = Scene("A")
    berserker, dutch = game.put("predator-berserker", "A1"), game.put("crusher", "A1")
    game.act(Rage(berserker))
    game.do(Fight(berserker, "twin-feral-blades", dutch), 18, 2, 2, *[18, 18] * 4)
    game.do(Pass(berserker))
    assert (game.values("armour"), game[berserker].lost) == ([8], 1)


def test_rage_comes_before_any_action():
    game = Scene("A-o#o")
    berserker = game.put("predator-berserker", "A1")
    game.act(Move(berserker, ("B1",)))
    assert "before any action" in game.why_not("Rage!")


def test_self_destruct_hits_its_own_tile_at_15_and_the_next_at_11():
    game = Scene("o-A-o#o")
    elder = game.put("warrior-elder", "B1", skills=["self-destruct"], flags={"lost": 3})
    alien, friend = game.put("infant-warrior", "B1"), game.put("predator-hunter", "C1")
    game.put("stalker", "D1")
    game.act(Fight(alien, "infant-claws", elder), 1, 5, 9, 7, 15)
    assert game.values("armour") == [8, 14]
    assert (game.state.casualties[1].by_ref, game[friend].lost) == ("predators/warrior-elder", 1)


def test_field_wound_treatment_works_on_ten_and_once_a_game():
    game = Scene("o")
    hunter = game.put("predator-hunter", "A1", flags={"lost": 2})
    game.act(TreatWound(hunter), 11)
    game.act(TreatWound(hunter), 10)
    assert (game[hunter].lost, game.options_of(hunter, TreatWound)) == (1, [])


@pytest.mark.parametrize(("bonus", "values"), [("CC", (13, 14)), ("RS", (12, 15))])
def test_level_2_gives_one_to_the_chosen_skill(bonus, values):
    game = Scene("o-A")
    marine = game[game.put("colonial-marine", "A1", level=2, bonus=bonus)]
    shot = rs_check(game.state, marine, game[game.put("stalker", "B1")], ())
    assert (cc_check(game.state, marine).value, shot.value) == values


def test_level_3_gives_a_squad_one_reroll_a_turn_and_never_of_a_twenty():
    game = Scene("o-A")
    one, two = game.crowd("colonial-marine", "A1", 2, level=3)
    guard = game.put("royal-guard", "B1")
    game.act(Shoot(one, "pulse-rifle", guard), 20)
    assert not game.offered(Reroll)
    game.act(Shoot(one, "pulse-rifle", guard), 19)
    game.decline()
    game.act(Shoot(one, "pulse-rifle", guard), 19)
    game.do(Reroll(), 2, 2)
    game.act(Shoot(two, "pulse-rifle", guard), 19)
    assert not game.offered(Reroll)


def test_level_3_may_reroll_a_save():
    game = Scene("o-A")
    marine, alien = game.put("colonial-marine", "A1"), game.put("infant-warrior", "B1", level=3)
    game.act(Shoot(marine, "pulse-rifle", alien), 2, 19)
    assert game.asked == "aliens"
    game.do(Reroll(), 11)
    assert game.unhurt(alien)


@pytest.mark.parametrize(
    ("model", "value"), [("stalker", 4), ("royal-guard", 5), ("crusher", 6), ("marine-medic", 5)]
)
def test_level_4_heals_by_base_size_and_improves_a_medics_heal(model, value):
    game = Scene("A")
    assert heal_check(game.state, game[game.put(model, "A1", level=4)]).value == value


def test_team_tactics_cannot_make_a_hit_on_the_whole_tile_vanish():
    game = Scene("o-A#o")
    warrior, (one, two) = game.put("alien-warrior", "A1"), game.crowd("commando", "B1", 2)
    game.put("dutch", "C1")
    game.act(SpitAcid(warrior, "acid-spit", ("B1",)), 1)
    game.do(Suffer(two), 1)
    assert game.dead(one, two)


def test_team_tactics_cannot_put_out_flames():
    game = Scene("o-A")
    loader, (one, two) = game.put("power-loader", "A1"), game.crowd("commando", "B1", 2)
    alien = game.put("royal-guard", "B1")
    game.act(BurningInferno(loader, "flamethrower", ("B1",)), 19)
    game.do(Suffer(two), 19, 2)
    assert (game.dead(one, two), game.unhurt(alien)) == (True, True)
