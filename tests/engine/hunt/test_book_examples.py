"""Each worked example of the rulebook, with its dice and its result.

Where the book gives a result and no die, the die is ours. Those of §9.12 are with experience.
"""

import pytest
from msgspec import structs

from engine.core.errors import IllegalAction
from engine.hunt.events.combat import AcidSpilled
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.rules.attacks import (
    BurningInferno,
    Fight,
    Shoot,
    ShotgunBlast,
    SpitAcid,
    ThrowDisc,
)
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.displacing import GiveWay, MakeWay
from engine.hunt.rules.doors import ForceDoor, ForceTest, OpenDoor, SealBulkhead
from engine.hunt.rules.modifiers import armour_check
from engine.hunt.rules.movement import Move, Run
from engine.hunt.rules.occupation import engaged, room
from engine.hunt.rules.reveals import Slip
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.wounds import Suffer
from tests.engine.hunt.scene import Scene

DISC = ("smart-disc", "thrown-smart-disc")


def aim(game, target, *dice):
    game.do(next(die for die in game.offered(AimDie) if die.target == target), *dice)


def test_2_2_a_fumble_loses_the_second_action_point_but_the_shot_is_finished():
    game = Scene("o-o-A")
    lynn, target = game.put("lynn", "A1"), game.put("royal-guard", "C1")
    game.act(Shoot(lynn, "rapid-fire-pistol", target), 20, 5, 2)
    assert game.values("rs") == [14, 14]
    assert game.values("armour") == [13]
    assert game[lynn].activated


@pytest.mark.parametrize(("roll", "tests"), [(12, 1), (13, 0)])
def test_2_2_rs_12_passes_on_12_or_less(roll, tests):
    game = Scene("o-o-A")
    warrior = game.put("predator-warrior", "A1", arms=["wrist-dart"])
    game.act(Shoot(warrior, "wrist-dart", game.put("royal-guard", "C1")), roll, *[2] * tests)
    assert (game.values("rs"), len(game.values("armour"))) == ([12], tests)


def test_2_6_1_a_marine_crosses_a_vent_only_from_right_beside_it():
    game = Scene("o-o-v-o")
    marine = game.put("colonial-marine", "A1")
    assert game.options_of(marine, Run) == []
    game.do(Move(marine, ("B1",)))
    game.act(Run(marine, ("C1", "D1")))
    assert game[marine].tile == "D1"


def test_2_6_2_a_door_opens_only_from_its_own_tile_and_is_then_gone():
    game = Scene("o-o#o")
    marine = game.put("colonial-marine", "A1")
    game.put("stalker", "C1")
    assert game.options_of(marine, OpenDoor) == []
    game.do(Move(marine, ("B1",)))
    game.do(OpenDoor(marine, "C1"))
    assert game.state.board.doors == ()


def test_2_6_2_a_sealed_bulkhead_cuts_the_aliens_off():
    game = Scene("o-o-o-o")
    marine, stalker = game.put("colonial-marine", "B1"), game.put("stalker", "D1")
    game.act(SealBulkhead(marine, "C1"), 12)
    assert game.state.board.doors == (("B1", "C1"),)
    assert game.options_of(stalker, Run) == []


@pytest.mark.parametrize(
    ("near", "far", "marines", "value"), [(0, 0, 0, 5), (3, 0, 0, 8), (3, 3, 0, 11), (2, 3, 1, 10)]
)
def test_2_6_2_aliens_on_both_sides_help_to_force_a_door(near, far, marines, value):
    game = Scene("o#o")
    alien = game.put("infant-warrior", "A1")
    game.crowd("infant-warrior", "A1", near, flags={"activated": True})
    game.crowd("infant-warrior", "B1", far)
    game.crowd("colonial-marine", "B1", marines)
    assert ForceTest(alien, "B1").check(game.state, game[alien]).value == value
    game.act(ForceDoor(alien, "B1"), value)
    assert game.state.board.doors == ()


def test_3_2_tokens_are_turned_over_when_a_marine_steps_round_the_corner():
    game = Scene("o-o-o\n|\no")
    marine = game.put("colonial-marine", "A2", hidden=True)
    aliens = game.crowd("stalker", "C1", 2, hidden=True)
    game.act(Move(marine, ("A1",)))
    assert all(game[id].revealed for id in (marine, *aliens))


