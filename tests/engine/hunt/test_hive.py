"""The Last Stand: who decides for the hive, who may fight it, and the Marines' bonus."""

from random import Random

import pytest

from engine.core.errors import BadSetup
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.hunt.bots.instinct import InstinctBot
from engine.hunt.rules.activation import Activate, NextActivation
from engine.hunt.rules.attacks import Paroxysm
from engine.hunt.rules.deaths import Blow
from engine.hunt.rules.wounds import ChooseSplashed
from engine.hunt.stand.promotion import GainExperience
from engine.hunt.stand.setup import stand
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene


def last_stand(drawing):
    game = Scene(drawing, stand=stand(300, "normal", False))
    for seat in ("marines", "predators"):
        game.side(seat).team = "survivors"
    return game


def hive_goes_after(game, seat):
    game.run(NextActivation(("aliens", seat)))
    return [option.figure for option in game.offered(Activate)]


@pytest.mark.parametrize("prompts", ["usual", "routine"])
@pytest.mark.parametrize("what", ["acid", "dice"])
def test_chance_decides_whom_the_hive_strikes(what, prompts):
    game = last_stand("o-x-o")
    hunter, marine = game.put("predator-hunter", "B1"), game.put("colonial-marine", "B1")
    alien = game.put("infant-warrior", "B1")
    game.side("aliens").prompts = prompts
    if what == "acid":
        game.run(ChooseSplashed("aliens", "B1", Blow(10, "aliens")))
    else:
        game.act(Paroxysm(alien, "tail-strike", hunter), 19)
    view = HUNT.view(game.state, Viewer("aliens"))
    bots = (InstinctBot(Random(seed)) for seed in range(20))
    assert {bot.decide(game.table.question, lambda: view).target for bot in bots} == {
        hunter,
        marine,
    }


@pytest.mark.parametrize("seat", ["marines", "predators"])
def test_the_player_whom_the_hive_answers_picks_among_tied_aliens(seat):
    game = last_stand("o-o-o-o-o")
    game.put("colonial-marine", "A1")
    game.put("predator-hunter", "E1")
    tied = [game.put("infant-warrior", tile) for tile in ("A1", "E1")]
    game.put("stalker", "A1")
    assert (hive_goes_after(game, seat), game.asked) == (tied, seat)
    game.do(Activate(tied[1]))
    assert (game.asked, game.state.active.figure) == ("aliens", tied[1])


@pytest.mark.parametrize("models", [("stalker", "alien-warrior"), ("alien-warrior", "facehugger")])
def test_the_tie_and_its_buttons_tell_nothing_of_what_a_token_is(models):
    game = last_stand("o-o-o\n    |\n    o-o")
    game.put("colonial-marine", "B1")
    game.put("infant-warrior", "B1", flags={"activated": True})
    tokens = [game.put(model, "D2", hidden=True) for model in models]
    game.side("marines").prompts = "every"
    assert hive_goes_after(game, "marines") == tokens
    assert game.offered(Activate)[0].label(game.state) == "Activate Alien Ping! #3 in D2"


def test_distant_aliens_go_nearest_first_unasked():
    game = last_stand("o#o-o-o-o")
    game.put("colonial-marine", "A1")
    _, near = (game.put("infant-warrior", tile, hidden=True) for tile in ("E1", "D1"))
    assert (hive_goes_after(game, "marines"), game.state.active.figure) == ([], near)


def test_a_marine_squad_that_survives_the_first_round_gains_two_frags_once():
    game = last_stand("o-o")
    game.put("colonial-marine", "A1")
    game.put("predator-hunter", "A1", squad="pack")
    game.kit("colonial-marine", squad="fallen")
    game.state.experience = {"marines/squad": 3, "marines/fallen": 3, "predators/pack": 3}
    for turn in (1, 2):
        game.state.turn = turn
        game.run(GainExperience())
        assert list(game.state.experience.values()) == [5, 3, 3]


def set_up(scenario, *units, **options):
    force = Roster("hunt", tuple(map(RosterUnit, units)))
    seats = (SeatRequest("marines", force), SeatRequest("predators"))
    return HUNT.setup(GameRequest(scenario, seats, options))


def test_any_models_may_make_the_last_stand_but_not_a_mission():
    assert len(set_up("last-stand", "power-loader", "dutch").sides["marines"].force) == 2
    with pytest.raises(BadSetup, match="at least 1"):
        set_up("mission-1", "power-loader", "dutch")


@pytest.mark.parametrize(
    ("units", "options", "fault"),
    [
        (["sentry-gun-squad"], {}, "cannot barricade"),
        (["power-loader", "dutch"], {"points": 100}, "over the limit of 100"),
        (["marine-captain"], {}, "Marine Captain"),
        (["stalker"], {}, "needs a force of Marines"),
        (["unheard-of"], {}, "not in the catalogue"),
    ],
)
def test_a_force_for_the_last_stand_must_still_make_sense(units, options, fault):
    with pytest.raises(BadSetup, match=fault):
        set_up("last-stand", *units, **options)
