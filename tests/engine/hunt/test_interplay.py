"""Each rule beside those that can interrupt it: reactions, cards, reveals, carrying and acid."""

import pytest

from engine.hunt.base import Decline
from engine.hunt.cards.shapes import Card, Effect
from engine.hunt.rules.activation import Activate, ChooseModel
from engine.hunt.rules.attacks import BurningInferno, Fight, Shoot, ShotgunBlast
from engine.hunt.rules.deaths import Blow
from engine.hunt.rules.displacing import GiveWay
from engine.hunt.rules.doors import OpenDoor, SealBulkhead
from engine.hunt.rules.effects import CardEffect
from engine.hunt.rules.hands import Discard
from engine.hunt.rules.movement import Move, Run, TacticalMove
from engine.hunt.rules.objectives import all_met
from engine.hunt.rules.postures import Aim, Pass, Rage, Reveal, Sentry
from engine.hunt.rules.reveals import Slip
from engine.hunt.rules.testing import Reroll
from engine.hunt.rules.victory import CountSurvivors
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.windows import PlayCard
from engine.hunt.rules.wounds import hits
from engine.hunt.state import Token
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

ON_SENTRY = {"sentry": True, "activated": True}


def asides(game, seat):
    return HUNT.asides(game.state, game.table.question, seat)


@pytest.mark.parametrize(("aliens", "acid", "met"), [(8, 0, True), (7, 1, True), (6, 1, False)])
def test_acid_helps_to_fill_a_tile_for_an_evacuation(aliens, acid, met):
    game = Scene("o-o-o", points=250)
    game.crowd("infant-warrior", "B1", aliens)
    game.state.acid["B1"] = acid
    game.objective("aliens", "evacuate", tiles=("B1",), need=10)
    assert all_met(game.state, game.side("aliens")) == met


def test_acid_that_fills_a_fought_over_tile_ends_hide_beside_it():
    game = Scene("B-x-o")
    queen = game.put("queen", "A1")
    game.put("colonial-marine", "A1")
    game.crowd("royal-guard", "A1", 3)
    game.put("stalker", "A1")
    lurker = game.put("infant-warrior", "B1", flags={"hiding": True})
    game.run(*hits([game[queen]], Blow(10, power_shot=True)), dice=(6, 1))
    assert (game.state.acid, game[lurker].hiding) == ({"A1": 1}, False)


def test_a_tail_strike_is_a_close_combat_action_of_its_own_at_one_more_strength():
    game = Scene("A")
    stalker, marine = game.put("stalker", "A1"), game.put("colonial-marine", "A1")
    game.act(Fight(stalker, "tail-strike", marine), 2, 2)
    assert game.values("armour") == [13 - 1]


def test_a_token_can_be_revealed_while_its_side_is_asked_to_react():
    game = Scene("o-o\n  |\n  o-o")
    game.put("marine-medic", "A1", flags=ON_SENTRY)
    tracker = game.put("marine-tracker", "A1", hidden=True)
    game.act(Move(game.put("stalker", "C2", hidden=True), ("B2",)))
    assert not game.offered(BurningInferno)
    HUNT.interject(game.table, "marines", Reveal(tracker))
    assert game.offered(BurningInferno)


def test_no_token_is_revealed_while_models_are_being_displaced():
    game = Scene("o-o-o-o#o")
    game.crowd("colonial-marine", "C1", 7)
    hunter = game.put("predator-hunter", "E1", hidden=True)
    game.activate(guard := game.put("royal-guard", "B1"))
    assert Reveal(hunter) in asides(game, "predators")
    game.do(Move(guard, ("C1",)))
    assert game.offered(GiveWay)
    assert Reveal(hunter) not in asides(game, "predators")


def test_a_seasoned_hunter_slips_from_an_enemy_that_comes_upon_it():
    game = Scene("o-v-o-o")
    alien, hunter = game.put("infant-warrior", "A1"), game.put("predator-hunter", "C1", hidden=True)
    game.act(Run(alien, ("B1", "C1")))
    game.do(Slip(hunter, "D1"))
    assert game[hunter].tile == "D1"


def test_a_hit_that_reveals_a_seasoned_hunter_follows_it_when_it_slips():
    game = Scene("o-o#o")
    hunter = game.put("predator-hunter", "A1", hidden=True)
    game.run(*hits([game[hunter]], Blow(12)))
    game.do(Slip(hunter, "B1"), 14)
    assert (game[hunter].tile, game[hunter].lost) == ("B1", 1)


@pytest.mark.parametrize(
    ("action", "dice", "goes_on"),
    [
        (Sentry, (), False),
        (Pass, (), False),
        (lambda marine: SealBulkhead(marine, "B1"), (19,), False),
        (lambda marine: SealBulkhead(marine, "B1"), (2,), True),
    ],
)
def test_no_card_gives_points_to_a_model_whose_activation_has_ended(action, dice, goes_on):
    game = Scene("o-o-o-o")
    marine = game.put("colonial-marine", "A1", seat="predators")
    game.put("stalker", "D1")
    game.deal("predators", "relentless")
    game.act(action(marine), *dice)
    assert bool(game.offered(PlayCard)) == goes_on


def test_an_aim_is_kept_for_a_sentry_shot_and_helps_only_one_attack():
    game = Scene("o-o-o-o")
    marine = game.put("colonial-marine", "A1", flags={"sentry": True})
    alien = game.put("infant-warrior", "D1")
    game.act(Aim(marine))
    game.do(Pass(marine))
    for tile in ("C1", "B1"):
        game.state.change(marine, sentry=True)
        game.act(Move(alien, (tile,)))
        game.do(Shoot(marine, "pulse-rifle", alien), 19)
    assert game.values("rs") == [14 + 4, 14]