def test_3_2_a_seasoned_hunter_may_go_anywhere_but_toward_the_marines():
    game = Scene("    o\n    |\no-o-o-o\n    |\n    o")
    game.put("colonial-marine", "A2")
    hunter = game.put("predator-hunter", "C3", hidden=True)
    game.act(Move(hunter, ("C2",)))
    assert {slip.tile for slip in game.offered(Slip)} == {"C1", "D2", "C3"}
    game.do(Slip(hunter, "C1"))
    assert (game[hunter].tile, game[hunter].revealed) == ("C1", True)


def test_3_3_two_more_aliens_fill_the_tile_and_the_third_stays_out():
    game = Scene("o-o-o-o")
    game.crowd("colonial-marine", "C1", 5)
    game.put("infant-warrior", "C1")
    first, second, third = game.crowd("infant-warrior", "A1", 3)
    game.act(Run(first, ("B1", "C1")))
    game.act(Run(second, ("B1", "C1")))
    assert room(game.state, "C1") == 0
    assert game.options_of(third, Run) == []


def test_5_a_stalker_passes_through_a_tile_with_one_point_left():
    game = Scene("o-o-o")
    game.crowd("infant-warrior", "B1", 7)
    stalker = game.put("stalker", "A1", hidden=True)
    game.act(Run(stalker, ("B1", "C1")))
    assert (game[stalker].tile, game[stalker].revealed) == ("C1", False)


def test_5_a_royal_guard_cannot_pass_six_aliens_and_an_acid_token():
    game = Scene("o-o-o")
    game.crowd("infant-warrior", "B1", 6)
    game.state.acid["B1"] = 1
    assert game.options_of(game.put("royal-guard", "A1"), Move | Run) == []


@pytest.mark.parametrize(("strength", "value"), [(10, 18), (13, 15), (14, 14), (20, 14)])
def test_6_1_armour_18_14_never_falls_below_14(strength, value):
    game = Scene("o")
    hunter = game.put("predator-hunter", "A1")
    kit = game.state.kit(hunter)
    stats = structs.replace(kit.stats, armour=18, impenetrable=14)
    game.state.kits[kit.id] = structs.replace(kit, stats=stats)
    assert armour_check(game.state, game[hunter], strength).value == value


def test_6_3_a_pulse_rifle_kills_an_infant_warrior():
    game = Scene("o-o-o")
    marine, aliens = game.put("colonial-marine", "A1"), game.crowd("infant-warrior", "C1", 4)
    game.act(Shoot(marine, "pulse-rifle", aliens[0]), 8, 14, 7)
    assert (game.values("rs"), game.values("armour")) == ([14], [11])
    assert game.dead(aliens[0])


def test_6_4_a_combi_stick_fells_two_infant_warriors_and_a_stalker():
    game = Scene("o-o-o")
    warrior = game.put("predator-warrior", "B1", arms=["combi-stick"])
    one, two, lucky = game.crowd("infant-warrior", "B1", 3)
    stalker = game.put("stalker", "B1")
    game.act(Fight(warrior, "combi-stick", one), 4, 13, 7)
    aim(game, two, 12, 10, 19)
    aim(game, stalker, 15, 6, 16, 7, 18)
    assert (game.values("cc"), game.values("armour")) == ([17] * 4, [9, 9, 6])
    assert game.dead(one, two, stalker)
    assert game.unhurt(lucky)
    assert not game.events(AcidSpilled)


def test_6_5_flames_hit_every_model_on_the_tile():
    game = Scene("o-o-o")
    medic = game.put("marine-medic", "A1")
    infants, stalkers = game.crowd("infant-warrior", "C1", 2), game.crowd("stalker", "C1", 2)
    game.act(BurningInferno(medic, "flamethrower", ("C1",)), 11, 12, 7, 8, 9, 7)
    assert game.values("armour") == [11, 11, 8, 8]
    assert game.dead(infants[1], stalkers[1])
    assert game.unhurt(infants[0], stalkers[0])


def test_6_5_a_motion_tracker_lets_the_flames_go_round_the_corner():
    game = Scene("o-o-o-o\n      |\n      o")
    medic, tracker = game.put("marine-medic", "C1"), game.put("marine-tracker", "A1")
    game.put("stalker", "D2", hidden=True)
    assert game.options_of(medic, BurningInferno) == []
    game.act(Move(tracker, ("B1",)))
    assert game.options_of(medic, BurningInferno) == [
        BurningInferno(medic, "flamethrower", ("D2",))
    ]


