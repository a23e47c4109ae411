"""The `trained` bot and the fitted chance to win. No test depends on one set of weights."""

from functools import partial
from random import Random

import numpy as np
import pytest
from msgspec import structs

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.outcome import Ending
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.core.simulation import play_game
from engine.hunt.bots.errands import Errand
from engine.hunt.bots.learnt.approaches import Approach, errands_for
from engine.hunt.bots.learnt.networks import DUEL, STAND, shipped
from engine.hunt.bots.learnt.options import OPTION, distinct
from engine.hunt.bots.learnt.reading import OVERVIEW, Reader
from engine.hunt.bots.learnt.strength import strength_of, strengths
from engine.hunt.bots.learnt.survey import PRESENCES
from engine.hunt.bots.learnt.winning import STANDING
from engine.hunt.bots.routes import Routes
from engine.hunt.bots.teamwork import TeamScorer
from engine.hunt.bots.trained import PATIENCE, TrainedBot
from engine.hunt.rules.activation import Activate
from engine.hunt.rules.doors import SealBulkhead, WeldVent
from engine.hunt.rules.movement import Run
from engine.hunt.stand.setup import stand
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene


def test_the_weights_fit_the_numbers_that_describe_a_position():
    widths = {"chance": STANDING, "options": OPTION, "approaches": len(Approach) * (OVERVIEW + 1)}
    for kind, roles in (DUEL, HUNT.factions), (STAND, [STAND]):
        tasks = [f"{role}.{task}" for role in roles for task in ("options", "approaches")]
        assert sorted(shipped(kind)) == sorted(["chance", *tasks])
        for name, network in shipped(kind).items():
            rows = np.ones((1, widths[name.rpartition(".")[2]]), np.float32)
            assert np.isfinite(network(rows)).all()


def test_strength_is_the_wounds_to_expect_against_a_marine():
    # Two claws hit on 15, and Armour 13 fails on 7 faces of 20. Against St 11 it fails on 8.
    infant = strength_of(Scene("o").kit("infant-warrior"))
    assert infant == pytest.approx((2 * 0.75 * 0.35, 0, 0.4 / 0.4, 1))


def test_an_enemys_tokens_of_one_size_look_alike_and_its_own_do_not():
    game = Scene("o-o")
    one, other = (game.put(model, "A1", hidden=True) for model in ("stalker", "infant-warrior"))
    game.put("colonial-marine", "B1")
    theirs, own = strengths(game.state, "marines"), strengths(game.state, "aliens")
    assert theirs[one] == theirs[other]
    assert theirs[one].melee == pytest.approx((own[one].melee + own[other].melee) / 2)
    assert own[one] != own[other]


def test_a_survey_finds_an_enemy_by_distance_and_by_sight_but_not_through_a_door():
    game = Scene("o#o-o-o")
    game.put("infant-warrior", "B1")
    game.put("colonial-marine", "A1")
    around = Reader().survey(game.state, "marines").around(["A1", "D1"])
    ready_melee = around.reshape(2, -1, PRESENCES)[:, :, 0] ** 2 / 0.525
    assert ready_melee[0] == pytest.approx([0, 0, 0, 0, 0, 0, np.exp(-1 / 4)], abs=1e-5)
    assert ready_melee[1] == pytest.approx([0, 0, 1, 0, 0, 1, np.exp(-2 / 4)], abs=1e-5)


def test_twins_are_weighed_once():
    game = Scene("o-o")
    first, twin = game.crowd("stalker", "A1", 2)
    apart = game.put("stalker", "B1")
    options = [*map(Activate, (first, twin, apart))]
    assert [*distinct(game.state, options, "aliens")] == [Activate(first), Activate(apart)]


def test_each_approach_gives_its_own_errands():
    game = Scene("A-o-o-o-o-o-o-B")
    left, right = game.put("colonial-marine", "B1"), game.put("colonial-marine", "F1")
    game.put("stalker", "D1")
    game.objective("marines", "interact", tiles=("A1", "H1"), need=2)

    def goals(approach):
        errands = errands_for(approach, Reader(), game.state, "marines")
        return errands[left].tile, errands[right].tile

    assert [*map(goals, Approach)] == [("A1", "H1"), ("D1", "D1"), ("A1", "A1")]


def test_in_a_game_that_drags_it_goes_straight_for_the_enemy():
    game = Scene("o-o-o-o-o-o-o")
    alien = game.put("infant-warrior", "A1")
    game.put("colonial-marine", "G1")
    game.state.turn = PATIENCE + 1
    game.activate(alien)
    bot = TrainedBot(Random(0))
    bot.corrected = None
    assert bot.choose(game.state, game.table.question) == Run(alien, ("B1", "C1"))


