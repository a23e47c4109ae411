from engine.skirmish.base import Decline
from engine.skirmish.rules.activation import TakeStock
from engine.skirmish.rules.arrivals import ChooseRespawn, Respawn
from engine.skirmish.rules.detection import Observe
from engine.skirmish.rules.rounds import Activate, ChooseWatcher
from tests.engine.skirmish.scene import Scene, commando, drone, false_ping, marine, trucker


def usual(scene):
    choice, options = scene.table.question
    return choice.usual(scene.state, options)


def test_the_last_to_go_in_stealth_mode_is_usually_activated_unless_in_overwatch():
    assert usual(Scene(trucker("lab"), mode="stealth").round()) == Activate("1")
    assert usual(Scene(trucker("lab", overwatch=True), mode="stealth").round()) is None
    assert usual(Scene(trucker("lab"), trucker("lab"), mode="stealth").round()) is None


def test_one_in_overwatch_usually_stays_there_while_there_is_nothing_to_shoot():
    def asked(enemy_zone):
        return Scene(marine("h1", overwatch=True), drone(enemy_zone)).run(ChooseWatcher("humans"))

    assert usual(asked("attic")) == Decline("leave-overwatch")
    assert usual(asked("h2")) is None


def test_the_best_observer_usually_rolls():
    scene = Scene(trucker("h2"), commando("h2"), drone("lab"), mode="stealth")
    assert usual(scene.turn(3).do("move", zone="h1")) == Observe("2", "3")


def test_a_dead_xenomorph_is_usually_replaced():
    scene = Scene(marine("h1"), respawn="attic")
    scene.state.change_side("xenomorphs", respawns=("drone",))
    assert usual(scene.run(ChooseRespawn("xenomorphs"))) == Respawn("drone", "attic")


def test_a_question_that_is_asked_only_to_keep_a_secret_has_no_usual_answer():
    scene = Scene(trucker("lab"), false_ping("h4"), drone("attic"), mode="stealth").turn(1)
    scene.do("move", "333" + "63333333", zone="h1")
    assert (scene.asked, scene.offers("ambush"), usual(scene)) == ("xenomorphs", [], None)


def test_the_ending_names_the_team_that_fell():
    scene = Scene(marine("h1"), drone("h2"))
    scene.state.change_side("humans", name="The Night Shift")
    scene.state.remove("1")
    assert scene.run(TakeStock()).state.ending.reason == "The Night Shift had nobody left to fight"
