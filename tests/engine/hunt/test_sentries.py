"""§4.2 and §7.1: Sentry reactions, Tactical Move and Sentry Guns."""

import pytest

from engine.hunt.rules.attacks import Fight, RapidFire, Shoot
from engine.hunt.rules.doors import OpenDoor
from engine.hunt.rules.guns import ChooseInfiltration, Infiltrate, LiftGun, SetUpGun
from engine.hunt.rules.movement import Move, TacticalMove
from engine.hunt.rules.postures import Sentry
from engine.hunt.rules.sentries import ChooseReaction, SentryRound
from engine.hunt.rules.turn import Refresh
from tests.engine.hunt.scene import Scene

CORNER = "o-o-x\n    |\n    x\n    |\n    o"
ON_SENTRY = {"sentry": True, "activated": True}


def test_a_sentry_shoots_between_an_enemys_two_actions():
    game = Scene(CORNER)
    marine, alien = game.put("colonial-marine", "A1"), game.put("infant-warrior", "C2")
    game.act(Sentry(marine))
    game.act(Move(alien, ("C1",)))
    assert (game.asked, game.offered(RapidFire)) == ("marines", [])
    game.do(Shoot(marine, "pulse-rifle", alien), 19)
    assert (game.asked, game.state.active.points, game[marine].sentry) == ("aliens", 1, False)


def test_a_reaction_is_free_of_the_once_a_turn_limit():
    game = Scene(CORNER)
    marine = game.put("colonial-marine", "A1", flags=ON_SENTRY | {"used": ("shoot", "move")})
    alien = game.put("infant-warrior", "C2")
    game.act(Move(alien, ("C1",)))
    assert game.offered(Shoot) == [Shoot(marine, "pulse-rifle", alien)]
    assert game.offered(Move)


def test_a_seat_is_asked_about_an_unseen_enemy_only_if_it_wants_every_window():
    game = Scene(CORNER)
    game.put("colonial-marine", "A1", flags=ON_SENTRY)
    alien = game.put("infant-warrior", "C3")
    game.act(Move(alien, ("C2",)))
    assert game.asked == "aliens"
    game.side("marines").prompts = "every"
    game.act(Move(alien, ("C3",)))
    assert game.asked == "marines"


def test_seats_spend_one_token_at_a_time_by_initiative():
    game = Scene(CORNER)
    marines = game.crowd("colonial-marine", "A1", 2, flags=ON_SENTRY)
    game.put("predator-warrior", "B1", arms=["wrist-dart"], flags=ON_SENTRY)
    alien = game.put("infant-warrior", "C2")
    game.act(Move(alien, ("C1",)))
    game.do(Shoot(marines[0], "pulse-rifle", alien), 19)
    assert game.asked == "predators"
    game.decline()
    assert {shot.figure for shot in game.offered(Shoot)} == {marines[1]}


def test_a_tactical_move_may_fire_before_any_other_sentry():
    game = Scene(CORNER)
    game.put("predator-hunter", "A1", flags=ON_SENTRY)
    marine = game.put("colonial-marine", "C2")
    game.act(TacticalMove(marine, ("C1",)))
    assert (game.asked, game[marine].tile) == ("marines", "C1")
    game.decline()
    assert game.asked == "predators"


def test_tokens_that_are_left_may_be_spent_as_the_turn_ends():
    game = Scene(CORNER)
    marine = game.put("colonial-marine", "A1", flags=ON_SENTRY)
    game.put("stalker", "C3")
    game.run(SentryRound(game.state.order))
    game.do(Move(marine, ("B1",)))
    assert game[marine].tile == "B1"
    assert not isinstance(game.choice, ChooseReaction)


def test_a_sentry_gun_starts_each_turn_activated_and_on_sentry_and_only_shoots():
    game = Scene(CORNER)
    gun, alien = game.put("sentry-gun", "A1"), game.put("infant-warrior", "C2")
    game.put("dutch", "A1")
    game.run(Refresh())
    assert game[gun].activated
    game.act(Move(alien, ("C1",)))
    assert game.offered(Shoot | Move | Fight) == [Shoot(gun, "autocannon", alien)]


def test_a_gun_infiltrates_only_onto_a_deployment_tile_that_no_enemy_sees():
    game = Scene(CORNER)
    kit, side = game.kit("sentry-gun"), game.side("marines")
    side.guns, side.deployment = [kit.id, kit.id], ("B1", "C1")
    game.put("stalker", "C3", hidden=True)
    game.run(ChooseInfiltration("marines", kit.id))
    assert game.offered(Infiltrate) == [Infiltrate("B1")]
    game.do(Infiltrate("B1"))
    assert (len(game.state.on("B1")), side.guns) == (1, [kit.id])


def test_a_marine_sets_a_gun_up_and_a_power_loader_carries_it_to_its_own_grave():
    game = Scene("A#o")
    kit = game.kit("sentry-gun")
    game.side("marines").guns = [kit.id]
    marine, loader = game.put("dutch", "A1"), game.put("power-loader", "A1", flags={"lost": 3})
    game.act(SetUpGun(marine, kit.id))
    gun = game.state.on("A1")[-1]
    assert (gun.activated, gun.sentry, game[marine].activated) == (True, False, True)
    game.act(LiftGun(loader, gun.id))
    assert game.options_of(loader, SetUpGun) == [SetUpGun(loader, kit.id, carried=True)]
    game.act(Fight(game.put("stalker", "A1"), "stalker-claws", loader), 1)
    assert [dead.model for dead in game.state.casualties] == ["power-loader", "sentry-gun"]


def test_a_sentry_may_fire_when_a_friend_opens_the_door():
    game = Scene("o-o#o")
    sentry, friend = game.put("colonial-marine", "A1", flags=ON_SENTRY), game.put("dutch", "B1")
    alien = game.put("stalker", "C1", hidden=True)
    game.act(OpenDoor(friend, "C1"))
    assert Shoot(sentry, "pulse-rifle", alien) in game.offered(Shoot)


@pytest.mark.parametrize("arms", [["thrown-smart-disc"], ["combi-stick"]])
def test_being_asked_does_not_show_what_a_token_on_sentry_is_armed_with(arms):
    game = Scene(CORNER)
    game.put("predator-warrior", "B1", hidden=True, arms=arms, flags=ON_SENTRY)
    game.act(Move(game.put("infant-warrior", "C3"), ("C2",)))
    assert game.asked == "predators"
