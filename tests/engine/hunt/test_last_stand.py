"""§10.3: the combined force, spawning, barricades and experience by the round."""

import pytest
from msgspec import structs

from engine.core.errors import BadSetup
from engine.hunt.events.turn import ActivationBegan
from engine.hunt.rules.activation import Activate, NextActivation
from engine.hunt.rules.attacks import Shoot
from engine.hunt.rules.interacting import Interact
from engine.hunt.rules.movement import Move
from engine.hunt.rules.postures import Pass
from engine.hunt.rules.turn import activation_order
from engine.hunt.rules.victory import CheckVictory, CountSurvivors
from engine.hunt.stand.opening import Assign, ChooseController, PrepareStand
from engine.hunt.stand.promotion import GainExperience, TakeBonus
from engine.hunt.stand.setup import stand
from engine.hunt.stand.spawning import RollWave, SpawnPhase, tokens_due
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene
from tests.engine.hunt.test_data_files import MISSION
from tests.engine.hunt.test_setup import opened, request

BOX = {"stalker": 15}
EVERYTHING = {"stalker": 15, "royal-guard": 1, "queen": 1}


def last_stand(pool=BOX, points=300, difficulty="normal"):
    game = Scene("A-o#B#E#H", stand=stand(points, difficulty, False))
    for seat in ("marines", "predators"):
        game.side(seat).team = "survivors"
    game.marine, game.hunter = game.put("colonial-marine", "A1"), game.put("predator-hunter", "A1")
    for model, count in pool.items():
        game.side("aliens").reserve += [game.kit(model).id] * count
    game.state.breaches = ("A1", "C1", "D1", "E1")
    game.run(PrepareStand())
    return game


def due(game, roll, barricaded=0):
    game.side("marines").progress[0] = dict.fromkeys(game.state.breaches[:barricaded], 1)
    rules = game.state.settings.stand
    sizes, short = tokens_due(game.state, rules, next(w for w in rules.waves if roll <= w.up_to))
    return "".join(sorted(size[0] for size in sizes)) + "!" * short


@pytest.mark.parametrize(
    ("pool", "row"),
    [
        (EVERYTHING, ["", "ss", "ss", "m", "m", "l"]),
        (BOX, ["", "ss", "ss", "sss", "sss", "ssss"]),
        ({"stalker": 2}, ["", "ss", "ss", "ss!", "ss!", "ss!"]),
    ],
)
def test_the_spawn_table_its_alternate_column_and_an_empty_pool(pool, row):
    assert [due(last_stand(pool), roll) for roll in (5, 6, 10, 11, 15, 16)] == row


def test_the_books_example_of_a_400_point_force():
    game = last_stand(EVERYTHING, points=400)
    assert [due(game, roll) for roll in (1, 6, 16)] == ["", "sss", "ls"]


@pytest.mark.parametrize(("points", "extra"), [(300, 0), (301, 1), (450, 1), (451, 2)])
def test_each_150_points_begun_adds_a_token(points, extra):
    assert stand(points, "normal", False).extra == extra


def test_the_second_and_third_barricades_each_add_a_token_to_every_result():
    assert [due(last_stand(), 1, barricaded) for barricaded in (1, 2, 3)] == ["", "s", "ss"]


def test_only_open_breaches_spawn_and_their_tokens_are_face_down_and_ready():
    game = last_stand()
    game.side("marines").progress[0] = {"A1": 1}
    game.run(SpawnPhase(), dice=[6, 1, 1, 1, 1])
    assert [(f.tile, f.revealed, f.activated) for f in game.state.of("aliens")] == [
        ("C1", False, False)
    ] * 2


def test_an_empty_pool_gives_the_hive_one_tile_more_however_often_it_happens():
    game = last_stand({"stalker": 0})
    alien = game.put("infant-warrior", "B1")
    game.run(RollWave("C1"), RollWave("D1"), dice=[6, 6])
    assert [boost.amount for boost in game.state.boosts if boost.seat == "aliens"] == [1]
    assert game.options_of(alien, Move)


def test_a_token_that_must_displace_its_way_in_has_one_action_point():
    game = last_stand(EVERYTHING)
    game.crowd("colonial-marine", "A1", 8)
    game.run(RollWave("A1"), dice=[11, 1])
    game.do(game.table.question.options[0])
    [guard] = game.state.of("aliens")
    game.activate(guard.id)
    assert (game[guard.id].tile, game.state.active.points) == ("A1", 1)


