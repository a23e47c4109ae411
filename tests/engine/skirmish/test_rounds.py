import pytest

from engine.core.errors import IllegalAction
from engine.skirmish.rules.damage import Blow, Hurt
from engine.skirmish.rules.detection import Ambush
from engine.skirmish.rules.rounds import Activate, EndCombatRound, bag
from tests.engine.skirmish.scene import (
    Scene,
    commando,
    drone,
    facehugger,
    false_ping,
    marine,
    pool,
    trucker,
)


def stealth(*cast):
    return Scene(*cast, mode="stealth")


def walk_in(human_sixes, ping_sixes, *others, first=None):
    """A Trucker, with Observation 3, comes out of the lab and into sight of h2."""
    scene = (
        stealth(trucker("lab"), first or drone("h2"), *others).round().do("activate", character=1)
    )
    return scene.do("move", pool(3, human_sixes) + pool(8, ping_sixes), zone="h1")


def test_in_stealth_all_humans_go_first_in_any_order_with_one_move_each():
    scene = stealth(trucker("h1"), trucker("h1"), drone("attic")).round()
    scene.do("activate", character=2).do("move", zone="h2")
    with pytest.raises(IllegalAction, match="only once in a round"):
        scene.table.act("humans", Activate("2"))
    scene.do("activate", character=1).do("overwatch")
    assert scene.asked == "xenomorphs"


@pytest.mark.parametrize("token", [drone, facehugger, false_ping])
def test_any_ping_moves_two_zones_in_stealth(token):
    scene = stealth(token("h1"), drone("yard")).turn(1).do("move", zone="h2").do("move", zone="h3")
    assert scene.asked is None


def test_in_stealth_an_action_takes_the_place_of_the_move():
    def turn():
        return stealth(trucker("h1"), trucker("h1")).turn(1)

    assert turn().do("give").asked is None
    assert turn().do("move", zone="h2").asked is None


def test_a_tie_starts_combat_for_all_and_the_rest_lose_their_move():
    scene = stealth(trucker("lab"), drone("h2"), trucker("store"), drone("attic")).round()
    scene.do("activate", character=1).do("move", pool(3, 1) + pool(8, 1) + "2", zone="h1")
    assert (scene.state.mode, scene.state.round, scene.asked) == ("combat", 2, "xenomorphs")
    assert (scene[2].ping, scene[4].ping) == (False, True)


def test_a_mover_who_wins_ambushes_and_is_activated_first():
    scene = walk_in(1, 0)
    assert (scene[2].kit, scene.kinds) == ("drone", {"ambush", "decline"})
    scene.do("ambush")
    assert (scene.state.active.character, bag(scene.state)) == ("1", ["xenomorphs"])
    assert scene.do("move", zone="h2").state.active.ambush


def test_a_mover_who_wins_may_stay_hidden_and_is_looked_for_again():
    scene = walk_in(1, 0).do("decline")
    assert (scene.state.mode, scene[2].ping) == ("stealth", True)
    assert scene.do("decline", pool(8, 1) + pool(3)).offers("ambush", character=2)


def test_a_stationary_winner_may_ambush():
    scene = walk_in(0, 1).do("ambush")
    assert (scene.state.mode, scene.state.active.character, scene[2].ping) == ("combat", "2", False)


def test_one_who_ambushes_from_overwatch_turns_its_token_over():
    scene = stealth(drone("lab"), marine("h2", overwatch=True)).round().do("decline")
    scene.do("activate")
    scene.do("move", pool(8) + pool(4 + 2, 1), zone="h1").do("ambush")
    assert (scene.state.active.character, scene[2].overwatch) == ("2", False)
    assert bag(scene.state) == ["xenomorphs"]


def test_a_stationary_winner_may_slip_out_of_sight_and_still_has_its_move():
    scene = walk_in(0, 1)
    assert [each.zone for each in scene.offers("withdraw")] == ["passage"]
    scene.do("withdraw")
    assert (scene.state.mode, scene[2].kit) == ("stealth", "ping")
    assert scene.offers("activate", character=2)


def test_a_xenomorphs_move_ends_when_its_quarry_backs_out():
    scene = stealth(drone("lab"), trucker("h2")).turn(1).do("move", pool(8) + pool(3, 1), zone="h1")
    scene.do("withdraw", zone="passage")
    assert (scene.asked, scene[1].ping, scene[1].kit) == (None, True, "drone")


