"""The victories of Prey, War, Total War and Hunting the Hard Meat, by legal actions."""

import pytest

from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.breeding import Hive
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.movement import Move
from engine.cardgame.state import Place
from engine.cardgame.system import CARDGAME
from engine.core.shapes import Concede
from tests.engine.cardgame.scene import Scene, dealt


def winners(scene):
    scene.finish_turn()
    return scene.state.outcome and scene.state.outcome.winners


def leave(scene, seat):
    scene.until("evacuate", seat)
    scene.do(Evacuate(tuple(figure.id for figure in scene.state.of(seat))))


@pytest.mark.parametrize(
    ("rival", "result"),
    [(None, ("aliens",)), ("alien-warrior", ("aliens",)), ("young-queen", None)],
)
def test_aliens_win_by_hiving_everything_with_the_only_queen(rival, result):
    scene = Scene("prey", "marines", "aliens", *["aliens-2"] * bool(rival))
    nest, tavern, lair = scene.line("aliens", "hived-hall", "tavern", "hived-plant")
    scene.put("marines", "ripley", nest)
    scene.put("aliens", "young-queen", tavern, tokens=3)
    if rival:
        scene.put("aliens-2", rival, lair)
    scene.start("search", "aliens")
    scene.do(Hive(tavern))
    assert winners(scene) == result


def rescue(*seats, children=5, item=None):
    scene = Scene("prey", "marines", *seats)
    bay = scene.line("marines", "docking-bay")
    scene.put("marines", "ripley", bay, *[item] * bool(item))
    for _ in range(children):
        scene.put("marines", "child", bay)
    scene.state.sides["marines"].goal = 5
    return scene


def test_marines_win_at_the_end_of_the_turn_in_which_all_get_out():
    scene = rescue("aliens", "predators")
    scene.line("aliens", "hived-hall", "tavern")
    scene.put("aliens", "alien-warrior", scene.state.strings["aliens"][0])
    scene.start("evacuate")
    leave(scene, "marines")
    assert scene.state.outcome is None
    assert winners(scene) == ("marines",)
    assert scene.state.outcome.by_objective


def test_marines_who_leave_too_soon_are_out():
    scene = rescue("aliens", "predators", children=4)
    scene.start("evacuate")
    leave(scene, "marines")
    scene.finish_turn()
    assert scene.state.sides["marines"].out
    assert scene.state.outcome is None


@pytest.mark.parametrize(
    ("item", "facts", "result"),
    [("data-chip", (), "marines"), (None, ("chip-destroyed",), "marines"), (None, (), "marines-2")],
)
def test_rival_marines_also_need_the_data_chip_unless_it_is_destroyed(item, facts, result):
    scene = rescue("marines-2", item=item)
    scene.state.facts = facts
    scene.start("evacuate")
    leave(scene, "marines")
    assert winners(scene) == (result,)


def hunt(scenario, other, victim, rival_honour=0):
    """Young Tusk needs 3 honour, makes one kill and leaves."""
    scene = Scene(scenario, "predators", *other)
    ship, pad = scene.line("predators", "predator-shuttle", "landing-pad")
    hunter = scene.put("predators", "young-tusk", pad, "melee-claws")
    prey = scene.put(victim[0], victim[1], pad, damage=1, rotated=True)
    scene.state.sides["predators"].goal = 3
    if victim[0]:
        elsewhere = scene.line(other[0], "hived-hall")
        scene.put(
            victim[0],
            "ripley" if victim[0] == "marines" else "alien-queen",
            elsewhere,
            rotated=True,
        )
    if "predators-2" in other:
        scene.state.sides["predators-2"].honour = rival_honour
    scene.state.piles["combat"] = ["tail-spear"] * 5
    scene.start("close", "predators")
    scene.do(Declare(hunter.id, prey.id, "close", hunter.items[0], 0))
    scene.until("move", "predators")
    scene.do(Move((hunter.id,), ship))
    leave(scene, "predators")
    while scene.question and not scene.state.sides["predators"].out:
        scene.carry_on()
    return scene.state.outcome


def test_a_predator_wins_with_enough_honour_and_a_trophy():
    outcome = hunt("prey", ["marines"], ("marines", "marine-private"))
    assert (outcome.winners, outcome.by_objective) == (("predators",), True)


def test_a_predator_without_a_trophy_or_short_of_honour_does_not():
    assert hunt("prey", ["marines"], ("", "dockworker")).winners == ("marines",)
    assert hunt("prey", ["marines"], ("marines", "kane")).winners == ("marines",)


@pytest.mark.parametrize(("rival_honour", "wins"), [(2, True), (3, False)])
def test_in_hard_meat_a_predator_must_lead_his_rivals_by_three(rival_honour, wins):
    outcome = hunt("hard-meat", ["predators-2"], ("aliens", "alien-warrior"), rival_honour)
    assert (outcome and outcome.winners) == (("predators",) if wins else None)


@pytest.mark.parametrize(("role", "result"), [("student", "predators"), ("leader", "predators-2")])
def test_an_unblooded_pack_must_bring_a_student_home(role, result):
    scene = Scene("prey", "predators", "predators-2")
    scene.put("predators", "young-tusk", scene.line("predators", "predator-shuttle"), role=role)
    scene.state.sides["predators"].honour = 9
    scene.start("evacuate")
    leave(scene, "predators")
    assert winners(scene) == (result,)


def test_two_primary_victories_in_one_turn_are_a_draw():
    scene = rescue("predators")
    scene.put("predators", "young-tusk", scene.line("predators", "predator-shuttle"))
    scene.state.sides["predators"].deeds = ("trophy",)
    scene.start("evacuate")
    leave(scene, "marines")
    leave(scene, "predators")
    assert winners(scene) == ()


@pytest.mark.parametrize(("token", "result"), [(True, ("aliens",)), (False, ())])
def test_the_last_side_standing_wins_if_only_with_a_token_and_with_none_it_is_a_draw(token, result):
    scene = Scene("prey", "marines", "aliens")
    chamber, _, tavern = scene.line("aliens", "breeding-chamber", "hived-hall", "tavern")
    marine = scene.put("marines", "cpl-hicks", tavern, "combat-knife")
    alien = scene.put("aliens", "alien-warrior", tavern, damage=4)
    if token:
        scene.put("aliens", "chest-burster", chamber, role="token")
    scene.start("close", "marines")
    scene.do(Declare(marine.id, alien.id, "close", marine.items[0], 0))
    assert winners(scene) == result


@pytest.mark.parametrize(
    ("rivals", "lair", "result"),
    [(1, "tavern", ("predators",)), (1, "ambush-point", None), (0, "tavern", None)],
)
def test_a_queen_off_the_table_denies_survival_only_to_a_lone_hunter(rivals, lair, result):
    scene = Scene("hard-meat", "predators", *["predators-2"] * rivals)
    scene.state.places["off"] = Place("off", "breeding-chamber", "", hives=("aliens",))
    scene.put("aliens", "alien-queen", "off")
    scene.line("central", lair)
    scene.start("search")
    for rival in scene.state.of("predators-2"):
        kill(scene.table, rival)
    scene.finish_turn()
    assert (scene.state.outcome and scene.state.outcome.winners) == result


def test_the_turn_limit_is_a_draw_and_a_concession_a_loss():
    assert winners(dealt("prey", "marines", "aliens", turn_limit=1)) == ()
    game = dealt("prey", "marines", "aliens")
    CARDGAME.interject(game.table, "aliens", Concede())
    assert game.state.outcome.winners == ("marines",)
