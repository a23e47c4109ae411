from engine.skirmish.rules.attacks import Fire
from engine.skirmish.rules.damage import Blow, Hurt
from engine.skirmish.rules.rounds import bag
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import Scene, drone, facehugger, marine, pool, trucker


def watcher(zone, **fields):
    return trucker(zone, "magnum", overwatch=True, **fields)


def unasked_shots(scene):
    asides = SKIRMISH.asides(scene.state, scene.table.question, "humans")
    return [aside for aside in asides if isinstance(aside, Fire)]


def test_overwatch_ends_the_activation_and_lasts_until_the_next():
    scene = Scene(marine("h1")).turn(1).do("overwatch")
    assert (scene[1].overwatch, scene.asked) == (True, None)
    assert not scene.turn(1)[1].overwatch


def test_a_move_into_sight_is_interrupted_once():
    scene = Scene(watcher("h1"), drone("lab")).turn(2).do("move", zone="h1")
    assert (scene.asked, bag(scene.state)) == ("humans", [])
    scene.do("fire", pool(4, 1))
    assert (scene[2].lost, scene[1].overwatch, bag(scene.state)) == (1, False, ["humans"])
    assert scene.asked == "xenomorphs"


def test_the_shot_comes_before_the_action_and_can_prevent_it():
    scene = Scene(watcher("h1"), facehugger("h1"), drone("attic")).turn(2).do("signature-attack")
    scene.do("fire", pool(2, 1))
    assert scene.dead(2)
    assert scene.asked is None


def test_one_who_holds_fire_loses_overwatch_when_the_enemy_comes_adjacent():
    scene = Scene(watcher("h1"), drone("h1")).turn(2).do("approach").do("decline")
    assert (scene[1].overwatch, scene[2].touching) == (False, ("1",))


def test_damage_ends_overwatch_and_a_stopped_blow_does_not():
    scene = Scene(marine("h1", overwatch=True))
    assert scene.run(Hurt("1", Blow(2, "2")))[1].overwatch
    assert not scene.run(Hurt("1", Blow(3, "2")))[1].overwatch


def test_an_ambusher_can_be_interrupted_and_keeps_its_bonus():
    scene = Scene(watcher("h1"), drone("lab")).turn(2, ambush=True).do("move", zone="h1")
    scene.do("fire", pool(4, 1))
    assert scene[2].lost == 1
    assert scene.odds("signature-attack")["table"][4].dice == 10 + 2


def test_the_immobilized_cannot_fire_until_they_are_loose():
    grip = {"touching": [1], "prey": "1", "next_attack": "headbite", "gripping": True}
    scene = Scene(watcher("h1"), drone("h1", **grip), drone("h3")).turn(3).do("move", zone="h2")
    assert (scene.asked, unasked_shots(scene)) == ("xenomorphs", [])
    scene.state.change("2", prey="", gripping=False)
    assert {shot.target for shot in unasked_shots(scene)} == {"3"}


def test_overwatch_may_fire_unasked_at_an_enemy_who_keeps_still():
    scene = Scene(watcher("h1"), drone("h2"), drone("attic")).turn(3)
    scene.dice.faces = pool(4, 1)
    SKIRMISH.interject(scene.table, "humans", unasked_shots(scene)[0])
    assert (scene[2].lost, scene[1].overwatch, scene.asked) == (1, False, "xenomorphs")
    assert unasked_shots(scene) == []


def test_two_who_fire_at_once_roll_off_and_ties_are_rolled_again():
    rival = {"seat": "humans-2"}
    scene = Scene(watcher("h1"), watcher("h2", **rival), trucker("h1", **rival))
    scene.turn(3).do("move", zone="lab").do("fire", target=3)
    tie, second_wins = pool(3) + pool(3), pool(3) + pool(3, 1)
    scene.do("fire", tie + second_wins + pool(4, 1))
    assert (scene[1].lost, scene[1].overwatch) == (3, False)
    assert (scene[3].lost, scene[3].zone) == (0, "lab")


def test_a_token_in_overwatch_stays_out_of_the_bag_but_may_act_last():
    scene = Scene(watcher("h1"), drone("h4")).round()
    assert scene.asked == "xenomorphs"
    scene.do("finish")
    assert (scene.asked, scene.kinds) == ("humans", {"activate", "decline"})
    scene.do("decline")
    assert (scene.state.round, scene[1].overwatch) == (2, True)