def test_a_dead_alien_returns_to_its_pool_and_the_hive_is_never_out():
    game = last_stand()
    game.act(Shoot(game.marine, "pulse-rifle", game.put("infant-warrior", "B1")), 1, 20)
    assert (len(game.side("aliens").reserve), game.state.ending) == (16, None)


def test_the_hive_answers_each_players_activation():
    game = last_stand()
    game.crowd("stalker", "E1", 3)
    game.run(NextActivation(activation_order(game.state)))
    while moves := game.offered(Activate | Pass):
        game.do(moves[0])
    seats = [game[event.figure].seat[0] for event in game.events(ActivationBegan)]
    assert "".join(seats) == "mapaa"


@pytest.mark.parametrize(("difficulty", "need"), [("casual", 2), ("normal", 3), ("hard", 4)])
def test_allies_barricade_together_and_all_win(difficulty, need):
    game = last_stand(difficulty=difficulty)
    for place, tile in enumerate(game.state.breaches[:need]):
        game.run(CheckVictory())
        assert game.state.ending is None
        worker = game.put(("commando", "hellhound")[place % 2], tile)
        game.act(Interact(worker, 0), 11)
        game.act(Interact(worker, 0), 10)
    game.run(CheckVictory())
    outcome = HUNT.outcome(game.state)
    assert (outcome.winners, outcome.allied) == (("marines", "predators"), True)


def test_the_players_lose_when_all_their_models_are_gone():
    game = last_stand()
    game.state.take(game.marine)
    game.run(CountSurvivors())
    assert game.state.ending is None
    game.state.take(game.hunter)
    game.run(CountSurvivors())
    assert game.state.ending.winners == ("aliens",)


def test_a_squad_gains_a_level_as_the_round_ends_and_keeps_the_rest():
    game = last_stand()
    game.state.experience, game.state.turn = {"marines/squad": 9}, 2
    guard = game.put("royal-guard", "B1", flags={"lost": 2})
    game.act(Shoot(game.marine, "pulse-rifle", guard), 1, 20)
    assert game.state.kit(game.marine).level == 1
    game.run(GainExperience())
    game.do(TakeBonus("RS"))
    kit = game.state.kit(game.marine)
    assert (kit.level, kit.bonus, game.state.experience) == (2, "RS", {"marines/squad": 1})


def test_a_lone_player_has_all_the_box_and_two_cards_of_each_faction():
    state = opened(request("last-stand", ("marines",)))
    side = state.sides["marines"]
    assert (len(side.force), HUNT.seats(state)) == (8, ["marines", "aliens"])
    assert (
        sorted(card.partition("/")[0] for card in side.hand) == ["marines"] * 2 + ["predators"] * 2
    )
    assert state.sides["aliens"].hand == []


def test_players_of_one_faction_hold_five_cards_from_a_common_deck():
    state = opened(
        request("last-stand", ("marines", "marines-2", "predators"), stand_map="generated")
    )
    assert [len(state.sides[seat].hand) for seat in ("marines", "marines-2")] == [5, 5]
    assert (sorted(state.piles), len(set(state.breaches))) == (
        ["environment", "marines", "predators"],
        4,
    )


def test_sharing_out_the_models_leaves_no_player_without_one():
    game = last_stand()
    kits = (game.kit("dutch").id, game.kit("lynn").id)
    game.run(ChooseController("marines", kits))
    game.do(Assign(kits[0], "predators"))
    assert [game.side(seat).reserve for seat in ("predators", "marines")] == [[kit] for kit in kits]


@pytest.mark.parametrize("seats", [("aliens",), ("marines", "aliens-2")])
def test_there_is_one_hive_and_at_least_one_player(seats):
    with pytest.raises(BadSetup, match="The Last Stand"):
        HUNT.setup(request("last-stand", seats))


def test_a_mission_file_needs_four_breaches():
    wanted = structs.replace(request("last-stand", ("marines",)), files={"mission": MISSION})
    with pytest.raises(BadSetup, match="4 breaches"):
        HUNT.setup(wanted)