def test_6_5_a_shotgun_covers_the_target_tile_and_the_one_between():
    game = Scene("o-o-o")
    sergeant = game.put("marine-sergeant", "A1")
    hunter = game.put("predator-hunter", "C1")
    one, two = game.crowd("infant-warrior", "B1", 2)
    stalker = game.put("stalker", "B1")
    game.act(ShotgunBlast(sergeant, "shotgun", ("B1", "C1")), 17, 16, 16, 7, 2, 15, 3, 6, 13, 7)
    assert (game.values("rs"), game.values("armour")) == ([16] * 4, [15, 15, 12])
    assert game.dead(one, stalker)
    assert game.unhurt(hunter, two)


def test_6_5_a_smart_disc_strikes_two_tiles_but_the_target_tile_first():
    """The example takes the tile between first. The rule, which is followed, has it second."""
    game = Scene("o-o-o-o")
    warrior = game.put("predator-warrior", "A1", arms=DISC)
    marine, near = game.put("colonial-marine", "B1"), game.put("infant-warrior", "B1")
    far = game.put("infant-warrior", "C1")
    other = game.put("infant-warrior", "C1", flags={"activated": True})
    game.act(ThrowDisc(warrior, "thrown-smart-disc", ("B1", "C1")))
    aim(game, far, 8, 2)
    aim(game, other, 13)
    game.put("colonial-marine", "B1", squad="other")  # It keeps the tile engaged for the next die.
    aim(game, marine, 1)
    aim(game, near, 2, 19, 7)
    assert game.values("rs") == [10, 10, 0, 2]
    assert game.dead(marine, near)


def test_6_5_a_facehugger_makes_an_infant_warrior_of_a_marine():
    game = Scene("o-o#x-o")
    marine, hugger = game.put("colonial-marine", "A1"), game.put("facehugger", "A1")
    game.act(Fight(hugger, "facehug", marine), 4, 10)
    assert (game.values("cc"), game.values("con")) == ([8], [9])
    game.do(Nest("C1"))
    [hatched] = game.state.on("C1")
    assert game.dead(marine, hugger)
    assert (game.state.kit(hatched.id).model, hatched.activated) == ("infant-warrior", True)


def test_6_5_acid_spit_kills_two_of_three_marines():
    """The example has no −2 for a normal corridor, so its Marines stand in a room."""
    game = Scene("o-A")
    warrior, marines = game.put("alien-warrior", "A1"), game.crowd("colonial-marine", "B1", 3)
    game.act(SpitAcid(warrior, "acid-spit", ("B1",)), 3, 14)
    game.do(Suffer(marines[0]), 7, 17)
    game.do(Suffer(marines[1]), 12)
    assert (game.values("rs"), game.values("armour")) == ([10] * 3, [11, 11])
    assert game.dead(*marines[:2])
    assert game.unhurt(marines[2])


class Test66Displacing:
    """The example counts its seven points in two ways. This is the one with the Hellhound."""

    @pytest.fixture
    def game(self):
        game = Scene("o-o-o")
        self.marines = game.crowd("colonial-marine", "B1", 2)
        self.loader, self.hound = game.put("power-loader", "B1"), game.put("hellhound", "B1")
        game.put("predator-hunter", "B1")
        self.guard = game.put("royal-guard", "A1")
        assert not engaged(game.state, "A1")
        game.act(Move(self.guard, ("B1",)))
        return game

    def test_the_hellhound_gives_way_and_is_still_engaged(self, game):
        game.do(MakeWay("predators"))
        game.do(GiveWay(self.hound, "A1"))
        assert (game[self.guard].tile, room(game.state, "B1")) == ("B1", 0)
        assert self.guard in {fight.target for fight in game.options_of(self.hound, Fight)}

    def test_a_marine_may_give_way_but_not_the_power_loader(self, game):
        game.do(MakeWay("marines"))
        assert game.asked == "marines"
        with pytest.raises(IllegalAction):
            game.do(GiveWay(self.loader, "C1"))
        game.do(GiveWay(self.marines[0], "C1"))
        assert engaged(game.state, "C1")
        assert isinstance(game.choice, ChooseAction)
