import pytest

from engine.cardgame.events.cards import CardMoved
from engine.cardgame.instinct.acting import FollowInstinct
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.harm import withdraw, wound
from engine.cardgame.rules.items import equip
from engine.cardgame.rules.ropes import (
    DragQueen,
    EvacuateQueen,
    HoldRope,
    LetGo,
    ReadyRope,
    holders,
    roll_to_break_free,
)
from tests.engine.cardgame.scene import Scene


def hunt(queen_card, *cast):
    scene = Scene("queenhunt", "predators")
    scene.ship, scene.pad = scene.line("predators", "predator-ship", "landing-pad")
    scene.queen = scene.put("aliens", queen_card, scene.pad, rotated=True)
    scene.pack = [scene.put("predators", card, scene.pad, "dlex-rope") for card in cast]
    scene.state.piles["combat"] = ["tail-spear"] * 10
    scene.start("close", "predators")
    return scene


def lasso(scene, *faces):
    scene.dice(*faces)
    for hunter in scene.pack:
        scene.do(Declare(hunter.id, scene.queen.id, "lasso", hunter.items[0]))
    scene.finish_turn()


@pytest.mark.parametrize(
    ("powers", "roll"),
    [
        ((0, 2), 1),
        ((3, 5), 2),
        ((6, 8), 3),
        ((9, 11), 4),
        ((12, 14), 5),
        ((15, 17), 6),
        ((18, 20), 7),
    ],
)
def test_the_break_free_table(powers, roll):
    assert [roll_to_break_free(power) for power in powers] == [roll, roll]


def test_a_rope_that_hits_does_no_damage_and_one_that_misses_must_be_readied():
    scene = hunt("warrior-queen", "gray-stripe", "young-tusk")
    lasso(scene, 4, 3)
    holder, misser = scene.pack
    assert (holders(scene.state), scene.queen.damage, holder.items) == ([holder], 0, ())
    assert scene.offers("predators", "search", ReadyRope) == [ReadyRope(misser.id, misser.items[0])]
    assert all(attack.mode != "lasso" for attack in scene.offers("predators", "close"))


@pytest.mark.parametrize(("roll", "held"), [(4, True), (5, False)])
def test_the_queen_struggles_at_the_end_of_the_ready_round(roll, held):
    scene = hunt("warrior-queen", "gray-stripe", "young-tusk")
    lasso(scene)
    scene.dice(roll)
    scene.carry_on()
    assert (bool(scene.queen.captor), scene.queen.rotated) == (held, held)
    assert (len(holders(scene.state)), len(scene.queen.items)) == (2 * held, 2)
    assert all(hunter.rotated for hunter in scene.pack)


def test_a_holder_may_let_go_and_another_take_the_dangling_rope():
    scene = hunt("warrior-queen", "gray-stripe", "young-tusk")
    lasso(scene)
    scene.do(LetGo(scene.pack[1].id))
    scene.dice(2)
    scene.until("search", "predators")
    (hold,) = scene.offers("predators", "search", HoldRope)
    scene.do(hold)
    assert holders(scene.state) == scene.pack


def test_a_queen_left_alone_drops_a_rope():
    scene = hunt("alien-queen", "gray-stripe")
    scene.pack[0].place, scene.queen.rotated = scene.ship, False
    equip(scene.table, scene.queen, "dlex-rope")
    scene.start("search")
    scene.finish_turn()
    assert (scene.queen.items, len(scene.state.places[scene.pad].items)) == ((), 1)


def test_a_new_rope_is_had_at_the_ship_but_never_a_second_ready_one():
    scene = hunt("alien-queen", "gray-stripe")
    scene.pack[0].place = scene.ship
    bare = scene.put("predators", "young-tusk", scene.ship)
    assert scene.offers("predators", "search", ReadyRope) == [ReadyRope(bare.id)]


def test_she_is_dragged_only_by_18_power_and_once_off_her_egg_sac():
    scene = hunt("alien-queen", "gray-stripe", "young-tusk", "eager-youth")
    lasso(scene)
    scene.carry_on()
    assert not scene.offers("predators", "move", DragQueen)
    wound(scene.table, scene.queen, 1)
    assert scene.offers("predators", "move", DragQueen) == [DragQueen(scene.ship)]
    withdraw(scene.table, scene.pack[2])
    assert not scene.offers("predators", "move", DragQueen)


def test_the_predators_win_by_clearing_the_ship_and_leaving_with_the_queen():
    scene = hunt("warrior-queen", "gray-stripe", "young-tusk", "eager-youth")
    gunners = [scene.put("predators", "sharp-eye", scene.ship, "plasma-caster") for _ in range(4)]
    lasso(scene)
    scene.until("move", "predators")
    scene.do(DragQueen(scene.ship))
    assert [hunter.moved for hunter in scene.pack] == [2, 2, 2]
    assert not scene.offers("predators", "move", DragQueen)
    scene.finish_turn()
    while scene.question.options != [FollowInstinct("spawn")]:
        assert EvacuateQueen() not in scene.question.options
        scene.carry_on()
    scene.dice(1, 1, 1, 1, 1)
    scene.until("ranged", "predators")
    raiders = [f for f in scene.state.at(scene.ship) if f.card == "alien-warrior"]
    assert [raider.tokens for raider in raiders] == [1, 1]
    for gunner, raider in zip(gunners, raiders * 2, strict=True):
        scene.do(Declare(gunner.id, raider.id, "ranged", gunner.items[0], 0))
    scene.table.events.clear()
    scene.until("evacuate", "predators")
    assert sum(event.source == "combat" for event in scene.events(CardMoved)) == 10
    scene.do(EvacuateQueen())
    scene.do(Evacuate(tuple(figure.id for figure in scene.state.of("predators"))))
    scene.finish_turn()
    assert (scene.state.outcome.winners, scene.state.outcome.allied) == (("predators",), True)


def test_killing_the_queen_loses_the_game():
    scene = hunt("alien-queen", "gray-stripe")
    gunner = scene.put("predators", "sharp-eye", scene.pad, "plasma-caster")
    scene.until("ranged", "predators")
    scene.do(Declare(gunner.id, scene.queen.id, "ranged", gunner.items[0], 0))
    scene.finish_turn()
    assert scene.state.outcome.winners == ("aliens",)


def test_the_hunt_is_lost_when_the_last_predator_dies():
    scene = hunt("warrior-queen", "eager-youth")
    scene.queen.rotated = False
    scene.finish_turn()
    assert scene.state.outcome.winners == ("aliens",)
