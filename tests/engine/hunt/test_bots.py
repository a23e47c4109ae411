"""The `tactical` and `search` bots. `trained` has a file of its own."""

from functools import partial
from random import Random

import pytest

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.hunt.bots.analyst import HuntAnalyst
from engine.hunt.bots.pressing import PressingBot
from engine.hunt.bots.search import SearchBot
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.bots.trained import TrainedBot
from engine.hunt.rules.activation import Activate, ChooseModel
from engine.hunt.rules.attacks import BurningInferno
from engine.hunt.rules.doors import OpenDoor
from engine.hunt.rules.interacting import Interact
from engine.hunt.rules.movement import Run
from engine.hunt.state import Activation
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene


def answer(game, bot):
    return bot.decide(game.table.question, partial(HUNT.view, game.state, Viewer(game.asked)))


def test_tactical_runs_to_its_objective_opens_the_door_and_does_the_work():
    game, bot = Scene("o#o-o-o#B"), TacticalBot(Random(0))
    game.put("stalker", "A1")
    marine = game.put("colonial-marine", "B1")
    game.objective("marines", "interact", tiles=("E1",))
    taken = []
    while not game.side("marines").progress[0]:
        if game.asked != "marines":
            game.activate(marine)
        taken.append(answer(game, bot))
        game.do(taken[-1])
    assert taken[:2] == [Run(marine, ("C1", "D1")), OpenDoor(marine, "E1")]
    assert taken[-1] == Interact(marine, 0)


def test_tactical_takes_all_the_survivors_to_the_breach_nearest_to_them():
    game = Scene("A-o-o-o-o-B")
    marines = [game.put("colonial-marine", tile) for tile in ("B1", "E1", "E1")]
    game.objective("marines", "barricade", tiles=("A1", "F1"), need=2)
    errands = TacticalBot(Random(0)).errands(game.state, "marines")
    assert [errands[marine].tile for marine in marines] == ["F1"] * 3


@pytest.mark.parametrize(("friends", "burns"), [(0, True), (3, False)])
def test_tactical_burns_a_crowd_unless_its_friends_are_in_it(friends, burns):
    game = Scene("o-o-A")
    medic = game.put("marine-medic", "A1")
    game.crowd("infant-warrior", "C1", 3)
    game.crowd("colonial-marine", "C1", friends)
    game.activate(medic)
    assert isinstance(answer(game, TacticalBot(Random(0))), BurningInferno) == burns


def test_pressing_aliens_all_go_after_one_enemy_unless_a_third_side_would_profit():
    game = Scene("o-o-o-o-o-o-B")
    pack = [game.put("stalker", tile) for tile in ("B1", "E1", "E1")]
    game.put("colonial-marine", "A1")
    near = game.put("colonial-marine", "F1")
    game.objective("aliens", "interact", tiles=("G1",))

    def prey():
        errands = PressingBot(Random(0)).errands(game.state, "aliens")
        return {errands[alien].prey for alien in pack}

    assert prey() == {near}
    game.put("predator-hunter", "G1")
    assert len(prey()) > 1


def test_a_pressing_model_does_not_stop_where_it_would_be_charged():
    game = Scene("o-o-o-x")
    alien = game.put("infant-warrior", "A1")
    game.put("predator-berserker", "D1")
    game.activate(alien)
    into_reach = Run(alien, ("B1", "C1"))
    assert answer(game, TacticalBot(Random(0))) == into_reach
    assert answer(game, PressingBot(Random(0))) != into_reach


def last_chance():
    """Only the Interact action wins before the Aliens do, however good the shot looks."""
    game = Scene("B-o-o")
    gunner = game.put("dutch", "A1", arms=["gatling-plasma-caster"])
    game.crowd("infant-warrior", "B1", 8, flags={"activated": True})
    game.objective("marines", "launch", tiles=("A1",))
    game.objective("aliens", "kills")
    game.side("aliens").frags = 1
    game.activate(gunner)
    game.state.active = Activation(gunner, 1)
    game.run()
    return game, gunner


def test_search_sees_the_win_that_tactical_passes_over_for_a_good_shot():
    game, gunner = last_chance()
    assert answer(game, TacticalBot(Random(0))) != Interact(gunner, 0)
    assert answer(game, SearchBot(Random(0), rollouts=12)) == Interact(gunner, 0)


def test_search_activates_the_one_model_that_can_win_before_it_is_too_late():
    game = Scene("B-o-o-o-o-o-o-o")
    pilot = game.put("colonial-marine", "A1")
    game.put("marine-smartgunner", "E1")
    game.crowd("infant-warrior", "H1", 3, flags={"activated": True})
    game.put("predalien", "B1")
    game.objective("marines", "launch", tiles=("A1",))
    game.run(ChooseModel("marines"))
    analyst, view = HUNT.analyst(), HUNT.view(game.state, Viewer("marines"))
    assert len(analyst.candidates(view, game.table.question, Random(0))) == 2
    assert answer(game, SearchBot(Random(0), rollouts=16)) == Activate(pilot)


def test_search_turns_from_a_hopeless_hunt_to_an_objective_within_reach(monkeypatch):
    monkeypatch.setattr(TrainedBot, "corrected", lambda self, state, name, rows, priors: priors)
    game = Scene("B-o-o-o-o-o-o-o-o-o-A")
    hunter = game.put("predator-warrior", "C1")
    game.crowd("infant-warrior", "K1", 12)
    game.objective("predators", "launch", tiles=("A1",))
    game.activate(hunter)
    assert answer(game, TrainedBot(Random(0))).path[-1] == "E1"
    assert answer(game, SearchBot(Random(0), rollouts=8)).path[-1] < "C1"


@pytest.mark.parametrize("once", [False, True])
def test_search_asked_once_has_all_its_time_for_the_move(monkeypatch, once):
    tried = set()
    monkeypatch.setattr(HuntAnalyst, "follow", lambda *_: tried.add("approach") or 0.5)
    monkeypatch.setattr(HuntAnalyst, "rollout", lambda *_, **__: tried.add("move") or 0.5)
    game, gunner = last_chance()
    game.state.active = Activation(gunner, 2)
    bot = SearchBot(Random(0))
    bot.asked_once, bot.out_of_time = once, lambda: "approach" in tried

    answer(game, bot)

    assert tried == {"move" if once else "approach"}


def test_search_out_of_time_gives_its_first_choice():
    game, _ = last_chance()
    bot = SearchBot(Random(0))
    bot.out_of_time = lambda: True
    assert answer(game, bot) == answer(game, TrainedBot(Random(0)))


@pytest.mark.parametrize("scenario", ["mission-8", "last-stand"])
def test_search_is_legal_and_repeatable_and_a_sample_has_the_same_view(scenario):
    def play():
        """Until search has asked the time five times, which it does as it looks ahead."""
        rng, looks = Random(3), []
        request = GameRequest(scenario, (SeatRequest("marines"), SeatRequest("aliens")))
        table, bot = Table(HUNT.setup(request), [], SeededDice(rng)), SearchBot(rng, rollouts=1)
        bot.out_of_time = lambda: looks.append(1)
        HUNT.start(table)
        while len(looks) < 5:
            question = table.question
            look = partial(HUNT.view, table.state, Viewer(question.seat))
            assert HUNT.view(HUNT.sample(look(), rng), Viewer(question.seat)) == look()
            table.act(question.seat, bot.decide(question, look))
        return table.events

    assert play() == play()