def survivors(drawing, *tiles):
    game = Scene(drawing, stand=stand(300, "normal", False))
    game.side("marines").team = game.side("predators").team = "survivors"
    return game, [game.put("colonial-marine", tile) for tile in tiles]


def worth(game, action, goal):
    routes = Routes(game.state.board)
    return TeamScorer(game.state, action.figure, Errand(goal), routes).score(action)


def test_the_last_survivor_through_seals_the_way_behind_and_never_the_way_ahead():
    game, (last, first) = survivors("o-o-o-o-o-o-B", "D1", "E1")
    game.crowd("infant-warrior", "A1", 4)
    game.crowd("infant-warrior", "G1", 4)
    assert worth(game, SealBulkhead(last, "C1"), "G1") > worth(game, Run(last, ("E1", "F1")), "G1")
    assert worth(game, SealBulkhead(first, "D1"), "G1") < 0
    assert worth(game, SealBulkhead(first, "F1"), "G1") < 0


def test_a_survivor_welds_a_vent_only_against_aliens_that_fit_through_it():
    game, (marine,) = survivors("o-v-o-B", "C1")
    game.put("queen", "A1")
    assert worth(game, WeldVent(marine, "B1"), "D1") < 0
    game.crowd("stalker", "A1", 2)
    assert worth(game, WeldVent(marine, "B1"), "D1") > 0


def test_predators_can_split_off_to_a_second_breach():
    game, marines = survivors("A-o-o-o-o-B", "B1", "B1")
    hunter = game.put("predator-hunter", "C1")
    game.state.breaches = ("A1", "F1")
    for seat in "marines", "predators":
        game.objective(seat, "barricade", tiles=game.state.breaches, need=2)

    def goal(approach, id):
        return errands_for(approach, Reader(), game.state, game[id].seat)[id].tile

    assert [goal(Approach.OBJECTIVES, id) for id in (marines[0], hunter)] == ["A1", "A1"]
    assert [goal(Approach.REDIVIDED, id) for id in (marines[0], hunter)] == ["A1", "F1"]


@pytest.mark.parametrize("seed", range(6))
def test_it_plays_any_game_legally_and_the_chances_of_the_teams_add_up(seed):
    rng = Random(seed)
    request = HUNT.random_request(rng)
    request = structs.replace(request, options={**request.options, "turn_limit": 2})
    table, analyst = Table(HUNT.setup(request), [], SeededDice(rng)), HUNT.analyst()
    bots = {seat: HUNT.bot("trained")(rng) for seat in HUNT.seats(table.state)}
    HUNT.start(table)
    while question := table.question:
        state, look = table.state, partial(HUNT.view, table.state, Viewer(question.seat))
        if rng.random() < 0.1:
            chances = analyst.chances(state).items()
            by_team = {state.sides[seat].team: chance for seat, chance in chances}
            assert sum(by_team.values()) == pytest.approx(1)
        table.act(question.seat, bots[question.seat].decide(question, look))


@pytest.mark.parametrize("faction", HUNT.factions)
def test_it_beats_random_play(faction):
    rival = "marines" if faction != "marines" else "predators"
    request = GameRequest("mission-1", (SeatRequest(faction), SeatRequest(rival)))
    played = [play_game(HUNT, request, {faction: "trained", rival: "random"}, n) for n in range(3)]
    assert sum(game.outcome.winners == (faction,) for game in played) >= 2


@pytest.mark.parametrize(("aliens", "marines", "favourite"), [(12, 1, "aliens"), (1, 5, "marines")])
def test_a_far_stronger_side_is_the_favourite(aliens, marines, favourite):
    game = Scene("A-o-o-o-o-o-B")
    game.crowd("infant-warrior", "A1", aliens)
    game.crowd("colonial-marine", "G1", marines)
    assert HUNT.analyst().chances(game.state)[favourite] > 0.7


@pytest.mark.parametrize(
    ("holding_out", "winners", "marines"),
    [(False, ("marines",), 1), (False, ("aliens",), 0), (False, (), 0.5), (True, (), 0)],
)
def test_the_chances_of_a_game_that_has_ended_are_its_result(holding_out, winners, marines):
    game = Scene("o-o", stand=stand(300, "normal", False) if holding_out else None)
    game.put("colonial-marine", "A1")
    game.put("stalker", "B1")
    game.state.ending = Ending(winners, "", False)
    assert HUNT.analyst().chances(game.state) == {"marines": marines, "aliens": 1 - marines}
