"""A reason says what the board bears out."""

from engine.core.shapes import Viewer
from engine.hunt.rules.activation import Activate
from engine.hunt.rules.attacks import Shoot
from engine.hunt.rules.doors import SealBulkhead
from engine.hunt.rules.interacting import Interact
from engine.hunt.rules.movement import Move, Run, TacticalMove
from engine.hunt.rules.postures import Pass, Sentry
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene

CORRIDOR = "o-o-o-o-o-o"
CORNER = """
o-o-o
|
o
"""


def why(scene, action):
    scene.activate(action.figure)
    assert isinstance(action, Activate) or action in scene.table.question.options
    return HUNT.reason(HUNT.view(scene.state, Viewer(scene.asked)), scene.table.question, action)


def test_an_attack_gives_its_odds_and_a_token_only_its_chance_to_be_hit():
    scene = Scene(CORRIDOR)
    marine = scene.put("colonial-marine", "A1")
    alien = scene.put("infant-warrior", "C1")
    (shot,) = scene.options_of(marine, Shoot)
    # 14 or less hits. A 1 wounds outright, and the rest wound 9 times in 20.
    assert why(scene, shot) == "It has a chance of 34% to wound Infant Warrior #2."
    assert why(scene, Activate(marine)).startswith("This model can attack at once, with a chance")

    scene.state.change(alien, revealed=False, hiding=True)
    assert why(scene, shot) == "It has a chance of 20% to hit Alien Ping! #2 with its next die."


def test_a_move_names_the_objective_that_it_nears_and_not_one_that_it_leaves():
    scene = Scene(CORRIDOR)
    marine = scene.put("colonial-marine", "B1")
    scene.objective("marines", "interact", tiles=("F1",))

    nearer = "It comes 2 tiles nearer to your objective at F1, with 2 to go."
    assert why(scene, Run(marine, ("C1", "D1"))) == nearer
    assert why(scene, TacticalMove(marine, ("C1",))).endswith("ends on Sentry, ready to react.")
    assert "objective" not in why(scene, Move(marine, ("A1",)))


def test_work_says_how_far_the_objective_has_come():
    scene = Scene(CORRIDOR)
    marine = scene.put("colonial-marine", "A1")
    scene.objective("marines", "damage", tiles=("A1",), times=2)

    assert why(scene, Interact(marine, 0)) == (
        "It has a chance of 50% to advance an objective, which stands at 0 of 2."
    )
    assert why(scene, Pass(marine)) == "It stays on your objective at A1."


def test_a_move_names_the_charge_that_it_avoids_only_if_the_enemy_is_known():
    scene = Scene(CORRIDOR)
    marine, alien = scene.put("colonial-marine", "B1"), scene.put("infant-warrior", "C1")
    back = Move(marine, ("A1",))
    assert why(scene, back) == "It ends more than one move away from Infant Warrior #2."

    scene.state.change(alien, revealed=False, hiding=True)
    assert why(scene, back) == "It keeps 2 tiles away from the nearest enemy, Alien Ping! #2."


def test_a_step_round_a_corner_leaves_a_line_of_fire_and_one_along_it_does_not():
    scene = Scene(CORNER)
    alien = scene.put("infant-warrior", "A1")
    scene.put("colonial-marine", "C1")

    assert why(scene, Move(alien, ("A2",))) == "It leaves the line of fire of Colonial Marine #2."
    assert why(scene, Move(alien, ("B1",))) == (
        "It cuts the way to Colonial Marine #2 from 2 to 1 tile."
    )


def test_a_seal_and_a_sentry_name_the_enemy_that_they_are_for():
    scene = Scene(CORRIDOR)
    marine = scene.put("colonial-marine", "B1")
    scene.put("infant-warrior", "E1")

    assert why(scene, SealBulkhead(marine, "C1")).endswith("from Infant Warrior #2, 3 tiles off.")
    assert why(scene, SealBulkhead(marine, "A1")).endswith("anything that comes from A1.")
    assert why(scene, Sentry(marine)).endswith("Infant Warrior #2 is 3 tiles away.")