def test_a_group_picks_one_to_roll_and_all_share_the_result():
    scene = stealth(drone("lab"), trucker("h2"), marine("h2")).turn(1).do("move", zone="h1")
    scene.do("observe", pool(8) + pool(4, 1), character=3)
    assert len(scene.offers("ambush")) == 2
    scene.do("withdraw", character=2).do("withdraw", character=3)
    assert (scene[2].zone, scene[3].zone) == ("passage", "passage")


@pytest.mark.parametrize(
    ("observer", "dice"),
    [(marine("h2", overwatch=True), 6), (commando("h1"), 8), (commando("h2"), 6)],
    ids=["overwatch", "a flashlight at Short range", "a flashlight further off"],
)
def test_bonuses_to_observation(observer, dice):
    scene = stealth(drone("lab"), observer).turn(1).do("move", pool(8) + pool(dice, 1), zone="h1")
    assert scene.asked == "humans"


def test_detection_uses_stress_dice_with_no_response_and_no_push():
    scene = stealth(trucker("lab", stress=2), drone("h2")).turn(1)
    scene.do("move", pool(3) + "11" + pool(8, 1), zone="h1")
    assert (scene[1].stress, scene.asked) == (2, "xenomorphs")


@pytest.mark.parametrize("sixes", [0, 1])
def test_a_detected_false_ping_is_removed_and_stealth_goes_on(sixes):
    scene = walk_in(sixes, 0, drone("attic"), first=false_ping("h2"))
    assert (scene.dead(2), scene.state.mode, scene.state.casualties) == (True, "stealth", ())


def test_a_false_ping_cannot_ambush_and_its_player_is_asked_all_the_same():
    scene = walk_in(0, 1, drone("attic"), first=false_ping("h4"))
    assert (scene.asked, scene.kinds) == ("xenomorphs", {"decline"})
    with pytest.raises(IllegalAction, match="cannot ambush"):
        scene.table.act("xenomorphs", Ambush("2"))


def test_the_bag_has_a_token_for_each_character_and_the_false_ping():
    scene = Scene(trucker("h1"), trucker("h1"), drone("h3"), false_ping("attic"))
    assert bag(scene.state) == ["humans", "humans", "xenomorphs", "xenomorphs"]
    scene.round("3").do("activate", character=4)
    assert bag(scene.state) == ["humans", "humans", "xenomorphs"]


def test_the_dead_take_their_token_out_of_the_bag_and_the_broken_do_not():
    scene = Scene(trucker("h1", wounded=True), trucker("h1"), drone("h3"))
    scene.run(Hurt("1", Blow(4, "3"))).run(Hurt("2", Blow(4, "3")))
    assert bag(scene.state) == ["humans", "xenomorphs"]


def test_a_ping_in_combat_makes_four_moves_and_no_attack():
    scene = Scene(drone("h1", hidden=True)).turn(1)
    for zone in ("h2", "h3", "h4", "h5"):
        assert scene.kinds <= {"move", "take-doorway", "reveal", "finish"}
        scene.do("move", zone=zone)
    assert scene.asked is None


def test_a_ping_that_comes_into_sight_is_revealed_and_done():
    scene = Scene(drone("lab", hidden=True), trucker("h1")).turn(1).do("move", zone="h1")
    assert (scene[1].kit, scene[1].ping, scene.asked) == ("drone", False, None)


def test_a_ping_is_revealed_when_an_enemy_walks_into_sight_of_it():
    scene = Scene(trucker("lab"), drone("h3", hidden=True)).turn(1).do("move", zone="h1")
    assert not scene[2].ping


def test_a_ping_that_reveals_itself_first_can_attack():
    scene = Scene(drone("lab", hidden=True), trucker("h1")).turn(1).do("reveal")
    assert "signature-attack" in scene.do("move", zone="h1").kinds


def test_combat_ends_with_nobody_in_sight_and_xenomorphs_are_pings_again():
    assert Scene(trucker("h1"), drone("h6")).run(EndCombatRound()).state.mode == "combat"
    scene = Scene(trucker("lab"), drone("h1")).run(EndCombatRound())
    assert (scene.state.mode, scene[2].ping) == ("stealth", True)


@pytest.mark.parametrize("die", "123456")
def test_the_broken_die_or_rally_as_combat_ends(die):
    scene = Scene(trucker("lab", broken=True)).run(EndCombatRound(), die)
    assert scene.dead(1) if die in "123" else scene[1].wounded and not scene[1].broken