def test_a_model_may_aim_at_nothing_yet_once_a_card_has_put_it_on_sentry():
    game = Scene("o-o#o")
    marine = game.put("colonial-marine", "A1")
    game.put("stalker", "C1")
    assert not game.options_of(marine, Aim)
    game.deal("marines", "cover-that-corner")
    game.activate(marine)
    game.do(PlayCard("marines/cover-that-corner"))
    assert game.offered(Aim)


def test_the_player_says_who_gets_the_aimed_die_of_a_shotgun():
    game = Scene("o-A")
    sergeant = game.put("marine-sergeant", "A1")
    game.put("stalker", "B1")
    queen = game.put("queen", "B1")
    game.act(Aim(sergeant))
    game.do(ShotgunBlast(sergeant, "shotgun", ("B1",)))
    game.do(next(die for die in game.offered(AimDie) if die.target == queen), 19, 2, 19)
    assert game.values("rs") == [16 + 4, 16]
    assert game.values("armour") == [15 + 2]


def carrier(**flags):
    game = Scene("o-o-o-o-o-o#B")
    marine = game.put("colonial-marine", "A1", flags=flags)
    game.put("stalker", "G1")
    game.objective("marines", "carry", tiles=("G1",))
    game.state.tokens["t1"] = Token("t1", "relay", "marines", 0, carrier=marine)
    game.deal("marines")
    game.run(CardEffect("environment/gravity-sags", 0))
    return game, marine


def test_a_sentry_move_within_its_activation_counts_toward_a_carriers_two_tiles():
    game, marine = carrier()
    game.act(TacticalMove(marine, ("B1",)))
    assert {move.path[-1] for move in game.offered(Move)} == {"A1", "C1"}


def test_a_sentry_move_before_its_activation_does_not():
    game, marine = carrier(moved=1)
    game.put("colonial-marine", "A1")
    game.run(ChooseModel("marines"))
    game.do(Activate(marine))
    assert {move.path[-1] for move in game.offered(Move)} == {"B1", "C1"}


def test_a_card_can_answer_a_sentry_move():
    game = Scene("o-o-o-o-o")
    marine, alien = game.put("colonial-marine", "A1"), game.put("stalker", "D1", flags=ON_SENTRY)
    game.deal("marines", "tripwire")
    game.act(Move(marine, ("B1",)))
    game.do(Move(alien, ("C1",)))
    assert game.offered(PlayCard) == [PlayCard("marines/tripwire")]


def test_a_card_draws_past_five_and_its_player_picks_the_discard():
    game = Scene("o-o")
    game.deal("marines", "grenade", "tripwire", "flak-vest", "double-time")
    game.state.cards["marines/more"] = Card("more", "More", (Effect("draw", 2),))
    game.run(CardEffect("marines/more", 0, "marines"), dice=(1, 1))
    assert len(game.side("marines").hand) == 6
    game.do(Discard("marines/tripwire"))
    assert (len(game.side("marines").hand), game.offered(Discard)) == (5, [])


def test_a_cards_step_is_no_charge():
    game = Scene("o-o-o")
    hound, alien = game.put("hellhound", "A1"), game.put("queen", "A1")
    game.activate(hound)
    game.state.change(hound, moved=1)
    game.do(Fight(hound, "bite", alien), 19, 19)
    assert game.values("cc") == [13, 13]


def test_rage_may_reroll_a_hit_for_a_seat_that_wants_every_window():
    game = Scene("A")
    berserker, queen = game.put("predator-berserker", "A1"), game.put("queen", "A1")
    game.side("predators").prompts = "every"
    game.act(Rage(berserker))
    game.do(Fight(berserker, "twin-feral-blades", queen), 5)
    assert game.choice.routine(game.state, game.table.question.options) == Decline(offer="reroll")
    game.do(Reroll(), 1, 20, 19)
    assert game[queen].lost == 1


def test_a_sentry_gun_can_be_displaced():
    game = Scene("o-o-o-o")
    game.crowd("power-loader", "C1", 3)
    gun = game.put("sentry-gun", "C1")
    game.act(Move(game.put("royal-guard", "B1"), ("C1",)))
    game.do(GiveWay(gun, "D1"))
    assert game[gun].tile == "D1"


def test_an_allied_predator_sets_off_perimeter_secured():
    game = Scene("o#o-o#o")
    for seat in ("marines", "predators"):
        game.side(seat).team = "survivors"
    hunter = game.put("predator-hunter", "A1")
    game.put("commando", "D1")
    game.put("stalker", "D1")
    game.act(OpenDoor(hunter, "B1"), 5, 20)
    assert game[hunter].lost == 1


def test_sentry_guns_that_are_left_with_no_one_who_can_move_draw():
    game = Scene("o#o")
    game.put("sentry-gun", "A1")
    game.put("sentry-gun", "B1", seat="marines-2")
    game.run(CountSurvivors())
    assert game.state.ending.winners == ()


def test_only_a_model_that_has_been_away_returns():
    game = Scene("P-o#o")
    hunter = game.put("predator-hunter", "A1")
    game.put("predator-hunter", "A1")
    game.put("stalker", "C1")
    game.objective("predators", "reach", tiles=("A1",), returning=True)
    for tile in ("B1", "A1"):
        assert not all_met(game.state, game.side("predators"))
        game.act(Move(hunter, (tile,)))
    assert all_met(game.state, game.side("predators"))
